#include "formats/godot/godot_export.h"

#include <numbers>

#include "base/translation.h"
#include "formats/godot/containers.h"
#include "formats/godot/scene_controls.h"
#include "formats/godot/scene_graphics.h"
#include "runtime/canvas/canvas_scaler.h"
#include "runtime/graphics/canvas_group.h"
#include "runtime/graphics/masks.h"
#include "runtime/input/scroll_rect.h"
#include "runtime/input/toggle.h"
#include "runtime/layout/layout_rebuilder.h"
#include "runtime/scene/transforms.h"

namespace easel::godot {
namespace {

class SceneWriter {
public:
    SceneWriter(ExportLayout& layout, SceneFile& file, SceneGraphics& graphics)
        : layout_(layout), file_(file), graphics_(graphics), controls_(layout, file) {}

    void write() {
        file_.root().stretchToParent().ignorePointer();
        for (const NodeId root : layout_.roots()) {
            if (layout_.isRootCanvas(root)) {
                Control& control = addNodeControl(file_.root(), root, layout_.isVisibleRoot(root));
                anchorCanvas(control, root);
                populateControl(control, root, false);
            } else {
                writeAnchoredNode(file_.root(), root, false);
            }
        }
        controls_.connectSignals(controlsByNode_, graphicControls_);
    }

private:
    Control& addNodeControl(Control& parent, NodeId node, bool isVisible) {
        Control& control = file_.addControl(parent, layout_.scene().node(node).name);
        control.metadata["easel_id"] = formatStringValue(std::to_string(layout_.getObjectId(node)));
        const Toggle* toggle = controls_.getRole(node).toggle;
        if (!isVisible || (toggle != nullptr && !toggle->isOn)) {
            control.setProperty("visible", "false");
        }
        return *(controlsByNode_[node] = &control);
    }

    /// Anchors `control` for the canvas `root`. Anchors greater than 1 compensate for the scale, so that the canvas
    /// covers the screen at any size.
    void anchorCanvas(Control& control, NodeId root) {
        const Canvas& canvas = *layout_.scene().find<Canvas>(root);
        const float scale = canvas.view().orthographicToScreen.x.x;
        const Vec2 screenSize = layout_.scene().screenSize();
        const Vec2 size = layout_.getNodeLayout(root).size;
        const Box screenRect = canvas.view().orthographicToScreen.mapBounds(layout_.scene().rect(root));
        const Vec2 topLeft{screenRect.low.x, screenSize.y - screenRect.high.y};
        const auto computeEdges = [&](Axis axis) {
            return layout_.coversScreen(canvas)
                       ? AnchoredEdges{Vec2{topLeft[axis], topLeft[axis] + size[axis]} / screenSize[axis]}
                       : AnchoredEdges{Vec2{0.5F}, topLeft[axis] - screenSize[axis] / 2 + Vec2{0, size[axis]}};
        };
        control.setAnchors(computeEdges(AxisX), computeEdges(AxisY));
        if (scale != 1) {
            control.setProperty({"scale", "rect_scale"}, formatVectorValue(Vec2{scale}));
        }
        const auto* scaler = layout_.findEnabled<CanvasScaler>(root);
        if (!layout_.coversScreen(canvas)) {
            layout_.reportBaked(root,
                                Core::tr("the scale of this world-space canvas, which is displayed facing the camera"));
        } else if (canvas.fillsScreen() && scaler != nullptr &&
                   scaler->uiScaleMode != CanvasScaler::ScaleMode::ConstantPixelSize) {
            layout_.reportBaked(root,
                                Core::tr("the canvas scale. In Godot, the project's stretch mode controls scaling"));
        }
    }

    /// `ancestorHandlesPointer` is true if an ancestor Control must receive the pointer events of `node`.
    void writeAnchoredNode(Control& parent, NodeId node, bool ancestorHandlesPointer) {
        std::array edges{layout_.computeAnchoredEdges(node, AxisX), layout_.computeAnchoredEdges(node, AxisY)};
        const ScrollRect* scrollRect = controls_.getRole(node).scrollRect;
        Control& control =
            addNodeControl(scrollRect != nullptr ? controls_.addScrollContainer(parent, *scrollRect, edges) : parent,
                           node, layout_.isActiveSelf(node));
        control.setAnchors(edges[AxisX], edges[AxisY]);
        // `createContainer` has already reported a layout group that has no container.
        if (layout_.scene().layout().findControllingGroup(node) == nullptr) {
            layout_.reportIfBaked(node);
        }
        addTransform(control, node);
        populateControl(control, node, ancestorHandlesPointer || scrollRect != nullptr);
    }

