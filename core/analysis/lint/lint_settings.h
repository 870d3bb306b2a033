#pragma once

#include "analysis/lint/diagnostic.h"
#include "analysis/locale/string_table.h"
#include "document/scene_binding.h"

namespace easel {

struct LintLocale {
    std::string name;
    LocalizeFunction translator;
    /// True for a pseudo-locale, whose characters are synthetic and are not checked for missing glyphs.
    bool isPseudo = false;
};

/// Identifies a fix by its rule and the id of the diagnostic's node.
struct FixKey {
    Rule rule{};
    ObjectId node = 0;

    auto operator<=>(const FixKey&) const = default;
};

/// The screens and locales to check a document on, and the diagnostics to suppress.
struct LintSettings {
    static constexpr std::string_view kFileName = "easel-lint.json";

    /// Suppresses a rule for a file or a subtree.
    struct Suppression {
        /// If unset, all rules are suppressed.
        std::optional<Rule> rule;
        /// The id of the subtree's root, or 0 for the entire file.
        ObjectId id = 0;
    };

    std::vector<ScreenParameters> screens;
    /// The locales to check in addition to the authored texts.
    std::vector<LintLocale> locales;
    /// In pixels at 160 DPI or less; it scales with higher DPI. The default is the WCAG 2.2 minimum.
    float minTargetSize = 24;
    /// Overrides the severity of a rule. `std::nullopt` disables the rule.
    std::map<Rule, std::optional<Severity>> severityOverrides;
    std::vector<Suppression> suppressions;
    /// The fixes that are removed from diagnostics because they are unsafe.
    std::set<FixKey> unsafeFixes;
    /// Warnings about the settings themselves, such as a skipped column of the string table.
    std::vector<std::string> warnings;

    /// Applies the host canvas and the preview state to the scene that is checked. May be empty.
    std::function<void(SceneBinding&)> configurePreview;

    void addPseudoLocale(float expansionRatio);
    /// Adds the locales in `names`, or all locales of `table` if `names` is empty. Throws FileError.
    void addLocales(const StringTable& table, std::span<const std::string> names = {});
};

/// Returns the nearest settings file in the directory of `documentPath` or an ancestor directory, if any.
std::optional<std::filesystem::path> findLintSettings(const std::filesystem::path& documentPath);

/// Returns the settings in `settingsFile` that apply to `documentPath`. Throws FileError.
LintSettings readLintSettings(const std::filesystem::path& settingsFile, const std::filesystem::path& documentPath,
                              StringTableCache& tables);

// Both functions add an entry to `settingsFile`, creating the file if necessary. They throw FileError.

void suppressRule(const std::filesystem::path& settingsFile, Rule rule);
void suppressRuleOnNode(const std::filesystem::path& settingsFile, Rule rule, const std::filesystem::path& documentPath,
                        ObjectId node, const std::string& nodePath);

} // namespace easel
