#pragma once

#include "analysis/lint/lint.h"
#include "document/scene_binding.h"
#include "project/prefab_usage_index.h"

namespace easel {

namespace unity {
class ProjectCache;
}

/// Maps each fix that is unsafe in some file that uses its document to the first such file.
using UnsafeFixes = std::map<FixKey, std::filesystem::path>;

/// Verifies the fixes of prefabs in every file of their projects that uses them.
class ProjectFixVerifier {
public:
    /// `additionalFiles` are searched in addition to the files of the projects.
    ProjectFixVerifier(PrefabUsageIndex& index, unity::ProjectCache& projects,
                       std::span<const std::filesystem::path> additionalFiles = {})
        : index_(index), projects_(projects), additionalFiles_(additionalFiles) {}

    void addFixes(const PrefabLocation& prefab, std::vector<PortableFix> fixes,
                  std::span<const ScreenParameters> screens);
    /// Opens each dependent file once, in parallel. All fixes count as unsafe in a file that cannot be opened. If
    /// `isCumulative` is true, the fixes are applied cumulatively, in order.
    std::map<PrefabLocation, UnsafeFixes> findUnsafeFixes(bool isCumulative) const;

private:
    std::map<PrefabLocation, std::set<FixKey>>
    verifyInFile(const std::filesystem::path& path, const std::set<PrefabLocation>& prefabs, bool isCumulative) const;

    PrefabUsageIndex& index_;
    unity::ProjectCache& projects_;
    std::span<const std::filesystem::path> additionalFiles_;
    std::map<PrefabLocation, std::vector<PortableFix>> fixes_;
    std::vector<ScreenParameters> screens_;
};

/// Removes the fix of `diagnostic`, and adds to its hint that the change would affect `dependentFile`.
void removeUnsafeFix(Diagnostic& diagnostic, const std::filesystem::path& dependentFile);

/// Like `lint` and `applyAllFixes` respectively, but with only the fixes that are safe in the other files of the
/// project. `document` is not modified.
std::vector<Diagnostic> lintInProject(Document& document, const LintSettings& settings, PrefabUsageIndex& index);
Command createProjectSafeFixes(const Document& document, LintSettings settings, PrefabUsageIndex& index);

} // namespace easel
