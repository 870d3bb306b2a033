#include <QApplication>
#include <QMimeData>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

#include "document/edit/placement.h"
#include "hierarchy/hierarchy_view.h"
#include "theme/theme.h"

namespace easel::editor {
namespace {

constexpr int kTicksBeforeExpanding = 14;
constexpr int kScrollMargin = 14;

} // namespace

HierarchyView::DropTarget HierarchyView::computeDropTarget(QPoint position) const {
    const DocumentHierarchy& tree = tab_->tree();
    const QModelIndex index = indexAt({viewport()->width() - 1, position.y()});
    if (position.x() < 0 || position.x() > viewport()->width() || position.y() < 0) {
        return {};
    }
    if (!index.isValid()) {
        // A drop below the last row appends to the root nodes, or to the children of a prefab's single root.
        const DocumentNodeId parent = tab_->getTopmostParent();
        return {parent, tree.children(parent).size(),
                parent == DocumentNodeId::Top ? viewport()->rect() : visualRect(toModelIndex(parent))};
    }
    const DocumentNodeId node = HierarchyModel::toNodeId(index);
    const QRect rowRect = visualRect(index);
    const int edgeHeight = rowRect.height() / 4;
    if (position.y() < rowRect.top() + edgeHeight) {
        return {tree.parent(node), tree.siblingIndex(node), {rowRect.left(), rowRect.top(), rowRect.width(), 0}};
    }
    if (position.y() <= rowRect.bottom() - edgeHeight) {
        return {node, tree.children(node).size(), rowRect};
    }
    if (isExpanded(index) && !tree.children(node).empty()) {
        return {node, 0, {rowRect.left() + indentation(), rowRect.bottom() + 1, rowRect.width(), 0}};
    }
    return {tree.parent(node), tree.siblingIndex(node) + 1, {rowRect.left(), rowRect.bottom() + 1, rowRect.width(), 0}};
}

void HierarchyView::mousePressEvent(QMouseEvent* event) {
    // Pressing a second button cancels the drag, because a context menu may consume the release event.
    endDrag();
    const QModelIndex index = indexAt(event->pos());
    const DocumentNodeId node = HierarchyModel::toNodeId(index);
    const bool isLeftButton = event->button() == Qt::LeftButton;
    if (const std::optional<RowToggle> toggle = isLeftButton ? findToggle(event->pos()) : std::nullopt) {
        invertToggle(node, *toggle);
        return;
    }
    const bool isOnExpandArrow = index.isValid() && event->pos().x() < visualRect(index).left();
    if (isLeftButton && isOnExpandArrow && event->modifiers().testFlag(Qt::AltModifier) && !isExpanded(index)) {
        expandRecursively(index);
        return;
    }
    selectsSingleRowOnRelease_ =
        isLeftButton && !isOnExpandArrow && event->modifiers() == Qt::NoModifier && selectionModel()->isSelected(index);
    if (!selectsSingleRowOnRelease_) {
        QTreeView::mousePressEvent(event);
    }
    pressedNode_ =
        isLeftButton && !isOnExpandArrow && selectionModel()->isSelected(index) ? node : DocumentNodeId::None;
    pressPosition_ = event->pos();
}

void HierarchyView::mouseDoubleClickEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    mousePressEvent(event);
    if (index.isValid() && !findToggle(event->pos()) && event->pos().x() >= visualRect(index).left()) {
        Q_EMIT frameSelectionRequested();
    }
}

void HierarchyView::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::NoButton) {
        if (std::exchange(hoveredNode_, HierarchyModel::toNodeId(indexAt(event->pos()))) != hoveredNode_) {
            viewport()->update();
        }
    } else if (pressedNode_ != DocumentNodeId::None &&
               (dropTarget_ ||
                (event->pos() - pressPosition_).manhattanLength() >= QApplication::startDragDistance())) {
        if (!dropTarget_) {
            draggedNodes_ = tab_->getSelectedRoots();
        }
        idleTickCount_ = 0;
        hoveredNode_ = DocumentNodeId::None;
        updateDrag(event->pos());
    }
}

