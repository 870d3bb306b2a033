#include "window/menus/preview_language_menu.h"

#include <QFileDialog>
#include <QInputDialog>

#include "analysis/locale/string_table.h"
#include "analysis/locale/text_decoding.h"
#include "theme/icons.h"
#include "widgets/plain_text.h"
#include "window/menus/menus.h"

namespace easel::editor {
namespace {

/// Prompts for the encoding if the file is not UTF-8 and has no byte order mark. Throws `FileError`.
StringTable readStringTable(QWidget& parent, const QString& path) {
    try {
        return StringTable{path.toStdString()};
    } catch (const EncodingError&) {
        const QStringList encodings{
            "windows-1252", "windows-1250", "windows-1251", "windows-1254", "GBK", "Big5", "Shift_JIS", "EUC-KR"};
        bool isAccepted = false;
        const QString encoding = QInputDialog::getItem(
            &parent, MenuTranslations::tr("Load String Table"),
            MenuTranslations::tr("The table is not in UTF-8. Its encoding:"), encodings, 0, /*editable=*/true,
            &isAccepted);
        if (!isAccepted) {
            throw;
        }
        return StringTable{path.toStdString(), encoding.trimmed().toStdString()};
    }
}

} // namespace

PreviewLanguageMenu::PreviewLanguageMenu(MainWindow& window)
    : QMenu(MenuTranslations::tr("&Language"), &window), window_(window), endOfLanguagesSeparator_(addSeparator()) {
    setIcon(getIcon("translate"));
    setObjectName("languages");
    QAction* sourceLanguageAction = addLanguageAction(MenuTranslations::tr("Source Text"), {});
    sourceLanguageAction->setObjectName("asWritten");
    addLanguageAction(MenuTranslations::tr("Pseudo-Localized"), createPseudoTranslator())
        ->setObjectName("pseudoLocale");
    addLanguageAction(MenuTranslations::tr("Pseudo-Localized, Double Length"), createPseudoTranslator(1))
        ->setObjectName("longPseudoLocale");
    window.actionManager().addAction(
        *this, {"loadStrings", MenuTranslations::tr("Load String Table…"), {}, {}, enabled_when::hasDocument}, [this] {
            const QString path =
                QFileDialog::getOpenFileName(&window_, MenuTranslations::tr("Load String Table"), {},
                                             MenuTranslations::tr("String tables (*.csv *.tsv *.txt)"));
            if (!path.isEmpty()) {
                loadStringTable(path);
            }
        });
    connect(this, &QMenu::aboutToShow, this, [this, sourceLanguageAction] {
        const QString currentLanguage =
            window_.currentTab() != nullptr ? window_.currentTab()->previewManager().language() : QString{};
        for (QAction* action : actions()) {
            action->setChecked(
                currentLanguage.isEmpty() ? action == sourceLanguageAction : action->data() == currentLanguage);
        }
    });
}

QAction* PreviewLanguageMenu::addLanguageAction(const QString& name, const LocalizeFunction& translator) {
    auto* action = new QAction{escapeMenuText(name), this};
    action->setCheckable(true);
    action->setData(name);
    insertAction(endOfLanguagesSeparator_, action);
    connect(action, &QAction::triggered, this, [this, name, translator] {
        if (DocumentTab* tab = window_.currentTab()) {
            tab->previewManager().setLanguage(translator ? name : QString{}, translator);
        }
    });
    return action;
}

void PreviewLanguageMenu::loadStringTable(const QString& path) {
    const StringTable table = readStringTable(window_, path);
    qDeleteAll(std::exchange(tableActions_, {}));
    const std::vector<std::size_t>& columns = table.localeColumns();
    for (const std::size_t column : columns) {
        QAction* action = tableActions_.emplace_back(
            addLanguageAction(toQString(table.getHeading(column)), table.createTranslator(column)));
        action->setObjectName("tableLanguage");
        // Select the second locale column if there is one, because the first is usually the source language.
        if (column == columns[std::min(1UZ, columns.size() - 1)]) {
            action->trigger();
        }
    }
    if (const std::string skippedColumnsMessage = table.describeSkippedColumns(); !skippedColumnsMessage.empty()) {
        window_.showMessage(toQString(skippedColumnsMessage));
    }
}

} // namespace easel::editor
