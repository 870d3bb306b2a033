#pragma once

#include "document/scene_binding.h"

namespace easel {

/// Values that a game sets at run time. Nodes, properties and values are written as for `easel set`.
struct PreviewState {
    struct Assignment {
        std::string node;
        std::string property;
        std::string value;
    };
    /// Appends `count` copies of `prefab` to `node`. The assignments of `rows` apply to them in turn, and repeat.
    struct ListFill {
        std::string node;
        std::string prefab;
        int count = 0;
        std::vector<std::vector<Assignment>> rows;
    };
    static constexpr int kMaxRowCount = 1000;

    std::vector<Assignment> assignments;
    std::vector<ListFill> lists;
};

/// Applies `state` to the scene of `binding`. Throws `EditError` or `FileError` if an entry does not fit the document.
void applyPreviewState(SceneBinding& binding, const PreviewState& state);

/// Returns the state that makes `savedDocument` look like `editedDocument`, a later snapshot of it. Throws `EditError`
/// if they differ in anything but values and added prefab instances.
PreviewState createStateFromEdits(const Document& savedDocument, const Document& editedDocument);

} // namespace easel
