#include <QMenu>
#include <QStatusBar>

#include "tools/tool.h"
#include "viewport/viewport.h"
#include "window/menus/menus.h"
namespace easel::editor {
namespace {

constexpr float kZoomStep = 1.25F;
constexpr int kHintTimeoutMs = 2500;

void updateViewOptions(Viewport& viewport, const std::function<void(ViewOptions&)>& modifyOptions) {
    ViewOptions options = viewport.options();
    modifyOptions(options);
    viewport.setOptions(options);
}

} // namespace

void populateViewMenu(MainWindow& window, QMenu& menu) {
    ActionManager& actionManager = window.actionManager();
    Viewport& viewport = window.viewport();
    QMenu& toolMenu = *menu.addMenu(MenuTranslations::tr("&Tool"));
    for (const Tool* tool : getTools()) {
        const auto [name, text, shortcut, iconName] = tool->getDescription();
        actionManager.addCheckableAction(
            toolMenu, {name, text, shortcut, iconName, enabled_when::isEditing},
            [&viewport, tool] { return viewport.options().tool == tool; },
            [&viewport, tool](bool /*isChecked*/) {
                updateViewOptions(viewport, [&](ViewOptions& options) { options.tool = tool; });
            });
    }

    const auto addOptionAction = [&](QMenu& targetMenu, bool ViewOptions::* member, const QString& name,
                                     const QString& text, const QString& shortcut = {}, const QString& iconName = {}) {
        actionManager.addCheckableAction(
            targetMenu, {name, text, shortcut, iconName, enabled_when::hasDocument},
            [&viewport, member] { return viewport.options().*member; },
            [&window, &actionManager, &viewport, member, name](bool isChecked) {
                updateViewOptions(viewport, [&](ViewOptions& options) { options.*member = isChecked; });
                // Most options are toggled by a shortcut and have little visible effect, so report the new state.
                window.statusBar()->showMessage(
                    (isChecked ? MenuTranslations::tr("%1: on") : MenuTranslations::tr("%1: off"))
                        .arg(actionManager.findAction(name)->iconText()),
                    kHintTimeoutMs);
            });
    };
    toolMenu.addSeparator();
    addOptionAction(toolMenu, &ViewOptions::useSelectionCenter, "useSelectionCenter",
                    MenuTranslations::tr("Handles at the Center"), "Z");
    addOptionAction(toolMenu, &ViewOptions::useGlobalAxes, "globalAxes",
                    MenuTranslations::tr("Handles along the Screen's Axes"), "X");
    addOptionAction(toolMenu, &ViewOptions::blueprintMode, "blueprint", MenuTranslations::tr("Blueprint Mode"));
    menu.addSeparator();

    const auto addViewAction = [&](const QString& name, const QString& text, const QString& shortcuts,
                                   const QString& iconName, const std::function<void()>& handler) {
        actionManager.addAction(menu, {name, text, shortcuts, iconName, enabled_when::hasDocument}, handler);
    };
    addViewAction(action_ids::kFit, MenuTranslations::tr("&Fit Screen"), "Shift+1|Ctrl+1", "arrows-fullscreen",
                  [&viewport] { viewport.fitScreens(); });
    addViewAction(action_ids::kFrameSelection, MenuTranslations::tr("Frame &Selection"), "F|Shift+2", {},
                  [&viewport] { viewport.frameSelection(); });
    addViewAction(action_ids::kActualSize, MenuTranslations::tr("&Actual Size"), "Shift+0|Ctrl+0", {},
                  [&viewport] { viewport.zoomTo(1 / static_cast<float>(viewport.devicePixelRatioF())); });
    addViewAction(action_ids::kZoomIn, MenuTranslations::tr("Zoom &In"), "Ctrl+=|Ctrl++", {},
                  [&viewport] { viewport.zoomTo(viewport.camera().zoom() * kZoomStep); });
    addViewAction(action_ids::kZoomOut, MenuTranslations::tr("Zoom &Out"), "Ctrl+-", {},
                  [&viewport] { viewport.zoomTo(viewport.camera().zoom() / kZoomStep); });
    menu.addSeparator();

    addOptionAction(menu, &ViewOptions::snappingEnabled, action_ids::kSnapping, MenuTranslations::tr("S&napping"),
                    "Ctrl+;", "magnet");
    addOptionAction(menu, &ViewOptions::showGrid, action_ids::kGrid, MenuTranslations::tr("Show &Grid"), "Ctrl+'",
                    "grid-3x3");
    addOptionAction(menu, &ViewOptions::showRulers, "rulers", MenuTranslations::tr("Show &Rulers and Guides"), "Ctrl+R",
                    "rulers");
    addViewAction("clearGuides", MenuTranslations::tr("&Clear Guides"), {}, {}, [&actionManager, &viewport] {
        actionManager.currentTab().guides.clear();
        viewport.update();
    });
    addOptionAction(menu, &ViewOptions::showSafeArea, "safeArea", MenuTranslations::tr("Show Safe Ar&ea"));
    addOptionAction(menu, &ViewOptions::pickRaycastTargetsOnly, "gamePicking",
                    MenuTranslations::tr("&Pick Raycast Targets Only"));
    menu.addSeparator();
    actionManager.addCheckableAction(
        menu, {"lightTheme", MenuTranslations::tr("&Light Theme"), {}, {}, enabled_when::always}, isLightTheme,
        setLightTheme);
    addEditorLanguageMenu(window, menu);
}

} // namespace easel::editor