    void addTransform(Control& control, NodeId node) {
        if (layout_.isUntransformed(node)) {
            return;
        }
        const Affine localToParent = layout_.scene().transforms().localToParent(node);
        Vec2 scale{localToParent.x.x, localToParent.y.y};
        if (localToParent.x.y != 0 || localToParent.y.x != 0) {
            const float angle = std::atan2(localToParent.x.y, localToParent.x.x);
            scale = {std::hypot(localToParent.x.x, localToParent.x.y),
                     localToParent.y.y * std::cos(angle) - localToParent.y.x * std::sin(angle)};
            control.setProperty({"rotation", "rect_rotation"},
                                formatFloatValue(-angle * (file_.isGodot4() ? 1 : 180 / std::numbers::pi_v<float>)));
        }
        const Vec2 pivot = layout_.getPivot(node);
        control.setProperty({"scale", "rect_scale"}, formatVectorValue(scale))
            .setProperty({"pivot_offset", "rect_pivot_offset"},
                         formatVectorValue(pivot * layout_.getNodeLayout(node).size));
        if (pivot != Vec2{0} && !layout_.hasConstantSize(node)) {
            layout_.reportBaked(node, Core::tr("the pivot for rotation and scale"));
        }
    }

    void populateControl(Control& control, NodeId node, bool ancestorHandlesPointer) {
        const bool isInteractive = controls_.configureControl(control, node);
        if ((isInteractive && layout_.receivesPointerEvents(node)) || layout_.isRaycastTarget(node)) {
            control.setProperty("mouse_filter", ancestorHandlesPointer && !isInteractive ? "1" : "0");
        } else {
            control.ignorePointer();
        }
        addAlphaAndClipping(control, node);
        addGraphic(control, node);

        const std::optional<Container> container = createContainer(layout_, node);
        Control* containerControl = nullptr;
        for (const NodeId child : layout_.collectChildren(node)) {
            if (!container || !container->memberProperties.contains(child)) {
                writeAnchoredNode(control, child, ancestorHandlesPointer || isInteractive);
                continue;
            }
            if (containerControl == nullptr) {
                containerControl = &file_.addControl(control, container->name, container->type)
                                        .setAnchors(container->horizontalEdges, container->verticalEdges)
                                        .ignorePointer();
                containerControl->properties.append_range(container->properties);
            }
            Control& member = addNodeControl(*containerControl, child, layout_.isActiveSelf(child));
            member.properties.append_range(container->memberProperties.at(child));
            populateControl(member, child, ancestorHandlesPointer || isInteractive);
        }
    }

    void addAlphaAndClipping(Control& control, NodeId node) {
        const auto* group = layout_.findEnabled<CanvasGroup>(node);
        if (layout_.hasDisabledCanvas(node) || (group != nullptr && group->alpha < 1)) {
            control.setProperty("modulate",
                                formatColorValue({1, 1, 1, layout_.hasDisabledCanvas(node) ? 0 : group->alpha}));
        }
        if (group != nullptr && group->ignoreParentGroups) {
            layout_.reportApproximated(node, Core::tr("The node inherits the alpha of its parent CanvasGroups."));
        }
        const auto* rectMask = layout_.findEnabled<RectMask2D>(node);
        const bool isMask = layout_.findEnabled<Mask>(node) != nullptr && layout_.findEnabled<Graphic>(node) != nullptr;
        if (rectMask != nullptr || isMask) {
            control.setProperty({"clip_contents", "rect_clip_content"}, "true");
        }
        const std::optional<ImageDescription> maskImage = describeImage(layout_, node);
        if ((rectMask != nullptr && rectMask->padding != Vec4{0}) || (isMask && (!maskImage || maskImage->texture))) {
            layout_.reportApproximated(
                node, Core::tr("The node clips to its entire rectangle, not to the mask's shape."));
        }
    }

    void addGraphic(Control& control, NodeId node) {
        const Graphic* graphic = layout_.findVisibleGraphic(node);
        if (graphic == nullptr) {
            return;
        }
        const ControlRole role = controls_.getRole(node);
        GraphicControl graphicControl;
        if (const std::optional<ImageDescription> image = describeImage(layout_, node)) {
            graphicControl = graphics_.addImage(control, node, *image);
        } else if (auto* text = layout_.findEnabledText(node); text != nullptr && !role.isPlaceholder) {
            graphicControl = graphics_.addText(control, *text, role.field);
        } else {
            return;
        }
        graphicControls_[node] = graphicControl;
        const Vec4 tint{Vec3{graphic->controlTint}, role.toggle != nullptr ? 1 : graphic->controlTint.a};
        if (graphicControl.color * tint != Vec4{1}) {
            graphicControl.control->setProperty("self_modulate", formatColorValue(graphicControl.color * tint));
        }
    }

    ExportLayout& layout_;
    SceneFile& file_;
    SceneGraphics& graphics_;
    SceneControls controls_;
    std::map<NodeId, Control*> controlsByNode_;
    std::map<NodeId, GraphicControl> graphicControls_;
};

} // namespace

ExportResult exportScene(Document& document, const std::filesystem::path& destination, const ExportOptions& options) {
    ExportResult result;
    ExportLayout layout{document, options, result.report};
    SceneFile file{options.godotVersion, destination.stem().string()};
    SceneGraphics graphics{layout, file, destination, result.files};
    SceneWriter{layout, file, graphics}.write();
    result.files.push_back({destination, file.serialize()});
    return result;
}

} // namespace easel::godot
