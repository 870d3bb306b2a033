#include "window/recent_files.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QSettings>

namespace easel::editor {

QStringList loadRecentFiles() {
    QStringList files = QSettings{}.value("recentFiles").toStringList();
    files.removeIf([](const QString& file) { return !QFileInfo::exists(file); });
    return files;
}

void addRecentFile(const QString& path) {
    constexpr qsizetype maxFileCount = 10;
    QStringList files = loadRecentFiles();
    files.removeAll(path);
    files.prepend(path);
    QSettings{}.setValue("recentFiles", files.mid(0, maxFileCount));
}

std::vector<std::pair<QString, QString>> getSampleFiles() {
    const QString directory = QCoreApplication::applicationDirPath() + "/../share/easel/samples/";
    return {{QCoreApplication::translate("Samples", "Main Menu"), directory + "main-menu.easel"},
            {QCoreApplication::translate("Samples", "Settings"), directory + "settings.easel"},
            {QCoreApplication::translate("Samples", "Shop"), directory + "shop.easel"},
            {QCoreApplication::translate("Samples", "HUD"), directory + "hud.easel"}};
}

} // namespace easel::editor
