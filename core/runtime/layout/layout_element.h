#pragma once

#include "runtime/layout/size_request.h"
#include "runtime/scene/component.h"

namespace easel {

/// Provides authored layout sizes for its node. A negative size means unspecified.
class LayoutElement final : public Component, public LayoutProvider {
public:
    bool ignoreLayout = false;
    float minWidth = -1;
    float minHeight = -1;
    float preferredWidth = -1;
    float preferredHeight = -1;
    float flexibleWidth = -1;
    float flexibleHeight = -1;
    float maxWidth = -1;
    float maxHeight = -1;
    int layoutPriority = 1;

    static const ObjectType& staticType();
    const ObjectType& type() const override { return staticType(); }

    LayoutProvider* asLayoutProvider() override { return this; }
    SizeOffer offer(Axis axis) override;

protected:
    Dirty getDirtyFlags(const Property& property, const Value& previousValue) const override;
};

} // namespace easel
