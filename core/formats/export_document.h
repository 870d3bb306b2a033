#pragma once

#include "formats/export/exporter.h"

namespace easel {

/// Exports `document` in the format that the extension of `destination` selects, or saves a copy if that is the
/// document's own format. Each file is written atomically, and only if its bytes differ. Exports to the same directory
/// hold a lock while they use its manifest. Throws `FileError`, including `ExportConflictError`.
ExportResult exportDocument(Document& document, const std::filesystem::path& destination,
                            const ExportOptions& options = {});

} // namespace easel
