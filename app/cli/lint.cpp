#include "analysis/lint/lint.h"

#include <ranges>
#include <sstream>

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include "base/file_io.h"
#include "document/scene_binding.h"
#include "file_search.h"
#include "formats/unity/project/project.h"
#include "input_file.h"
#include "lint_report.h"
#include "project/project_lint.h"

namespace easel::cli {
namespace {

namespace fs = std::filesystem;

/// Returns the settings specified by command-line options, which override those of a settings file.
LintSettings createOptionSettings(const Arguments& arguments) {
    LintSettings settings;
    for (const std::string& size : arguments.sizes) {
        settings.screens.push_back({parseScreenSize(size)});
    }
    if (arguments.pseudoPercent) {
        settings.addPseudoLocale(*arguments.pseudoPercent / 100);
    }
    if (!arguments.stringTablePath.empty()) {
        settings.addLocales(StringTable{arguments.stringTablePath, arguments.encoding}, arguments.locales);
    }
    return settings;
}

LintSettings resolveFileSettings(const fs::path& file, const Arguments& arguments, const LintSettings& optionSettings,
                                 StringTableCache& tables) {
    const std::optional<fs::path> settingsPath =
        arguments.settingsFile.empty() ? findLintSettings(file) : fs::path{arguments.settingsFile};
    LintSettings settings = settingsPath ? readLintSettings(*settingsPath, file, tables) : LintSettings{};
    settings.screens = optionSettings.screens.empty() ? settings.screens : optionSettings.screens;
    settings.screens.resize(std::max<std::size_t>(settings.screens.size(), 1));
    for (ScreenParameters& screen : settings.screens) {
        screen.dpi = arguments.dpi != 0 ? arguments.dpi : screen.dpi;
        screen.insets = arguments.safeAreaInsets.value_or(screen.insets);
    }
    if (!optionSettings.locales.empty()) {
        settings.locales = optionSettings.locales;
        settings.warnings = optionSettings.warnings;
    }
    return settings;
}

/// Maps each object id in `text` to its line number: that of `--- !u!224 &42` in a Unity file, or of `"id": "42"` in a
/// `.easel` file.
std::unordered_map<ObjectId, int> mapIdsToLines(const std::string& text) {
    std::unordered_map<ObjectId, int> lines;
    std::istringstream stream{text};
    std::string line;
    for (int lineNumber = 1; std::getline(stream, line); ++lineNumber) {
        const std::size_t markerOffset = line.find(line.starts_with("--- ") ? "&" : "\"id\"");
        if (const std::size_t idOffset = line.find_first_of("-0123456789", markerOffset);
            idOffset != std::string::npos) {
            lines.try_emplace(std::strtoll(&line[idOffset], nullptr, 10), lineNumber);
        }
    }
    return lines;
}

void appendFileDiagnostics(const DocumentFile& file, std::vector<Diagnostic> diagnostics,
                           std::vector<FileDiagnostic>& results) {
    const Document& document = file.document();
    const std::unordered_map<ObjectId, int> lines = mapIdsToLines(diagnostics.empty() ? "" : readFile(file.path()));
    for (Diagnostic& diagnostic : diagnostics) {
        const DocumentNodeId node = diagnostic.node;
        const ObjectId id = document.node(node).id();
        const int line = diagnostic.line != 0 ? diagnostic.line : (lines.contains(id) ? lines.at(id) : 1);
        FileDiagnostic& fileDiagnostic = results.emplace_back(
            FileDiagnostic{std::move(diagnostic), file.path().string(), line, id, document.getNodePath(node)});
        for (const DocumentNodeId relatedNode : fileDiagnostic.diagnostic.relatedNodes) {
            fileDiagnostic.relatedIds.push_back(document.node(relatedNode).id());
        }
    }
}

/// The state shared by all jobs of one lint run.
struct LintRunContext {
    const Arguments& arguments;
    const LintSettings& optionSettings;
    unity::ProjectCache projects;
    PrefabUsageIndex usageIndex;
    StringTableCache tables;
    Warnings warnings;
};

/// The lint work for one file. Its steps may run on any thread.
class LintJob {
public:
    LintJob(fs::path path, LintRunContext& context) : path_(std::move(path)), context_(context) {}

