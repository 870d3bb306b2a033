#pragma once

#include "formats/export/exporter.h"

namespace easel::pack {

ExportResult exportPack(Document& document, const std::filesystem::path& destination, const ExportOptions& options);

/// Opens a pack as a read-only document, which cannot be edited or saved. Throws `FileError`.
std::unique_ptr<Document> readDocument(const std::filesystem::path& path, std::string bytes);

/// Converts `uv`, a texture coordinate of the mesh of `graphic`, to its value before atlas packing. Returns `uv`
/// unchanged if `document` is not a pack.
Vec2 toSourceUv(const Document& document, const Component& graphic, Vec2 uv);

} // namespace easel::pack
