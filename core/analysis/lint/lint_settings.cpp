#include "analysis/lint/lint_settings.h"

#include <charconv>

#include <nlohmann/json.hpp>

#include "analysis/text_format.h"
#include "base/file_io.h"
#include "base/strings.h"
#include "base/translation.h"
#include "document/scene_binding.h"

namespace easel {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::ordered_json;

Json parseSettingsJson(const fs::path& path) {
    const std::string text = readFile(path);
    requirePlainText(path, text);
    try {
        return Json::parse(text);
    } catch (const Json::parse_error& error) {
        throw FileError(path, computeLineNumber(text, std::min(error.byte, text.size())),
                        Core::tr("this is not valid JSON"),
                        Core::tr("Check for a missing or extra comma, quote or bracket"));
    } catch (const Json::out_of_range&) {
        throw FileError(path, 0, Core::tr("a number is too large"), Core::tr("Use a smaller number"));
    }
}

class LintSettingsReader {
public:
    LintSettingsReader(fs::path file, const fs::path& documentPath, StringTableCache& tables)
        : file_(std::move(file)), documentPath_(resolveRealPath(documentPath)), tables_(tables) {}

    LintSettings read(const Json& root) {
        validateKeys(root, Core::tr("the file"),
                     {"screens", "pseudo", "strings", "stringsEncoding", "smallestTarget", "rules", "ignore"});
        for (const Json& screen : readArray(root, "screens")) {
            readScreen(screen);
        }
        if (root.contains("pseudo")) {
            settings_.addPseudoLocale(readNumber(root["pseudo"], "pseudo", 0, 1000) / 100);
        }
        if (root.contains("strings")) {
            settings_.addLocales(
                tables_.getTable(readPath(root["strings"], "strings"),
                                 readString(root.value("stringsEncoding", Json("")), "stringsEncoding")));
        }
        if (root.contains("smallestTarget")) {
            settings_.minTargetSize = readNumber(root["smallestTarget"], "smallestTarget", 0, 1000);
        }
        readSeverityOverrides(root.value("rules", Json::object()));
        for (const Json& suppression : readArray(root, "ignore")) {
            readSuppression(suppression);
        }
        return std::move(settings_);
    }

private:
    [[noreturn]] void throwInvalidSetting(std::string_view subject, const std::string& hint) const {
        throw FileError(file_, 0, Core::tr("%1 is invalid", subject), hint);
    }

    void validateKeys(const Json& object, std::string_view subject,
                      std::initializer_list<std::string_view> keys) const {
        const std::string hint = Core::tr("Specify an object with any of the keys %1", joinStrings(keys, ", "));
        if (!object.is_object()) {
            throwInvalidSetting(subject, hint);
        }
        for (const auto& entry : object.items()) {
            if (!std::ranges::contains(keys, entry.key())) {
                throwInvalidSetting(Core::tr("`%1` in %2", entry.key(), subject), hint);
            }
        }
    }

    Json readArray(const Json& root, const char* key) const {
        Json array = root.value(key, Json::array());
        if (!array.is_array()) {
            throwInvalidSetting(key, Core::tr("Specify an array"));
        }
        return array;
    }

    std::string readString(const Json& value, std::string_view subject) const {
        if (!value.is_string()) {
            throwInvalidSetting(subject, Core::tr("Specify a string"));
        }
        return value.get<std::string>();
    }

    fs::path readPath(const Json& value, std::string_view subject) const {
        std::string name = readString(value, subject);
        if (name.contains('*')) {
            throwInvalidSetting(Core::tr("the wildcard in `%1`", name), Core::tr("Specify one file or directory"));
        }
        std::ranges::replace(name, '\\', '/');
        return file_.parent_path() / name;
    }

    float readNumber(const Json& value, std::string_view subject, double minimum, double maximum) const {
        if (!value.is_number() || value.get<double>() < minimum || value.get<double>() > maximum) {
            throwInvalidSetting(subject, Core::tr("Specify a number from %1 to %2", minimum, maximum));
        }
        return value.get<float>();
    }

    template <class Vector>
    Vector readPixelVector(const Json& value, std::string_view subject, double minimum) const {
        if (!value.is_array() || std::ssize(value) != Vector::length()) {
            throwInvalidSetting(subject, Core::tr("Specify an array of %1 numbers", Vector::length()));
        }
        Vector result{};
        for (int part = 0; part < Vector::length(); ++part) {
            result[part] = readNumber(value[static_cast<std::size_t>(part)], subject, minimum, kMaxScreenDimension);
        }
        return result;
    }

    Rule parseRule(const std::string& name) const {
        const std::optional<Rule> matchedRule = findRule(name);
        if (!matchedRule) {
            std::vector<std::string_view> names(getAllRules().size());
            std::ranges::transform(getAllRules(), names.begin(), &RuleInfo::name);
            throwInvalidSetting(Core::tr("the rule `%1`", name),
                                Core::tr("Specify one of %1", joinStrings(names, ", ")));
        }
        return *matchedRule;
    }

