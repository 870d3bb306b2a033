#include <ranges>

#include <QDir>
#include <QFileDialog>
#include <QMenu>

#include "actions/creation.h"
#include "actions/removal_prompt.h"
#include "analysis/diff/override_summary.h"
#include "assets/asset_library.h"
#include "document/inheritance.h"
#include "document/prefab/instances.h"
#include "document/prefab/prefab_files.h"
#include "widgets/confirmation_dialog.h"
#include "window/menus/menus.h"

namespace easel::editor {
namespace {

DocumentNodeId findSelectedInstanceRoot(const DocumentTab& tab) {
    return findInstanceRoot(tab.document(), tab.activeNode());
}

bool isInstanceSelected(DocumentTab* tab) {
    return enabled_when::hasSelection(tab) && findSelectedInstanceRoot(*tab) != DocumentNodeId::None;
}

/// Prefab paths are stored relative to the document's directory, so the document must have been saved.
bool hasSavedPath(DocumentTab* tab) {
    return enabled_when::isEditing(tab) && !tab->isSample && !tab->session().isUntitled();
}

/// Returns an empty path if the user cancels.
std::filesystem::path promptForPrefabPath(MainWindow& window, const QString& title, const QString& newName) {
    const ActionManager& actionManager = window.actionManager();
    const QFileInfo documentFile{toQString(actionManager.currentTab().file().path().string())};
    const QString suffix = toQString(actionManager.currentTab().file().format().prefabExtension).mid(1);
    QFileDialog dialog{&window, title, documentFile.absolutePath(), MenuTranslations::tr("Prefabs (*.%1)").arg(suffix)};
    dialog.setDefaultSuffix(suffix);
    if (newName.isEmpty()) {
        dialog.setFileMode(QFileDialog::ExistingFile);
    } else {
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.selectFile(QString{newName}.replace('/', ' ') + "." + suffix);
    }
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().constFirst().toStdString() : std::string{};
}

/// Returns the path of the prefab that `node` is an instance of, at any nesting depth, or else of the prefab that it is
/// inherited from.
std::filesystem::path findSourcePrefabPath(const Document& document, DocumentNodeId node) {
    const DocumentNode& documentNode = document.node(node);
    if (const SourceObject sourceObject = findSourceObject(document, {node, kTransformSlot});
        sourceObject && !documentNode.prefabName.empty() && !documentNode.isInstanceRoot) {
        return findSourcePrefabPath(*sourceObject.instance->sourcePrefab, sourceObject.object.node);
    }
    return getPrefabPath(document, node);
}

/// Asks for confirmation, listing `breakage` and the overrides of the instance at `root`. In `question`, %1 is the
/// instance's name and %2 is the prefab's name.
bool confirmOverrides(DocumentTab& tab, DocumentNodeId root, const QString& actionLabel, const QString& question,
                      const std::vector<std::string>& breakage) {
    std::vector<std::string> overrides = describeOverrides(tab.document(), root);
    if (overrides.empty()) {
        throw EditError(MenuTranslations::tr("%1 has no overrides").arg(tab.getNodeName(root)).toStdString());
    }
    overrides.insert_range(
        overrides.begin(), breakage | std::views::transform([](const std::string& line) {
                               return MenuTranslations::tr("Will break: %1").arg(toQString(line)).toStdString();
                           }));
    return requestConfirmation(
        {actionLabel, question.arg(tab.getNodeName(root), toQString(tab.document().node(root).prefabName)), actionLabel,
         overrides});
}

Task<> applySelectedInstance(DocumentTab& tab) {
    const DocumentNodeId root = findSelectedInstanceRoot(tab);
    // Added objects get new ids, and only the references in this document are remapped.
    const std::vector<std::string> breakage =
        co_await describeBreakageInOtherFiles(tab, collectAddedObjects(tab.document(), root));
    if (confirmOverrides(
            tab, root, MenuTranslations::tr("Apply All"),
            MenuTranslations::tr("These overrides of %1 will be saved into %2, which changes every instance of it:"),
            breakage)) {
        tab.session().applyPrefabEdit(MenuTranslations::tr("Apply %1").arg(tab.getNodeName(root)),
                                      [root](Document& document) { return applyAllOverrides(document, root); });
    }
}

Task<> revertAllOverrides(DocumentTab& tab) {
    const DocumentNodeId root = findSelectedInstanceRoot(tab);
    const std::vector<std::string> breakage = co_await describeBreakage(tab, collectAddedObjects(tab.document(), root));
    if (confirmOverrides(tab, root, MenuTranslations::tr("Revert All"),
                         MenuTranslations::tr("These overrides of %1 will be discarded, so that it matches %2:"),
                         breakage)) {
        tab.applyEdit(MenuTranslations::tr("Revert %1").arg(tab.getNodeName(root)),
                      revertInstance(tab.document(), root));
    }
}

void requireSavedPath(ActionManager& actionManager) {
    if (!hasSavedPath(&actionManager.currentTab())) {
        throw EditError(
            MenuTranslations::tr("Save this document first: prefab paths are relative to its directory").toStdString());
    }
}

} // namespace

void populatePrefabMenu(MainWindow& window, QMenu& menu) {
    ActionManager& actionManager = window.actionManager();
    actionManager.addAction(
        menu,
        {action_ids::kOpenSource, MenuTranslations::tr("&Open Source Prefab"), "P", "box-arrow-up-right",
         isInstanceSelected},
        [&window, &actionManager] {
            const std::filesystem::path path =
                findSourcePrefabPath(actionManager.currentTab().document(), actionManager.currentTab().activeNode());
            if (path.empty()) {
                throw EditError(MenuTranslations::tr("This instance's prefab is missing").toStdString());
            }
            window.openFile(toQString(path.string()));
        });
    actionManager.addAction(
        menu, {"placePrefab", MenuTranslations::tr("&Place Prefab…"), {}, "box", enabled_when::isEditing},
        [&window, &actionManager] {
            if (const std::filesystem::path path =
                    promptForPrefabPath(window, MenuTranslations::tr("Place Prefab"), {});
                !path.empty()) {
                addAssets(actionManager.currentTab(), {QUrl::fromLocalFile(toQString(path.string()))},
                          computeInsertionPoint(actionManager.currentTab(), actionManager.currentTab().activeNode()));
            }
        });
    menu.addSeparator();
    actionManager.addAction(
        menu, {action_ids::kMakePrefab, MenuTranslations::tr("&Make Prefab…")}, [&window, &actionManager] {
            requireSavedPath(actionManager);
            DocumentTab& tab = actionManager.currentTab();
            const QString name = tab.getNodeName(tab.activeNode());
            if (const std::filesystem::path path =
                    promptForPrefabPath(window, MenuTranslations::tr("Make Prefab"), name);
                !path.empty() && tab.activeNode() != DocumentNodeId::None) {
                tab.session().applyPrefabEdit(
                    MenuTranslations::tr("Make Prefab of %1").arg(name),
                    [&](Document& document) { return createPrefab(document, tab.activeNode(), path); });
                AssetLibrary::getInstance(tab).rescan();
            }
        });
    actionManager.addAction(
        menu, {"makeVariant", MenuTranslations::tr("Make &Variant…"), {}, {}, enabled_when::isEditing},
        [&window, &actionManager] {
            requireSavedPath(actionManager);
            DocumentTab& tab = actionManager.currentTab();
            // The variant's base is the selected instance's prefab, or this document if no instance is selected.
            const std::filesystem::path basePrefabPath =
                isInstanceSelected(&tab) ? getPrefabPath(tab.document(), tab.activeNode()) : tab.file().path();
            if (const std::filesystem::path path = promptForPrefabPath(
                    window, MenuTranslations::tr("Make Variant"),
                    MenuTranslations::tr("%1 Variant").arg(toQString(basePrefabPath.stem().string())));
                !path.empty()) {
                createVariant(tab.document(), basePrefabPath, path);
                AssetLibrary::getInstance(tab).rescan();
                window.openFile(toQString(path.string()));
            }
        });
    menu.addSeparator();
    actionManager.addTaskAction(
        menu,
        {action_ids::kApplyInstance,
         MenuTranslations::tr("&Apply Overrides to the Prefab…"),
         {},
         {},
         isInstanceSelected},
        applySelectedInstance);
    actionManager.addTaskAction(
        menu, {action_ids::kRevertInstance, MenuTranslations::tr("&Revert Overrides…"), {}, {}, isInstanceSelected},
        revertAllOverrides);
    actionManager.addAction(
        menu, {action_ids::kUnpack, MenuTranslations::tr("&Unpack"), {}, {}, isInstanceSelected}, [&actionManager] {
            DocumentTab& tab = actionManager.currentTab();
            const DocumentNodeId root = findSelectedInstanceRoot(tab);
            tab.applyEdit(MenuTranslations::tr("Unpack %1").arg(tab.getNodeName(root)),
                          unpackInstance(tab.document(), root));
        });
}

} // namespace easel::editor
