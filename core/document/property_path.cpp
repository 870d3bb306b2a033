#include "document/property_path.h"

#include <charconv>
#include <format>

#include "base/strings.h"
#include "base/translation.h"

namespace easel {
namespace {

/// Appends the descendants of `parent` that match `path` to `matches`. Node names may contain slashes, so each child's
/// name is tested as a prefix of `path`.
void collectPathMatches(const Document& document, DocumentNodeId parent, std::string_view path,
                        std::vector<DocumentNodeId>& matches) {
    for (const DocumentNodeId child : document.tree().children(parent)) {
        const std::string& name = document.node(child).gameObject.name;
        if (path == name) {
            matches.push_back(child);
        } else if (path.starts_with(name) && path[name.size()] == '/') {
            collectPathMatches(document, child, path.substr(name.size() + 1), matches);
        }
    }
}

struct PropertyOwner {
    const ObjectType* type;
    int componentIndex;
};

PropertyOwner findPropertyOwner(const Document& document, DocumentNodeId nodeId, std::string_view name) {
    const DocumentNode& node = document.node(nodeId);
    if (name == "Node") {
        return {&Node::staticType(), PropertyRef::kNoComponent};
    }
    if (name == "RectTransform" && !node.rect.isPlainTransform) {
        return {&RectTransform::staticType(), PropertyRef::kNoComponent};
    }
    std::vector<std::string> availableNames{"Node", "RectTransform"};
    availableNames.resize(node.rect.isPlainTransform ? 1 : 2);
    std::map<std::string_view, int> countsByName;
    for (std::size_t index = 0; index < node.components.size(); ++index) {
        if (const Component* values = node.components[index].values.get()) {
            const std::string_view typeName = values->type().name();
            const int occurrence = countsByName[typeName]++;
            const std::string indexedName = std::format("{}[{}]", typeName, occurrence);
            if (name == indexedName || name == typeName) {
                return {&values->type(), static_cast<int>(index)};
            }
            availableNames.push_back(occurrence == 0 ? std::string{typeName} : indexedName);
        }
    }
    throw EditError(Core::tr("'%1' has no editable component %2. Available components: %3",
                             document.getNodePath(nodeId), name, joinStrings(availableNames, ", ")));
}

} // namespace

DocumentNodeId findNode(const Document& document, std::string_view address) {
    std::vector<DocumentNodeId> matches;
    if (address.starts_with("id:")) {
        ObjectId id = 0;
        const bool isNumber = std::from_chars(address.begin() + 3, address.end(), id).ptr == address.end();
        if (const ObjectRef object = document.findObject(id); isNumber && object && object.slot == kTransformSlot) {
            return object.node;
        }
    }
    collectPathMatches(document, DocumentNodeId::Top, address, matches);
    if (matches.empty()) {
        throw EditError(Core::tr("there is no node '%1'. `easel inspect` lists the paths and ids", address));
    }
    if (matches.size() > 1) {
        std::vector<std::string> ids;
        ids.reserve(matches.size());
        for (const DocumentNodeId match : matches) {
            ids.push_back(std::format("id:{}", document.node(match).id()));
        }
        throw EditError(
            Core::tr("%1 nodes have the path '%2'. Specify one of %3", ids.size(), address, joinStrings(ids, ", ")));
    }
    return matches.front();
}

std::optional<RawFieldAddress> findRawField(const Document& document, DocumentNodeId node, std::string_view address) {
    const std::size_t dotOffset = std::min(address.find('.'), address.size());
    const std::string_view path = address.substr(std::min(dotOffset + 1, address.size()));
    const std::vector<DocumentComponent>& components = document.node(node).components;
    std::map<std::string, int> countsByName;
    for (std::size_t index = 0; index < components.size(); ++index) {
        const std::string name = components[index].getName();
        const int occurrence = countsByName[name]++;
        const std::string_view ownerName = address.substr(0, dotOffset);
        if (!components[index].unknownScriptName ||
            !(ownerName == std::format("{}[{}]", name, occurrence) || (occurrence == 0 && ownerName == name))) {
            continue;
        }
        const std::vector<RawField> fields = components[index].getRawFields();
        if (const auto field = std::ranges::find(fields, path, &RawField::path); field != fields.end()) {
            return RawFieldAddress{index, *field};
        }
        if (!components[index].values) {
            std::vector<std::string_view> paths(fields.size());
            std::ranges::transform(fields, paths.begin(), &RawField::path);
            throw EditError(
                Core::tr("%1 has no field '%2'. Available fields: %3", name, path, joinStrings(paths, ", ")));
        }
    }
    return std::nullopt;
}

PropertyAddress findProperty(const Document& document, DocumentNodeId node, std::string_view address) {
    const std::size_t dotOffset = address.find('.');
    if (dotOffset == std::string_view::npos) {
        throw EditError(
            Core::tr("'%1' is not a property. Use the format Component.name, such as RectTransform.pivot.x", address));
    }
    const PropertyOwner owner = findPropertyOwner(document, node, address.substr(0, dotOffset));
    const std::string_view name = address.substr(dotOffset + 1);
    if (const Property* property = owner.type->find(name)) {
        return {{node, owner.componentIndex, property}, std::nullopt};
    }
    const std::size_t lastDotOffset = name.rfind('.');
    if (const Property* property =
            lastDotOffset != std::string_view::npos ? owner.type->find(name.substr(0, lastDotOffset)) : nullptr) {
        const std::span<const std::string_view> parts = getPartNames(property->kind);
        if (const auto part = std::ranges::find(parts, name.substr(lastDotOffset + 1)); part != parts.end()) {
            return {{node, owner.componentIndex, property}, static_cast<int>(part - parts.begin())};
        }
        throw EditError(parts.empty() ? Core::tr("%1 has no parts", property->name)
                                      : Core::tr("the parts of %1 are %2", property->name, joinStrings(parts, ", ")));
    }
    std::vector<std::string_view> propertyNames(owner.type->properties().size());
    std::ranges::transform(owner.type->properties(), propertyNames.begin(), &Property::name);
    throw EditError(Core::tr("%1 has no property '%2'. Available properties: %3", owner.type->name(), name,
                             joinStrings(propertyNames, ", ")));
}

} // namespace easel
