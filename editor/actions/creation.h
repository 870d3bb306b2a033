#pragma once

#include <QUrl>

#include "document/edit/widgets.h"
#include "session/document_tab.h"

namespace easel::editor {

/// The parent and sibling index at which new nodes are inserted.
struct InsertionPoint {
    DocumentNodeId parent = DocumentNodeId::Top;
    std::size_t index = Hierarchy::kLastIndex;
    /// The new node's center in screen pixels, or `std::nullopt` to center it in the parent.
    std::optional<Vec2> screenPosition = {};
};

/// Returns an insertion point inside `node`, or inside its content if it is a scroll view. For a text, a control or a
/// childless unsliced image, the point is after `node`. For `NodeId::None` it is inside the first canvas.
InsertionPoint computeInsertionPoint(const DocumentTab& tab, DocumentNodeId node);

/// Returns the parent for an asset dropped on `dropTarget`: the nearest layout group, panel or canvas, or
/// `NodeId::None` if there is none.
DocumentNodeId findDropContainer(const DocumentTab& tab, DocumentNodeId dropTarget);

/// Applies `insertion` as an edit and selects the inserted nodes. Returns false if the edit is rejected.
bool applyInsertion(DocumentTab& tab, const QString& description, Insertion insertion,
                    DocumentTab::GestureId gestureId = DocumentTab::kNoGesture);

/// Creates `widget`, and first a canvas if the widget would otherwise be a root node.
void createWidget(DocumentTab& tab, Widget widget, const QString& description);

/// Creates an Image for each sprite, a Text for each font and an instance for each prefab in `assets`. If `dropTarget`
/// has a text, a font is assigned to it instead.
void addAssets(DocumentTab& tab, const QList<QUrl>& assets, InsertionPoint insertionPoint,
               DocumentNodeId dropTarget = DocumentNodeId::None);

} // namespace easel::editor
