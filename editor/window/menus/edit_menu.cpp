#include <QMenu>

#include "actions/creation.h"
#include "actions/removal_prompt.h"
#include "document/edit/structure.h"
#include "document/references.h"
#include "hierarchy/hierarchy_panel.h"
#include "inspector/inspector.h"
#include "session/undo_budget.h"
#include "viewport/inline_text_editor.h"
#include "viewport/viewport.h"
#include "window/menus/menus.h"

namespace easel::editor {
namespace {

Task<> deleteSelection(DocumentTab& tab) {
    const std::vector<DocumentNodeId> nodes = tab.getSelectedRoots();
    const QString name = tab.getNodeName(nodes);
    const bool isRemovable = std::ranges::all_of(nodes, [&](DocumentNodeId node) {
        return tab.document().validateRemove(node).has_value();
    });
    // If a node is not removable, skip the confirmation: the edit fails and reports the reason.
    if (isRemovable) {
        if (!co_await confirmRemoval(tab, name, collectObjects(tab.document(), nodes))) {
            co_return;
        }
    }
    tab.applyEdit(MenuTranslations::tr("Delete %1").arg(name), removeNodes(tab.document(), nodes));
}

Task<> cutSelection(DocumentTab& tab, std::optional<Fragment>& clipboard) {
    const std::vector<DocumentNodeId> nodes = tab.getSelectedRoots();
    const std::vector<std::string> breakage = co_await describeBreakage(tab, collectObjects(tab.document(), nodes));
    clipboard = Fragment::copyForMove(tab.document(), nodes);
    if (tab.applyEdit(MenuTranslations::tr("Cut %1").arg(tab.getNodeName(nodes)), removeNodes(tab.document(), nodes)) &&
        !breakage.empty()) {
        tab.showStatus(MenuTranslations::tr(
                           "Paste into this document to restore the dependencies on the cut nodes (%1 in total): %2")
                           .arg(QString::number(breakage.size()), toQString(breakage.front())));
    }
}

void pasteFragment(DocumentTab& tab, const Fragment& fragment, bool asChild) {
    const DocumentNodeId activeNode = tab.activeNode();
    const DocumentNode& firstRoot = fragment.node(fragment.tree().children(DocumentNodeId::Top).front());
    const bool isCanvas = std::ranges::any_of(firstRoot.components, [](const DocumentComponent& component) {
        return component.isA("Canvas");
    });
    InsertionPoint insertionPoint =
        isCanvas ? InsertionPoint{tab.getTopmostParent()} : computeInsertionPoint(tab, DocumentNodeId::None);
    if (activeNode != DocumentNodeId::None) {
        // A sibling of a root node would have no canvas, so paste as a child.
        const bool insertsAsChild = asChild || activeNode == tab.getTopmostParent() ||
                                    (tab.tree().parent(activeNode) == DocumentNodeId::Top && !isCanvas);
        insertionPoint =
            insertsAsChild ? InsertionPoint{activeNode}
                           : InsertionPoint{tab.tree().parent(activeNode), tab.tree().siblingIndex(activeNode) + 1};
    }
    applyInsertion(tab, MenuTranslations::tr("Paste"),
                   fragment.insertInto(tab.document(), insertionPoint.parent, insertionPoint.index));
}

void addClipboardActions(MainWindow& window, QMenu& menu) {
    ActionManager& actionManager = window.actionManager();
    const auto clipboard = std::make_shared<std::optional<Fragment>>();
    const auto copySelection = [&actionManager, clipboard] {
        *clipboard = Fragment::copyNodes(actionManager.currentTab().document(), actionManager.currentTab().selection());
    };
    const auto canPaste = [clipboard](DocumentTab* tab) {
        return enabled_when::isEditing(tab) && clipboard->has_value();
    };
    actionManager.addTaskAction(menu, {action_ids::kCut, MenuTranslations::tr("Cu&t"), "Ctrl+X"},
                                [clipboard](DocumentTab& tab) { return cutSelection(tab, *clipboard); });
    actionManager.addAction(menu, {action_ids::kCopy, MenuTranslations::tr("&Copy"), "Ctrl+C"}, copySelection);
    actionManager.addAction(
        menu, {action_ids::kPaste, MenuTranslations::tr("&Paste"), "Ctrl+V", {}, canPaste},
        [&actionManager, clipboard] { pasteFragment(actionManager.currentTab(), **clipboard, false); });
    actionManager.addAction(
        menu, {action_ids::kPasteAsChild, MenuTranslations::tr("Paste as C&hild"), "Ctrl+Shift+V", {}, canPaste},
        [&actionManager, clipboard] { pasteFragment(actionManager.currentTab(), **clipboard, true); });
    actionManager.addAction(
        menu, {action_ids::kDuplicate, MenuTranslations::tr("D&uplicate"), "Ctrl+D"}, [&actionManager] {
            DocumentTab& tab = actionManager.currentTab();
            applyInsertion(tab, MenuTranslations::tr("Duplicate %1").arg(tab.getNodeName(tab.selection())),
                           duplicateNodes(tab.document(), tab.selection()));
        });
    actionManager.addTaskAction(
        menu, {action_ids::kDelete, MenuTranslations::tr("&Delete"), "Del|Backspace"}, deleteSelection);
}

void addNodeFlagActions(ActionManager& actionManager, QMenu& menu) {
    actionManager.addCheckableAction(
        menu, {action_ids::kActive, MenuTranslations::tr("&Active"), "Alt+Shift+A"},
        [&actionManager] {
            return actionManager.currentTab()
                .document()
                .node(actionManager.currentTab().activeNode())
                .gameObject.active;
        },
        [&actionManager](bool isChecked) {
            DocumentTab& tab = actionManager.currentTab();
            Command command;
            for (const DocumentNodeId node : tab.selection()) {
                command.setValue(makePropertyRef<&Node::active>(node), isChecked);
            }
            tab.applyEdit((isChecked ? MenuTranslations::tr("Activate %1") : MenuTranslations::tr("Deactivate %1"))
                              .arg(tab.getNodeName(tab.selection())),
                          std::move(command));
        });
    const auto addFlagAction =
        [&](const ActionManager::ActionDescriptor& descriptor, bool (DocumentTab::*getFlag)(DocumentNodeId) const,
            void (DocumentTab::*setFlag)(DocumentNodeId, bool)) {
            actionManager.addCheckableAction(
                menu, descriptor,
                [&actionManager, getFlag] {
                    return (actionManager.currentTab().*getFlag)(actionManager.currentTab().activeNode());
                },
                [&actionManager, setFlag](bool isChecked) {
                    for (const DocumentNodeId node : actionManager.currentTab().selection()) {
                        (actionManager.currentTab().*setFlag)(node, isChecked);
                    }
                });
        };
    addFlagAction({action_ids::kHide, MenuTranslations::tr("H&ide in the Editor"), "H"}, &DocumentTab::isHidden,
                  &DocumentTab::setHidden);
    addFlagAction({action_ids::kLock, MenuTranslations::tr("&Lock"), "Ctrl+L"}, &DocumentTab::isLocked,
                  &DocumentTab::setLocked);
}

} // namespace

void populateEditMenu(MainWindow& window, QMenu& menu) {
    ActionManager& actionManager = window.actionManager();
    QAction* undoAction = actionManager.addAction(
        menu,
        {action_ids::kUndo, MenuTranslations::tr("&Undo"), "Ctrl+Z", "arrow-counterclockwise",
         [](DocumentTab* tab) { return tab != nullptr && canUndo(tab->undoStack()); }},
        [&actionManager] { actionManager.currentTab().undoStack().undo(); });
    QAction* redoAction = actionManager.addAction(
        menu,
        {action_ids::kRedo, MenuTranslations::tr("&Redo"), "Ctrl+Shift+Z|Ctrl+Y", "arrow-clockwise",
         [](DocumentTab* tab) { return tab != nullptr && tab->undoStack().canRedo(); }},
        [&actionManager] { actionManager.currentTab().undoStack().redo(); });
    QObject::connect(&menu, &QMenu::aboutToShow, &menu, [=, &window] {
        const QUndoStack* stack = window.currentTab() != nullptr ? &window.currentTab()->undoStack() : nullptr;
        undoAction->setText(
            MenuTranslations::tr("&Undo %1").arg(stack != nullptr ? stack->undoText().replace("&", "&&") : QString{}));
        redoAction->setText(
            MenuTranslations::tr("&Redo %1").arg(stack != nullptr ? stack->redoText().replace("&", "&&") : QString{}));
    });
    QObject::connect(&menu, &QMenu::aboutToHide, &menu, [=] {
        undoAction->setText(MenuTranslations::tr("&Undo"));
        redoAction->setText(MenuTranslations::tr("&Redo"));
    });
    menu.addSeparator();
    addClipboardActions(window, menu);
    menu.addSeparator();
    actionManager.addAction(menu, {action_ids::kRename, MenuTranslations::tr("Re&name"), "F2"}, [&window] {
        window.revealPanel(window.hierarchyPanel());
        window.hierarchyPanel().beginRename();
    });
    actionManager.addAction(
        menu,
        {"editText",
         MenuTranslations::tr("Edit Te&xt"),
         {},
         "fonts",
         [](DocumentTab* tab) { return enabled_when::hasSelection(tab) && findTextProperty(*tab, tab->activeNode()); }},
        [&window] { window.viewport().beginTextEdit(); });
    actionManager.addAction(
        menu, {"chooseComponent", MenuTranslations::tr("Add C&omponent…"), "Ctrl+Shift+A", "plus-lg"}, [&window] {
            window.revealPanel(window.inspector());
            window.inspector().openComponentPicker();
        });
    menu.addSeparator();
    addNodeFlagActions(actionManager, menu);
    menu.addSeparator();
    actionManager.addAction(
        menu, {"selectSiblings", MenuTranslations::tr("&Select All Siblings"), "Ctrl+A", {}, enabled_when::isEditing},
        [&actionManager] {
            DocumentTab& tab = actionManager.currentTab();
            const DocumentNodeId parent =
                tab.activeNode() != DocumentNodeId::None
                    ? tab.tree().parent(tab.activeNode())
                    : computeInsertionPoint(tab, DocumentNodeId::None).parent;
            tab.setSelection({std::from_range, tab.tree().children(parent)});
        });
    actionManager.addAction(menu, {"selectNone", MenuTranslations::tr("Select Non&e"), "Shift+D"}, [&actionManager] {
        actionManager.currentTab().setSelection(DocumentNodeId::None);
    });
    actionManager.addAction(
        menu, {"find", MenuTranslations::tr("&Find Node"), "Ctrl+F", "search", enabled_when::hasDocument}, [&window] {
            window.revealPanel(window.hierarchyPanel());
            window.hierarchyPanel().beginSearch();
        });
}

void populateCreateMenu(MainWindow& window, QMenu& menu) {
    ActionManager& actionManager = window.actionManager();
    const auto addCreateAction = [&](Widget widget, const QString& name, const QString& text, const QString& iconName,
                                     const QString& shortcut = {}) {
        actionManager.addAction(
            menu, {"create" + name, text, shortcut, iconName, enabled_when::isEditing},
            [&window, &actionManager, widget, text] {
                createWidget(actionManager.currentTab(), widget, MenuTranslations::tr("Create %1").arg(text));
                window.viewport().setFocus();
            });
    };
    addCreateAction(Widget::Empty, "Empty", MenuTranslations::tr("Empty Node"), "bounding-box", "Ctrl+Shift+N");
    addCreateAction(Widget::Canvas, "Canvas", MenuTranslations::tr("Canvas"), "display");
    menu.addSeparator();
    addCreateAction(Widget::Panel, "Panel", MenuTranslations::tr("Panel"), "window");
    addCreateAction(Widget::Image, "Image", MenuTranslations::tr("Image"), "image");
    addCreateAction(Widget::Text, "Text", MenuTranslations::tr("Text"), "fonts");
    menu.addSeparator();
    addCreateAction(Widget::Button, "Button", MenuTranslations::tr("Button"), "hand-index");
    addCreateAction(Widget::Toggle, "Toggle", MenuTranslations::tr("Toggle"), "toggle-on");
    addCreateAction(Widget::Slider, "Slider", MenuTranslations::tr("Slider"), "sliders");
    addCreateAction(Widget::Scrollbar, "Scrollbar", MenuTranslations::tr("Scrollbar"), "arrow-down-up");
    addCreateAction(Widget::ScrollView, "ScrollView", MenuTranslations::tr("Scroll View"), "card-list");
    addCreateAction(Widget::Dropdown, "Dropdown", MenuTranslations::tr("Dropdown"), "menu-button-wide");
    addCreateAction(Widget::InputField, "InputField", MenuTranslations::tr("Input Field"), "input-cursor-text");
    menu.addSeparator();
    addCreateAction(Widget::Row, "Row", MenuTranslations::tr("Row"), "layout-three-columns");
    addCreateAction(Widget::Column, "Column", MenuTranslations::tr("Column"), "view-stacked");
    addCreateAction(Widget::Grid, "Grid", MenuTranslations::tr("Grid"), "grid");
}

} // namespace easel::editor