    void readScreen(const Json& screen) {
        validateKeys(screen, Core::tr("a screen"), {"size", "insets", "dpi"});
        settings_.screens.push_back(
            {readPixelVector<Vec2>(screen.value("size", Json{}), Core::tr("a screen's size"), 1),
             readPixelVector<Vec4>(screen.value("insets", Json{0, 0, 0, 0}), Core::tr("a screen's insets"), 0),
             readNumber(screen.value("dpi", Json(0)), Core::tr("a screen's dpi"), 0, 10000)});
    }

    void readSeverityOverrides(const Json& rules) {
        if (!rules.is_object()) {
            throwInvalidSetting("rules", Core::tr("Specify an object that maps each rule to a level"));
        }
        for (const auto& entry : rules.items()) {
            const std::string level = readString(entry.value(), entry.key());
            std::optional<Severity>& severity = settings_.severityOverrides[parseRule(entry.key())];
            for (const Severity candidate : {Severity::Note, Severity::Warning, Severity::Error}) {
                severity = level == getSeverityName(candidate) ? candidate : severity;
            }
            if (!severity && level != "off") {
                throwInvalidSetting(Core::tr("the level `%1`", level), Core::tr("Specify off, note, warning or error"));
            }
        }
    }

    void readSuppression(const Json& entry) {
        validateKeys(entry, Core::tr("an entry of ignore"), {"file", "id", "rule", "node", "reason"});
        LintSettings::Suppression suppression;
        if (entry.contains("rule")) {
            suppression.rule = parseRule(readString(entry["rule"], "rule"));
        }
        if (entry.contains("id")) {
            const std::string id = readString(entry["id"], "id");
            const char* end = id.data() + id.size();
            if (std::from_chars(id.data(), end, suppression.id).ptr != end || suppression.id == 0) {
                throwInvalidSetting(Core::tr("the id `%1`", id), Core::tr("Specify an id that `easel inspect` lists"));
            }
        } else if (entry.contains("node")) {
            throwInvalidSetting(Core::tr("an entry of ignore with no id"),
                                Core::tr("Specify the node's `id`; `node` is only informational"));
        }
        const fs::path scope = resolveRealPath(readPath(entry.value("file", Json{}), Core::tr("an entry's file")));
        if (isWithinDirectory(documentPath_, scope)) {
            settings_.suppressions.push_back(suppression);
        }
    }

    fs::path file_;
    fs::path documentPath_;
    StringTableCache& tables_;
    LintSettings settings_;
};

template <class Modifier>
void updateSettingsFile(const fs::path& file, const Modifier& modify) {
    Json root = fs::exists(file) ? parseSettingsJson(file) : Json::object();
    StringTableCache tables;
    LintSettingsReader{file, file, tables}.read(root);
    modify(root);
    writeFileAtomically(file, root.dump(2, ' ', false, Json::error_handler_t::replace) + "\n");
}

} // namespace

void LintSettings::addPseudoLocale(float expansionRatio) {
    locales.push_back(
        {"pseudo +" + formatShortNumber(100 * expansionRatio) + "%", createPseudoTranslator(expansionRatio), true});
}

void LintSettings::addLocales(const StringTable& table, std::span<const std::string> names) {
    if (names.empty()) {
        for (const std::size_t column : table.localeColumns()) {
            locales.push_back({table.getHeading(column), table.createTranslator(column)});
        }
        if (std::string warning = table.describeSkippedColumns(); !warning.empty()) {
            warnings.push_back(std::move(warning));
        }
    }
    for (const std::string& name : names) {
        const std::size_t column = table.findColumn(name);
        locales.push_back({table.getHeading(column), table.createTranslator(column)});
    }
}

std::optional<fs::path> findLintSettings(const fs::path& documentPath) {
    std::error_code ignoredError;
    for (fs::path directory = fs::absolute(documentPath).lexically_normal(); directory.has_relative_path();) {
        directory = directory.parent_path();
        if (fs::is_regular_file(directory / LintSettings::kFileName, ignoredError)) {
            return directory / LintSettings::kFileName;
        }
    }
    return std::nullopt;
}

LintSettings readLintSettings(const fs::path& settingsFile, const fs::path& documentPath, StringTableCache& tables) {
    return LintSettingsReader{settingsFile, documentPath, tables}.read(parseSettingsJson(settingsFile));
}

void suppressRule(const fs::path& settingsFile, Rule rule) {
    updateSettingsFile(settingsFile, [&](Json& root) { root["rules"][std::string{getRuleName(rule)}] = "off"; });
}

void suppressRuleOnNode(const fs::path& settingsFile, Rule rule, const fs::path& documentPath, ObjectId node,
                        const std::string& nodePath) {
    updateSettingsFile(settingsFile, [&](Json& root) {
        root["ignore"].push_back(
            {{"file", resolveRealPath(documentPath)
                          .lexically_proximate(resolveRealPath(settingsFile).parent_path())
                          .generic_string()},
             {"id", std::to_string(node)},
             {"node", nodePath},
             {"rule", getRuleName(rule)}});
    });
}

} // namespace easel
