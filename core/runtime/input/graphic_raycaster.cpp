#include "runtime/input/graphic_raycaster.h"

#include <unordered_map>

#include "runtime/canvas/canvas.h"
#include "runtime/canvas/canvas_contexts.h"
#include "runtime/graphics/graphic.h"
#include "runtime/graphics/raycast_filter.h"
#include "runtime/scene/scene.h"
#include "runtime/scene/subtree_index.h"
#include "runtime/scene/transforms.h"

namespace easel {
namespace {

bool isFrontFacing(const Scene& scene, NodeId node) {
    Vec4 rotation = kNoRotation;
    const Canvas& root = scene.contexts().getRootCanvas(node);
    const bool mayTilt = scene.transforms().mayBeOutsideRootPlane(node);
    for (; mayTilt && node != root.node(); node = scene.tree().parent(node)) {
        if (const Vec4& localRotation = scene.rectTransform(node).localRotation; Vec3{localRotation} != Vec3{0}) {
            rotation = combineRotations(localRotation, rotation);
        }
    }
    // A world-space canvas can be viewed from behind, which reverses its winding order on the screen.
    const std::array<Vec2, 4> screenCorners = root.view().toScreen.mapCorners({Vec2{0}, Vec2{1}});
    const Vec2 right = screenCorners[3] - screenCorners[0];
    const Vec2 up = screenCorners[1] - screenCorners[0];
    return (1 - 2 * (rotation.x * rotation.x + rotation.y * rotation.y) > 0) == (right.x * up.y >= right.y * up.x);
}

bool isPointInView(const Canvas::View& view, Vec2 point, int display) {
    return view.display == display && view.viewport.contains(point);
}

bool isOnScreen(const Scene& scene, Vec2 point) { return Box{Vec2{0}, scene.screenSize()}.contains(point); }

/// Runs the per-Graphic hit tests of `raycaster` on `graphic`, and returns the first reason for rejection, if any.
RaycastTestResult testGraphicHit(const GraphicRaycaster& raycaster, const Graphic& graphic,
                                 RaycastFilterCache& filterCache) {
    const Scene& scene = graphic.scene();
    if (!graphic.raycastTarget) {
        return {RaycastRejection::NotRaycastTarget};
    }
    if (graphic.canvasRenderer().culled) {
        return {RaycastRejection::Culled};
    }
    if (!containsScreenPoint(scene, graphic.node(), filterCache.point(), graphic.raycastPadding)) {
        return {RaycastRejection::Outside};
    }
    if (raycaster.ignoreReversedGraphics && !isFrontFacing(scene, graphic.node())) {
        return {RaycastRejection::Reversed};
    }
    const Component* filter = filterCache.findRejectingFilter(graphic);
    return {filter != nullptr ? RaycastRejection::Filtered : RaycastRejection::None, filter};
}

/// Traverses the hierarchy front to back for one ray, skipping subtrees whose bounds the ray does not intersect.
class RayTraversal {
public:
    /// If `raycaster` is null, the traversal implements `RaycastMode::Editing` and includes every canvas.
    RayTraversal(const Scene& scene, RaycastFilterCache& filterCache, int display, const GraphicRaycaster* raycaster,
                 std::vector<RaycastResult>& results)
        : scene_(scene), filterCache_(filterCache), display_(display), raycaster_(raycaster), results_(results) {}

