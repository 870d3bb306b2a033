#include "document/prefab/prefab_files.h"

#include "base/file_io.h"
#include "base/translation.h"
#include "document/edit/asset_edits.h"
#include "document/edit/structure.h"
#include "document/inheritance.h"
#include "document/prefab/instances.h"
#include "document/prefab_link.h"

namespace easel {
namespace {

namespace fs = std::filesystem;

void replaceFile(const fs::path& path, const std::string& expectedText, const std::string& text) {
    if (readFile(path) != expectedText) {
        throw FileChangedError(path);
    }
    writeFileAtomically(path, text);
}

/// Maps each object of a subtree to its counterpart in a prefab with the same structure.
using ObjectMapping = std::map<ObjectRef, ObjectRef>;

void addSubtreeMapping(ObjectMapping& mapping, const Document& document, DocumentNodeId node, const Document& prefab,
                       DocumentNodeId counterpart) {
    const std::span<const DocumentNodeId> children = document.tree().children(node);
    if (children.size() != prefab.tree().children(counterpart).size() ||
        !std::ranges::equal(document.node(node).components, prefab.node(counterpart).components, {},
                            &DocumentComponent::getName, &DocumentComponent::getName)) {
        throw EditError(Core::tr(
            "'%1' cannot be saved in a prefab without changing its structure", document.node(node).gameObject.name));
    }
    for (Slot slot = kGameObjectSlot; slot < document.node(node).getEndSlot(); ++slot) {
        mapping[{node, slot}] = {counterpart, slot};
    }
    for (std::size_t index = 0; index < children.size(); ++index) {
        addSubtreeMapping(mapping, document, children[index], prefab, prefab.tree().children(counterpart)[index]);
    }
}

ObjectMapping createObjectMapping(const Document& document, DocumentNodeId root, const Document& prefab) {
    ObjectMapping mapping;
    addSubtreeMapping(mapping, document, root, prefab, getPrefabRoot(prefab));
    return mapping;
}

/// Returns the changes of `object` that a prefab cannot store: references to objects outside the subtree. If such a
/// reference is in an event, all calls of that event are included, since a method name is valid only for its target.
std::vector<RawField> collectOutboundChanges(const Document& document, ObjectRef object, const ObjectMapping& mapping) {
    const auto isOutbound = [&](const RawField& change) {
        const ObjectRef target = document.findObject(change.target);
        return change.isLocalReference() &&
               (target ? !mapping.contains(target) : document.isUnloadedObject(change.target));
    };
    std::vector<RawField> changes = document.getIdentity(object).changes;
    std::set<std::string, std::less<>> outboundEvents;
    for (const RawField& change : changes) {
        if (isOutbound(change) && !getEventCallsPrefix(change.path).empty()) {
            outboundEvents.emplace(getEventCallsPrefix(change.path));
        }
    }
    std::erase_if(changes, [&](const RawField& change) {
        return !isOutbound(change) && !outboundEvents.contains(getEventCallsPrefix(change.path));
    });
    return changes;
}

/// Converts the subtree of `root` to an instance of a prefab that has the same structure and values.
Command linkToPrefab(const Document& document, DocumentNodeId root, ObjectId instanceId,
                     const std::shared_ptr<Instance>& instance) {
    const Document& prefab = *instance->sourcePrefab;
    const ObjectMapping mapping = createObjectMapping(document, root, prefab);
    for (const auto& [object, counterpart] : mapping) {
        if (const SerializedIdentity& currentIdentity = document.getIdentity(object);
            currentIdentity.instanceId == instanceId && currentIdentity.id != 0) {
            instance->idsBySourceId[prefab.getIdentity(counterpart).id] = currentIdentity.id;
        }
    }
    Command command;
    std::map<ObjectRef, SerializedIdentity> identities;
    for (const auto& [object, counterpart] : mapping) {
        const SerializedIdentity& currentIdentity = document.getIdentity(object);
        SerializedIdentity& linkedIdentity = identities[object] =
            createInheritedIdentity(prefab.getIdentity(counterpart), instanceId, *instance);
        for (const RawField& change :
             object == ObjectRef{root, kTransformSlot} ? currentIdentity.changes
                                                       : collectOutboundChanges(document, object, mapping)) {
            linkedIdentity.setChange(change);
        }
        if (object.slot != kTransformSlot) {
            continue;
        }
        if (document.node(object.node).isInstanceRoot && currentIdentity.instanceId != instanceId) {
            command.setInstance(currentIdentity.instanceId, nullptr);
        }
        const bool isRoot = object.node == root;
        command.setInstanceInfo(
            object.node, isRoot ? document.getPrefabName(prefab.path) : prefab.node(counterpart.node).prefabName,
            isRoot);
    }
    command.append(reassignIds(document, std::move(identities))).setInstance(instanceId, instance);
    return command;
}

/// Loads a mutable copy of an instance's source prefab and applies overrides to it.
class SourcePrefabEditor {
public:
    SourcePrefabEditor(Document& document, DocumentNodeId root)
        : document_(document), root_(root), instance_(requireInstance(document, root)),
          instanceId_(document.node(root).transformIdentity.instanceId), path_(instance_.sourcePrefab->path),
          oldText_(readFile(path_)), prefab_(document.storage->prefabs().readPrefab(path_, oldText_)) {
        if (prefab_->transitiveHash != instance_.sourcePrefab->transitiveHash) {
            throw FileChangedError(path_);
        }
    }

