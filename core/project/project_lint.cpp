#include "project/project_lint.h"

#include <ranges>

#include <tbb/parallel_for_each.h>
#include <tbb/task_arena.h>

#include "base/translation.h"
#include "formats/document_file.h"
#include "formats/unity/project/project.h"

namespace easel {
namespace {

namespace fs = std::filesystem;

UnsafeFixes verifyDocumentFixes(const Document& document, std::vector<PortableFix> fixes, const LintSettings& settings,
                                PrefabUsageIndex& index, bool isCumulative) {
    unity::ProjectCache projects;
    ProjectFixVerifier verifier{index, projects};
    verifier.addFixes(getPrefabLocation(document), std::move(fixes), settings.screens);
    return verifier.findUnsafeFixes(isCumulative)[getPrefabLocation(document)];
}

} // namespace

void ProjectFixVerifier::addFixes(const PrefabLocation& prefab, std::vector<PortableFix> fixes,
                                  std::span<const ScreenParameters> screens) {
    if (fixes.empty()) {
        return;
    }
    fixes_[prefab] = std::move(fixes);
    const std::array<ScreenParameters, 1> defaultScreens{};
    for (const ScreenParameters& screen : screens.empty() ? defaultScreens : screens) {
        if (!std::ranges::contains(screens_, screen)) {
            screens_.push_back(screen);
        }
    }
}

std::map<PrefabLocation, std::set<FixKey>> ProjectFixVerifier::verifyInFile(
    const fs::path& path, const std::set<PrefabLocation>& prefabs, bool isCumulative) const {
    std::map<PrefabLocation, std::set<FixKey>> failures;
    try {
        const DocumentFile file{path, prefabs.begin()->getProjectOption(), {}, &projects_};
        auto instances = mapPrefabInstances(file.document());
        FixVerifier verifier{file.document(), screens_, FixVerifier::States::SavedAndAllActive};
        for (const PrefabLocation& prefab : prefabs) {
            for (const PortableFix& fix : fixes_.at(prefab)) {
                if (!std::ranges::all_of(instances[prefab.path], [&](const NodesBySourceId& instance) {
                        return verifier.isSafeInInstance(fix, instance, isCumulative);
                    })) {
                    failures[prefab].insert(fix.key);
                }
            }
        }
    } catch (const std::runtime_error&) {
        for (const PrefabLocation& prefab : prefabs) {
            failures[prefab].insert_range(fixes_.at(prefab) | std::views::transform(&PortableFix::key));
        }
    }
    return failures;
}

std::map<PrefabLocation, UnsafeFixes> ProjectFixVerifier::findUnsafeFixes(bool isCumulative) const {
    const auto users = index_.findUsers({std::from_range, fixes_ | std::views::keys}, additionalFiles_);
    std::mutex mutex;
    std::map<PrefabLocation, UnsafeFixes> result;
    tbb::parallel_for_each(users, [&](const auto& user) {
        // Isolate the task, so that a thread that blocks inside it does not steal a task that opens another file.
        const auto failures =
            tbb::this_task_arena::isolate([&] { return verifyInFile(user.first, user.second, isCumulative); });
        const std::scoped_lock lock{mutex};
        for (const auto& [prefab, keys] : failures) {
            for (const FixKey& key : keys) {
                fs::path& firstPath = result[prefab].try_emplace(key, user.first).first->second;
                firstPath = std::min(firstPath, user.first);
            }
        }
    });
    return result;
}

void removeUnsafeFix(Diagnostic& diagnostic, const fs::path& dependentFile) {
    diagnostic.fix.reset();
    diagnostic.hint = Core::tr("%1, but check %2 first: the fix could change its behavior", diagnostic.hint,
                               dependentFile.filename().string());
}

std::vector<Diagnostic> lintInProject(Document& document, const LintSettings& settings, PrefabUsageIndex& index) {
    std::vector<Diagnostic> diagnostics = lintDocument(document, settings);
    std::vector<PortableFix> fixes;
    for (const Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.fix) {
            fixes.push_back(createPortableFix(document, diagnostic));
        }
    }
    const UnsafeFixes unsafeFixes =
        verifyDocumentFixes(document, std::move(fixes), settings, index, /*isCumulative=*/false);
    for (Diagnostic& diagnostic : diagnostics) {
        if (const auto it = unsafeFixes.find({diagnostic.rule, document.node(diagnostic.node).id()});
            it != unsafeFixes.end()) {
            removeUnsafeFix(diagnostic, it->second);
        }
    }
    return diagnostics;
}

Command createProjectSafeFixes(const Document& document, LintSettings settings, PrefabUsageIndex& index) {
    while (true) {
        AppliedFixes fixes = applyAllFixes(*document.createSnapshot(), settings);
        const UnsafeFixes unsafeFixes =
            verifyDocumentFixes(document, std::move(fixes.portableFixes), settings, index, /*isCumulative=*/true);
        if (unsafeFixes.empty()) {
            return std::move(fixes.command);
        }
        settings.unsafeFixes.insert_range(unsafeFixes | std::views::keys);
    }
}

} // namespace easel
