#pragma once

#include <string_view>

#include "runtime/base/geometry.h"
#include "runtime/base/node_id.h"

namespace easel {

enum class InputKind : std::uint8_t {
    // These events are sent to the node under the pointer and to each of its ancestors.
    Enter,
    Exit,
    // These events are sent to the nearest node that handles them, searching from the node under the pointer up through
    // its ancestors.
    Press,
    Release,
    Click,
    PrepareDrag, ///< Sent on a press that may become a drag.
    BeginDrag,
    Drag,
    EndDrag,
    Scroll,
    // These events are sent to the selected node.
    Select,
    Deselect,
    Move,
    Submit,
    Cancel, ///< Bubbles up to the nearest ancestor that handles it.
    Key,    ///< A node that handles `Key` receives raw keys instead of `Move`, `Submit` and `Cancel`.
    Text
};

enum class Key : std::uint8_t { Left, Right, Up, Down, Enter, Escape, Backspace, Delete, Home, End, SelectAll };

struct InputEvent {
    InputKind kind{};
    /// The current and the pressed pointer position, in screen pixels.
    Vec2 position{0};
    Vec2 pressPosition{0};
    /// The wheel movement in notches for `Scroll`, or the direction for `Move`. Positive y is up.
    Vec2 delta{0};
    /// The topmost node under the pointer.
    NodeId hitNode = NodeId::None;
    Key key{};
    bool shift = false;
    /// The entered text, in UTF-8.
    std::string_view text;
};

/// The interface of a component that handles input events.
class EventHandler {
public:
    virtual ~EventHandler() = default;

    virtual bool handles(InputKind kind) const = 0;
    virtual void onInput(const InputEvent& event) = 0;
    /// Returns true if a drag starts at the first pointer movement instead of after `EventSystem::dragThreshold`.
    virtual bool ignoresDragThreshold() const { return false; }
};

constexpr bool isAnyOf(InputKind kind, std::initializer_list<InputKind> kinds) {
    return std::find(kinds.begin(), kinds.end(), kind) != kinds.end();
}

} // namespace easel
