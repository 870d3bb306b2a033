#pragma once

#include <QString>

#include "formats/export/exporter.h"

namespace easel::editor {

class DocumentTab;

/// A document's last export settings. They are stored in the user's settings, not in the document.
struct ExportSettings {
    QString destination;
    ExportOptions options;
};

std::optional<ExportSettings> loadExportSettings(DocumentTab& tab);
/// Does nothing if the document is untitled.
void saveExportSettings(DocumentTab& tab, const ExportSettings& settings);

} // namespace easel::editor
