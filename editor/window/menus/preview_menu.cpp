#include <QComboBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QMenu>

#include "analysis/locale/string_table.h"
#include "analysis/locale/text_decoding.h"
#include "theme/icons.h"
#include "viewport/viewport.h"
#include "widgets/plain_text.h"
#include "window/device_combo_box.h"
#include "window/menus/menus.h"
#include "window/menus/preview_language_menu.h"

namespace easel::editor {
namespace {

void removeInactiveScreens(PreviewManager& previewManager) {
    while (previewManager.screenCount() > 1) {
        previewManager.removeScreen(previewManager.activeIndex() == 0 ? 1 : 0);
    }
}

} // namespace

void populatePreviewMenu(MainWindow& window, QMenu& menu) {
    ActionManager& actionManager = window.actionManager();
    const auto getPreviewManager = [&actionManager]() -> PreviewManager& {
        return actionManager.currentTab().previewManager();
    };
    actionManager.addCheckableAction(
        menu, {action_ids::kPlay, MenuTranslations::tr("&Play"), "Ctrl+P", "play-fill", enabled_when::hasDocument},
        [=] { return getPreviewManager().isPlaying(); },
        [=, &window](bool isChecked) {
            getPreviewManager().setPlaying(isChecked);
            window.viewport().setFocus();
        });
    menu.addSeparator();
    QMenu& screenMenu = *menu.addMenu(getIcon("display"), MenuTranslations::tr("&Screen"));
    actionManager.addAction(menu,
                            {action_ids::kRotateScreen, MenuTranslations::tr("&Rotate Screen"), "Ctrl+Shift+R",
                             "phone-landscape", enabled_when::hasDocument},
                            [=] { getPreviewManager().setDevice(getPreviewManager().device().getRotated()); });
    menu.addSeparator();
    actionManager.addCheckableAction(
        menu,
        {action_ids::kSideBySide, MenuTranslations::tr("Screens Side &by Side"), "Ctrl+Shift+B", "columns-gap",
         enabled_when::hasDocument},
        [=] { return getPreviewManager().screenCount() > 1; },
        [=](bool isChecked) {
            removeInactiveScreens(getPreviewManager());
            if (isChecked) {
                std::vector<Device> devices = getComparisonDevices();
                std::ranges::replace(devices, getPreviewManager().device(), getDevicePresets().front());
                getPreviewManager().addScreens(std::move(devices));
            }
        });
    QMenu& addScreenMenu = *menu.addMenu(MenuTranslations::tr("&Add a Screen"));
    actionManager.addAction(
        menu,
        {"removeScreen",
         MenuTranslations::tr("Remove &This Screen"),
         {},
         {},
         [](DocumentTab* tab) { return tab != nullptr && tab->previewManager().screenCount() > 1; }},
        [=] {
            const std::size_t removedIndex = getPreviewManager().activeIndex();
            getPreviewManager().activateScreen(removedIndex == 0 ? 1 : 0);
            getPreviewManager().removeScreen(removedIndex);
        });
    for (const Device& device : getDevicePresets()) {
        actionManager.addAction(
            screenMenu, {"screen " + device.name, device.formatLabel(), {}, {}, enabled_when::hasDocument},
            [=] { getPreviewManager().setDevice(device); });
        actionManager.addAction(
            addScreenMenu, {"add screen " + device.name, device.formatLabel(), {}, {}, enabled_when::hasDocument},
            [=] { getPreviewManager().addScreens({device}); });
    }
    actionManager.addAction(
        screenMenu, {"customScreen", MenuTranslations::tr("Custom Size…"), {}, {}, enabled_when::hasDocument},
        [&window] {
            window.deviceComboBox().setFocus();
            window.deviceComboBox().lineEdit()->selectAll();
        });
    menu.addSeparator();
    menu.addMenu(&window.previewLanguageMenu());
    menu.addSeparator();
    addHiddenStateCommands(window, menu);
}

} // namespace easel::editor
