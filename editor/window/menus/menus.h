#pragma once

#include "window/main_window.h"

namespace easel::editor {

/// The translation context of the menus.
struct MenuTranslations {
    Q_DECLARE_TR_FUNCTIONS(MenuTranslations)
};

void populateEditMenu(MainWindow& window, QMenu& menu);
void populateCreateMenu(MainWindow& window, QMenu& menu);
void populateArrangeMenu(MainWindow& window, QMenu& menu);
void populatePrefabMenu(MainWindow& window, QMenu& menu);
void populateViewMenu(MainWindow& window, QMenu& menu);
void populatePreviewMenu(MainWindow& window, QMenu& menu);
void addHiddenStateCommands(MainWindow& window, QMenu& menu);
void populateHelpMenu(MainWindow& window, QMenu& menu);
/// Adds the submenu that selects the editor's UI language to `parent`.
void addEditorLanguageMenu(MainWindow& window, QMenu& parent);

} // namespace easel::editor
