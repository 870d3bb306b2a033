#pragma once

#include <mutex>

#include "document/document.h"

namespace easel::editor {

/// A pool of copies of one document for use on other threads. A snapshot returns to the pool when its last reference is
/// released, so the cost of the next one is proportional to the edits since then.
class SnapshotPool {
public:
    /// Must be called on the thread that owns `document`.
    std::shared_ptr<Document> takeSnapshot(const Document& document);

private:
    struct FreeList {
        std::mutex mutex;
        std::vector<std::shared_ptr<Document>> documents;
    };

    std::shared_ptr<Document> popFreeSnapshot();

    std::shared_ptr<FreeList> freeList_ = std::make_shared<FreeList>();
};

} // namespace easel::editor
