#include <QLocale>
#include <QMenu>

#include "i18n/translator.h"
#include "theme/icons.h"
#include "window/menus/menus.h"

namespace easel::editor {

void addEditorLanguageMenu(MainWindow& window, QMenu& parent) {
    ActionManager& actionManager = window.actionManager();
    QMenu& menu = *parent.addMenu(getIcon("globe"), MenuTranslations::tr("Editor Lang&uage"));
    const auto addLanguageAction = [&](const QString& code, const QString& title) {
        actionManager.addCheckableAction(
            menu, {"editorLanguage " + code, title, {}, {}, enabled_when::always},
            // The checked state is polled after every edit, so it is cached in a menu property instead of read from
            // `QSettings`.
            [&menu, code] { return menu.property("chosen").toString() == code; },
            [&menu, &window, code](bool /*on*/) {
                saveLanguageSetting(code);
                menu.setProperty("chosen", code);
                window.showMessage(MenuTranslations::tr("The language changes when Easel is next started"));
            });
    };
    menu.setProperty("chosen", loadLanguageSetting());
    addLanguageAction({}, MenuTranslations::tr("System Default"));
    for (const QString& code : getSupportedLanguages()) {
        // Each language is listed by its native name, so that users can find it from any UI language.
        addLanguageAction(code, code == "en" ? QString{"English"} : QLocale{code}.nativeLanguageName());
    }
}

} // namespace easel::editor
