
#include <format>

#include "formats/export/exporter.h"
#include "formats/export_document.h"
#include "input_file.h"
#include "json_output.h"

namespace easel::cli {
namespace {

Json createNotesJson(const ExportReport& report, ExportNote::Kind kind) {
    Json notes = Json::array();
    for (const ExportNote& note : report.notes()) {
        if (note.kind == kind) {
            notes.push_back({{"id", note.id != 0 ? Json(std::to_string(note.id)) : Json{}},
                             {"path", note.path},
                             {"message", note.message}});
        }
    }
    return notes;
}

} // namespace

std::string runExport(const Arguments& arguments) {
    const InputFile file{arguments};
    const ExportResult result =
        exportDocument(file.document(), arguments.outputPath,
                       {parseScreenSize(arguments.size), arguments.godotVersion, arguments.force});
    if (arguments.json) {
        using enum ExportNote::Kind;
        return formatJsonLine(
            {{"output", arguments.outputPath},
             {"files", toJsonArray(result.files, [](const ExportedFile& entry) { return entry.path.string(); })},
             {"approximated", createNotesJson(result.report, Approximated)},
             {"baked", createNotesJson(result.report, Baked)},
             {"leftOut", createNotesJson(result.report, Omitted)},
             {"external", createNotesJson(result.report, External)}});
    }
    std::string text;
    for (const ExportNote& note : result.report.notes()) {
        text += std::format("{:<13} {}{}{}\n", getKindName(note.kind), escapeControlCharacters(note.path),
                            note.path.empty() ? "" : ": ", escapeControlCharacters(note.message));
    }
    return text;
}

} // namespace easel::cli