    void traverseCanvas(NodeId node) {
        const Canvas::View& view = scene_.contexts().getRootCanvas(node).view();
        isInRootView_ = isPointInView(view, filterCache_.point(), display_);
        const std::optional<Vec2> rootSpacePoint = view.toScreen.unprojectPoint(filterCache_.point());
        rootSpaceBox_ = rootSpacePoint ? Box{*rootSpacePoint, *rootSpacePoint} : Box::infinite();
        scene_.subtreeIndex().updateIfStale(node);
        traverseNode(node, scene_.transforms().localToRoot(node));
    }

private:
    void traverseNode(NodeId node, const Affine& toRoot) {
        if (!scene_.contexts()[node].isDrawn) {
            return;
        }
        if (!scene_.tree().children(node).empty()) {
            const Box queryBox = toRoot.isCoplanar() ? computeLocalQueryBox(rootSpaceBox_, toRoot) : Box::infinite();
            scene_.subtreeIndex().visitChildren<SubtreeIndex::Order::FrontToBack>(
                node, [&](const SubtreeSummary& summary) { return summary.bounds.overlaps(queryBox); },
                [&](NodeId child) { traverseChild(child, toRoot); });
        }
        if (const Graphic* graphic = scene_.graphic(node); isInRootView_ && graphic != nullptr && isHit(*graphic)) {
            results_.push_back({node, scene_.find<Canvas>(scene_.contexts()[node].sortingCanvas)->computeSortingKey()});
        }
    }

    void traverseChild(NodeId child, const Affine& parentToRoot) {
        const CanvasContext& context = scene_.contexts()[child];
        if (raycaster_ != nullptr && context.canvas != raycaster_->node()) {
            return;
        }
        if (context.root == child) {
            RayTraversal{*this}.traverseCanvas(child);
        } else {
            traverseNode(child, scene_.transforms().appendLocalTransform(parentToRoot, child));
        }
    }

    bool isHit(const Graphic& graphic) const {
        const NodeId node = graphic.node();
        if (!graphic.isLive()) {
            return false;
        }
        if (raycaster_ != nullptr) {
            return testGraphicHit(*raycaster_, graphic, filterCache_).rejection == RaycastRejection::None;
        }
        const CanvasRenderer& renderer = graphic.canvasRenderer();
        const bool isVisible = !renderer.culled && renderer.hasOpacity &&
                               renderer.tint.a * scene_.contexts()[node].alpha > 0 && renderer.material.writesColor;
        return isVisible && containsScreenPoint(scene_, node, filterCache_.point()) &&
               filterCache_.findRejectingFilter(graphic, false) == nullptr;
    }

