#include "formats/unity/unity_id_allocator.h"

#include <limits>

namespace easel::unity {

ObjectId UnityIdAllocator::generateId(std::string_view /*kind*/, ObjectId owner, unsigned attempt,
                                      std::uint64_t random) const {
    if (!hasShortIds_) {
        return static_cast<ObjectId>(random >> 1U) | ObjectId{1} << 32U;
    }
    // The range starts above the ids of a scene's settings, and leaves capacity for component ids, which follow the id
    // of their GameObject.
    constexpr ObjectId minId = 1000;
    constexpr ObjectId maxId = 2'000'000'000;
    return owner > 0 && owner < maxId ? owner + 1 + attempt : minId + static_cast<ObjectId>(random % (maxId - minId));
}

ObjectId UnityIdAllocator::computeInheritedId(ObjectId instance, ObjectId source, bool /*isRoot*/) const {
    return (instance ^ source) & std::numeric_limits<ObjectId>::max();
}

} // namespace easel::unity
