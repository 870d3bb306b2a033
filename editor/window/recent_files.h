#pragma once

#include <QStringList>

namespace easel::editor {

/// Returns the recently opened files that still exist, newest first.
QStringList loadRecentFiles();
void addRecentFile(const QString& path);

/// Returns the title and path of each sample that is installed with the application.
std::vector<std::pair<QString, QString>> getSampleFiles();

} // namespace easel::editor
