#pragma once

#include "runtime/base/signal.h"
#include "runtime/graphics/texture.h"
#include "runtime/input/input_event.h"
#include "runtime/scene/drivers.h"

namespace easel {

/// The base class of controls. It displays its state on a Graphic, accepts focus, and moves focus with the arrow keys.
class Selectable : public Driver, public EventHandler {
public:
    enum class Transition : std::uint8_t { None, ColorTint, SpriteSwap, Animation };
    enum class Navigation : std::uint8_t { None, Horizontal, Vertical, Automatic, Explicit };
    enum class State : std::uint8_t { Normal, Highlighted, Pressed, Selected, Disabled };

    bool interactable = true;
    Transition transition = Transition::ColorTint;
    NodeId targetGraphic = NodeId::None;
    Vec4 normalColor{1};
    Vec4 highlightedColor{Vec3{0.9607843F}, 1};
    Vec4 pressedColor{Vec3{0.78431374F}, 1};
    Vec4 selectedColor{Vec3{0.9607843F}, 1};
    Vec4 disabledColor{Vec3{0.78431374F}, 0.5019608F};
    float colorMultiplier = 1;
    float fadeDuration = 0.1F;
    std::shared_ptr<const Sprite> highlightedSprite;
    std::shared_ptr<const Sprite> pressedSprite;
    std::shared_ptr<const Sprite> selectedSprite;
    std::shared_ptr<const Sprite> disabledSprite;
    Navigation navigation = Navigation::Automatic;
    bool wrapAround = false;
    NodeId selectOnUp = NodeId::None;
    NodeId selectOnDown = NodeId::None;
    NodeId selectOnLeft = NodeId::None;
    NodeId selectOnRight = NodeId::None;

    static const ObjectType& staticType();
    const ObjectType& type() const override { return staticType(); }

    /// Returns true if both `interactable` and the inherited CanvasGroup state allow interaction.
    bool isInteractable() const;
    /// Returns the node that transitions apply to: `targetGraphic` or, as in uGUI, the control's own node if that is
    /// `NodeId::None`.
    NodeId getTransitionTarget() const { return targetGraphic != NodeId::None ? targetGraphic : node(); }
    State getState() const;
    /// Returns the control that navigation in `direction` selects, or `NodeId::None` if there is none.
    NodeId findNeighbor(Vec2 direction) const;

    EventHandler* asEventHandler() override { return this; }
    bool handles(InputKind kind) const override;
    void onInput(const InputEvent& event) override;
    void onDisable() override;

protected:
    void updateDriven() override;
    /// Drives the tint of `graphic`. It fades over `fadeSeconds` only if input caused the change; after an edit it
    /// applies immediately.
    void driveTint(NodeId graphic, Vec4 tint, float fadeSeconds, PartMask parts = kAllParts);
    void refreshAfterInput();

    /// Converts `screenPoint` to the local space of `target`.
    std::optional<Vec2> screenToLocalPoint(NodeId target, Vec2 screenPoint) const;

private:
    NodeId findNearestInDirection(Vec2 direction) const;

    bool hovered_ = false;
    bool pressed_ = false;
    bool selected_ = false;
    bool causedByInput_ = false;
};

} // namespace easel
