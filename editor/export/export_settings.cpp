#include "export/export_settings.h"

#include <QCryptographicHash>
#include <QSettings>
#include <QSize>

#include "session/document_tab.h"

namespace easel::editor {
namespace {

/// The path is hashed because `QSettings` treats slashes in a key as group separators.
QString computeSettingsKey(const DocumentTab& tab) {
    return "exports/" + QCryptographicHash::hash(tab.document().path.c_str(), QCryptographicHash::Sha1).toHex();
}

} // namespace

std::optional<ExportSettings> loadExportSettings(DocumentTab& tab) {
    QSettings userSettings;
    userSettings.beginGroup(computeSettingsKey(tab));
    const QSize size = userSettings.value("size").toSize();
    if (tab.session().isUntitled() || size.isEmpty()) {
        return std::nullopt;
    }
    return ExportSettings{userSettings.value("destination").toString(),
                          {{size.width(), size.height()}, userSettings.value("godot").toInt()}};
}

void saveExportSettings(DocumentTab& tab, const ExportSettings& settings) {
    if (tab.session().isUntitled()) {
        return;
    }
    const glm::ivec2 size{settings.options.screenSize};
    QSettings userSettings;
    userSettings.beginGroup(computeSettingsKey(tab));
    userSettings.setValue("destination", settings.destination);
    userSettings.setValue("size", QSize{size.x, size.y});
    userSettings.setValue("godot", settings.options.godotVersion);
}

} // namespace easel::editor
