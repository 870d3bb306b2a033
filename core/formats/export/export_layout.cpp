#include "formats/export/export_layout.h"

#include <format>

#include <glm/common.hpp>

#include "base/strings.h"
#include "base/translation.h"
#include "document/property_path.h"
#include "formats/export/dependency_report.h"
#include "formats/export/effect_baker.h"
#include "runtime/canvas/canvas.h"
#include "runtime/canvas/canvas_contexts.h"
#include "runtime/graphics/canvas_group.h"
#include "runtime/graphics/masks.h"
#include "runtime/graphics/material_effects.h"
#include "runtime/input/graphic_raycaster.h"
#include "runtime/input/scroll_rect.h"
#include "runtime/input/selectable.h"
#include "runtime/layout/fitters.h"
#include "runtime/layout/layout_element.h"
#include "runtime/layout/layout_group.h"
#include "runtime/layout/layout_rebuilder.h"
#include "runtime/layout/safe_area.h"
#include "runtime/scene/transforms.h"
#include "runtime/text/text_graphic.h"

namespace easel {
namespace {

/// The other sampled screen sizes, as multiples of the export size. The factors are irregular so that results do not
/// match by coincidence.
const std::array kScreenSizeFactors{Vec2{0.53F, 0.53F}, Vec2{1.91F, 1.91F}, Vec2{0.59F, 1.47F}, Vec2{1.73F, 0.57F}};

/// Returns whether `component` is a Graphic or a MeshModifier of a type that the exporters do not support.
bool isUnsupportedVisual(const Component& component) {
    constexpr std::array supportedTypes{
        "Image", "RawImage", "Text", "TextMeshProUGUI", "RaycastReceiver", "Shadow", "Outline"};
    const bool affectsRendering =
        dynamic_cast<const Graphic*>(&component) != nullptr ||
        dynamic_cast<const MeshModifier*>(&component) != nullptr || component.type().isA(ColorFilter::staticType());
    return affectsRendering && !std::ranges::contains(supportedTypes, component.type().name());
}

std::string getInactiveMemberNote() {
    return Core::tr("The node is an inactive member of a layout group, so its exported layout differs from its layout "
                    "when active.");
}

bool isOnTargetDisplay(const Scene& scene, NodeId root) {
    return scene.contexts().getRootCanvas(root).view().display == scene.settings().display;
}

} // namespace

ExportLayout::ExportLayout(Document& document, const ExportOptions& options, ExportReport& report)
    : binding_(document, options.screenSize), report_(report) {
    scene().updateLayout();
    activateForLayout(NodeId::Top);
    scene().updateLayout();
    screenLayouts_.push_back(captureScreenLayout());
    for (const Vec2 factor : kScreenSizeFactors) {
        scene().setScreenSize(glm::ceil(options.screenSize * factor));
        scene().updateLayout();
        screenLayouts_.push_back(captureScreenLayout());
    }
    scene().setScreenSize(options.screenSize);
    scene().update();

    reportNodesWithoutUi(document, report);
    reportScriptsAndEventCalls(document, report);
    reportExternalFiles(document, report);
    if (document.settings.linearColorSpace) {
        reportApproximated(
            NodeId::Top,
            Core::tr("The project blends in linear color space; the export blends translucent colors in gamma space."));
    }
    bakeEffects();
    collectRoots(NodeId::Top);
    std::ranges::stable_sort(roots_, {}, [this](NodeId root) {
        return scene().contexts().getRootCanvas(root).computeSortingKey();
    });
    for (const NodeId root : roots_) {
        if (scene().isActive(root) && !isOnTargetDisplay(scene(), root)) {
            reportApproximated(root, Core::tr("The canvas targets another display, so it is hidden."));
        }
        reportLimitations(root, false, true);
    }
}

// A dialog that is saved inactive must already have a valid layout when the game activates it.
bool ExportLayout::activateForLayout(NodeId node) {
    bool hasLayoutController =
        findEnabled<LayoutGroup>(node) != nullptr || findEnabled<ContentSizeFitter>(node) != nullptr ||
        findEnabled<AspectRatioFitter>(node) != nullptr;
    for (const NodeId child : scene().tree().children(node)) {
        hasLayoutController = activateForLayout(child) || hasLayoutController;
    }
    if (!hasLayoutController || node == NodeId::Top || scene().node(node).active ||
        binding_.toDocument(node) == DocumentNodeId::None) {
        return hasLayoutController;
    }
    // Activating a member of a layout group would displace its siblings.
    const auto* element = findEnabled<LayoutElement>(node);
    if (findEnabled<LayoutGroup>(scene().tree().parent(node)) != nullptr &&
        (element == nullptr || !element->ignoreLayout)) {
        reportApproximated(node, getInactiveMemberNote());
        return false;
    }
    scene().set<&Node::active>(node, true);
    nodesActivatedForLayout_.insert(node);
    return true;
}

ExportLayout::ScreenLayout ExportLayout::captureScreenLayout() {
    ScreenLayout screen;
    LayoutRebuilder& rebuilder = scene().layout();
    for (std::size_t index = 0; index < scene().tree().size(); ++index) {
        const NodeId node = makeNodeId(index);
        const Box rect = scene().rect(node);
        NodeLayout& nodeLayout = screen.append({.size = rect.size(), .active = scene().isActive(node)});
        if (node != NodeId::Top) {
            const Box parentRect = scene().rect(scene().tree().parent(node));
            const Vec2 pivot = scene().localPosition(node);
            nodeLayout.topLeft = {pivot.x + rect.low.x - parentRect.low.x, parentRect.high.y - pivot.y - rect.high.y};
        }
        for (const Axis axis : kAxes) {
            nodeLayout.request[axis] = rebuilder.extents(axis)[index].request;
            nodeLayout.uncontrolledSize[axis] = rebuilder.extents(axis)[index].intrinsicSize;
        }
    }
    return screen;
}

Vec2 ExportLayout::computeLengthRange(NodeId node, Axis axis) const {
    Vec2 range{getNodeLayout(node).size[axis]};
    for (const ScreenLayout& screen : screenLayouts_) {
        range = {std::min(range.x, screen[node].size[axis]), std::max(range.y, screen[node].size[axis])};
    }
    return range;
}

Vec2 ExportLayout::getPivot(NodeId node) const {
    const Vec2 pivot = scene().rectTransform(node).pivot;
    return {pivot.x, 1 - pivot.y};
}

bool ExportLayout::isUntransformed(NodeId node) const {
    const Affine localToParent = scene().transforms().localToParent(node);
    return Vec2{localToParent.x} == Vec2{1, 0} && Vec2{localToParent.y} == Vec2{0, 1};
}

const Graphic* ExportLayout::findVisibleGraphic(NodeId node) const {
    if (const auto* text = findEnabled<TextGraphic>(node); text != nullptr && !text->hasFont()) {
        return nullptr;
    }
    const auto* mask = findEnabled<Mask>(node);
    return mask == nullptr || mask->showMaskGraphic ? findEnabled<Graphic>(node) : nullptr;
}

bool ExportLayout::isRaycastTarget(NodeId node) const {
    const Graphic* graphic = findEnabled<Graphic>(node);
    return graphic != nullptr && graphic->raycastTarget && receivesPointerEvents(node);
}

bool ExportLayout::hasConstantSize(NodeId node) const {
    return std::ranges::all_of(kAxes, [&](Axis axis) {
        return isNear(computeLengthRange(node, axis).x, computeLengthRange(node, axis).y);
    });
}

AnchoredEdges ExportLayout::computeAnchoredEdges(NodeId node, Axis axis) const {
    const NodeId parent = scene().tree().parent(node);
    // Other engines do not support negative lengths.
    const auto getParentLength = [&](const ScreenLayout& screen) { return std::max(0.0F, screen[parent].size[axis]); };
    const auto getEdges = [&](const ScreenLayout& screen) {
        return screen[node].topLeft[axis] + Vec2{0, screen[node].size[axis]};
    };
    const ScreenLayout& exportScreen = screenLayouts_.front();
    const auto createAnchoredEdges = [&](Vec2 anchors) {
        anchors.y = std::max(anchors.x, anchors.y);
        AnchoredEdges anchoredEdges{anchors, getEdges(exportScreen) - anchors * getParentLength(exportScreen)};
        anchoredEdges.matchesAllScreens = std::ranges::all_of(screenLayouts_, [&](const ScreenLayout& screen) {
            const Vec2 error =
                anchoredEdges.anchors * getParentLength(screen) + anchoredEdges.offsets - getEdges(screen);
            return isNear(error.x, 0) && isNear(error.y, 0);
        });
        return anchoredEdges;
    };

    const RectTransform& rect = scene().rectTransform(node);
    const Vec2 authoredAnchors =
        axis == AxisX ? Vec2{rect.anchorMin.x, rect.anchorMax.x} : 1.0F - Vec2{rect.anchorMax.y, rect.anchorMin.y};
    const AnchoredEdges authoredEdges = createAnchoredEdges(
        scene().layout().findControllingGroup(node) != nullptr || rect.isPlainTransform ? Vec2{0} : authoredAnchors);
    const ScreenLayout& mostDifferentScreen =
        *std::ranges::max_element(screenLayouts_, {}, [&](const ScreenLayout& screen) {
            return std::abs(getParentLength(screen) - getParentLength(exportScreen));
        });
    if (authoredEdges.matchesAllScreens ||
        isNear(getParentLength(mostDifferentScreen), getParentLength(exportScreen))) {
        return authoredEdges;
    }
    constexpr float roundingFactor = 1e5F;
    const AnchoredEdges fittedEdges = createAnchoredEdges(
        glm::round(roundingFactor * (getEdges(mostDifferentScreen) - getEdges(exportScreen)) /
                   (getParentLength(mostDifferentScreen) - getParentLength(exportScreen))) /
        roundingFactor);
    return fittedEdges.matchesAllScreens ? fittedEdges : authoredEdges;
}

bool ExportLayout::isRootCanvas(NodeId node) const { return scene().contexts()[node].root == node; }

bool ExportLayout::isVisibleRoot(NodeId root) const {
    for (NodeId node = root; node != NodeId::Top; node = scene().tree().parent(node)) {
        if (!isActiveSelf(node)) {
            return false;
        }
    }
    return isOnTargetDisplay(scene(), root);
}

bool ExportLayout::coversScreen(const Canvas& root) const {
    return root.fillsScreen() || std::ranges::all_of(screenLayouts_, [&](const ScreenLayout& screen) {
               return screen[root.node()].size == screen[NodeId::Top].size;
           });
}

bool ExportLayout::hasDisabledCanvas(NodeId node) const {
    return scene().find<Canvas>(node) != nullptr && findEnabled<Canvas>(node) == nullptr;
}

std::vector<NodeId> ExportLayout::collectChildren(NodeId node) const {
    std::vector<NodeId> result;
    std::ranges::copy_if(scene().tree().children(node), std::back_inserter(result), [this](NodeId child) {
        return binding_.toDocument(child) != DocumentNodeId::None && !isRootCanvas(child);
    });
    return result;
}

void ExportLayout::collectRoots(NodeId node) {
    for (const NodeId topLevelNode : scene().tree().children(node)) {
        bool usesImplicitCanvas = false;
        scene().tree().visitSubtree(topLevelNode, [&](NodeId descendant) {
            usesImplicitCanvas = usesImplicitCanvas || (scene().contexts()[descendant].root == NodeId::Top &&
                                                        !scene().rectTransform(descendant).isPlainTransform);
        });
        if (usesImplicitCanvas) {
            roots_.push_back(topLevelNode);
        }
        scene().tree().visitSubtree(topLevelNode, [&](NodeId descendant) {
            if (isRootCanvas(descendant)) {
                roots_.push_back(descendant);
            } else if (!usesImplicitCanvas && scene().contexts()[descendant].root == NodeId::Top) {
                addNote(descendant, ExportNote::Kind::Omitted,
                        Core::tr("The node is not part of a canvas. Canvases among its descendants are exported."));
            }
        });
    }
}

void ExportLayout::bakeEffects() {
    EffectBaker baker;
    scene().tree().visitSubtree(NodeId::Top, [&](NodeId node) {
        if (std::shared_ptr<const Sprite> sprite = baker.bakeNode(scene(), node)) {
            bakedSprites_[node] = std::move(sprite);
            // The sprite includes the color.
            scene().graphic(node)->set<&Graphic::color>(Vec4{1});
            reportBaked(node, Core::tr("the shape and its effects, as an image"));
        }
    });
    scene().update();
}

void ExportLayout::reportLimitations(NodeId node, bool isMasked, bool blocksRaycasts) {
    const auto* canvas = findEnabled<Canvas>(node);
    if (canvas != nullptr && !isRootCanvas(node) && canvas->overrideSorting) {
        reportApproximated(node, Core::tr("The canvas is drawn in hierarchy order and clipped by ancestor masks. Its "
                                          "sorting order is not preserved."));
    }
    if (const auto* group = findEnabled<CanvasGroup>(node)) {
        blocksRaycasts = group->blocksRaycasts && (blocksRaycasts || group->ignoreParentGroups);
    }
    blocksRaycasts = blocksRaycasts && !hasDisabledCanvas(node);
    if (const auto* rectMask = findEnabled<RectMask2D>(node); rectMask != nullptr && rectMask->softness != Vec2{0}) {
        reportApproximated(node, Core::tr("The mask's softness is ignored, so its edge is hard."));
    }
    if (const auto* control = findEnabled<Selectable>(node);
        control != nullptr && control->transition > Selectable::Transition::ColorTint) {
        addNote(node, ExportNote::Kind::Omitted, Core::tr("The Sprite Swap or Animation transition is not exported."));
    }
    for (const auto& component : scene().components(node)) {
        if (component->enabled && binding_.toDocument(node) != DocumentNodeId::None &&
            isUnsupportedVisual(*component) && !(bakedSprites_.contains(node) && EffectBaker::isBakeable(*component))) {
            addNote(node, ExportNote::Kind::Omitted,
                    Core::tr("%1 is not exported.", Core::translateTerm(component->type().name())));
        }
    }
    if (findEnabled<SoftMask>(node) != nullptr) {
        reportApproximated(node, Core::tr("The Soft Mask is exported as a Mask."));
    }
    if (findEnabled<SafeArea>(node) != nullptr || findEnabled<SafeAreaAnchors>(node) != nullptr) {
        reportApproximated(node, Core::tr("The node covers the entire screen, not the device's safe area."));
    }
    if (!isRootCanvas(node) && !scene().transforms().localToParent(node).isCoplanar()) {
        reportApproximated(
            node,
            Core::tr("The node is rotated or translated out of its parent's plane, and is projected onto that plane."));
    }
    if (getNodeLayout(node).active && std::min(getNodeLayout(node).size.x, getNodeLayout(node).size.y) < -kTolerance) {
        reportApproximated(node, Core::tr("The node's negative size is clamped to zero."));
    }
    const NodeId canvasNode = scene().contexts()[node].canvas;
    if (!blocksRaycasts || (canvasNode != NodeId::Top && canvasNode != NodeId::None &&
                            findEnabled<GraphicRaycaster>(canvasNode) == nullptr)) {
        nodesIgnoringPointer_.insert(node);
    }
    if (findEnabled<Graphic>(node) != nullptr) {
        reportGraphicLimitations(node, isMasked);
    }
    isMasked = isMasked || findEnabled<Mask>(node) != nullptr || findEnabled<RectMask2D>(node) != nullptr;
    for (const NodeId child : collectChildren(node)) {
        reportLimitations(child, isMasked, blocksRaycasts);
    }
}

void ExportLayout::reportGraphicLimitations(NodeId node, bool isMasked) {
    const Graphic& graphic = *scene().graphic(node);
    if (isMasked && !graphic.isMaskable()) {
        reportApproximated(node, Core::tr("The Graphic is masked although Maskable is disabled."));
    }
    if (graphic.exceedsVertexLimit()) {
        reportApproximated(node, describeVertexLimit(scene().node(node).name));
    }
    if (graphic.material) {
        addNote(node, ExportNote::Kind::Omitted, Core::tr("The material %1 is not exported.", graphic.material->name));
    }
    if (graphic.raycastTarget && graphic.raycastPadding != Vec4{0}) {
        addNote(node, ExportNote::Kind::Omitted, Core::tr("The raycast padding is not exported."));
    }
    for (const Property* property : graphic.type().properties()) {
        const AssetPtr asset = isAsset(property->kind) ? std::get<AssetPtr>(property->read(graphic)) : nullptr;
        if (asset && asset->missing && property->kind != ValueKind::Material) {
            addNote(node, ExportNote::Kind::Omitted,
                    Core::tr("%1 is missing, so a placeholder is exported.", asset->name));
        }
    }
}

void ExportLayout::addNote(NodeId node, ExportNote::Kind kind, std::string message) {
    report_.addNote(document(), node == NodeId::Top ? DocumentNodeId::None : binding_.toDocument(node), kind,
                    std::move(message));
}

void ExportLayout::reportApproximated(NodeId node, std::string message) {
    addNote(node, ExportNote::Kind::Approximated, std::move(message));
}

void ExportLayout::reportBaked(NodeId node, std::string_view description) {
    addNote(node, ExportNote::Kind::Baked,
            Core::tr("Baked for %1: %2.", std::format("{:g}x{:g}", scene().screenSize().x, scene().screenSize().y),
                     description));
}

void ExportLayout::reportIfBaked(NodeId node) {
    const bool isActive = getNodeLayout(node).active;
    const NodeId parent = scene().tree().parent(node);
    if (std::ranges::any_of(
            screenLayouts_,
            [&](const ScreenLayout& screen) { return screen[parent].active && screen[node].active != isActive; }) &&
        getNodeLayout(parent).active) {
        reportBaked(node, Core::tr("the node's visibility"));
    }
    const auto* element = findEnabled<LayoutElement>(node);
    if (!scene().node(node).active && findEnabled<LayoutGroup>(parent) != nullptr &&
        (element == nullptr || !element->ignoreLayout)) {
        reportApproximated(node, getInactiveMemberNote());
    }
    if (!isActive || isExpressibleByAnchors(node)) {
        return;
    }
    if (scene().layout().findControllingGroup(node) != nullptr) {
        reportBaked(parent, Core::tr("the positions of the layout group's members"));
    } else {
        reportBaked(node, Core::tr("the rectangle that a fitter or a control assigns to the node"));
    }
}

bool ExportLayout::canScroll(const ScrollRect& scrollRect) {
    if (scrollRect.content == NodeId::None) {
        return false;
    }
    const auto hasMask = [this](NodeId node) {
        return findEnabled<Mask>(node) != nullptr || findEnabled<RectMask2D>(node) != nullptr;
    };
    if ((!hasMask(scrollRect.node()) && !hasMask(scene().tree().parent(scrollRect.content))) ||
        scene().layout().findControllingGroup(scrollRect.content) != nullptr) {
        reportApproximated(
            scrollRect.node(),
            Core::tr(
                "The ScrollRect does not scroll, because it has no mask or a layout group positions its content."));
        return false;
    }
    const Vec2 contentTopLeft = getNodeLayout(scrollRect.content).topLeft;
    if ((scrollRect.horizontal && contentTopLeft.x < -1) || (scrollRect.vertical && contentTopLeft.y < -1)) {
        reportApproximated(scrollRect.node(), Core::tr("The ScrollRect cannot scroll back past its current position."));
    }
    return true;
}

std::string formatDecimal(float number) {
    constexpr double roundingFactor = 1e6;
    return formatFloat(
        std::isfinite(number) ? static_cast<float>(std::round(number * roundingFactor) / roundingFactor) : 0);
}

} // namespace easel
