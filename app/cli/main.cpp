#include <filesystem>
#include <functional>

#include <CLI/CLI.hpp>

#include "base/errors.h"
#include "base/platform.h"
#include "document/property_path.h"
#include "document/scene_binding.h"
#include "formats/native/native_format.h"
#include "input_file.h"

namespace easel::cli {
namespace {

using Action = std::function<CommandResult(const Arguments&)>;

/// Replaces this process with the editor executable in the same directory. The command-line program itself never loads
/// Qt.
[[noreturn]] void startEditor(const std::string& file) {
    if (!platform::hasDisplay()) {
        throw std::runtime_error(
            "there is no display for the editor. The subcommands do not need one: `easel --help` lists them");
    }
    const std::filesystem::path editorPath = platform::getExecutablePath().replace_filename("easel-editor");
    platform::execProcess(editorPath, {&file, file.empty() ? 0U : 1U});
    throw FileError(editorPath, 0, "the editor cannot be started (" + std::generic_category().message(errno) + ")",
                    "Build it with scripts/run");
}

/// Also rejects `nan`, which `CLI::Range` accepts.
CLI::Validator createRangeValidator(double minimum, double maximum) {
    const CLI::Range range{minimum, maximum};
    return {[range](std::string& text) { return parseNumber(text) ? range(text) : text + " is not a finite number"; },
            range.get_description()};
}

void addScreenOptions(CLI::App& subcommand, Arguments& arguments) {
    subcommand.add_option("--dpi", arguments.dpi, "The screen density in DPI, for physical sizes")
        ->check(createRangeValidator(1, 10000));
    const auto setInsets = [&arguments](const std::vector<float>& insets) {
        arguments.safeAreaInsets = Vec4{insets.at(0), insets.at(1), insets.at(2), insets.at(3)};
    };
    subcommand.add_option_function<std::vector<float>>("--insets", setInsets, "The safe area insets, in pixels")
        ->type_name("LEFT,BOTTOM,RIGHT,TOP")
        ->delimiter(',')
        ->expected(4)
        ->allow_extra_args(false)
        ->check(createRangeValidator(0, kMaxScreenDimension));
}

void addPreviewOptions(CLI::App& subcommand, Arguments& arguments) {
    CLI::Option* asSavedOption =
        subcommand.add_flag("--as-saved", arguments.isAsSaved,
                            "Do not infer a host canvas, use the scene's cameras or reveal an empty picture");
    subcommand.add_option("--host", arguments.hostName, "The project's file whose canvas hosts a prefab without one")
        ->type_name("FILE")
        ->excludes(asSavedOption);
    subcommand.add_option("--state", arguments.stateName, "Apply a preview state of easel-project.json")
        ->type_name("NAME");
}

void addLintOptions(CLI::App& subcommand, Arguments& arguments) {
    addPreviewOptions(subcommand, arguments);
    subcommand.add_option("PATH", arguments.paths, "Files, or directories to search")->required();
    subcommand.add_option("--size", arguments.sizes, "A screen size to check; may be repeated")
        ->type_name("WxH")
        ->allow_extra_args(false);
    addScreenOptions(subcommand, arguments);
    subcommand
        .add_option_function<float>(
            "--pseudo", [&](float percent) { arguments.pseudoPercent = percent; },
            "Also check with every text longer by this percentage, such as 40")
        ->type_name("PERCENT")
        ->check(createRangeValidator(0, 1000));
    CLI::Option* tableOption =
        subcommand.add_option("--strings", arguments.stringTablePath, "Also check in this table's locales")
            ->type_name("CSV");
    subcommand.add_option("--locale", arguments.locales, "Only this locale of the table; may be repeated")
        ->type_name("NAME")
        ->needs(tableOption)
        ->allow_extra_args(false);
    subcommand
        .add_option("--encoding", arguments.encoding,
                    "The table's encoding, such as windows-1250, GBK or Shift_JIS; UTF-8 by default")
        ->type_name("NAME")
        ->needs(tableOption);
    subcommand
        .add_option("--settings", arguments.settingsFile,
                    "The settings file to use instead of the nearest easel-lint.json")
        ->type_name("FILE");
    subcommand.add_option("--sarif", arguments.sarifPath, "Also write the findings as SARIF; - for standard output")
        ->type_name("OUT");
    subcommand.add_flag("--notes", arguments.includeNotes, "List notes too");
    subcommand.add_flag("--fix", arguments.applyFixes, "Apply the safe fixes in place")->excludes("--state");
}

/// Rejects a first argument that is neither a subcommand nor a file as a typo, regardless of the remaining arguments.
void validateFirstArgument(const CLI::App& app, std::span<char*> commandLine) {
    const std::string firstArgument = commandLine.size() > 1 ? commandLine[1] : "-";
    const auto hasMatchingName = [&](const CLI::App* subcommand) { return subcommand->check_name(firstArgument); };
    if (!firstArgument.starts_with('-') && app.get_subcommands(hasMatchingName).empty() &&
        !std::filesystem::is_regular_file(firstArgument)) {
        throw std::invalid_argument(
            "'" + firstArgument + "' is neither a command nor a file. `easel --help` lists the commands");
    }
}

Action parseCommandLine(CLI::App& app, Arguments& arguments, std::span<char*> commandLine) {
    Action selectedAction;
    const auto addCommand = [&](const std::string& name, const std::string& summary, const Action& action) {
        CLI::App* subcommand =
            app.add_subcommand(name, summary)->callback([&selectedAction, action] { selectedAction = action; });
        subcommand
            ->add_option_function<std::string>(
                "--project", [&](const std::string& directory) { arguments.project = directory; },
                "The Unity project directory")
            ->type_name("DIR");
        subcommand->add_flag("--json", arguments.json, "Print one JSON value");
        return subcommand;
    };
    const auto addFileCommand = [&](const std::string& name, const std::string& summary, const Action& action) {
        CLI::App* subcommand = addCommand(name, summary, action);
        subcommand->add_option("FILE", arguments.file, "A .prefab, .unity or .easel file")->required();
        subcommand->add_option("--size", arguments.size, "The screen size, in pixels")
            ->type_name("WxH")
            ->capture_default_str();
        return subcommand;
    };
    const auto addViewCommand = [&](const std::string& name, const std::string& summary, const Action& action) {
        CLI::App* subcommand = addFileCommand(name, summary, action);
        subcommand
            ->add_option_function<int>(
                "--display", [&](int displayNumber) { arguments.display = displayNumber - 1; },
                "The display to show; by default the lowest in use")
            ->check(CLI::Range(1, 8));
        addScreenOptions(*subcommand, arguments);
        subcommand->add_flag("--world-cameras", arguments.useWorldCameras,
                             "Render world-space canvases through their own cameras even if there is no main camera");
        subcommand->add_flag("--face-on", arguments.showsFaceOn, "Show world-space canvases facing the viewer")
            ->excludes("--world-cameras");
        addPreviewOptions(*subcommand, arguments);
        subcommand
            ->add_option("--reveal", arguments.revealedNodes, "Show a hidden node and its ancestors; may be repeated")
            ->type_name("NODE")
            ->excludes("--as-saved")
            ->allow_extra_args(false);
        return subcommand;
    };
    const std::string nodeHelp = "A path such as Canvas/Panel/Title, or id:ID";

    addViewCommand("inspect", "List every node with its computed rectangle", runInspect)
        ->add_flag("--mesh", arguments.includeMesh, "Include each graphic's mesh");
    CLI::App* pickCommand = addViewCommand("pick", "List what a pointer would hit, topmost first", runPick);
    pickCommand->add_flag("--why", arguments.explainMisses,
                          "Also list the nodes at the point that the raycast misses, with the reason");
    pickCommand->add_option("--at", arguments.points, "A point, in pixels from the bottom left; may be repeated")
        ->type_name("X,Y")
        ->required()
        ->allow_extra_args(false);

    CLI::App* renderCommand = addViewCommand("render", "Render the screen to a PNG", runRender);
    renderCommand->add_option("-o,--output", arguments.outputPath, "The PNG to write")->required();
    renderCommand->add_option("--background", arguments.background, "#RRGGBB, #RRGGBBAA or a name")
        ->type_name("COLOR")
        ->capture_default_str();

    renderCommand->add_flag("--overdraw", arguments.overdraw, "Render the overdraw of each pixel as a heat map");

    addViewCommand("batches", "Predict the draw calls that Unity would make", runBatches);
    addViewCommand("explain", "Explain how a node's size and position are computed", runExplain)
        ->add_option("NODE", arguments.node, nodeHelp)
        ->required();

    CLI::App* traceCommand =
        addViewCommand("trace", "Show what an edit dirties and rebuilds, without saving it", runTrace);
    traceCommand->add_option("NODE", arguments.node, nodeHelp)->required();
    traceCommand->add_option("ASSIGNMENT", arguments.assignments, "PROPERTY=VALUE, or parent=NODE")->required();
    traceCommand->add_option("--chrome", arguments.outputPath, "Also write a Chrome trace")->type_name("OUT.json");

    addLintOptions(*addCommand("lint", "Check files or directories for problems", runLint), arguments);

    CLI::App* diffCommand = addViewCommand("diff", "List what changed from one file to another", runDiff);
    diffCommand->add_option("LATER", arguments.secondFile, "The later version of FILE")->required();
    diffCommand->add_option("-o,--output", arguments.outputPath, "Also write an HTML page with rendered images")
        ->type_name("OUT.html");
    diffCommand
        ->add_option("--at", arguments.logicalPath,
                     "Resolve the assets of both files as if the files were at this path")
        ->type_name("PATH");

    CLI::App* getCommand = addFileCommand("get", "Print a property's authored value, as JSON", runGet);
    getCommand->add_option("NODE", arguments.node, nodeHelp)->required();
    getCommand->add_option("PROPERTY", arguments.property, "Such as RectTransform.pivot.x or Text.text")->required();

    CLI::App* setCommand = addFileCommand("set", "Change properties, and only their lines in the file", runSet);
    setCommand->add_option("NODE", arguments.node, nodeHelp)->required();
    setCommand->add_option("ASSIGNMENT", arguments.assignments, "PROPERTY=VALUE, such as Image.color=#ff8800")
        ->required();
    setCommand->add_option("-o,--output", arguments.outputPath, "Write to this path instead of modifying FILE");

    CLI::App* exportCommand = addFileCommand("export", "Write the file in another format, or save a copy", runExport);
    exportCommand
        ->add_option("-o,--output", arguments.outputPath, "The file to write; its extension chooses the format")
        ->required();
    exportCommand->add_flag(
        "--force", arguments.force, "Overwrite files that no export wrote, or that were modified after the export");
    exportCommand->add_option("--godot", arguments.godotVersion, "The version of Godot that a .tscn is for")
        ->check(CLI::IsMember({3, 4}))
        ->capture_default_str();

    app.add_subcommand("schema", "Print the JSON Schema of .easel files")->callback([&selectedAction] {
        selectedAction = [](const Arguments& /*arguments*/) { return native::generateSchema(); };
    });

    app.add_option("FILE", arguments.file, "With no command: open this file in the editor");
    app.set_version_flag("--version", "easel " EASEL_VERSION);
    app.require_subcommand(0, 1);
    validateFirstArgument(app, commandLine);
    app.parse(static_cast<int>(commandLine.size()), commandLine.data());
    return selectedAction;
}

int run(std::span<char*> commandLine) {
    CLI::App app{"Easel: open, inspect and edit game UI.", "easel"};
    Arguments arguments;
    try {
        const Action action = parseCommandLine(app, arguments, commandLine);
        if (!action) {
            startEditor(arguments.file);
        }
        const CommandResult result = action(arguments);
        if (!(std::cout << result.output << std::flush)) {
            throw std::runtime_error("standard output could not be written");
        }
        return result.status;
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : kExitFailure;
    } catch (const EditError& error) {
        printError(arguments.file + ": " + error.what());
    } catch (const std::exception& error) {
        printError(error.what());
    }
    return kExitFailure;
}

} // namespace
} // namespace easel::cli

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): only failing to report a failure can throw
    return easel::cli::run({argv, static_cast<std::size_t>(argc)});
}
