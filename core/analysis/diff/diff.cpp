#include "analysis/diff/diff.h"

#include <format>

#include "analysis/diff/matching.h"
#include "analysis/diff/value_text.h"
#include "analysis/text_format.h"
#include "base/strings.h"
#include "document/inheritance.h"
#include "document/property_path.h"
#include "runtime/graphics/texture.h"

namespace easel {
namespace {

using Kind = Difference::Kind;

/// Returns (name, index) for each component of `node`, in order. Names use the syntax of `easel set`.
std::vector<std::pair<std::string, int>> listNamedComponents(const DocumentNode& node) {
    std::vector<std::pair<std::string, int>> components;
    std::map<std::string, int> counts;
    for (const DocumentComponent& component : node.components) {
        const int occurrenceIndex = counts[component.getName()]++;
        components.emplace_back(
            occurrenceIndex == 0 ? component.getName() : std::format("{}[{}]", component.getName(), occurrenceIndex),
            static_cast<int>(components.size()));
    }
    return components;
}

/// Returns a mask of the elements in a longest increasing subsequence of `siblingIndices`.
std::vector<bool> findLongestIncreasingSubsequence(std::span<const std::size_t> siblingIndices) {
    std::vector<std::size_t> tails;
    std::vector<std::size_t> predecessors(siblingIndices.size());
    for (std::size_t i = 0; i < siblingIndices.size(); ++i) {
        const auto tail = std::ranges::lower_bound(tails, siblingIndices[i], {}, [&](std::size_t tailIndex) {
            return siblingIndices[tailIndex];
        });
        predecessors[i] = tail == tails.begin() ? siblingIndices.size() : tail[-1];
        (tail == tails.end() ? tails.emplace_back() : *tail) = i;
    }
    std::vector<bool> isInSubsequence(siblingIndices.size());
    for (std::size_t i = tails.empty() ? 0 : tails.back(); i < siblingIndices.size(); i = predecessors[i]) {
        isInSubsequence[i] = true;
    }
    return isInSubsequence;
}

/// Settings that are not stored in nodes, keyed by their names in the `.easel` format.
using SettingsMap = std::map<std::string, std::string>;

SettingsMap collectDocumentSettings(const Document& document) {
    const SceneSettings& settings = document.settings;
    return {{"linearColorSpace", stringify(settings.linearColorSpace)},
            {"sortingLayers", joinStrings(settings.sortingLayers, ", ")},
            {"groupsOfferMaximums", stringify(settings.layoutGroupsReportMaxSize)}};
}

SettingsMap collectImportSettings(const Value& value) {
    const auto* asset = std::get_if<AssetPtr>(&value);
    if (asset == nullptr || !*asset || (*asset)->missing) {
        return {};
    }
    SettingsMap settings;
    const auto* sprite = dynamic_cast<const Sprite*>(asset->get());
    if (const auto* texture = sprite != nullptr ? sprite->texture.get() : dynamic_cast<const Texture*>(asset->get())) {
        settings = {{"repeat", stringify(texture->repeats)}, {"smooth", stringify(texture->smooth)}};
    }
    if (sprite != nullptr) {
        const auto formatVector = [](Vec4 components) {
            return joinStrings(std::array{components.x, components.y, components.z, components.w}, ", ");
        };
        settings.insert({{"border", formatVector(sprite->border)},
                         {"rect", formatVector({sprite->rect.low, sprite->rect.size()})},
                         {"pixelsPerUnit", stringify(sprite->pixelsPerUnit)}});
    }
    return settings;
}

bool areEqual(const Property& property, const Value& a, const Value& b) {
    // A quaternion and its negation are the same rotation.
    return findDifferingParts(property, a, b) == 0 ||
           (property.kind == ValueKind::Rotation && std::get<Vec4>(a) == -std::get<Vec4>(b));
}

/// Unity versions write the same float differently, as in `.5` and `0.5`.
bool areSameFloat(const std::string& a, const std::string& b) {
    const std::optional<double> firstNumber = parseNumber(a);
    const std::optional<double> secondNumber = parseNumber(b);
    const auto isLegacyFloatFormat = [](const std::string& text) {
        return text.starts_with('.') || text.starts_with("-.") || text.contains("e-") || text == "-0";
    };
    return firstNumber && secondNumber && (isLegacyFloatFormat(a) || isLegacyFloatFormat(b)) &&
           static_cast<float>(*firstNumber) == static_cast<float>(*secondNumber);
}

class DocumentComparer {
public:
    DocumentComparer(const SceneBinding& oldBinding, const SceneBinding& newBinding)
        : oldBinding_(oldBinding), newBinding_(newBinding), oldDocument_(oldBinding.document()),
          newDocument_(newBinding.document()), matching_(oldDocument_, newDocument_) {}

