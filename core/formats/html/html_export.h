#pragma once

#include "formats/export/exporter.h"

namespace easel::html {

/// Exports one HTML page with embedded images and fonts. Each node's element id is `n` followed by the node's id.
ExportResult exportPage(Document& document, const std::filesystem::path& destination, const ExportOptions& options);

} // namespace easel::html
