#pragma once

#include <optional>
#include <string>
#include <vector>

#include "runtime/base/geometry.h"

namespace easel::cli {

/// The parsed command-line arguments.
struct Arguments {
    std::string file;
    std::optional<std::string> project;
    std::string size = "1920x1080";
    std::optional<int> display;
    float dpi = 0;
    /// In pixels: (left, bottom, right, top).
    std::optional<Vec4> safeAreaInsets;
    bool useWorldCameras = false;
    bool showsFaceOn = false;
    bool isAsSaved = false;
    std::string hostName;
    std::string stateName;
    std::vector<std::string> revealedNodes;
    bool json = false;

    bool includeMesh = false;
    std::vector<std::string> points;
    std::string outputPath;
    std::string background = "transparent";
    std::string node;
    std::string property;
    std::vector<std::string> assignments;
    bool explainMisses = false;
    bool overdraw = false;
    int godotVersion = 4;
    bool force = false;

    std::string secondFile;
    std::string logicalPath;

    std::vector<std::string> paths;
    std::vector<std::string> sizes;
    std::optional<float> pseudoPercent;
    std::string stringTablePath;
    std::string encoding;
    std::vector<std::string> locales;
    std::string settingsFile;
    std::string sarifPath;
    bool includeNotes = false;
    bool applyFixes = false;
};

inline constexpr int kExitFindings = 1;
inline constexpr int kExitFailure = 2;

/// The text for standard output, and the exit status.
struct CommandResult {
    CommandResult(std::string text = {}, int exitStatus = 0) : output(std::move(text)), status(exitStatus) {}

    std::string output;
    int status;
};

// The subcommands. Each prints its warnings to standard error, and throws on failure.

std::string runInspect(const Arguments& arguments);
std::string runPick(const Arguments& arguments);
std::string runRender(const Arguments& arguments);
std::string runBatches(const Arguments& arguments);
std::string runGet(const Arguments& arguments);
std::string runSet(const Arguments& arguments);
std::string runExport(const Arguments& arguments);
std::string runExplain(const Arguments& arguments);
std::string runTrace(const Arguments& arguments);
CommandResult runLint(const Arguments& arguments);
CommandResult runDiff(const Arguments& arguments);

} // namespace easel::cli
