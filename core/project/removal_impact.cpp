#include "project/removal_impact.h"

#include "base/translation.h"
#include "document/inheritance.h"
#include "document/prefab/instance_mapping.h"
#include "document/prefab/instances.h"
#include "document/references.h"
#include "formats/document_file.h"
#include "formats/unity/project/project.h"

namespace easel {
namespace {

bool isPropertyField(const DocumentNode& node, Slot slot, const RawField& field) {
    return std::ranges::contains(node.getProperties(slot), field.path, &Property::serializedPath);
}

std::string describeReference(const Document& document, const ObjectReference& reference) {
    const DocumentNode& owner = document.node(reference.owner.node);
    const std::string& path = reference.field.path;
    const std::string& targetName = document.node(document.findObject(reference.field.target).node).gameObject.name;
    const std::string componentName = owner.getComponent(reference.owner.slot).getName();
    return getEventCallsPrefix(path).empty()
               ? Core::tr("%1.%2 on '%3' references '%4'", componentName, path, owner.gameObject.name, targetName)
               : Core::tr("The event %1.%2 on '%3' calls '%4'", componentName,
                          path.substr(0, path.find(".m_PersistentCalls")), owner.gameObject.name, targetName);
}

/// Returns false if `document` only inherits `reference` from one of its prefabs.
bool isDeclaredInFile(const Document& document, const ObjectReference& reference) {
    const SourceObject sourceObject = findSourceObject(document, reference.owner);
    if (!sourceObject) {
        return true;
    }
    if (reference.property != nullptr) {
        return isOverridden(document, PropertyRef::fromObject(reference.owner, *reference.property));
    }
    const RawField* inheritedField =
        sourceObject.getNode().getIdentity(sourceObject.object.slot).findChange(reference.field.path);
    return inheritedField == nullptr ||
           sourceObject.instance->mapSourceId(inheritedField->target) != reference.field.target;
}

bool hasOverrides(const Document& document, ObjectRef object) {
    const SerializedIdentity& currentIdentity = document.getIdentity(object);
    const SourceObject sourceObject = findSourceObject(document, object);
    if (!sourceObject) {
        return false;
    }
    return currentIdentity.changes !=
               createInheritedIdentity(sourceObject.getNode().getIdentity(sourceObject.object.slot),
                                       currentIdentity.instanceId, *sourceObject.instance)
                   .changes ||
           std::ranges::any_of(document.node(object.node).getProperties(object.slot), [&](const Property* property) {
               return isOverridden(document, PropertyRef::fromObject(object, *property));
           });
}

/// Returns the objects of `dependent` that are instances of `objects` in `prefab`.
std::set<ObjectRef>
mapToDependentDocument(const Document& prefab, const std::set<ObjectRef>& objects, const Document& dependent) {
    std::set<ObjectRef> mappedObjects;
    auto instances = mapPrefabInstances(dependent);
    for (const NodesBySourceId& instance : instances[prefab.path]) {
        for (const ObjectRef& object : objects) {
            const auto it = instance.find(prefab.node(object.node).id());
            if (it == instance.end()) {
                continue;
            }
            const DocumentNode& node = dependent.node(it->second);
            for (Slot slot = kTransformSlot; slot < node.getEndSlot(); ++slot) {
                if (slot < 0 || object.slot < 0 ? slot == object.slot
                                                : node.getComponent(slot).getName() ==
                                                      prefab.node(object.node).getComponent(object.slot).getName()) {
                    mappedObjects.insert({it->second, slot});
                }
            }
        }
    }
    return mappedObjects;
}

void describeCustomization(const Document& dependent, ObjectRef object, std::set<std::string>& lines) {
    const DocumentNode& node = dependent.node(object.node);
    const bool isEntireNode = object.slot == kTransformSlot;
    for (Slot slot = isEntireNode ? kGameObjectSlot : object.slot;
         slot < (isEntireNode ? node.getEndSlot() : object.slot + 1); ++slot) {
        if (slot >= 0 && isEntireNode && !node.getIdentity(slot).isInherited()) {
            lines.insert(Core::tr("It adds a %1 to '%2'", node.getComponent(slot).getName(), node.gameObject.name));
        } else if (hasOverrides(dependent, {object.node, slot})) {
            lines.insert(Core::tr("It overrides values of '%1'", node.gameObject.name));
        }
    }
    for (const DocumentNodeId child :
         isEntireNode ? dependent.tree().children(object.node) : std::span<const DocumentNodeId>{}) {
        if (!dependent.node(child).isInsideInstance()) {
            lines.insert(Core::tr("It adds the child '%1' to '%2'", dependent.node(child).gameObject.name,
                                  node.gameObject.name));
        }
    }
}

std::set<std::string> describeDependencies(const Document& dependent, const std::set<ObjectRef>& objects) {
    std::set<std::string> lines;
    for (const ObjectReference& reference : findInboundReferences(dependent, objects)) {
        const bool isDuplicate =
            reference.property == nullptr &&
            isPropertyField(dependent.node(reference.owner.node), reference.owner.slot, reference.field);
        if (!isDuplicate && isDeclaredInFile(dependent, reference)) {
            lines.insert(describeReference(dependent, reference));
        }
    }
    for (const ObjectRef& object : objects) {
        describeCustomization(dependent, object, lines);
    }
    return lines;
}

} // namespace

std::vector<std::string> describeLocalBreakage(const Document& document, const std::set<ObjectRef>& objects) {
    std::vector<std::string> lines;
    for (const ObjectReference& reference : findInboundReferences(document, objects)) {
        if (reference.property == nullptr &&
            !isPropertyField(document.node(reference.owner.node), reference.owner.slot, reference.field)) {
            lines.push_back(describeReference(document, reference));
        }
    }
    return lines;
}

std::vector<std::string>
describeExternalBreakage(const Document& document, const std::set<ObjectRef>& objects, PrefabUsageIndex& index) {
    const PrefabLocation prefab = getPrefabLocation(document);
    unity::ProjectCache projects;
    std::vector<std::string> lines;
    for (const auto& [path, prefabs] : index.findUsers({prefab})) {
        try {
            const DocumentFile dependent{path, prefab.getProjectOption(), {}, &projects};
            for (const std::string& line : describeDependencies(
                     dependent.document(), mapToDependentDocument(document, objects, dependent.document()))) {
                lines.push_back(path.filename().string() + ": " + line);
            }
        } catch (const FileError&) {
            lines.push_back(
                Core::tr("%1 uses this prefab, and cannot be opened to be checked", path.filename().string()));
        }
    }
    return lines;
}

} // namespace easel