    PrefabEdit applyOverrides() {
        applyRemovals();
        applyAdditions(root_);
        const ObjectMapping mapping = createObjectMapping(document_, root_, *prefab_);
        const auto findCounterpart = [&](ObjectRef object) {
            return mapping.contains(object) ? mapping.at(object) : ObjectRef{};
        };
        Command command;
        for (const auto& [object, counterpart] : mapping) {
            for (const Property* property : document_.node(object.node).getProperties(object.slot)) {
                if (const PropertyRef target = PropertyRef::fromObject(object, *property);
                    !isDefaultOverride(document_, target)) {
                    applyValue(command, target, findCounterpart);
                }
            }
            if (object != ObjectRef{root_, kTransformSlot}) {
                applyRawFields(command, object, mapping);
            }
        }
        command.apply(*prefab_);
        PrefabWrite fileWrite{path_, oldText_, prefab_->storage->serialize(*prefab_, path_)};
        const std::shared_ptr<Instance> instance = reloadInstance(fileWrite.newText);
        return commitWrite(std::move(fileWrite), linkToPrefab(document_, root_, instanceId_, instance));
    }

    PrefabEdit applySingleOverride(const PropertyRef& target) {
        Command command;
        const auto findCounterpart = [this](ObjectRef object) {
            const bool isInherited = object && document_.getIdentity(object).instanceId == instanceId_;
            return isInherited ? findSourceObject(document_, object).object : ObjectRef{};
        };
        applyValue(command, target, findCounterpart);
        if (const std::optional<PropertyRef> dependentProperty = findDependentProperty(target);
            dependentProperty && !command.empty()) {
            applyValue(command, *dependentProperty, findCounterpart);
        }
        if (command.empty()) {
            throw EditError(Core::tr(
                "%1 has no override that can be applied to its prefab", Core::translateTerm(target.property->name)));
        }
        command.apply(*prefab_);
        PrefabWrite fileWrite{path_, oldText_, prefab_->storage->serialize(*prefab_, path_)};
        const std::shared_ptr<Instance> instance = reloadInstance(fileWrite.newText);
        return commitWrite(std::move(fileWrite), Command{}.setInstance(instanceId_, instance));
    }

private:
    void applyRemovals() {
        const RemovedObjects removedObjects = collectRemovedObjects(document_, instance_);
        std::vector<DocumentNodeId> nodes;
        std::ranges::transform(removedObjects.nodes, std::back_inserter(nodes), &ObjectRef::node);
        // `prefab_` was parsed from the same text as the instance's source prefab, so their handles are equal.
        removeObjects(*prefab_, nodes, {std::from_range, removedObjects.components}).apply(*prefab_);
    }

    void applyAdditions(DocumentNodeId id) {
        const DocumentNodeId counterpart = findSourceObject(document_, {id, kTransformSlot}).object.node;
        DocumentNode node = document_.node(id);
        node.visitReferences([&](Slot slot, const Property& property, DocumentNodeId) {
            property.write(*node.getValues(slot), NodeId::None);
        });
        for (DocumentComponent& component : node.components) {
            if (!component.identity.isInherited()) {
                component.identity.id = prefab_->allocateId(component.getName(), prefab_->node(counterpart).id());
                component.identity.remapReferences([](ObjectId) { return 0; });
                Command{}.insertComponent(counterpart, Hierarchy::kLastIndex, std::move(component)).apply(*prefab_);
            }
        }
        for (const DocumentNodeId child : document_.tree().children(id)) {
            if (document_.node(child).transformIdentity.instanceId == instanceId_) {
                applyAdditions(child);
            } else {
                Fragment::copyNodes(document_, {&child, 1})
                    .insertInto(*prefab_, counterpart, document_.tree().siblingIndex(child))
                    .command.apply(*prefab_);
            }
        }
    }

    template <class CounterpartFinder>
    void applyValue(Command& command, const PropertyRef& target, const CounterpartFinder& findCounterpart) const {
        const PropertyRef sourceProperty =
            PropertyRef::fromObject(findCounterpart(target.getObject()), *target.property);
        Value value = importValue(
            prefab_->storage->assets(), *target.property, document_.getValue(target), document_.storage->assets());
        if (const DocumentNodeId node = getReferencedNode(value); node != DocumentNodeId::None) {
            const DocumentNodeId counterpart = findCounterpart({node, kTransformSlot}).node;
            if (counterpart == DocumentNodeId::None) {
                return;
            }
            value = toStoredReference(counterpart);
        }
        if (findDifferingParts(*target.property, value, prefab_->getValue(sourceProperty)) != 0) {
            command.setValue(sourceProperty, std::move(value));
        }
    }

