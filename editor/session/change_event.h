#pragma once

#include <QFlags>

namespace easel::editor {

enum class ChangeType : std::uint8_t {
    /// The value of a property.
    Properties = 1U << 0U,
    /// The hierarchy, the components of a node, or an object's id, raw fields or prefab link.
    Structure = 1U << 1U,
    /// The index of the undo stack. It does not change while the edits of a gesture merge.
    History = 1U << 2U,
    /// The content of an image. Node handles and authored values are unchanged.
    Assets = 1U << 3U,
    /// The document was parsed again, so it has a new storage, new warnings and new raw fields.
    Storage = 1U << 4U,
    /// The screens, the preview language or play mode.
    Previews = 1U << 5U
};

using ChangeTypes = QFlags<ChangeType>;
Q_DECLARE_OPERATORS_FOR_FLAGS(ChangeTypes)

/// Summarizes one edit, undo, redo, reload or preview change. A `DocumentListener` receives the individual changes.
struct ChangeEvent {
    ChangeTypes types;

    bool hasAny(ChangeTypes relevantTypes) const { return types.testAnyFlags(relevantTypes); }
};

} // namespace easel::editor
