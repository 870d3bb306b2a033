#include "document/command.h"
#include "base/overloaded.h"
#include "base/translation.h"
#include "document/compatibility.h"
#include "runtime/graphics/texture.h"

#include <ranges>

namespace easel {
namespace {

void requireEditable(const Document& document, DocumentNodeId node) {
    if (!document.hasNode(node) || node == DocumentNodeId::Top) {
        throw EditError(Core::tr("that node has been deleted"));
    }
    if (document.node(node).isPlaceholder) {
        throw EditError(Core::tr(
            "'%1' is a placeholder for a missing prefab and cannot be edited", document.node(node).gameObject.name));
    }
}

void validateMoveEdit(const Document& document, DocumentNodeId node, DocumentNodeId parent, std::size_t index) {
    requireValid(parent == DocumentNodeId::None ? document.validateRemove(node) : document.validateMove(node, parent));
    if (parent != DocumentNodeId::None && !document.node(node).isInsideInstance() &&
        index < document.findFirstInsertionIndex(parent)) {
        throw EditError(Core::tr("a child that is added to a prefab instance must come after the inherited children"));
    }
}

void validateValueEdit(const Document& document, const PropertyRef& target, const Value& value) {
    requireEditable(document, target.node);
    const DocumentNode& owner = document.node(target.node);
    const Slot slot = target.getObject().slot;
    if (slot >= owner.getEndSlot() || owner.getType(slot) == nullptr ||
        !owner.getType(slot)->hasProperty(*target.property)) {
        throw EditError(Core::tr("that component has been removed"));
    }
    const std::string name{target.property->name};
    if (!target.property->acceptsValue(value) || !isFinite(value)) {
        throw EditError(Core::tr("%1 requires a finite value of the property's type", name));
    }
    if (const DocumentNodeId node = getReferencedNode(value); node != DocumentNodeId::None && !document.hasNode(node)) {
        throw EditError(Core::tr("%1 cannot reference a node that has been deleted", name));
    }
    if (!document.storage) {
        return;
    }
    if (const auto* asset = std::get_if<AssetPtr>(&value); asset != nullptr && *asset) {
        requireValid(document.storage->assets().validateAssign(*target.property, *asset));
    }
    if (const DocumentNodeId node = getReferencedNode(value); node != DocumentNodeId::None) {
        requireValid(validateReference(
            document.storage->rules(), owner.getComponent(slot), *target.property, document.node(node)));
    }
    if (const std::optional<UnsupportedValue> unsupportedValue =
            document.storage->rules().findUnsupportedValue(*target.property, value)) {
        throw EditError(unsupportedValue->reason);
    }
}

bool mayChangeDrivers(const Property& property) {
    const bool isDiscrete = property.kind == ValueKind::Bool || property.kind == ValueKind::Choice ||
                            property.kind == ValueKind::Flags || property.kind == ValueKind::Node;
    // A property that affects only rendering or raycasts cannot stop a RectTransform from being driven.
    return isDiscrete &&
           (&property == &getMemberProperty<&Component::enabled>() ||
            hasAny(property.dirtyFlags, Dirty::Layout | Dirty::Measure | Dirty::Control | Dirty::Context));
}

} // namespace

Command& Command::setValue(const PropertyRef& target, Value value) {
    edits_.emplace_back(SetValue{target, std::move(value)});
    return *this;
}

Command& Command::moveNode(DocumentNodeId node, DocumentNodeId parent, std::size_t index) {
    edits_.emplace_back(MoveNode{node, parent, index});
    return *this;
}

Command& Command::setSpriteBorder(const Sprite& sprite, Vec4 border) {
    edits_.emplace_back(SetSpriteBorder{sprite.name, sprite.border, border});
    return *this;
}

Command& Command::append(Command other) {
    std::ranges::move(other.edits_, std::back_inserter(edits_));
    return *this;
}

Command& Command::insertComponent(DocumentNodeId node, std::size_t index, DocumentComponent component) {
    edits_.emplace_back(ToggleComponent{node, index, std::move(component)});
    return *this;
}

Command& Command::eraseComponent(DocumentNodeId node, std::size_t index) {
    edits_.emplace_back(ToggleComponent{node, index, std::nullopt});
    return *this;
}

Command& Command::setIdentity(ObjectRef object, SerializedIdentity identity) {
    edits_.emplace_back(SetIdentity{object, std::move(identity)});
    return *this;
}

Command& Command::setInstanceInfo(DocumentNodeId node, std::string prefabName, bool isInstanceRoot) {
    edits_.emplace_back(SetInstanceInfo{node, std::move(prefabName), isInstanceRoot});
    return *this;
}

Command& Command::setInstance(ObjectId id, std::shared_ptr<const Instance> instance) {
    edits_.emplace_back(SetInstance{id, std::move(instance)});
    return *this;
}

void Command::validateEdit(const Document& document, const Edit& edit) {
    std::visit(
        Overloaded{
            [&](const SetValue& change) { validateValueEdit(document, change.target, change.value); },
            [&](const MoveNode& change) { validateMoveEdit(document, change.node, change.parent, change.index); },
            [&](const ToggleComponent& change) {
                requireEditable(document, change.node);
                if (!change.storedComponent && change.index >= document.node(change.node).components.size()) {
                    throw EditError(Core::tr("that component has been removed"));
                }
            },
            [](const SetIdentity&) {}, [](const SetInstanceInfo&) {}, [](const SetInstance&) {},
            [](const SetSpriteBorder&) {}},
        edit);
}

void Command::swapState(Document& document, Edit& edit, bool isRevert) {
    const auto swapValue = [&](SetValue& change) {
        document.setValue(change.target, std::exchange(change.value, document.getValue(change.target)));
    };
    const auto swapParent = [&](MoveNode& change) {
        const DocumentHierarchy& tree = document.tree();
        const MoveNode inverseMove{
            change.node, tree.isDetached(change.node) ? DocumentNodeId::None : tree.parent(change.node),
            tree.siblingIndex(change.node)};
        document.moveNode(change.node, change.parent, change.index);
        change = inverseMove;
    };
    const auto swapComponent = [&](ToggleComponent& change) {
        if (change.storedComponent) {
            change.index = std::min(change.index, document.node(change.node).components.size());
            document.insertComponent(change.node, change.index, *std::exchange(change.storedComponent, std::nullopt));
        } else {
            change.storedComponent = document.extractComponent(change.node, change.index);
        }
    };
    std::visit(
        Overloaded{swapValue, swapParent, swapComponent,
                   [&](SetIdentity& change) { document.swapIdentity(change.object, change.identity); },
                   [&](SetInstanceInfo& change) {
                       document.swapInstanceInfo(change.node, change.prefabName, change.isInstanceRoot);
                   },
                   [&](SetInstance& change) { document.swapInstance(change.id, change.instance); },
                   [&](SetSpriteBorder& change) {
                       document.setSpriteBorder(change.spriteName, isRevert ? change.previousBorder : change.border);
                   }},
        edit);
}

void Command::apply(Document& document) {
    std::size_t appliedCount = 0;
    try {
        for (; appliedCount < edits_.size(); ++appliedCount) {
            validateEdit(document, edits_[appliedCount]);
            swapState(document, edits_[appliedCount], /*isRevert=*/false);
        }
    } catch (const EditError&) {
        while (appliedCount > 0) {
            swapState(document, edits_[--appliedCount], /*isRevert=*/true);
        }
        throw;
    }
}

void Command::applyUnchecked(Document& document) {
    for (Edit& edit : edits_) {
        swapState(document, edit, /*isRevert=*/false);
    }
}

void Command::revert(Document& document) {
    for (Edit& edit : std::views::reverse(edits_)) {
        try {
            swapState(document, edit, /*isRevert=*/true);
        } catch (const EditError& error) {
            document.warnings->add(error.what());
        }
    }
}

void Command::mergeWith(const Command& nextCommand) {
    // The properties whose previous value an earlier edit already stores. Adding or removing a component shifts the
    // component indices, so it clears the set.
    std::set<PropertyRef> recordedTargets;
    const auto isRedundant = [&recordedTargets](const Edit& edit) {
        if (std::holds_alternative<ToggleComponent>(edit)) {
            recordedTargets.clear();
        }
        const auto* valueEdit = std::get_if<SetValue>(&edit);
        return valueEdit != nullptr && !recordedTargets.insert(valueEdit->target).second;
    };
    std::ranges::for_each(edits_, isRedundant);
    for (const Edit& edit : nextCommand.edits_) {
        if (!isRedundant(edit)) {
            edits_.push_back(edit);
        }
    }
}

bool Command::isNoOp(const Document& document) const {
    if (std::ranges::any_of(edits_, [](const Edit& edit) { return std::holds_alternative<ToggleComponent>(edit); })) {
        return false;
    }
    return std::ranges::all_of(edits_, [&](const Edit& edit) {
        if (const auto* moveEdit = std::get_if<MoveNode>(&edit)) {
            return document.tree().parent(moveEdit->node) == moveEdit->parent &&
                   document.tree().siblingIndex(moveEdit->node) == moveEdit->index;
        }
        if (const auto* identityEdit = std::get_if<SetIdentity>(&edit)) {
            return document.getIdentity(identityEdit->object) == identityEdit->identity;
        }
        const auto* valueEdit = std::get_if<SetValue>(&edit);
        return valueEdit != nullptr && document.getValue(valueEdit->target) == valueEdit->value;
    });
}

std::size_t Command::estimateMemoryUsage() const {
    std::size_t byteCount = edits_.capacity() * sizeof(Edit);
    for (const Edit& edit : edits_) {
        if (const auto* valueEdit = std::get_if<SetValue>(&edit)) {
            const auto* text = std::get_if<std::string>(&valueEdit->value);
            byteCount += text != nullptr ? text->size() : 0;
        } else if (const auto* identityEdit = std::get_if<SetIdentity>(&edit)) {
            byteCount += identityEdit->identity.changes.size() * sizeof(RawField);
        } else if (std::holds_alternative<ToggleComponent>(edit)) {
            byteCount += Document::kBytesPerNode / 2;
        }
    }
    return byteCount;
}

std::vector<DocumentNodeId> Command::collectNodesWithDriverChanges() const {
    std::vector<DocumentNodeId> nodes;
    for (const Edit& edit : edits_) {
        if (const auto* componentEdit = std::get_if<ToggleComponent>(&edit)) {
            nodes.push_back(componentEdit->node);
        } else if (const auto* valueEdit = std::get_if<SetValue>(&edit);
                   valueEdit != nullptr && valueEdit->target.componentIndex >= 0 &&
                   mayChangeDrivers(*valueEdit->target.property)) {
            nodes.push_back(valueEdit->target.node);
        }
    }
    return nodes;
}

} // namespace easel
