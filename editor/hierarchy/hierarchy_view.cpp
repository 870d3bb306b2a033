// Row drawing and selection for `HierarchyView`. Pointer handling is in hierarchy_drag.cpp.
#include "hierarchy/hierarchy_view.h"

#include <QHelpEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QToolTip>

#include "analysis/approximations.h"
#include "theme/icons.h"

namespace easel::editor {
namespace {

constexpr int kDragTickMs = 50;
constexpr int kToggleWidth = 20;
/// Levels are initially expanded until this many rows are visible, which approximately fills the panel.
constexpr std::size_t kMaxInitialRowCount = 36;

using RowToggle = HierarchyView::RowToggle;
constexpr std::array kToggles{RowToggle::Hidden, RowToggle::Locked, RowToggle::Active};

} // namespace

HierarchyView::HierarchyView(QWidget* parent) : QTreeView(parent) {
    setObjectName("hierarchy");
    setAccessibleName(tr("Hierarchy"));
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(14);
    setIconSize({13, 13});
    setSelectionMode(ExtendedSelection);
    setEditTriggers(NoEditTriggers);
    setExpandsOnDoubleClick(false);
    setMouseTracking(true);
    setAcceptDrops(true);
    dragTimer_.setInterval(kDragTickMs);
    connect(&dragTimer_, &QTimer::timeout, this, &HierarchyView::scrollAndExpand);
    connect(this, &QTreeView::expanded, this,
            [this](const QModelIndex& index) { tab_->expandedNodes->insert(HierarchyModel::toNodeId(index)); });
    connect(this, &QTreeView::collapsed, this,
            [this](const QModelIndex& index) { tab_->expandedNodes->erase(HierarchyModel::toNodeId(index)); });
}

HierarchyView::~HierarchyView() = default;

void HierarchyView::setTab(DocumentTab* tab) {
    endDrag();
    if (tab_ != nullptr) {
        std::exchange(tab_, nullptr)->disconnect(this);
    }
    auto model = tab != nullptr ? std::make_unique<HierarchyModel>(*tab) : nullptr;
    const std::unique_ptr<QItemSelectionModel> oldSelectionModel{selectionModel()};
    setModel(model.get());
    model_ = std::move(model);
    tab_ = tab;
    if (tab == nullptr) {
        return;
    }
    connect(tab, &DocumentTab::selectionChanged, this, &HierarchyView::syncSelectionFromTab);
    connect(model_.get(), &HierarchyModel::rowsMoved, this, [this] { isSelectionStale_ = true; });
    connect(tab, &DocumentTab::changed, this, [this](ChangeEvent event) {
        if (event.types == ChangeType::Previews) {
            return;
        }
        // Synchronizing a document can remove and insert the row of a selected node.
        if (std::exchange(isSelectionStale_, false) || event.hasAny(ChangeType::Storage)) {
            syncSelectionFromTab();
        }
        // Repaint all rows: a node's active flag dims its descendants, and its components determine its icon.
        viewport()->update();
    });
    connect(tab, &DocumentTab::nodeFlagsChanged, this, [this] { viewport()->update(); });
    if (!tab->expandedNodes) {
        tab->expandedNodes.emplace();
        expandFirstLevels();
    }
    for (const DocumentNodeId node : std::set{*tab->expandedNodes}) {
        if (tab->containsUiNode(node)) {
            expand(toModelIndex(node));
        }
    }
    syncSelectionFromTab();
}

void HierarchyView::expandFirstLevels() {
    const Document& document = tab_->document();
    std::vector<DocumentNodeId> visibleNodes{DocumentNodeId::Top};
    for (std::size_t index = 0; index < visibleNodes.size(); ++index) {
        const DocumentNodeId node = visibleNodes[index];
        const std::span<const DocumentNodeId> children = document.tree().children(node);
        const bool isControl =
            std::ranges::any_of(document.node(node).components, [](const DocumentComponent& component) {
                return component.isA("Selectable");
            });
        const bool shouldExpand = document.node(node).prefabName.empty() && !isControl &&
                                  visibleNodes.size() + children.size() <= kMaxInitialRowCount;
        if (document.containsUi(node) && (document.tree().depth(node) <= 1 || shouldExpand)) {
            tab_->expandedNodes->insert(node);
            visibleNodes.append_range(children);
        }
    }
}

void HierarchyView::syncSelectionFromTab() {
    if (isSyncingSelection_) {
        return;
    }
    const QScopedValueRollback syncGuard{isSyncingSelection_, true};
    QItemSelection rows;
    for (const DocumentNodeId node : tab_->selection()) {
        // Adjacent rows are merged into one range, which keeps large selections fast in Qt.
        const QModelIndex index = toModelIndex(node);
        if (!rows.isEmpty() && rows.last().parent() == index.parent() && rows.last().bottom() + 1 == index.row()) {
            rows.last() = {rows.last().topLeft(), index};
        } else {
            rows.select(index, index);
        }
    }
    selectionModel()->setCurrentIndex(toModelIndex(tab_->activeNode()), QItemSelectionModel::NoUpdate);
    selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    scrollTo(currentIndex());
}

void HierarchyView::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTreeView::selectionChanged(selected, deselected);
    if (tab_ == nullptr || isSyncingSelection_) {
        return;
    }
    if (model_->isChanging()) {
        // Qt selects a neighbor of a removed row. Ignore that, because `DocumentTab` owns the selection.
        isSelectionStale_ = true;
        return;
    }
    const QScopedValueRollback syncGuard{isSyncingSelection_, true};
    std::vector<DocumentNodeId> nodes;
    for (const QModelIndex& index : selectionModel()->selectedIndexes()) {
        nodes.push_back(HierarchyModel::toNodeId(index));
    }
    tab_->setSelection(std::move(nodes));
}

