#pragma once

#include "analysis/lint/diagnostic.h"

namespace easel::cli {

/// A diagnostic with its file location, which remains valid after its document is closed.
struct FileDiagnostic {
    Diagnostic diagnostic;
    std::string file;
    /// The line of the node in `file`, or 1 if the node is inherited from a prefab.
    int line = 1;
    ObjectId id = 0;
    std::string nodePath;
    std::vector<ObjectId> relatedIds;
};

struct LintReport {
    std::vector<FileDiagnostic> diagnostics;
    std::vector<FileDiagnostic> fixedDiagnostics;
    std::size_t checkedFileCount = 0;
    /// The error messages for the files that could not be checked or saved.
    std::vector<std::string> errors;
};

std::string formatLintText(const LintReport& report, bool includeNotes);
std::string formatLintJson(const LintReport& report);
/// Formats `report` as SARIF 2.1.0, which code hosting services display in code review.
std::string formatLintSarif(const LintReport& report, bool includeNotes);

} // namespace easel::cli
