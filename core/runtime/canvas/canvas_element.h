#pragma once

#include <cstdint>

namespace easel {

enum class CanvasUpdate : std::uint8_t { PreLayout, Layout, PostLayout, PreRender, LatePreRender };

/// The interface of an object that CanvasUpdateRegistry rebuilds. It must be unregistered before it is destroyed.
class CanvasElement {
public:
    virtual ~CanvasElement() = default;
    virtual void rebuild(CanvasUpdate stage) = 0;

private:
    friend class CanvasUpdateRegistry;

    static constexpr std::uint32_t kNotQueued = 0xFFFFFFFF;
    std::uint32_t graphicQueueIndex_ = kNotQueued;
};

} // namespace easel
