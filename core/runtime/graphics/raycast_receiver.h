#pragma once

#include "runtime/graphics/graphic.h"

namespace easel {

/// A Graphic that receives raycasts and draws nothing.
class RaycastReceiver final : public Graphic {
public:
    static const ObjectType& staticType() {
        static const ObjectType type =
            describe<RaycastReceiver, Graphic>("RaycastReceiver", {}, {.iconName = "bullseye"});
        return type;
    }
    const ObjectType& type() const override { return staticType(); }

protected:
    void onPopulateMesh(VertexHelper& /*mesh*/) override {}
};

} // namespace easel
