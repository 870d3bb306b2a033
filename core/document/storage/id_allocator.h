#pragma once

#include "document/ids.h"

namespace easel {

/// Returns the id of a `.easel` component whose entry has no `componentId`. `occurrenceIndex` is the number of
/// preceding components with the same `name` on `node`.
constexpr ObjectId computeDefaultComponentId(ObjectId node, std::string_view name, unsigned occurrenceIndex = 0) {
    return mixName(mixIds(static_cast<std::uint64_t>(node), occurrenceIndex), name);
}

/// Chooses the ids of new objects. This base class implements the scheme of `.easel`.
class IdAllocator {
public:
    virtual ~IdAllocator() = default;

    /// Returns a candidate id for an object of `kind` that belongs to `owner`, or 0 if such objects have no id. The
    /// caller increments `attempt` until the id is unused.
    virtual ObjectId generateId(std::string_view kind, ObjectId owner, unsigned attempt,
                                std::uint64_t randomBits) const {
        // Ids have nine digits: short enough to read, and long enough that concurrent additions are unlikely to
        // collide.
        constexpr ObjectId minId = 100'000'000;
        if (kind == "GameObject") {
            return 0;
        }
        return owner != 0 ? computeDefaultComponentId(owner, kind, attempt)
                          : minId + static_cast<ObjectId>(randomBits % (9 * minId));
    }
    /// Returns true if an object in the file has `id`, including objects that the document does not load.
    virtual bool usesId(ObjectId /*id*/) const { return false; }
    /// Returns the id that the source prefab's object `sourceId` has in the instance `instanceId`.
    virtual ObjectId computeInheritedId(ObjectId instanceId, ObjectId sourceId, bool isRoot) const {
        return isRoot ? instanceId
                      : mixIds(static_cast<std::uint64_t>(instanceId), static_cast<std::uint64_t>(sourceId));
    }
};

} // namespace easel