void HierarchyView::updateDrag(QPoint position) {
    pointerPosition_ = position;
    dropTarget_ = computeDropTarget(position);
    const bool isAllowed =
        dropTarget_->parent != DocumentNodeId::None && std::ranges::all_of(draggedNodes_, [this](DocumentNodeId node) {
            return tab_->document().validateMove(node, dropTarget_->parent).has_value();
        });
    dropTarget_->indicatorRect = isAllowed ? dropTarget_->indicatorRect : QRect{};
    viewport()->setCursor(isAllowed ? Qt::DragMoveCursor : Qt::ForbiddenCursor);
    viewport()->update();
    if (!dragTimer_.isActive()) {
        dragTimer_.start();
    }
}

void HierarchyView::scrollAndExpand() {
    if (pointerPosition_.y() < kScrollMargin || pointerPosition_.y() > viewport()->height() - kScrollMargin) {
        verticalScrollBar()->triggerAction(
            pointerPosition_.y() < kScrollMargin ? QScrollBar::SliderSingleStepSub : QScrollBar::SliderSingleStepAdd);
    } else if (++idleTickCount_ == kTicksBeforeExpanding && dropTarget_ && dropTarget_->indicatorRect.height() > 0) {
        expand(toModelIndex(dropTarget_->parent));
    }
    updateDrag(pointerPosition_);
}

void HierarchyView::mouseReleaseEvent(QMouseEvent* event) {
    const DocumentNodeId pressedNode = pressedNode_;
    const std::optional<DropTarget> dropTarget = dropTarget_;
    const std::vector<DocumentNodeId> nodes = draggedNodes_;
    const bool selectsSingleRow = selectsSingleRowOnRelease_;
    endDrag();
    if (dropTarget && dropTarget->parent != DocumentNodeId::None && dropTarget->parent != pressedNode) {
        tab_->applyEdit(tr("Move %1 in the Hierarchy").arg(tab_->getNodeName(nodes)),
                        reparentNodes(tab_->getPreview(), nodes, dropTarget->parent, dropTarget->index));
    } else if (!dropTarget && selectsSingleRow) {
        tab_->setSelection(pressedNode);
    } else if (!dropTarget && pressedNode != DocumentNodeId::None) {
        QTreeView::mouseReleaseEvent(event);
    }
}

void HierarchyView::keyPressEvent(QKeyEvent* event) {
    if (dropTarget_ && event->key() == Qt::Key_Escape) {
        endDrag();
    } else {
        QTreeView::keyPressEvent(event);
    }
}

void HierarchyView::endDrag() {
    pressedNode_ = DocumentNodeId::None;
    selectsSingleRowOnRelease_ = false;
    draggedNodes_.clear();
    dropTarget_.reset();
    dragTimer_.stop();
    viewport()->unsetCursor();
    viewport()->update();
}

void HierarchyView::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(tab_ != nullptr && event->mimeData()->hasUrls());
}

void HierarchyView::dragMoveEvent(QDragMoveEvent* event) {
    idleTickCount_ = 0;
    updateDrag(event->position().toPoint());
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(dropTarget_->parent != DocumentNodeId::None);
}

void HierarchyView::dragLeaveEvent(QDragLeaveEvent* /*event*/) { endDrag(); }

void HierarchyView::dropEvent(QDropEvent* event) {
    const DropTarget dropTarget = computeDropTarget(event->position().toPoint());
    endDrag();
    event->setDropAction(Qt::CopyAction);
    event->accept();
    if (dropTarget.parent != DocumentNodeId::None) {
        Q_EMIT assetsDropped(event->mimeData(), dropTarget.parent, dropTarget.index);
    }
}

void HierarchyView::paintEvent(QPaintEvent* event) {
    QTreeView::paintEvent(event);
    if (!dropTarget_ || dropTarget_->indicatorRect.width() == 0) {
        return;
    }
    QPainter painter{viewport()};
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen({getTheme().accent, 2});
    const QRectF indicatorRect{dropTarget_->indicatorRect};
    if (indicatorRect.height() > 0) {
        painter.drawRoundedRect(indicatorRect.adjusted(1, 1, -4, -1), 4, 4);
    } else {
        painter.drawEllipse(indicatorRect.topLeft() + QPointF{3, 0}, 2.5, 2.5);
        painter.drawLine(indicatorRect.topLeft() + QPointF{6, 0}, indicatorRect.topRight());
    }
}

} // namespace easel::editor
