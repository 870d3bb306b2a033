#pragma once

#include <span>

#include "tools/handle.h"

namespace easel::editor {

/// A mode of the viewport, which determines the handles of the selection. Tools have no state: a drag keeps its state
/// in its `DragHandler`.
class Tool {
public:
    /// The tool's action in the View menu and the toolbar.
    struct Description {
        QString name;
        QString text;
        QString shortcut;
        QString iconName;
    };

    virtual ~Tool() = default;

    virtual Description getDescription() const = 0;
    /// Appends the handles of the selection, in descending priority. The active node is pickable.
    virtual void addHandles(const ToolContext& context, Handles& handles) const = 0;
    /// Returns true if the left button pans the view instead of selecting.
    virtual bool pansView() const { return false; }
};

/// Returns the tools in toolbar order.
std::span<const Tool* const> getTools();

/// Returns the handles of the current tool and of the guides.
Handles collectHandles(const ToolContext& context);

} // namespace easel::editor
