#pragma once

#include <functional>

#include "document/document.h"

namespace easel {

/// Describes one difference between an export and its source document.
struct ExportNote {
    enum class Kind : std::uint8_t {
        /// The item is exported, but its appearance or behavior differs.
        Approximated,
        /// The item is correct at the export size, but does not adapt to other screen sizes.
        Baked,
        Omitted,
        /// The item comes from a file outside the project, which the user may not intend to distribute.
        External
    };

    Kind kind = Kind::Approximated;
    /// The id of the node. It is 0, and `path` is empty, if the note applies to the entire document.
    ObjectId id = 0;
    std::string path;
    std::string message;
};

/// Returns `approximated`, `baked`, `left out` or `external`.
std::string_view getKindName(ExportNote::Kind kind);

class ExportReport {
public:
    /// Adds a note on the document node `node`, or on the entire document for `NodeId::None`. Ignores a duplicate note.
    void addNote(const Document& document, DocumentNodeId node, ExportNote::Kind kind, std::string message);
    const std::vector<ExportNote>& notes() const { return notes_; }

private:
    std::vector<ExportNote> notes_;
    std::set<std::pair<DocumentNodeId, std::string>> reportedMessages_;
};

/// Adds an `Omitted` note for each unknown script, and each component with event calls, on the nodes that contain UI.
void reportScriptsAndEventCalls(const Document& document, ExportReport& report);
/// Adds a note for each Text with a null font, which draws nothing in Unity. It is for target formats in which a null
/// font selects the built-in font.
void reportNullFonts(const Document& document, ExportReport& report);
/// Adds a note for each text whose shaping differs between Unity and Easel's own formats.
void reportShapingDifferences(const Document& document, ExportReport& report);

/// Adds an `Omitted` note for the root of each subtree that contains no UI.
void reportNodesWithoutUi(const Document& document, ExportReport& report);

} // namespace easel
