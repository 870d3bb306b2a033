
#include "base/translation.h"
#include "document/compatibility.h"
#include "document/edit/structure.h"
#include "runtime/component_registry.h"
#include "runtime/layout/linear_group.h"

namespace easel {
namespace {

bool containsComponent(std::span<const DocumentComponent> components, std::string_view name) {
    return std::ranges::any_of(components, [&](const DocumentComponent& component) {
        return component.getName() == name;
    });
}

const DocumentComponent& requireComponent(const Document& document, DocumentNodeId node, std::size_t index) {
    if (!document.hasNode(node) || index >= document.node(node).components.size()) {
        throw EditError(Core::tr("that component has been removed"));
    }
    return document.node(node).components[index];
}

} // namespace

std::unique_ptr<Component> createComponent(const Document& document, const ObjectType& type) {
    // A property's default is the value of an absent field, which can differ from the initial value of a new component.
    std::unique_ptr<Component> component = type.create();
    if (type.traits().initialize != nullptr) {
        type.traits().initialize(*component);
    }
    if (document.settings.emulatesUnityBugs) {
        assignDefaultFont(*component);
    }
    replaceUnsupportedValues(document.storage->rules(), *component);
    return component;
}

void addRequiredComponents(const FormatRules& rules, std::vector<DocumentComponent>& components) {
    for (auto it = components.begin(); it != components.end(); ++it) {
        const std::string_view requiredName = it->values ? rules.getRequiredComponent(it->values->type()) : "";
        if (!requiredName.empty() && !containsComponent(components, requiredName)) {
            it = components.insert(it, {.unknownScriptName = std::string{requiredName}});
        }
    }
}

ValidationResult validateAdd(const Document& document, DocumentNodeId node, const ObjectType& type) {
    const DocumentNode& owner = document.node(node);
    if (ValidationResult validation = document.storage->rules().validateComponentType(type); !validation) {
        return validation;
    }
    if (owner.rect.isPlainTransform && type.traits().requiresRectTransform) {
        return std::unexpected{Core::tr(
            "'%1' has no RectTransform, which %2 needs", owner.gameObject.name, Core::translateTerm(type.name()))};
    }
    const ObjectType* exclusiveType = type.findExclusiveType();
    for (const DocumentComponent& other : owner.components) {
        if (exclusiveType != nullptr && other.isA(exclusiveType->name())) {
            return std::unexpected{
                Core::tr("'%1' already has %2, and a node can have only one %3", owner.gameObject.name,
                         Core::translateTerm(other.getName()), Core::translateTerm(exclusiveType->name()))};
        }
    }
    return {};
}

Command addComponent(Document& document, DocumentNodeId node, const ObjectType& type, const Component* values) {
    requireValid(validateAdd(document, node, type));
    const DocumentNode& owner = document.node(node);
    std::vector<DocumentComponent> newComponents;
    if (const ObjectType* requiredType = findComponentType(type.traits().requiredTypeName);
        requiredType != nullptr && !containsComponent(owner.components, requiredType->name())) {
        newComponents.push_back({.values = requiredType->create()});
    }
    newComponents.push_back({.values = values != nullptr ? type.create(values) : createComponent(document, type)});
    if (const std::vector<std::string> reasons =
            replaceUnsupportedValues(document.storage->rules(), *newComponents.back().values);
        !reasons.empty()) {
        throw EditError(reasons.front());
    }
    addRequiredComponents(document.storage->rules(), newComponents);

    Command command;
    for (DocumentComponent& component : newComponents) {
        if (component.values || !containsComponent(owner.components, component.getName())) {
            component.identity.id = document.allocateId(component.getName(), owner.id());
            command.insertComponent(node, Hierarchy::kLastIndex, std::move(component));
        }
    }
    return command;
}

Command removeComponent(const Document& document, DocumentNodeId node, std::size_t index) {
    const std::string name = requireComponent(document, node, index).getName();
    const std::vector<DocumentComponent>& components = document.node(node).components;
    for (const DocumentComponent& other : components) {
        const bool isDependent =
            other.values && (document.storage->rules().getRequiredComponent(other.values->type()) == name ||
                             other.values->type().traits().requiredTypeName == name);
        if (isDependent && std::ranges::count(components, name, &DocumentComponent::getName) == 1) {
            throw EditError(Core::tr("%1 cannot be removed, because %2 needs it", Core::translateTerm(name),
                                     Core::translateTerm(other.getName())));
        }
    }
    return removeObjects(document, {}, {{node, static_cast<Slot>(index)}});
}

Command moveComponent(const Document& document, DocumentNodeId node, std::size_t fromIndex, std::size_t toIndex) {
    const DocumentComponent& movedComponent = requireComponent(document, node, fromIndex);
    if (movedComponent.identity.isInherited() || requireComponent(document, node, toIndex).identity.isInherited()) {
        throw EditError(
            Core::tr("the components of a prefab instance keep their order, and those that are added come after them"));
    }
    Command command;
    if (fromIndex != toIndex) {
        command.eraseComponent(node, fromIndex).insertComponent(node, toIndex, movedComponent);
    }
    return command;
}

Command setRawField(const Document& document, DocumentNodeId node, std::size_t componentIndex, const std::string& path,
                    std::string text) {
    const DocumentComponent& owner = requireComponent(document, node, componentIndex);
    const std::vector<RawField> fields = owner.getRawFields();
    const auto field = std::ranges::find(fields, path, &RawField::path);
    if (field == fields.end() || field->kind == RawField::Kind::Reference) {
        throw EditError(Core::tr("%1 has no editable field '%2'", owner.getName(), path));
    }
    if (field->text == text) {
        return {};
    }
    ValidationResult validation = owner.identity.storedObject->validateFieldType(*field, text);
    // A Unity file does not distinguish a string of digits from a number, so quotes declare the field a string.
    if (!validation && field->kind != RawField::Kind::Literal && text.size() >= 2 && text.starts_with('"') &&
        text.ends_with('"')) {
        text = text.substr(1, text.size() - 2);
        validation = {};
    }
    const RawField change{path, std::move(text), field->kind};
    // Unity overrides these fields with a property path that differs from their serialized path.
    if (owner.identity.isInherited() && path.starts_with("references.")) {
        throw EditError(Core::tr("a [SerializeReference] field of an instance can be changed only in its prefab"));
    }
    requireValid(validation.and_then([&] { return owner.identity.storedObject->validateMerge({&change, 1}); }));
    SerializedIdentity identity = owner.identity;
    identity.setChange(change);
    Command command;
    command.setIdentity({node, static_cast<Slot>(componentIndex)}, std::move(identity));
    return command;
}

} // namespace easel