    std::vector<Difference> run() {
        // The document of an added or deleted file has no file format, and so no settings to compare.
        if (oldDocument_.storage && newDocument_.storage) {
            compareSettings(DocumentNodeId::Top, "settings", collectDocumentSettings(oldDocument_),
                            collectDocumentSettings(newDocument_));
        }
        newDocument_.tree().visitSubtree(DocumentNodeId::Top, [this](DocumentNodeId node) { visitNode(node); });
        oldDocument_.tree().visitSubtree(DocumentNodeId::Top, [this](DocumentNodeId node) {
            if (matching_.toNewNode(node) == DocumentNodeId::None &&
                matching_.toNewNode(oldDocument_.tree().parent(node)) != DocumentNodeId::None) {
                differences_.push_back({Kind::Removed, node, DocumentNodeId::None, oldDocument_.getNodePath(node)});
            }
        });
        return std::move(differences_);
    }

private:
    /// Scripts reference objects by id. Returns a label for `id` that is the same in both documents.
    std::string formatObjectLabel(const Document& document, ObjectId id) const {
        const ObjectRef object = document.findObject(id);
        if (!object) {
            // Easel does not load this object, so it cannot be matched with a counterpart.
            return std::format("the object {}", id);
        }
        const DocumentNodeId newNode = &document == &newDocument_ ? object.node : matching_.toNewNode(object.node);
        const std::string_view builtInName = object.slot == kGameObjectSlot ? "GameObject" : "Transform";
        return std::format(
            "{} ({})",
            newNode != DocumentNodeId::None ? newDocument_.getNodePath(newNode) : document.getNodePath(object.node),
            object.slot >= 0 ? document.node(object.node).getComponent(object.slot).getName() : builtInName);
    }

    std::string describeField(const Document& document, const RawField& field) const {
        if (field.isLocalReference()) {
            return formatObjectLabel(document, field.target);
        }
        // A file can contain several assets, such as the sprites of a sheet.
        return field.target != 0 ? std::format("{} (fileID {})", field.text, field.target) : field.text;
    }

    void addDifference(Kind kind, DocumentNodeId node, std::string subject = {}, std::string oldValue = {},
                       std::string newValue = {}) {
        differences_.push_back({kind, matching_.toOldNode(node), node,
                                node == DocumentNodeId::Top ? "(document)" : newDocument_.getNodePath(node),
                                std::move(subject), std::move(oldValue), std::move(newValue)});
    }

    void visitNode(DocumentNodeId node) {
        const DocumentNodeId oldNode = matching_.toOldNode(node);
        const DocumentNodeId parent = newDocument_.tree().parent(node);
        if (oldNode == DocumentNodeId::None) {
            if (matching_.toOldNode(parent) != DocumentNodeId::None) {
                addDifference(Kind::Added, node);
            }
            return;
        }
        if (node != DocumentNodeId::Top) {
            if (matching_.toOldNode(parent) != oldDocument_.tree().parent(oldNode)) {
                addDifference(Kind::Moved, node, {}, oldDocument_.getNodePath(oldNode), newDocument_.getNodePath(node));
            }
            compareNode(oldNode, node);
        }
        compareOrder(oldNode, node);
    }

    void compareOrder(DocumentNodeId oldNode, DocumentNodeId node) {
        std::vector<DocumentNodeId> retainedChildren;
        std::vector<std::size_t> siblingIndices;
        for (const DocumentNodeId child : newDocument_.tree().children(node)) {
            if (const DocumentNodeId oldChild = matching_.toOldNode(child);
                oldChild != DocumentNodeId::None && oldDocument_.tree().parent(oldChild) == oldNode) {
                retainedChildren.push_back(child);
                siblingIndices.push_back(oldDocument_.tree().siblingIndex(oldChild));
            }
        }
        const std::vector<bool> isInOrder = findLongestIncreasingSubsequence(siblingIndices);
        for (std::size_t i = 0; i < retainedChildren.size(); ++i) {
            if (!isInOrder[i]) {
                addDifference(Kind::Reordered, retainedChildren[i], {}, std::to_string(siblingIndices[i] + 1),
                              std::to_string(newDocument_.tree().siblingIndex(retainedChildren[i]) + 1));
            }
        }
    }

