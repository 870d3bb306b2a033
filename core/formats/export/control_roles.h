#pragma once

#include <map>

#include "formats/export/export_layout.h"

namespace easel {

class InputField;
class Toggle;

/// The role that a node has in the controls that reference it.
struct ControlRole {
    /// The InputField whose text is this node.
    const InputField* field = nullptr;
    /// The ScrollRect whose content is this node.
    const ScrollRect* scrollRect = nullptr;
    /// The Toggle on another node whose check mark is this node.
    const Toggle* toggle = nullptr;
    /// True for the check mark of any Toggle, including one on this node.
    bool isCheckMark = false;
    /// True for the placeholder of an InputField whose text is an enabled graphic on another node.
    bool isPlaceholder = false;
};

/// Maps nodes to their roles in controls.
class ControlRoles {
public:
    /// Records the nodes that the enabled controls of `node` reference. Reports a ScrollRect that cannot be exported.
    void addControls(ExportLayout& layout, NodeId node);

    ControlRole getRole(NodeId node) const { return roles_.contains(node) ? roles_.at(node) : ControlRole{}; }
    const std::map<NodeId, ControlRole>& rolesByNode() const { return roles_; }

private:
    std::map<NodeId, ControlRole> roles_;
};

} // namespace easel
