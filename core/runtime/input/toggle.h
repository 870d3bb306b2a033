#pragma once

#include "runtime/input/button.h"

namespace easel {

/// Ensures that at most one of the Toggles that reference this group is on.
class ToggleGroup final : public Component {
public:
    bool allowSwitchOff = false;

    static const ObjectType& staticType();
    const ObjectType& type() const override { return staticType(); }
};

/// A check box. Its check mark, `graphic`, is visible only while `isOn` is true.
class Toggle final : public Clickable {
public:
    enum class Effect : std::uint8_t { None, Fade };

    bool isOn = false;
    Effect toggleTransition = Effect::Fade;
    NodeId graphic = NodeId::None;
    NodeId group = NodeId::None;
    Signal<bool> onValueChanged;

    static const ObjectType& staticType();
    const ObjectType& type() const override { return staticType(); }

    /// Sets `isOn` as a click does: applies the rules of `group` and emits `onValueChanged`.
    void setOn(bool on);

protected:
    void updateDriven() override;
    void activate() override { setOn(!isOn); }

private:
    /// Returns the other live Toggles in `group` that are on.
    std::vector<Toggle*> findOtherCheckedToggles();
    void applyState(bool on);
};

} // namespace easel
