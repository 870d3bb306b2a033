#pragma once

#include "document/storage/id_allocator.h"
#include "formats/unity/unity_file.h"

namespace easel::unity {

/// Chooses fileIDs as Unity does. `file` must outlive this object.
class UnityIdAllocator final : public IdAllocator {
public:
    UnityIdAllocator(const UnityFile& file, bool hasShortIds) : file_(file), hasShortIds_(hasShortIds) {}

    ObjectId generateId(std::string_view kind, ObjectId owner, unsigned attempt, std::uint64_t random) const override;
    bool usesId(ObjectId id) const override { return file_.find(id) != nullptr; }
    ObjectId computeInheritedId(ObjectId instance, ObjectId source, bool isRoot) const override;

private:
    const UnityFile& file_;
    bool hasShortIds_;
};

} // namespace easel::unity
