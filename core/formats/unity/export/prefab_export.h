#pragma once

#include "formats/export/exporter.h"

namespace easel::unity {

/// Exports `document` as a prefab for the Unity version of the project that contains `destination`, with copies of the
/// assets that the project does not contain.
ExportResult exportPrefab(Document& document, const std::filesystem::path& destination, const ExportOptions& options);

} // namespace easel::unity
