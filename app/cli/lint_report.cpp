#include "lint_report.h"

#include <format>

#include "analysis/text_format.h"
#include "json_output.h"
#include "output.h"

namespace easel::cli {
namespace {

Json createDiagnosticJson(const FileDiagnostic& fileDiagnostic) {
    const Diagnostic& diagnostic = fileDiagnostic.diagnostic;
    return {{"rule", getRuleName(diagnostic.rule)},
            {"severity", getSeverityName(diagnostic.severity)},
            {"file", fileDiagnostic.file},
            {"line", fileDiagnostic.line},
            {"id", std::to_string(fileDiagnostic.id)},
            {"path", fileDiagnostic.nodePath},
            {"message", diagnostic.message},
            {"remedy", diagnostic.hint},
            {"related", toJsonArray(fileDiagnostic.relatedIds, [](ObjectId id) { return std::to_string(id); })},
            {"where", diagnostic.configurations},
            {"fix", diagnostic.fix ? Json(diagnostic.fix->label) : Json{}}};
}

std::string toFileUri(const std::filesystem::path& file) {
    std::string uri = file.is_absolute() ? "file://" : "";
    for (const char character : file.lexically_normal().generic_string()) {
        const auto byte = static_cast<unsigned char>(character);
        const bool isUnreserved = std::isalnum(byte) != 0 || std::string_view{"/-._~"}.contains(character);
        uri += isUnreserved ? std::string{character} : std::format("%{:02X}", byte);
    }
    return uri;
}

/// Escapes brackets and braces in `text`, which denote links and placeholders in SARIF messages.
Json createSarifMessage(std::string_view text) {
    std::string escapedText;
    for (const char character : text) {
        if (character == '[' || character == ']' || character == '\\') {
            escapedText += '\\';
        }
        escapedText.append(character == '{' || character == '}' ? 2 : 1, character);
    }
    return {{"text", std::move(escapedText)}};
}

Json createSarifResult(const FileDiagnostic& fileDiagnostic) {
    const Diagnostic& diagnostic = fileDiagnostic.diagnostic;
    Json location;
    location["physicalLocation"]["artifactLocation"]["uri"] = toFileUri(fileDiagnostic.file);
    location["physicalLocation"]["region"]["startLine"] = fileDiagnostic.line;
    location["logicalLocations"][0] = {{"fullyQualifiedName", fileDiagnostic.nodePath}, {"kind", "element"}};
    const std::string fingerprint = std::format("{}:{}", getRuleName(diagnostic.rule), fileDiagnostic.id);
    return {{"ruleId", getRuleName(diagnostic.rule)},
            {"ruleIndex", static_cast<int>(diagnostic.rule)},
            {"level", getSeverityName(diagnostic.severity)},
            {"message", createSarifMessage(formatDiagnostic(diagnostic) + ". " + diagnostic.hint + ".")},
            {"locations", Json::array({std::move(location)})},
            {"partialFingerprints", {{"easelNode/v1", fingerprint}}}};
}

Json createSarifRule(const RuleInfo& rule) {
    return {{"id", rule.name}, {"shortDescription", createSarifMessage(rule.summary)}};
}

Json createSarifNotification(const std::string& error) {
    return {{"level", "error"}, {"message", createSarifMessage(error)}};
}

} // namespace

std::string formatLintText(const LintReport& report, bool includeNotes) {
    std::string text;
    for (const FileDiagnostic& fileDiagnostic : report.fixedDiagnostics) {
        text += escapeControlCharacters(std::format(
                    "{}: fixed {} on {}: {}", fileDiagnostic.file, getRuleName(fileDiagnostic.diagnostic.rule),
                    fileDiagnostic.nodePath, fileDiagnostic.diagnostic.fix->label)) +
                "\n";
    }
    std::array<std::size_t, 3> counts{};
    for (const auto& [diagnostic, file, line, id, path, relatedIds] : report.diagnostics) {
        ++counts[static_cast<std::size_t>(diagnostic.severity)];
        if (includeNotes || diagnostic.severity != Severity::Note) {
            text +=
                std::format("{}:{}: {}: {} [{}]\n    {}  id:{}\n    {}{}\n", escapeControlCharacters(file), line,
                            getSeverityName(diagnostic.severity), escapeControlCharacters(formatDiagnostic(diagnostic)),
                            getRuleName(diagnostic.rule), escapeControlCharacters(path), id,
                            escapeControlCharacters(diagnostic.hint), diagnostic.fix ? " (fixable with --fix)." : ".");
        }
    }
    const auto [noteCount, warningCount, errorCount] = counts;
    return std::format("{}{}: {}, {}, {}{}\n", text, formatCount(report.checkedFileCount, "file"),
                       formatCount(errorCount, "error"), formatCount(warningCount, "warning"),
                       formatCount(noteCount, "note"), noteCount > 0 && !includeNotes ? " (--notes lists them)" : "");
}

std::string formatLintJson(const LintReport& report) {
    return formatJsonLine({{"files", report.checkedFileCount},
                           {"findings", toJsonArray(report.diagnostics, createDiagnosticJson)},
                           {"fixed", toJsonArray(report.fixedDiagnostics, createDiagnosticJson)},
                           {"errors", report.errors}});
}

std::string formatLintSarif(const LintReport& report, bool includeNotes) {
    Json run;
    run["tool"]["driver"] = {
        {"name", "easel"}, {"version", EASEL_VERSION}, {"rules", toJsonArray(getAllRules(), createSarifRule)}};
    run["invocations"][0] = {{"executionSuccessful", report.errors.empty()},
                             {"toolExecutionNotifications", toJsonArray(report.errors, createSarifNotification)}};
    Json& results = run["results"] = Json::array();
    for (const FileDiagnostic& fileDiagnostic : report.diagnostics) {
        if (includeNotes || fileDiagnostic.diagnostic.severity != Severity::Note) {
            results.push_back(createSarifResult(fileDiagnostic));
        }
    }
    return formatJsonLine({{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
                           {"version", "2.1.0"},
                           {"runs", Json::array({std::move(run)})}});
}

} // namespace easel::cli
