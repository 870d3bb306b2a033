#include "document/references.h"

#include <ranges>

#include "document/inheritance.h"

namespace easel {
namespace {

/// Returns true if `objects` contains the object of the node `target` that `reference` resolves to.
bool containsTarget(const Document& document, const std::set<ObjectRef>& objects, const PropertyRef& reference,
                    DocumentNodeId target) {
    if (objects.contains({target, kTransformSlot})) {
        return true;
    }
    const DocumentNode& node = document.node(target);
    Slot targetSlot = *node.findSlot(getReferenceTargetId(document, reference));
    for (Slot slot = 0; targetSlot < 0 && !reference.property->targetTypeName.empty() && slot < node.getEndSlot();
         ++slot) {
        targetSlot = node.getComponent(slot).isA(reference.property->targetTypeName) ? slot : targetSlot;
    }
    return objects.contains({target, targetSlot});
}

} // namespace

std::set<ObjectRef> collectObjects(const Document& document, std::span<const DocumentNodeId> roots) {
    std::set<ObjectRef> objects;
    for (const DocumentNodeId root : roots) {
        document.tree().visitSubtree(root, [&](DocumentNodeId node) { objects.insert({node, kTransformSlot}); });
    }
    return objects;
}

std::vector<ObjectReference> findInboundReferences(const Document& document, const std::set<ObjectRef>& objects) {
    const auto isIncluded = [&](ObjectRef object) {
        return objects.contains(object) || objects.contains({object.node, kTransformSlot});
    };
    const std::vector targets{std::from_range, objects | std::views::transform(&ObjectRef::node)};
    std::vector<ObjectReference> references;
    for (const DocumentNodeId id : document.collectPossibleReferrers(targets)) {
        const DocumentNode& node = document.node(id);
        node.visitReferences([&](Slot slot, const Property& property, DocumentNodeId target) {
            if (!isIncluded({id, slot}) && containsTarget(document, objects, {id, slot, &property}, target)) {
                references.push_back(
                    {{id, slot},
                     &property,
                     RawField::createReference(std::string{property.name}, document.node(target).id())});
            }
        });
        for (Slot slot = 0; slot < node.getEndSlot(); ++slot) {
            for (const RawField& field : node.getIdentity(slot).changes) {
                if (field.isLocalReference() && !isIncluded({id, slot}) &&
                    isIncluded(document.findObject(field.target))) {
                    references.push_back({{id, slot}, nullptr, field});
                }
            }
        }
    }
    return references;
}

} // namespace easel
