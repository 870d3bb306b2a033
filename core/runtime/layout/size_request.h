#pragma once

#include "runtime/base/geometry.h"

namespace easel {

inline constexpr float kNoMaximum = std::numeric_limits<float>::infinity();

/// The layout sizes that a node requests from its layout group on one axis.
struct SizeRequest {
    float min = 0;
    float preferred = 0;
    float flexible = 0;
    float max = kNoMaximum;

    bool operator==(const SizeRequest&) const = default;
};

/// One component's contribution to its node's SizeRequest. A negative size means unspecified.
struct SizeOffer {
    float min = -1;
    float preferred = -1;
    float flexible = -1;
    float max = -1;
    int priority = 0;
};

/// The interface of a component that provides layout sizes for its node.
class LayoutProvider {
public:
    virtual ~LayoutProvider() = default;

    /// Returns the layout sizes on `axis`. Widths are final before this is called for `AxisY`.
    virtual SizeOffer offer(Axis axis) = 0;
    /// Returns true if the heights must be queried again whenever the node's width changes.
    virtual bool heightDependsOnWidth() const { return false; }
};

} // namespace easel