    /// Computes and applies the fixes in memory. Does nothing if the previously prepared fixes have not been rejected.
    void prepareFixes() {
        if (std::exchange(hasValidFixes_, true)) {
            return;
        }
        unsavedFile_.reset();
        runReportingErrors([&] {
            DocumentFile file = openFile();
            AppliedFixes fixes = applyAllFixes(file.document(), loadSettings());
            fixedDiagnostics_ = std::move(fixes.diagnostics);
            unverifiedFixes_ = std::move(fixes.portableFixes);
            if (!fixedDiagnostics_.empty()) {
                unsavedFile_ = std::move(file);
            }
        });
    }

    void submitFixes(ProjectFixVerifier& verifier) const { verifier.addFixes(location_, unverifiedFixes_, screens_); }

    /// Excludes the unsafe fixes from the next `prepareFixes`, and removes them from the diagnostics.
    void rejectFixes(const std::map<PrefabLocation, UnsafeFixes>& unsafeFixesByPrefab) {
        const auto unsafeFixes = unsafeFixesByPrefab.find(location_);
        if (unsafeFixes == unsafeFixesByPrefab.end()) {
            return;
        }
        hasValidFixes_ = false;
        unverifiedFixes_.clear();
        unsafeFixes_.insert_range(unsafeFixes->second);
        removeUnsafeFixes();
    }

    void saveFixes() {
        runReportingErrors([&] {
            if (std::optional<DocumentFile> file = std::exchange(unsavedFile_, std::nullopt)) {
                file->save();
                appendFileDiagnostics(*file, std::move(fixedDiagnostics_), report_.fixedDiagnostics);
            }
        });
    }

    void lintFile() {
        unverifiedFixes_.clear();
        runReportingErrors([&] {
            const DocumentFile file = openFile();
            LintSettings settings = loadSettings();
            settings.unsafeFixes.clear();
            std::vector<Diagnostic> diagnostics = lintDocument(file.document(), settings);
            const bool includesNotes = context_.arguments.includeNotes || context_.arguments.json;
            for (const Diagnostic& diagnostic : diagnostics) {
                if (diagnostic.fix && (includesNotes || diagnostic.severity != Severity::Note)) {
                    unverifiedFixes_.push_back(createPortableFix(file.document(), diagnostic));
                }
            }
            appendFileDiagnostics(file, std::move(diagnostics), report_.diagnostics);
            removeUnsafeFixes();
            report_.checkedFileCount = 1;
        });
    }

    void appendToReport(LintReport& report) {
        std::ranges::move(report_.diagnostics, std::back_inserter(report.diagnostics));
        std::ranges::move(report_.fixedDiagnostics, std::back_inserter(report.fixedDiagnostics));
        // Files that share an invalid settings file or project produce the same error, so report it once.
        for (std::string& error : report_.errors) {
            if (!std::ranges::contains(report.errors, error)) {
                report.errors.push_back(std::move(error));
            }
        }
        report.checkedFileCount += report_.checkedFileCount;
    }

private:
    DocumentFile openFile() {
        DocumentFile file{path_, context_.arguments.project, {}, &context_.projects};
        location_ = getPrefabLocation(file.document());
        return file;
    }

    LintSettings loadSettings() {
        LintSettings settings =
            resolveFileSettings(path_, context_.arguments, context_.optionSettings, context_.tables);
        settings.unsafeFixes.insert_range(unsafeFixes_ | std::views::keys);
        screens_ = settings.screens;
        settings.configurePreview = [this](SceneBinding& binding) {
            // World-space canvases are checked facing the viewer.
            PreviewOptions options = createPreviewOptions(binding.document(), context_.arguments);
            options.showsWorldCanvasesFaceOn = true;
            applyPreviewOptions(binding, options);
        };
        for (const std::string& warning : settings.warnings) {
            context_.warnings.add(warning);
        }
        return settings;
    }

    void removeUnsafeFixes() {
        for (FileDiagnostic& fileDiagnostic : report_.diagnostics) {
            if (const auto it = unsafeFixes_.find({fileDiagnostic.diagnostic.rule, fileDiagnostic.id});
                fileDiagnostic.diagnostic.fix && it != unsafeFixes_.end()) {
                removeUnsafeFix(fileDiagnostic.diagnostic, it->second);
            }
        }
    }

