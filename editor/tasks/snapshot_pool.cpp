#include "tasks/snapshot_pool.h"

namespace easel::editor {

std::shared_ptr<Document> SnapshotPool::takeSnapshot(const Document& document) {
    const std::shared_ptr<Document> snapshot = document.createSnapshot(popFreeSnapshot());
    return {snapshot.get(), [snapshot, freeList = freeList_](const Document* /*lent*/) {
                const std::scoped_lock lock{freeList->mutex};
                freeList->documents.push_back(snapshot);
            }};
}

std::shared_ptr<Document> SnapshotPool::popFreeSnapshot() {
    const std::scoped_lock lock{freeList_->mutex};
    std::shared_ptr<Document> snapshot;
    if (!freeList_->documents.empty()) {
        snapshot = std::move(freeList_->documents.back());
        freeList_->documents.pop_back();
    }
    return snapshot;
}

} // namespace easel::editor
