#pragma once

#include <QMenu>

#include "analysis/locale/localize.h"

namespace easel::editor {

class MainWindow;

/// Selects the language in which the current document's texts are previewed.
class PreviewLanguageMenu final : public QMenu {
    Q_OBJECT

public:
    explicit PreviewLanguageMenu(MainWindow& window);

    /// Replaces the languages of the previous string table with those of the table at `path`. Throws `FileError`.
    void loadStringTable(const QString& path);

private:
    QAction* addLanguageAction(const QString& name, const LocalizeFunction& translator);

    MainWindow& window_;
    QAction* endOfLanguagesSeparator_;
    std::vector<QAction*> tableActions_;
};

} // namespace easel::editor