    void compareNode(DocumentNodeId oldNode, DocumentNodeId node) {
        constexpr int noComponent = PropertyRef::kNoComponent;
        compareObject("Node", Node::staticType(), {oldNode, noComponent}, {node, noComponent});
        compareObject("RectTransform", RectTransform::staticType(), {oldNode, noComponent}, {node, noComponent});
        compareRawFields(node, "Node", oldDocument_.node(oldNode).gameObjectIdentity,
                         newDocument_.node(node).gameObjectIdentity, &Node::staticType());
        if (oldDocument_.node(oldNode).isPlaceholder && newDocument_.node(node).isPlaceholder &&
            oldDocument_.node(oldNode).prefabName != newDocument_.node(node).prefabName) {
            addDifference(Kind::Changed, node, "prefab", oldDocument_.node(oldNode).prefabName,
                          newDocument_.node(node).prefabName);
        }
        const auto oldComponents = listNamedComponents(oldDocument_.node(oldNode));
        const auto newComponents = listNamedComponents(newDocument_.node(node));
        const auto nameProjection = &std::pair<std::string, int>::first;
        for (const auto& [name, index] : newComponents) {
            const auto oldEntry = std::ranges::find(oldComponents, name, nameProjection);
            if (oldEntry == oldComponents.end()) {
                addDifference(Kind::ComponentAdded, node, name);
                continue;
            }
            const DocumentComponent& oldComponent =
                oldDocument_.node(oldNode).components[static_cast<std::size_t>(oldEntry->second)];
            const DocumentComponent& newComponent = newDocument_.node(node).components[static_cast<std::size_t>(index)];
            if (oldComponent.values && newComponent.values &&
                &oldComponent.values->type() == &newComponent.values->type()) {
                compareObject(name, newComponent.values->type(), {oldNode, oldEntry->second}, {node, index});
            }
            // TextMeshPro's other fields are mostly caches of its properties.
            if (!newComponent.isA("TextMeshProUGUI")) {
                compareRawFields(node, name, oldComponent.identity, newComponent.identity,
                                 newComponent.values ? &newComponent.values->type() : nullptr,
                                 newComponent.unknownScriptName.has_value());
            }
        }
        for (const auto& [name, index] : oldComponents) {
            if (!std::ranges::contains(newComponents, name, nameProjection)) {
                addDifference(Kind::ComponentRemoved, node, name);
            }
        }
    }

    static std::optional<DrivenValue> findDrivenValue(const SceneBinding& binding, const PropertyRef& target) {
        return binding.toScene(target.node) != NodeId::None ? binding.findDrivenValue(target) : std::nullopt;
    }

    void compareObject(const std::string& name, const ObjectType& type, PropertyRef oldTarget, PropertyRef target) {
        for (const Property* property : type.properties()) {
            oldTarget.property = target.property = property;
            Value oldValue = oldDocument_.getValue(oldTarget);
            const Value newValue = newDocument_.getValue(target);
            if (oldValue == newValue && property->kind != ValueKind::Node) {
                continue;
            }
            if (const std::optional<DrivenValue> drivenValue = findDrivenValue(oldBinding_, oldTarget)) {
                oldValue = mergeValueParts(std::move(oldValue), drivenValue->value, drivenValue->parts);
            }
            if (const std::optional<DrivenValue> drivenValue = findDrivenValue(newBinding_, target)) {
                oldValue = mergeValueParts(std::move(oldValue), newValue, drivenValue->parts);
            }
            // Unity also serializes x and y, but derives them from the anchors.
            if (property == &getMemberProperty<&RectTransform::localPosition>() &&
                !newDocument_.node(target.node).rect.isPlainTransform) {
                oldValue = mergeValueParts(std::move(oldValue), newValue, toPartMask(AxisX) | toPartMask(AxisY));
            }
            if (property->kind == ValueKind::Node
                    ? !isSameNode(getReferencedNode(oldValue), getReferencedNode(newValue))
                    : !areEqual(*property, oldValue, newValue)) {
                auto [oldText, newText] = formatChange(*property, oldDocument_, oldValue, newDocument_, newValue);
                addDifference(Kind::Changed, target.node, std::format("{}.{}", name, property->name),
                              std::move(oldText), std::move(newText));
            } else if (isAsset(property->kind)) {
                compareSettings(target.node, std::format("{}.{}", name, property->name),
                                collectImportSettings(oldValue), collectImportSettings(newValue));
            }
        }
    }

