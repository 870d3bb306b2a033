#pragma once

#include "analysis/lint/fix_verifier.h"
#include "analysis/lint/lint_settings.h"
#include "document/command.h"

namespace easel {

/// Checks `document` on each screen (1920 x 1080 by default) in each locale. It uses a separate scene and does not
/// modify the document. A node has at most one diagnostic per screen-dependent rule. Results are sorted by descending
/// severity, then by hierarchy order. Fixes are also verified with inactive nodes activated; project/project_lint.h
/// verifies them in other files.
std::vector<Diagnostic> lintDocument(Document& document, const LintSettings& settings);

struct AppliedFixes {
    /// The fixed diagnostics, in the order in which their fixes were applied.
    std::vector<Diagnostic> diagnostics;
    /// Reapplies all the fixes, either to the unmodified document or to the source document of a snapshot.
    Command command;
    std::vector<PortableFix> portableFixes;
};

/// Applies every fix that `lintDocument` provides, and repeats until it provides no more.
AppliedFixes applyAllFixes(Document& document, const LintSettings& settings);

} // namespace easel
