#pragma once

#include <QTimer>
#include <QTreeView>

#include "hierarchy/hierarchy_model.h"

namespace easel::editor {

/// The node tree view. Dropping rows on another row reparents them, and dropping them between rows reorders them.
class HierarchyView final : public QTreeView {
    Q_OBJECT

public:
    /// Draws a badge at the right end of `availableRect` and shrinks that rect by the width used.
    using BadgePainter = std::function<void(QPainter&, QRect& availableRect, DocumentNodeId)>;
    /// The toggle buttons at the end of a row, from right to left.
    enum class RowToggle : std::uint8_t { Hidden, Locked, Active };

    explicit HierarchyView(QWidget* parent = nullptr);
    ~HierarchyView() override;

    /// `tab` may be null.
    void setTab(DocumentTab* tab);
    void addBadge(BadgePainter badgePainter) { badgePainters_.push_back(std::move(badgePainter)); }
    QModelIndex toModelIndex(DocumentNodeId node) const { return model_->toModelIndex(node); }
    QRect computeToggleRect(const QModelIndex& index, RowToggle toggle) const;
    void beginRename();

Q_SIGNALS:
    void contextMenuRequested(QPoint globalPosition);
    /// Emitted when assets or files are dropped at child `index` of `parent`.
    void assetsDropped(const QMimeData* data, DocumentNodeId parent, std::size_t index);
    /// Emitted when a row is double-clicked.
    void frameSelectionRequested();

protected:
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    struct DropTarget {
        DocumentNodeId parent = DocumentNodeId::None;
        /// The index among the children of `parent` before the move.
        std::size_t index = 0;
        /// The row to outline, or a zero-height line between rows.
        QRect indicatorRect;
    };

    // hierarchy_view.cpp
    void expandFirstLevels();
    void syncSelectionFromTab();
    std::optional<RowToggle> findToggle(QPoint position) const;
    bool isToggleChecked(DocumentNodeId node, RowToggle toggle) const;
    void invertToggle(DocumentNodeId node, RowToggle toggle);
    /// Returns the x coordinate of the left edge of the drawn toggles.
    int drawToggles(QPainter& painter, const QModelIndex& index) const;

    // hierarchy_drag.cpp
    DropTarget computeDropTarget(QPoint position) const;
    void updateDrag(QPoint position);
    void scrollAndExpand();
    void endDrag();

    DocumentTab* tab_ = nullptr;
    std::unique_ptr<HierarchyModel> model_;
    std::vector<BadgePainter> badgePainters_;
    bool isSyncingSelection_ = false;
    /// True if an edit has changed the `QItemSelectionModel`, which must then be synchronized with the tab's selection.
    bool isSelectionStale_ = false;
    DocumentNodeId hoveredNode_ = DocumentNodeId::None;

    // Row drags never leave the view, so these members track them instead of `QDrag`.
    DocumentNodeId pressedNode_ = DocumentNodeId::None;
    /// True if the press was on a selected row. The release then selects only that row, unless a drag starts.
    bool selectsSingleRowOnRelease_ = false;
    QPoint pressPosition_;
    QPoint pointerPosition_;
    std::vector<DocumentNodeId> draggedNodes_;
    std::optional<DropTarget> dropTarget_;
    QTimer dragTimer_;
    int idleTickCount_ = 0;
};

} // namespace easel::editor