    /// Runs `step` and records its error, so that a failure does not abort the other files or the later steps for this
    /// file.
    void runReportingErrors(const std::function<void()>& step) {
        try {
            // Isolate the task: a blocked thread could otherwise steal other jobs and keep all their files open at
            // once.
            tbb::this_task_arena::isolate(step);
        } catch (const FileError& error) {
            report_.errors.emplace_back(error.what());
        } catch (const EditError& error) {
            report_.errors.push_back(path_.string() + ": " + error.what());
        }
    }

    fs::path path_;
    LintRunContext& context_;
    PrefabLocation location_;
    std::vector<ScreenParameters> screens_;
    std::vector<PortableFix> unverifiedFixes_;
    UnsafeFixes unsafeFixes_;
    bool hasValidFixes_ = false;
    std::optional<DocumentFile> unsavedFile_;
    std::vector<Diagnostic> fixedDiagnostics_;
    LintReport report_;
};

LintReport lintAllFiles(std::span<const fs::path> files, const Arguments& arguments,
                        const LintSettings& optionSettings) {
    LintRunContext context{arguments, optionSettings};
    std::vector<LintJob> jobs;
    jobs.reserve(files.size());
    for (const fs::path& path : files) {
        jobs.emplace_back(path, context);
    }
    const auto runJobsInParallel = [&](void (LintJob::*step)()) {
        tbb::parallel_for(
            std::size_t{0}, jobs.size(), [&](std::size_t index) { (jobs[index].*step)(); }, tbb::simple_partitioner{});
    };
    // Returns true if all submitted fixes are safe in the files that use their documents.
    const auto verifyFixes = [&](bool isCumulative) {
        ProjectFixVerifier verifier{context.usageIndex, context.projects, files};
        for (const LintJob& job : jobs) {
            job.submitFixes(verifier);
        }
        const std::map<PrefabLocation, UnsafeFixes> unsafeFixes = verifier.findUnsafeFixes(isCumulative);
        for (LintJob& job : jobs) {
            job.rejectFixes(unsafeFixes);
        }
        return unsafeFixes.empty();
    };
    // Files use each other as prefabs, so reading and writing run in separate phases.
    if (arguments.applyFixes) {
        do {
            runJobsInParallel(&LintJob::prepareFixes);
        } while (!verifyFixes(/*isCumulative=*/true));
        runJobsInParallel(&LintJob::saveFixes);
    }
    runJobsInParallel(&LintJob::lintFile);
    verifyFixes(/*isCumulative=*/false);
    std::ranges::for_each(context.warnings.getMessages(), printWarning);
    LintReport report;
    for (LintJob& job : jobs) {
        job.appendToReport(report);
    }
    return report;
}

} // namespace

CommandResult runLint(const Arguments& arguments) {
    const bool writesSarifToStdout = arguments.sarifPath == "-";
    if (!arguments.sarifPath.empty() && !writesSarifToStdout && getLowercaseExtension(arguments.sarifPath) != ".json") {
        requireExtension(arguments.sarifPath, ".sarif");
    }
    const LintSettings optionSettings = createOptionSettings(arguments);
    const std::vector<fs::path> files = collectInputFiles(arguments.paths);
    if (files.empty()) {
        throw FileError(
            arguments.paths.front(), 0,
            "no file in it holds UI, outside the directories that start with a dot or end in ~, which are skipped",
            "Specify a directory with .prefab, .unity or .easel files, or pass a skipped directory explicitly");
    }
    const LintReport report = lintAllFiles(files, arguments, optionSettings);
    std::ranges::for_each(report.errors, printError);
    if (!arguments.sarifPath.empty() && !writesSarifToStdout) {
        writeFileAtomically(arguments.sarifPath, formatLintSarif(report, arguments.includeNotes));
    }
    const bool hasProblems = std::ranges::any_of(report.diagnostics, [](const FileDiagnostic& entry) {
        return entry.diagnostic.severity != Severity::Note;
    });
    const int status = hasProblems ? kExitFindings : 0;
    return {writesSarifToStdout ? formatLintSarif(report, arguments.includeNotes)
            : arguments.json    ? formatLintJson(report)
                                : formatLintText(report, arguments.includeNotes),
            report.errors.empty() ? status : kExitFailure};
}

} // namespace easel::cli
