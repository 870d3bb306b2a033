#include "runtime/input/selectable.h"

#include "runtime/canvas/canvas_contexts.h"
#include "runtime/graphics/image.h"
#include "runtime/input/event_system.h"
#include "runtime/scene/scene.h"

namespace easel {

bool Selectable::isInteractable() const { return interactable && scene().contexts()[node()].interactable; }

Selectable::State Selectable::getState() const {
    if (!isInteractable()) {
        return State::Disabled;
    }
    if (pressed_ || selected_) {
        return pressed_ ? State::Pressed : State::Selected;
    }
    return hovered_ ? State::Highlighted : State::Normal;
}

bool Selectable::handles(InputKind kind) const {
    using K = InputKind;
    return isAnyOf(kind, {K::Enter, K::Exit, K::Press, K::Release, K::Select, K::Deselect, K::Move});
}

void Selectable::onInput(const InputEvent& event) {
    switch (event.kind) {
    case InputKind::Enter:
    case InputKind::Exit: hovered_ = event.kind == InputKind::Enter; break;
    case InputKind::Select:
    case InputKind::Deselect: selected_ = event.kind == InputKind::Select; break;
    case InputKind::Release: pressed_ = false; break;
    case InputKind::Press:
        pressed_ = true;
        if (isInteractable() && navigation != Navigation::None) {
            scene().events().select(node());
        }
        break;
    case InputKind::Move:
        if (const NodeId nextNode = findNeighbor(event.delta); nextNode != NodeId::None) {
            scene().events().select(nextNode);
        }
        break;
    default: return;
    }
    refreshAfterInput();
}

void Selectable::refreshAfterInput() {
    causedByInput_ = true;
    markDirty(Dirty::Control);
}

void Selectable::onDisable() {
    hovered_ = pressed_ = false;
    if (std::exchange(selected_, false)) {
        scene().events().select(NodeId::None);
    }
    Driver::onDisable();
}

std::optional<Vec2> Selectable::screenToLocalPoint(NodeId target, Vec2 screenPoint) const {
    return scene().localToScreen(target).unprojectPoint(screenPoint);
}

void Selectable::updateDriven() {
    watchNode(node());
    const auto stateIndex = static_cast<std::size_t>(getState());
    if (transition == Transition::ColorTint) {
        const std::array colors{normalColor, highlightedColor, pressedColor, selectedColor, disabledColor};
        driveTint(getTransitionTarget(), colors[stateIndex] * colorMultiplier, fadeDuration);
    } else if (transition == Transition::SpriteSwap) {
        const std::array sprites{
            std::shared_ptr<const Sprite>{}, highlightedSprite, pressedSprite, selectedSprite, disabledSprite};
        watchNode(getTransitionTarget());
        if (auto* image = scene().find<Image>(getTransitionTarget()); image != nullptr && sprites[stateIndex]) {
            driveProperty({image->node(), image, &getMemberProperty<&Image::sprite>()}, AssetPtr{sprites[stateIndex]},
                          kAllParts, false);
        }
    }
    causedByInput_ = false;
}

void Selectable::driveTint(NodeId graphic, Vec4 tint, float fadeSeconds, PartMask parts) {
    watchNode(graphic);
    if (auto* target = scene().find<Graphic>(graphic)) {
        const Vec4 previousTint = target->controlTint;
        const Vec4 displayedTint = target->canvasRenderer().tint;
        driveProperty({graphic, target, &Graphic::getControlTintProperty()}, tint, parts);
        // A new tint applies immediately, unless input caused it.
        if (causedByInput_ && fadeSeconds > 0 && target->controlTint != previousTint) {
            target->crossFadeColor(displayedTint, 0);
            target->crossFadeColor(target->controlTint, fadeSeconds);
        }
    }
}

const ObjectType& Selectable::staticType() {
    using S = Selectable;
    const auto makeTintProperty = [](Property&& property, std::string_view fieldName) {
        return Property{std::move(property)
                            .withKind(property.kind == ValueKind::Float ? property.kind : ValueKind::Color)
                            .withSerializedPath("m_Colors." + std::string{fieldName})
                            .applicableWhen<&S::transition, Transition::ColorTint>()};
    };
    const auto makeSpriteProperty = [](Property&& property, std::string_view fieldName) {
        return Property{std::move(property)
                            .withSerializedPath("m_SpriteState." + std::string{fieldName})
                            .applicableWhen<&S::transition, Transition::SpriteSwap>()};
    };
    const auto makeNavigationProperty = [](Property&& property, std::string_view fieldName) {
        return Property{std::move(property)
                            .withSerializedPath("m_Navigation." + std::string{fieldName})
                            .withTargetType("Selectable")
                            .applicableWhen<&S::navigation, Navigation::Explicit>()};
    };
    static const ObjectType type = describe<S>(
        "Selectable",
        {
            declare<&S::interactable>("interactable", Dirty::Control),
            declare<&S::transition>("transition", Dirty::Control)
                .withChoices({"None", "ColorTint", "SpriteSwap", "Animation"}),
            declare<&S::targetGraphic>("targetGraphic", Dirty::Control).withTargetType("Graphic"),
            makeTintProperty(declare<&S::normalColor>("normalColor", Dirty::Control), "m_NormalColor"),
            makeTintProperty(declare<&S::highlightedColor>("highlightedColor", Dirty::Control), "m_HighlightedColor"),
            makeTintProperty(declare<&S::pressedColor>("pressedColor", Dirty::Control), "m_PressedColor"),
            makeTintProperty(declare<&S::selectedColor>("selectedColor", Dirty::Control), "m_SelectedColor"),
            makeTintProperty(declare<&S::disabledColor>("disabledColor", Dirty::Control), "m_DisabledColor"),
            makeTintProperty(declare<&S::colorMultiplier>("colorMultiplier", Dirty::Control).withRange(1, 5),
                             "m_ColorMultiplier"),
            makeTintProperty(declare<&S::fadeDuration>("fadeDuration").withRange(0), "m_FadeDuration"),
            makeSpriteProperty(declare<&S::highlightedSprite>("highlightedSprite", Dirty::Control),
                               "m_HighlightedSprite"),
            makeSpriteProperty(declare<&S::pressedSprite>("pressedSprite", Dirty::Control), "m_PressedSprite"),
            makeSpriteProperty(declare<&S::selectedSprite>("selectedSprite", Dirty::Control), "m_SelectedSprite"),
            makeSpriteProperty(declare<&S::disabledSprite>("disabledSprite", Dirty::Control), "m_DisabledSprite"),
            declare<&S::navigation>("navigation")
                .withChoices({"None", "Horizontal", "Vertical", "Automatic", "Explicit"})
                .withSerializedPath("m_Navigation.m_Mode"),
            declare<&S::wrapAround>("wrapAround")
                .withSerializedPath("m_Navigation.m_WrapAround")
                .applicableWhen<&S::navigation, Navigation::Horizontal, Navigation::Vertical>(),
            makeNavigationProperty(declare<&S::selectOnUp>("selectOnUp"), "m_SelectOnUp"),
            makeNavigationProperty(declare<&S::selectOnDown>("selectOnDown"), "m_SelectOnDown"),
            makeNavigationProperty(declare<&S::selectOnLeft>("selectOnLeft"), "m_SelectOnLeft"),
            makeNavigationProperty(declare<&S::selectOnRight>("selectOnRight"), "m_SelectOnRight"),
        },
        {.isExclusive = true, .iconName = "hand-index", .displayGroup = DisplayGroup::Common});
    return type;
}

} // namespace easel
