// Implements a Graphic's tint and its cross-fades.
#include <glm/common.hpp>

#include "runtime/canvas/compositor.h"
#include "runtime/graphics/graphic.h"
#include "runtime/scene/scene.h"

namespace easel {

void Graphic::setTint(Vec4 tint) {
    if (std::exchange(renderer_.tint, tint) != tint && isLive()) {
        const EventScope eventScope = scene().reportEvent(EventKind::SetTint, node());
        scene().compositor().markMeshChanged(canvas_, node());
    }
}

void Graphic::crossFadeColor(Vec4 target, float seconds, bool useAlpha) {
    target.a = useAlpha ? target.a : renderer_.tint.a;
    fade_ = nullptr;
    if (seconds > 0 && isLive() && target != renderer_.tint) {
        fade_ = std::make_shared<Fade>(Fade{renderer_.tint, target, seconds});
        scene().startTicking(*this);
    } else {
        setTint(target);
    }
}

void Graphic::crossFadeAlpha(float alpha, float seconds) { crossFadeColor({Vec3{renderer_.tint}, alpha}, seconds); }

bool Graphic::tick(float seconds) {
    if (!fade_) {
        return false;
    }
    fade_->elapsed += seconds;
    const bool isFading = fade_->elapsed < fade_->duration;
    setTint(isFading ? glm::mix(fade_->startTint, fade_->endTint, fade_->elapsed / fade_->duration) : fade_->endTint);
    fade_ = isFading ? fade_ : nullptr;
    return isFading;
}

const Property& Graphic::getControlTintProperty() {
    static const Property property = declare<&Graphic::controlTint>("controlTint").withKind(ValueKind::Color);
    return property;
}

void Graphic::onPropertyWritten(const Property& property) {
    if (&property == &getControlTintProperty()) {
        crossFadeColor(controlTint, 0);
    }
}

} // namespace easel