    void compareSettings(DocumentNodeId node, const std::string& owner, const SettingsMap& oldSettings,
                         const SettingsMap& newSettings) {
        for (const auto& [key, text] : newSettings) {
            if (const auto oldEntry = oldSettings.find(key);
                oldEntry != oldSettings.end() && oldEntry->second != text) {
                addDifference(Kind::Changed, node, std::format("{}.{}", owner, key), oldEntry->second, text);
            }
        }
    }

    bool isSameNode(DocumentNodeId oldNode, DocumentNodeId node) const {
        return matching_.toNewNode(oldNode) == node && matching_.toOldNode(node) == oldNode;
    }

    /// Compares the serialized fields that are not properties of `knownType`. Unity versions add and remove such
    /// fields, so a field present on only one side is reported only in a script or in an event's persistent calls.
    void compareRawFields(DocumentNodeId node, const std::string& name, const SerializedIdentity& oldIdentity,
                          const SerializedIdentity& newIdentity, const ObjectType* knownType, bool isScript = false) {
        if (oldIdentity.storedObject && newIdentity.storedObject && oldIdentity.changes.empty() &&
            newIdentity.changes.empty() && !oldIdentity.storedObject->getText().empty() &&
            oldIdentity.storedObject->getText() == newIdentity.storedObject->getText()) {
            return;
        }
        std::map<std::string, std::array<std::optional<std::string>, 2>> fields;
        const auto collectFields = [&](const SerializedIdentity& identity, const Document& document, std::size_t side) {
            if (identity.storedObject) {
                for (const RawField& field : identity.storedObject->getFields(identity.changes, knownType)) {
                    fields[field.path][side] = describeField(document, field);
                }
            }
        };
        collectFields(oldIdentity, oldDocument_, 0);
        collectFields(newIdentity, newDocument_, 1);
        for (const auto& [path, texts] : fields) {
            const bool isComparable = isScript || path.contains(".m_PersistentCalls.m_Calls.Array.data[") ||
                                      (texts[0] && texts[1] && !path.ends_with(".Array.size"));
            const std::string oldText = texts[0].value_or("");
            const std::string newText = texts[1].value_or("");
            if (isComparable && oldText != newText && !areSameFloat(oldText, newText)) {
                addDifference(Kind::Changed, node, std::format("{}.{}", name, path), oldText, newText);
            }
        }
    }

    const SceneBinding& oldBinding_;
    const SceneBinding& newBinding_;
    const Document& oldDocument_;
    const Document& newDocument_;
    NodeMatching matching_;
    std::vector<Difference> differences_;
};

} // namespace

std::string_view getDifferenceKindName(Kind kind) {
    constexpr std::array<std::string_view, 7> names{
        "added", "removed", "moved", "reordered", "component-added", "component-removed", "changed"};
    return names[static_cast<std::size_t>(kind)];
}

std::string describeDifference(const Difference& difference) {
    switch (difference.kind) {
    case Kind::Moved: return "moved from " + difference.oldValue;
    case Kind::Reordered:
        return std::format("reordered from position {} to {}", difference.oldValue, difference.newValue);
    case Kind::ComponentAdded: return difference.subject + " added";
    case Kind::ComponentRemoved: return difference.subject + " removed";
    case Kind::Changed: return std::format("{}: {} → {}", difference.subject, difference.oldValue, difference.newValue);
    default: return std::string{getDifferenceKindName(difference.kind)};
    }
}

std::vector<Difference> computeDiff(SceneBinding& oldBinding, SceneBinding& newBinding) {
    std::vector<Difference> differences = DocumentComparer{oldBinding, newBinding}.run();
    const auto isInactive = [](const SceneBinding& binding, DocumentNodeId node) {
        return binding.toScene(node) != NodeId::None && !binding.scene().isActive(binding.toScene(node));
    };
    const auto isInactiveChange = [&](const Difference& difference) {
        return difference.kind == Kind::Changed && isInactive(newBinding, difference.newNode);
    };
    if (std::ranges::none_of(differences, isInactiveChange)) {
        return differences;
    }
    std::set<std::pair<DocumentNodeId, std::string>> changesWhenActive;
    {
        const ScopedActivation oldActivation{oldBinding};
        const ScopedActivation newActivation{newBinding};
        for (Difference& difference : DocumentComparer{oldBinding, newBinding}.run()) {
            changesWhenActive.emplace(difference.newNode, std::move(difference.subject));
        }
    }
    std::erase_if(differences, [&](const Difference& difference) {
        return isInactiveChange(difference) && !changesWhenActive.contains({difference.newNode, difference.subject});
    });
    return differences;
}

} // namespace easel
