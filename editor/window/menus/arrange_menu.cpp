#include <QMenu>

#include "actions/creation.h"
#include "actions/removal_prompt.h"
#include "document/edit/alignment.h"
#include "document/edit/grouping.h"
#include "document/edit/structure.h"
#include "window/menus/menus.h"

namespace easel::editor {
namespace {

/// Returns the selected roots. Throws `EditError` if a layout group or canvas drives the position of one on both axes.
std::vector<DocumentNodeId> getAlignableRoots(const DocumentTab& tab) {
    std::vector<DocumentNodeId> nodes = tab.getSelectedRoots();
    for (const DocumentNodeId node : nodes) {
        if (const auto drivenValue =
                tab.getPreview().findDrivenValue(makePropertyRef<&RectTransform::anchoredPosition>(node));
            drivenValue && (drivenValue->parts & toPartMask(AxisX)) != 0 &&
            (drivenValue->parts & toPartMask(AxisY)) != 0) {
            throw EditError(MenuTranslations::tr("The position of %1 is driven by %2")
                                .arg(tab.getNodeName(node), tab.describeDriver(*drivenValue->driver))
                                .toStdString());
        }
    }
    return nodes;
}

void groupSelection(DocumentTab& tab, Grouping grouping, const QString& description) {
    const std::vector<DocumentNodeId> nodes = tab.getSelectedRoots();
    const DocumentNodeId parent = tab.tree().parent(nodes.front());
    const DocumentTab::GestureId gestureId = tab.createGestureId();
    const QString undoText = description.arg(tab.getNodeName(nodes));
    const bool succeeded = tab.runReportingErrors([&] {
        const std::size_t siblingIndex = tab.tree().siblingIndex(nodes.front());
        if (!tab.applyEdit(undoText, reparentNodes(tab.getPreview(), nodes, parent, siblingIndex), gestureId) ||
            !applyInsertion(tab, undoText, groupNodes(tab.document(), tab.getPreview(), nodes, grouping), gestureId)) {
            tab.cancelGesture(gestureId);
        }
    });
    if (!succeeded) {
        tab.cancelGesture(gestureId);
    }
}

Task<> ungroupSelection(DocumentTab& tab) {
    const DocumentNodeId node = tab.activeNode();
    if (tab.document().validateRemove(node)) {
        if (!co_await confirmRemoval(tab, tab.getNodeName(node), std::set{ObjectRef{node, kTransformSlot}})) {
            co_return;
        }
    }
    const std::vector<DocumentNodeId> children{std::from_range, tab.tree().children(node)};
    const DocumentTab::GestureId gestureId = tab.createGestureId();
    const QString undoText = MenuTranslations::tr("Ungroup %1").arg(tab.getNodeName(node));
    bool isRemoved = false;
    if (tab.applyEdit(undoText,
                      reparentNodes(tab.getPreview(), children, tab.tree().parent(node), tab.tree().siblingIndex(node)),
                      gestureId)) {
        tab.runReportingErrors([&] {
            isRemoved = tab.applyEdit(undoText, removeNodes(tab.document(), std::array{node}), gestureId);
        });
    }
    if (isRemoved) {
        tab.setSelection(children);
    } else {
        tab.cancelGesture(gestureId);
    }
}

/// Moves the active node and its selected siblings by `offset` positions in sibling order.
void reorderSelection(DocumentTab& tab, std::ptrdiff_t offset) {
    const DocumentHierarchy& tree = tab.tree();
    const DocumentNodeId parent = tree.parent(tab.activeNode());
    const std::vector<DocumentNodeId> nodes = tab.getSelectedSiblings();
    if (!nodes.empty()) {
        const auto startIndex = static_cast<std::ptrdiff_t>(
            offset < 0 ? tree.siblingIndex(nodes.front()) : tree.siblingIndex(nodes.back()) + 1);
        tab.applyEdit(MenuTranslations::tr("Reorder %1").arg(tab.getNodeName(nodes)),
                      reparentNodes(tab.getPreview(), nodes, parent,
                                    static_cast<std::size_t>(std::max<std::ptrdiff_t>(0, startIndex + offset))));
    }
}

void addAlignmentActions(ActionManager& actionManager, QMenu& menu) {
    const auto addAlignAction = [&](const ActionManager::ActionDescriptor& descriptor, Axis axis, float fraction) {
        actionManager.addAction(menu, descriptor, [&actionManager, axis, fraction] {
            DocumentTab& tab = actionManager.currentTab();
            tab.applyEdit(MenuTranslations::tr("Align %1").arg(tab.getNodeName(tab.selection())),
                          alignNodes(tab.getPreview(), getAlignableRoots(tab), axis, fraction));
        });
    };
    addAlignAction({action_ids::kAlignLeft, MenuTranslations::tr("Align Left"), "Alt+A", "align-start"}, AxisX, 0);
    addAlignAction(
        {action_ids::kAlignCenter, MenuTranslations::tr("Align Horizontal Centers"), "Alt+H", "align-center"}, AxisX,
        0.5F);
    addAlignAction({action_ids::kAlignRight, MenuTranslations::tr("Align Right"), "Alt+D", "align-end"}, AxisX, 1);
    addAlignAction({action_ids::kAlignTop, MenuTranslations::tr("Align Top"), "Alt+W", "align-top"}, AxisY, 1);
    addAlignAction({action_ids::kAlignMiddle, MenuTranslations::tr("Align Vertical Centers"), "Alt+V", "align-middle"},
                   AxisY, 0.5F);
    addAlignAction({action_ids::kAlignBottom, MenuTranslations::tr("Align Bottom"), "Alt+S", "align-bottom"}, AxisY, 0);

    const auto hasAtLeastThreeNodes = [](DocumentTab* tab) {
        return enabled_when::hasSelection(tab) && tab->selection().size() > 2;
    };
    const auto addDistributeAction = [&](const ActionManager::ActionDescriptor& descriptor, Axis axis) {
        actionManager.addAction(menu, descriptor, [&actionManager, axis] {
            DocumentTab& tab = actionManager.currentTab();
            tab.applyEdit(MenuTranslations::tr("Distribute %1").arg(tab.getNodeName(tab.selection())),
                          distributeNodes(tab.getPreview(), getAlignableRoots(tab), axis));
        });
    };
    addDistributeAction({action_ids::kDistributeX, MenuTranslations::tr("Distribute Horizontally"), "Alt+Shift+H",
                         "distribute-horizontal", hasAtLeastThreeNodes},
                        AxisX);
    addDistributeAction({action_ids::kDistributeY, MenuTranslations::tr("Distribute Vertically"), "Alt+Shift+V",
                         "distribute-vertical", hasAtLeastThreeNodes},
                        AxisY);
}

} // namespace

void populateArrangeMenu(MainWindow& window, QMenu& menu) {
    ActionManager& actionManager = window.actionManager();
    const auto addGroupAction = [&](const ActionManager::ActionDescriptor& descriptor, Grouping grouping) {
        actionManager.addAction(menu, descriptor, [&actionManager, grouping] {
            groupSelection(
                actionManager.currentTab(), grouping,
                grouping == Grouping::Plain ? MenuTranslations::tr("Group %1") : MenuTranslations::tr("Wrap %1"));
        });
    };
    addGroupAction({action_ids::kGroup, MenuTranslations::tr("&Group"), "Ctrl+G", "bounding-box"}, Grouping::Plain);
    actionManager.addTaskAction(
        menu,
        {action_ids::kUngroup,
         MenuTranslations::tr("&Ungroup"),
         "Ctrl+Shift+G",
         {},
         [](DocumentTab* tab) {
             return enabled_when::hasSelection(tab) && tab->selection().size() == 1 &&
                    !tab->tree().children(tab->activeNode()).empty();
         }},
        ungroupSelection);
    addGroupAction({action_ids::kWrapInRow, MenuTranslations::tr("Wrap in a &Row"), "Shift+R", "layout-three-columns"},
                   Grouping::Row);
    addGroupAction({action_ids::kWrapInColumn, MenuTranslations::tr("Wrap in a &Column"), "Shift+C", "view-stacked"},
                   Grouping::Column);
    addGroupAction({action_ids::kWrapInGrid, MenuTranslations::tr("Wrap in a Gr&id"), "Shift+G", "grid"},
                   Grouping::Grid);
    menu.addSeparator();
    addAlignmentActions(actionManager, menu);
    menu.addSeparator();
    const auto addReorderAction = [&](const ActionManager::ActionDescriptor& descriptor, std::ptrdiff_t offset) {
        actionManager.addAction(menu, descriptor, [&actionManager, offset] {
            reorderSelection(actionManager.currentTab(), offset);
        });
    };
    constexpr auto maxOffset = static_cast<std::ptrdiff_t>(Document::kMaxNodes);
    addReorderAction({"bringForward", MenuTranslations::tr("Bring &Forward"), "Ctrl+]|Alt+Down"}, 1);
    addReorderAction({"sendBackward", MenuTranslations::tr("Send &Backward"), "Ctrl+[|Alt+Up"}, -1);
    addReorderAction({"bringToFront", MenuTranslations::tr("Bring to Fro&nt"), "Ctrl+Alt+]"}, maxOffset);
    addReorderAction({"sendToBack", MenuTranslations::tr("Send to Bac&k"), "Ctrl+Alt+["}, -maxOffset);
}

} // namespace easel::editor
