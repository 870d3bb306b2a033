#pragma once

#include <optional>

#include "document/command.h"

namespace easel {

enum class Rule : std::uint8_t {
    SecondPass,
    NeverSettles,
    CompetingDrivers,
    BlockedControl,
    SmallTarget,
    TextOverflow,
    MissingGlyph,
    MissingAsset,
    OffScreen,
    OutsideSafeArea,
    MaskEscaped,
    AvoidableBatchBreak,
    NeedlessRaycastTarget,
    BrokenReference,
    TooManyVertices,
    UnshapedText
};

struct RuleInfo {
    std::string_view name;
    std::string_view summary;
};

/// Returns the rules in the order of the `Rule` enumerators.
std::span<const RuleInfo> getAllRules();
std::string_view getRuleName(Rule rule);
std::optional<Rule> findRule(std::string_view name);

/// A note may be intentional; a warning is a defect that players would notice.
enum class Severity : std::uint8_t { Note, Warning, Error };

std::string_view getSeverityName(Severity severity);

/// An edit that resolves a diagnostic without moving anything on the screen. Node ids refer to the document.
struct Fix {
    /// For example, `Disable Raycast Target`.
    std::string label;
    std::vector<std::pair<PropertyRef, Value>> values;
    std::vector<std::pair<DocumentNodeId, std::shared_ptr<const Component>>> newComponents;
};

/// Throws EditError if `fix` cannot be applied to `document`.
Command createFixCommand(Document& document, const Fix& fix);

struct Diagnostic {
    Rule rule{};
    Severity severity{};
    /// `node` is the document node that must change; `relatedNodes` are the other nodes involved.
    DocumentNodeId node = DocumentNodeId::None;
    std::vector<DocumentNodeId> relatedNodes;
    std::string message;
    std::string hint;
    std::optional<Fix> fix;
    /// The screens and locales on which the diagnostic occurs; `message` describes the first. Empty if it occurs on all
    /// of them.
    std::vector<std::string> configurations;
    /// The file line that causes the diagnostic, if it is more precise than the node's line; otherwise 0.
    int line = 0;
};

/// Returns the message, followed by the configurations on which it occurs.
std::string formatDiagnostic(const Diagnostic& diagnostic);

} // namespace easel
