#pragma once

#include "document/scene_binding.h"
#include "formats/document_file.h"
#include "project/preview/preview_options.h"
#include "tasks/snapshot_pool.h"

namespace easel::editor {

/// A document with its laid-out preview and its first snapshot. A worker thread can construct it, because no other
/// object uses the document yet.
struct PreparedDocument {
    PreparedDocument(DocumentFile documentFile, Vec2 screenSize)
        : file(std::move(documentFile)), preview(std::make_unique<SceneBinding>(file.document(), screenSize)) {
        snapshotPool.takeSnapshot(file.document());
        hostCanvases = findHostCanvases(file.document());
        preview->scene().update();
    }

    DocumentFile file;
    std::unique_ptr<SceneBinding> preview;
    SnapshotPool snapshotPool;
    std::vector<HostCanvas> hostCanvases;
};

} // namespace easel::editor
