#include "document/reference_index.h"

namespace easel {
namespace {

template <class Target>
void appendReferrers(const std::set<std::pair<Target, DocumentNodeId>>& references, Target target,
                     std::set<DocumentNodeId>& referrers) {
    for (auto it = references.lower_bound({target, DocumentNodeId::Top}); it != references.end() && it->first == target;
         ++it) {
        referrers.insert(it->second);
    }
}

} // namespace

void ReferenceIndex::addReferences(DocumentNodeId referrer, const DocumentNode& node) {
    // Skip references within one node, such as from a Button to its Image, which are the majority.
    node.visitReferences([&](Slot, const Property&, DocumentNodeId target) {
        if (target != referrer) {
            propertyReferences_.emplace(target, referrer);
        }
    });
    for (Slot slot = kGameObjectSlot; slot < node.getEndSlot(); ++slot) {
        for (const RawField& change : node.getIdentity(slot).changes) {
            if (change.isLocalReference() && !node.findSlot(change.target)) {
                rawFieldReferences_.emplace(change.target, referrer);
            }
        }
    }
}

void ReferenceIndex::collectReferrers(DocumentNodeId target, const DocumentNode& node,
                                      std::set<DocumentNodeId>& referrers) const {
    referrers.insert(target);
    appendReferrers(propertyReferences_, target, referrers);
    for (Slot slot = kGameObjectSlot; slot < node.getEndSlot(); ++slot) {
        appendReferrers(rawFieldReferences_, node.getIdentity(slot).id, referrers);
    }
}

} // namespace easel
