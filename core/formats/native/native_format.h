#pragma once

#include "formats/export/exporter.h"

namespace easel::native {

/// The latest version of the `.easel` format. Files are always written in this version.
inline constexpr int kFormatVersion = 1;

/// Parses `text` as the `.easel` file at `path`. Throws `FileError`.
std::unique_ptr<Document> readDocument(const std::filesystem::path& path, std::string text);

/// Converts a document from another format to `.easel`, flattening its prefab instances.
ExportResult exportDocument(Document& document, const std::filesystem::path& destination, const ExportOptions& options);

/// Returns the text of a document with no nodes.
std::string serializeEmptyDocument();

/// Returns the JSON Schema of the format, generated from the property table.
std::string generateSchema();

} // namespace easel::native
