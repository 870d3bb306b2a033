#pragma once

#include "runtime/base/node_id.h"

namespace easel {

class Component;
struct Property;

/// The kind of a life cycle event. The name matches uGUI's where uGUI has an equivalent.
enum class EventKind : std::uint8_t {
    SetProperty, ///< `property` is written. `component` is null for a Node or RectTransform property.
    SetParent,   ///< `relatedNode` is the new parent.
    SetScreen,   ///< The screen size or the scene settings changed.
    OnEnable,
    OnDisable,
    OnRectTransformDimensionsChange,
    OnBeforeTransformParentChanged,
    OnTransformParentChanged,
    OnCanvasHierarchyChanged,
    OnDidApplyAnimationProperties,
    OnCullingChanged,
    CacheCanvas,       ///< `relatedNode` is the new canvas. The Graphic still references its previous canvas.
    RegisterGraphic,   ///< `relatedNode` is the canvas.
    UnregisterGraphic, ///< `relatedNode` is the canvas.
    SetTint,
    SetAllDirty,
    SetLayoutDirty,
    SetVerticesDirty,
    SetMaterialDirty,
    SetBatchesDirty, ///< Once per canvas per frame. `relatedNode` is the moved or culled node, if any.
    QueueLayoutRoot, ///< `relatedNode` is the node that was marked for rebuild.
    RebuildLayout,   ///< uGUI would rebuild this layout root at this point.
    UpdateDriven,    ///< `component` computes the properties that it drives.
    UpdateGeometry,
    UpdateMaterial,
    Rebatch,
    // The remaining events are specific to Easel and have no uGUI equivalent.
    RerasterizeText, ///< A text is displayed at a different magnification.
    Measure,
    Place,
    PlaceChildren
};

/// The phases of a frame, in execution order.
enum class Phase : std::uint8_t { PreLayout, Layout, PostLayout, Cull, PreRender, LatePreRender, Batching };
inline constexpr std::size_t kPhaseCount = 7;

struct Event {
    EventKind kind;
    NodeId node;
    NodeId relatedNode = NodeId::None;
    const Component* component = nullptr;
    const Property* property = nullptr;

    bool operator==(const Event&) const = default;
};

class SceneObserver {
public:
    virtual ~SceneObserver() = default;
    virtual void onEvent(const Event& event) = 0;
    /// Called when an event ends, after all events nested in it have ended.
    virtual void onEventEnd() {}
    virtual void onPhase(Phase /*phase*/) {}
    virtual void onPhaseEnd(Phase /*phase*/) {}
};

/// Reports an event for the duration of a scope. Events reported during its lifetime are nested in it as its effects.
class EventScope {
public:
    EventScope() = default;
    EventScope(SceneObserver& observer, const Event& event) : observer_(&observer) { observer.onEvent(event); }
    ~EventScope() {
        if (observer_ != nullptr) [[unlikely]] {
            observer_->onEventEnd();
        }
    }
    EventScope(const EventScope&) = delete;
    EventScope& operator=(const EventScope&) = delete;

private:
    SceneObserver* observer_ = nullptr;
};

} // namespace easel