    const Scene& scene_;
    RaycastFilterCache& filterCache_;
    /// The intersection of the ray with the root canvas's plane, as a zero-size box. Infinite if there is no
    /// intersection.
    Box rootSpaceBox_;
    int display_;
    bool isInRootView_ = false;
    const GraphicRaycaster* raycaster_;
    std::vector<RaycastResult>& results_;
};

void runGraphicRaycaster(const GraphicRaycaster& raycaster, RaycastFilterCache& filterCache, int display,
                         std::vector<RaycastResult>& results) {
    const Scene& scene = raycaster.scene();
    const NodeId node = raycaster.node();
    if (isOnScreen(scene, filterCache.point()) && scene.contexts()[node].canvas == node &&
        scene.findLive<GraphicRaycaster>(node) == &raycaster) {
        RayTraversal{scene, filterCache, display, &raycaster, results}.traverseCanvas(node);
    }
}

/// Maps the nodes of `hits` to depth-first indices, which avoids an ancestor search for each comparison.
std::unordered_map<NodeId, std::size_t>
computeHierarchyIndices(const Hierarchy& tree, std::span<const RaycastResult> hits) {
    std::unordered_map<NodeId, std::vector<NodeId>> childrenByNode{{NodeId::Top, {}}};
    for (const RaycastResult& hit : hits) {
        bool isNew = childrenByNode.try_emplace(hit.node).second;
        for (NodeId node = hit.node; isNew; node = tree.parent(node)) {
            isNew = !childrenByNode.contains(tree.parent(node));
            childrenByNode[tree.parent(node)].push_back(node);
        }
    }
    std::unordered_map<NodeId, std::size_t> hierarchyIndices;
    for (std::vector<NodeId> stack{NodeId::Top}; !stack.empty();) {
        std::vector<NodeId>& children = childrenByNode[stack.back()];
        hierarchyIndices.emplace(stack.back(), hierarchyIndices.size());
        stack.pop_back();
        std::ranges::sort(children, std::greater{}, [&](NodeId child) { return tree.siblingIndex(child); });
        stack.append_range(children);
    }
    return hierarchyIndices;
}

} // namespace

void BaseRaycaster::onEnable() { scene().raycasters().push_back(this); }
void BaseRaycaster::onDisable() { std::erase(scene().raycasters(), this); }

void GraphicRaycaster::raycast(Vec2 screenPoint, int display, std::vector<RaycastResult>& results) const {
    RaycastFilterCache filterCache{screenPoint};
    runGraphicRaycaster(*this, filterCache, display, results);
}

void raycastAll(const Scene& scene, Vec2 screenPoint, std::vector<RaycastResult>& results, RaycastMode mode) {
    results.clear();
    RaycastFilterCache filterCache{screenPoint};
    const int display = scene.settings().display;
    if (mode == RaycastMode::Editing) {
        RayTraversal{scene, filterCache, display, nullptr, results}.traverseCanvas(NodeId::Top);
    } else {
        for (const BaseRaycaster* raycaster : scene.raycasters()) {
            // GraphicRaycasters share `filterCache`, because nested canvases have the same ancestor filters.
            if (raycaster->type().isA(GraphicRaycaster::staticType())) {
                runGraphicRaycaster(static_cast<const GraphicRaycaster&>(*raycaster), filterCache, display, results);
            } else {
                raycaster->raycast(screenPoint, display, results);
            }
        }
    }
    sortHits(scene, results);
}

RaycastTestResult testRaycast(const Graphic& graphic, Vec2 screenPoint) {
    const Scene& scene = graphic.scene();
    const CanvasContext& context = scene.contexts()[graphic.node()];
    if (!graphic.isLive()) {
        return {RaycastRejection::Disabled};
    }
    if (!context.isDrawn) {
        return {RaycastRejection::CanvasDisabled};
    }
    if (!isOnScreen(scene, screenPoint)) {
        return {RaycastRejection::OffScreen};
    }
    if (!isPointInView(scene.contexts().getRootCanvas(graphic.node()).view(), screenPoint, scene.settings().display)) {
        return {RaycastRejection::OtherDisplay};
    }
    const auto* raycaster = scene.findLive<GraphicRaycaster>(context.canvas);
    RaycastFilterCache filterCache{screenPoint};
    return raycaster != nullptr ? testGraphicHit(*raycaster, graphic, filterCache)
                                : RaycastTestResult{RaycastRejection::NoRaycaster};
}

void sortHits(const Scene& scene, std::vector<RaycastResult>& results) {
    std::unordered_map<NodeId, std::size_t> hierarchyIndices;
    const auto isAbove = [&](const RaycastResult& a, const RaycastResult& b) {
        if (a.sortingKey != b.sortingKey) {
            return a.sortingKey > b.sortingKey;
        }
        return hierarchyIndices.empty() ? scene.tree().precedes(b.node, a.node)
                                        : hierarchyIndices[a.node] > hierarchyIndices[b.node];
    };
    // The hits of a single traversal are already sorted, and comparing adjacent hits is cheap at any depth.
    if (!std::ranges::is_sorted(results, isAbove)) {
        if (constexpr std::size_t indexingThreshold = 32; results.size() > indexingThreshold) {
            hierarchyIndices = computeHierarchyIndices(scene.tree(), results);
        }
        std::ranges::sort(results, isAbove);
    }
}

const ObjectType& BaseRaycaster::staticType() {
    static const ObjectType type{"BaseRaycaster", &Component::staticType(), nullptr, {}};
    return type;
}

const ObjectType& GraphicRaycaster::staticType() {
    static const ObjectType type = describe<GraphicRaycaster, BaseRaycaster>(
        "GraphicRaycaster", {declare<&GraphicRaycaster::ignoreReversedGraphics>("ignoreReversedGraphics")},
        {.requiredTypeName = "Canvas", .iconName = "bullseye"});
    return type;
}

} // namespace easel
