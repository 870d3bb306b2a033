#pragma once

#include "base/errors.h"
#include "formats/export/report.h"

namespace easel {

struct ExportOptions {
    /// The screen size for baking layout that the target format cannot compute at runtime.
    Vec2 screenSize{1920, 1080};
    /// The major version of Godot: 3 or 4.
    int godotVersion = 4;
    /// If true, also overwrites files that no export wrote or that were modified after the last export.
    bool force = false;
};

/// Specifies how to handle an existing file that no export wrote or that was modified after the last export.
enum class OverwritePolicy : std::uint8_t { RequireForce, Keep };

/// Thrown before any file is written if the export would overwrite a file that no export wrote or that was modified.
class ExportConflictError : public FileError {
public:
    explicit ExportConflictError(std::vector<std::filesystem::path> conflictingPaths);

    std::vector<std::filesystem::path> paths;
};

struct ExportedFile {
    /// The destination path, or the path of an asset in the destination's directory or a subdirectory.
    std::filesystem::path path;
    std::string bytes;
    OverwritePolicy overwritePolicy = OverwritePolicy::RequireForce;
    /// The name of the source asset if this file is a copy of an asset; otherwise empty.
    std::string source;
};

struct ExportResult {
    /// The output files. The destination is last, so that it never references an asset that has not been written.
    std::vector<ExportedFile> files;
    ExportReport report;
};

} // namespace easel
