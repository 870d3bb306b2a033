#include "runtime/input/toggle.h"

#include "runtime/scene/scene.h"

namespace easel {
namespace {

constexpr float kFadeSeconds = 0.1F;

} // namespace

void Toggle::updateDriven() {
    constexpr PartMask alphaMask = toPartMask(3);
    driveTint(graphic, Vec4{1, 1, 1, isOn ? 1 : 0}, toggleTransition == Effect::Fade ? kFadeSeconds : 0, alphaMask);
    Clickable::updateDriven();
}

std::vector<Toggle*> Toggle::findOtherCheckedToggles() {
    std::vector<Toggle*> checkedToggles;
    scene().tree().visitSubtree(NodeId::Top, [&](NodeId candidateNode) {
        if (auto* otherToggle = scene().findLive<Toggle>(candidateNode);
            otherToggle != nullptr && otherToggle != this && otherToggle->group == group && otherToggle->isOn) {
            checkedToggles.push_back(otherToggle);
        }
    });
    return checkedToggles;
}

void Toggle::setOn(bool on) {
    if (on == isOn) {
        return;
    }
    if (const auto* toggleGroup = isLive() ? scene().findLive<ToggleGroup>(group) : nullptr) {
        const std::vector<Toggle*> checkedToggles = findOtherCheckedToggles();
        if (!on && checkedToggles.empty() && !toggleGroup->allowSwitchOff) {
            return;
        }
        for (Toggle* otherToggle : on ? checkedToggles : std::vector<Toggle*>{}) {
            otherToggle->applyState(false);
        }
    }
    applyState(on);
}

void Toggle::applyState(bool on) {
    set<&Toggle::isOn>(on);
    refreshAfterInput();
    onValueChanged(on);
}

const ObjectType& Toggle::staticType() {
    static const ObjectType type = describe<Toggle, Selectable>(
        "Toggle",
        {
            declare<&Toggle::isOn>("isOn", Dirty::Control),
            declare<&Toggle::toggleTransition>("toggleTransition")
                .withChoices({"None", "Fade"})
                .withSerializedPath("toggleTransition"),
            declare<&Toggle::graphic>("graphic", Dirty::Control)
                .withTargetType("Graphic")
                .withSerializedPath("graphic"),
            declare<&Toggle::group>("group").withTargetType("ToggleGroup"),
        },
        {.iconName = "toggle-on"});
    return type;
}

const ObjectType& ToggleGroup::staticType() {
    static const ObjectType type =
        describe<ToggleGroup>("ToggleGroup", {declare<&ToggleGroup::allowSwitchOff>("allowSwitchOff")},
                              {.isExclusive = true, .iconName = "ui-checks-grid"});
    return type;
}

} // namespace easel