    void applyRawFields(Command& command, ObjectRef object, const ObjectMapping& mapping) const {
        SerializedIdentity identity = prefab_->getIdentity(mapping.at(object));
        const std::vector<RawField> outboundChanges = collectOutboundChanges(document_, object, mapping);
        for (const RawField& change : document_.getIdentity(object).changes) {
            if (std::ranges::contains(outboundChanges, change)) {
                continue;
            }
            if (!change.isLocalReference()) {
                identity.setChange(change);
            } else if (const auto target = mapping.find(document_.findObject(change.target)); target != mapping.end()) {
                identity.setChange(RawField::createReference(change.path, prefab_->getIdentity(target->second).id));
            }
        }
        if (const ValidationResult result = identity.storedObject && !identity.isInherited()
                                                ? identity.storedObject->validateMerge(identity.changes)
                                                : ValidationResult{};
            !result) {
            throw EditError(Core::tr("the overrides of '%1' cannot be applied: %2",
                                     document_.node(object.node).gameObject.name, result.error()));
        }
        command.setIdentity(mapping.at(object), std::move(identity));
    }

    /// Returns the instance with its source prefab reloaded from `text`. Existing objects keep their ids.
    std::shared_ptr<Instance> reloadInstance(const std::string& text) const {
        return createInstanceWithIds(
            document_.storage->prefabs().readPrefab(path_, text), [this](ObjectId sourceId, bool isRoot) {
                ObjectId id = instance_.mapSourceId(sourceId);
                if (id == 0) {
                    id = document_.storage->ids().computeInheritedId(instanceId_, sourceId, isRoot);
                    id = document_.isIdAvailable(id) ? id : document_.allocateId("Transform");
                    document_.reserveId(id);
                }
                return id;
            });
    }

    static PrefabEdit commitWrite(PrefabWrite fileWrite, Command command) {
        fileWrite.redo();
        return {std::move(fileWrite), std::move(command)};
    }

    Document& document_;
    DocumentNodeId root_;
    const Instance& instance_;
    ObjectId instanceId_;
    fs::path path_;
    std::string oldText_;
    std::unique_ptr<Document> prefab_;
};

/// Returns the text of a new prefab. As in Unity, its root is named after the file.
template <class Populator>
std::string serializeNewPrefab(Document& document, const fs::path& path, const Populator& populate) {
    requireCapability(document, Capability::NewPrefabs);
    document.storage->prefabs().checkPrefabPath(path);
    if (fs::exists(path) || resolveRealPath(path) == document.path) {
        throw FileError(path, 0, Core::tr("the file already exists, and other files may use it"),
                        Core::tr("Choose another name"));
    }
    const std::unique_ptr<Document> prefab = document.storage->prefabs().createEmptyPrefab(path);
    Insertion insertion = populate(*prefab);
    insertion.command.setValue(makePropertyRef<&Node::name>(insertion.nodes.front()), path.stem().string())
        .apply(*prefab);
    return prefab->storage->serialize(*prefab, path);
}

void saveNewPrefab(Document& document, const fs::path& path, const std::string& text) {
    // Register first, so that Unity never imports the file without a GUID and assigns a different one.
    document.storage->prefabs().registerPrefab(path);
    writeFileAtomically(path, text);
}

} // namespace

void PrefabWrite::undo() const {
    if (oldText) {
        replaceFile(path, newText, *oldText);
    }
}

void PrefabWrite::redo() const {
    if (oldText) {
        replaceFile(path, *oldText, newText);
    }
}

PrefabEdit applyAllOverrides(Document& document, DocumentNodeId root) {
    return SourcePrefabEditor{document, root}.applyOverrides();
}

PrefabEdit applyOverride(Document& document, const PropertyRef& target) {
    if (!findSourceObject(document, target.getObject())) {
        throw EditError(Core::tr("%1 is not inherited from a prefab", Core::translateTerm(target.property->name)));
    }
    return SourcePrefabEditor{document, findInstanceRoot(document, target.node)}.applySingleOverride(target);
}

PrefabEdit createPrefab(Document& document, DocumentNodeId node, const fs::path& path) {
    if (!document.hasNode(node) || node == DocumentNodeId::Top || document.node(node).isInsideInstance()) {
        throw EditError(
            Core::tr("a part of a prefab instance cannot become a prefab. Unpack the instance, or open its prefab"));
    }
    const std::string text = serializeNewPrefab(document, path, [&](Document& prefab) {
        return Fragment::copyNodes(document, {&node, 1}).insertInto(prefab, DocumentNodeId::Top);
    });
    const auto [instanceId, instance] = allocateInstance(document, document.storage->prefabs().readPrefab(path, text));
    Command command = linkToPrefab(document, node, instanceId, instance);
    saveNewPrefab(document, path, text);
    return {{path, std::nullopt, text}, std::move(command)};
}

void createVariant(Document& document, const fs::path& basePrefabPath, const fs::path& path) {
    saveNewPrefab(document, path, serializeNewPrefab(document, path, [&](Document& prefab) {
                      return instantiatePrefab(prefab, basePrefabPath, DocumentNodeId::Top);
                  }));
}

} // namespace easel
