#pragma once

#include "runtime/input/selectable.h"

namespace easel {

/// The base of controls that are activated by a click or the Enter key.
class Clickable : public Selectable {
public:
    bool handles(InputKind kind) const override {
        return kind == InputKind::Click || kind == InputKind::Submit || Selectable::handles(kind);
    }

    void onInput(const InputEvent& event) override {
        if ((event.kind == InputKind::Click || event.kind == InputKind::Submit) && isInteractable()) {
            activate();
        } else {
            Selectable::onInput(event);
        }
    }

protected:
    virtual void activate() = 0;
};

class Button final : public Clickable {
public:
    Signal<> onClick;

    static const ObjectType& staticType() {
        static const ObjectType type = describe<Button, Selectable>("Button", {});
        return type;
    }
    const ObjectType& type() const override { return staticType(); }

protected:
    void activate() override { onClick(); }
};

} // namespace easel
