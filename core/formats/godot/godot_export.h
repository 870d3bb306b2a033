#pragma once

#include "formats/export/exporter.h"

namespace easel::godot {

/// Exports a `.tscn` scene of Controls, with its images and fonts in a sibling directory. Each node's id is stored in
/// its `easel_id` metadata.
ExportResult exportScene(Document& document, const std::filesystem::path& destination, const ExportOptions& options);

} // namespace easel::godot