void HierarchyView::beginRename() {
    setFocus();
    scrollTo(toModelIndex(tab_->activeNode()));
    edit(toModelIndex(tab_->activeNode()));
}

QRect HierarchyView::computeToggleRect(const QModelIndex& index, RowToggle toggle) const {
    const QRect rowRect = visualRect(index);
    return {viewport()->width() - 4 - kToggleWidth * (static_cast<int>(toggle) + 1), rowRect.top(), kToggleWidth,
            rowRect.height()};
}

std::optional<RowToggle> HierarchyView::findToggle(QPoint position) const {
    const QModelIndex index = indexAt(position);
    const auto it = std::ranges::find_if(kToggles, [&](RowToggle toggle) {
        return computeToggleRect(index, toggle).contains(position);
    });
    return index.flags().testFlag(Qt::ItemIsEnabled) && it != kToggles.end() ? std::optional{*it} : std::nullopt;
}

bool HierarchyView::isToggleChecked(DocumentNodeId node, RowToggle toggle) const {
    switch (toggle) {
    case RowToggle::Hidden: return tab_->isHidden(node);
    case RowToggle::Locked: return tab_->isLocked(node);
    default: return tab_->document().node(node).gameObject.active;
    }
}

void HierarchyView::invertToggle(DocumentNodeId node, RowToggle toggle) {
    const bool isChecked = !isToggleChecked(node, toggle);
    if (toggle == RowToggle::Hidden) {
        tab_->setHidden(node, isChecked);
    } else if (toggle == RowToggle::Locked) {
        tab_->setLocked(node, isChecked);
    } else {
        tab_->applyEdit((isChecked ? tr("Activate %1") : tr("Deactivate %1")).arg(tab_->getNodeName(node)),
                        Command{}.setValue(makePropertyRef<&Node::active>(node), isChecked));
    }
}

int HierarchyView::drawToggles(QPainter& painter, const QModelIndex& index) const {
    static const std::array<std::array<const char*, 2>, 3> iconNames{
        {{"eye", "eye-slash"}, {"unlock", "lock-fill"}, {"square", "check-square"}}};
    const DocumentNodeId node = HierarchyModel::toNodeId(index);
    int left = viewport()->width() - 4;
    for (const RowToggle toggle : kToggles) {
        const bool isChecked = isToggleChecked(node, toggle);
        if (tab_->containsUiNode(node) && (node == hoveredNode_ || (isChecked && toggle != RowToggle::Active))) {
            const QRect toggleRect = computeToggleRect(index, toggle);
            getIcon(iconNames[static_cast<std::size_t>(toggle)][isChecked ? 1 : 0])
                .paint(&painter, {toggleRect.center() - QPoint{5, 5}, QSize{12, 12}});
            left = toggleRect.left();
        }
    }
    return left;
}

void HierarchyView::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const DocumentNodeId node = HierarchyModel::toNodeId(index);
    const QRect rowRect{0, option.rect.top(), viewport()->width(), option.rect.height()};
    painter->save();
    if (tab_->isSelected(node) || node == hoveredNode_) {
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(hasFocus() && index == currentIndex() && !tab_->isSelected(node) ? QPen{getTheme().accent}
                                                                                         : QPen{Qt::NoPen});
        painter->setBrush(tab_->isSelected(node) ? getTheme().selection : getTheme().hover);
        painter->drawRoundedRect(rowRect.adjusted(3, 0, -3, 0), 4, 4);
    }
    QRect availableRect = visualRect(index);
    if (model_->hasChildren(index)) {
        getIcon(isExpanded(index) ? "chevron-down" : "chevron-right")
            .paint(painter, {availableRect.left() - 9, rowRect.center().y() - 3, 8, 8});
    }
    availableRect.setRight(drawToggles(*painter, index) - 2);
    if (!listNodeApproximations(tab_->getPreview(), node).empty()) {
        getIcon("exclamation-triangle-fill", &Theme::warning)
            .paint(painter, {availableRect.right() - 12, rowRect.center().y() - 5, 11, 11});
        availableRect.setRight(availableRect.right() - 16);
    }
    for (const BadgePainter& badgePainter : badgePainters_) {
        painter->save();
        badgePainter(*painter, availableRect, node);
        painter->restore();
    }
    const auto color = index.data(Qt::ForegroundRole).value<QColor>();
    painter->setOpacity(color.alphaF());
    index.data(Qt::DecorationRole)
        .value<QIcon>()
        .paint(painter, {QPoint{availableRect.left() + 3, rowRect.center().y() - 6}, iconSize()});
    painter->setPen(applyAlpha(color, 255));
    availableRect.setLeft(availableRect.left() + 22);
    painter->drawText(availableRect, Qt::AlignVCenter | Qt::TextSingleLine,
                      fontMetrics().elidedText(tab_->getNodeName(node), Qt::ElideRight, availableRect.width()));
    painter->restore();
}

bool HierarchyView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        hoveredNode_ = DocumentNodeId::None;
        viewport()->update();
    } else if (event->type() == QEvent::ToolTip) {
        const auto* helpEvent = static_cast<QHelpEvent*>(event);
        if (const std::optional<RowToggle> toggle = findToggle(helpEvent->pos())) {
            const std::array toolTips{tr("Hide in the editor only"), tr("Lock: clicks in the viewport pass through it"),
                                      tr("Active in the game")};
            QToolTip::showText(helpEvent->globalPos(), toolTips[static_cast<std::size_t>(*toggle)], this);
            return true;
        }
    }
    return QTreeView::viewportEvent(event);
}

void HierarchyView::contextMenuEvent(QContextMenuEvent* event) {
    if (tab_ != nullptr) {
        Q_EMIT contextMenuRequested(event->globalPos());
    }
}

} // namespace easel::editor
