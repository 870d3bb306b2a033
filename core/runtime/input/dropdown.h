#pragma once

#include "runtime/input/button.h"

namespace easel {

/// Displays the selected option, and opens a copy of `listTemplate` for selecting another option.
class Dropdown : public Clickable {
public:
    /// The inactive list template. It has one item: a Toggle whose subtree contains `itemText` or `itemImage`.
    NodeId listTemplate = NodeId::None;
    NodeId captionText = NodeId::None;
    NodeId captionImage = NodeId::None;
    NodeId itemText = NodeId::None;
    NodeId itemImage = NodeId::None;
    int value = 0;
    OptionList options;
    Signal<int> onValueChanged;

    static const ObjectType& staticType();
    const ObjectType& type() const override { return staticType(); }

    /// Selects the option at `index` as a click does, and emits `onValueChanged` if the selection changes.
    void setValue(int index);
    /// Opens the list. Does nothing if `listTemplate` has no item.
    void show();
    void hide();
    bool isExpanded() const { return expanded_; }
    /// Returns the item nodes of the open list, or an empty span if the list is closed.
    std::span<const NodeId> items() const { return std::span{items_}.first(expanded_ ? visibleItemCount_ : 0); }

    bool handles(InputKind kind) const override {
        return (kind == InputKind::Cancel && expanded_) || Clickable::handles(kind);
    }
    void onInput(const InputEvent& event) override;
    void onDisable() override;

protected:
    void updateDriven() override;
    void activate() override { show(); }
    void forgetNodes(const std::function<bool(NodeId)>& isDestroyed) override;

private:
    /// Returns `value` clamped to a valid index of `options`, or -1 if `options` is empty.
    int getSelectedIndex() const { return std::min(std::max(value, 0), static_cast<int>(options.size()) - 1); }

    // dropdown_list.cpp
    NodeId findTemplateItem() const;
    void createList(NodeId templateItem);
    void populateItems(NodeId templateItem);
    void layOutList(NodeId templateItem);
    void setListVisible(bool visible);

    // The list is created when it is first opened, and is reused afterwards.
    NodeId list_ = NodeId::None;
    NodeId blocker_ = NodeId::None;
    std::vector<NodeId> items_;
    std::size_t visibleItemCount_ = 0;
    bool expanded_ = false;
};

class TmpDropdown final : public Dropdown {
public:
    static const ObjectType& staticType();
    const ObjectType& type() const override { return staticType(); }
};

} // namespace easel
