#pragma once

#include "overlay/overlay_painter.h"
#include "runtime/input/graphic_raycaster.h"
#include "session/document_tab.h"

namespace easel::editor {

class Tool;

/// Returns the Rect tool.
const Tool* getDefaultTool();

/// Viewport options that are shared by all documents.
struct ViewOptions {
    const Tool* tool = getDefaultTool();
    /// If true, rotation and scaling use the selection's center instead of each node's pivot.
    bool useSelectionCenter = false;
    /// If true, handles are aligned with the screen's axes instead of the node's.
    bool useGlobalAxes = false;
    /// If true, the rect is edited as if the node had no rotation or scale.
    bool blueprintMode = false;
    bool snappingEnabled = true;
    bool showGrid = false;
    bool showRulers = true;
    bool showSafeArea = true;
    /// If true, picking considers only the nodes that the game's raycast would hit.
    bool pickRaycastTargetsOnly = false;
};

struct PointerState {
    QPointF position;
    Qt::KeyboardModifiers modifiers;

    bool isShiftPressed() const { return modifiers.testFlag(Qt::ShiftModifier); }
    bool isControlPressed() const { return modifiers.testFlag(Qt::ControlModifier); }
    bool isAltPressed() const { return modifiers.testFlag(Qt::AltModifier); }
};

/// A rectangle in a local coordinate space, with the transform from that space to the screen.
struct TransformedRect {
    ScreenMap toScreen;
    Box rect;
};

/// The state that tools and overlays operate on. `NodeId` values are document nodes, and "view" coordinates are
/// viewport points.
struct ToolContext {
    DocumentTab& tab;
    const ViewOptions& options;
    QSizeF viewportSize;
    /// `std::nullopt` while the pointer is outside the viewport.
    std::optional<PointerState> pointer;
    /// The node that a click would select.
    DocumentNodeId hoveredNode = DocumentNodeId::None;
    /// The gesture id of the current drag.
    DocumentTab::GestureId gestureId = DocumentTab::kNoGesture;

    const Camera& camera() const { return tab.camera; }
    const SceneBinding& getPreview() const { return tab.getPreview(); }
    const Scene& getScene() const { return getPreview().scene(); }
    NodeId toSceneNode(DocumentNodeId node) const { return getPreview().toScene(node); }
    const RectTransform& getRectTransform(DocumentNodeId node) const { return tab.document().node(node).rect; }

    TransformedRect computeNodeRect(DocumentNodeId node) const;
    TransformedRect computeParentRect(DocumentNodeId node) const { return computeNodeRect(tab.tree().parent(node)); }
    /// Returns the rect that the Rect tool edits: that of the single selected node, or the screen-aligned bounds of
    /// several.
    TransformedRect computeSelectionRect() const;

    QPointF toView(const ScreenMap& map, Vec2 localPoint) const { return camera().toWidget(map.mapPoint(localPoint)); }
    QPointF toView(const TransformedRect& transformedRect, Vec2 fraction) const {
        return toView(transformedRect.toScreen, transformedRect.rect.normalizedToPoint(fraction));
    }
    std::optional<Vec2> fromView(const ScreenMap& map, QPointF point) const {
        return map.unprojectPoint(camera().toScreen(point));
    }
    Quad toViewQuad(const TransformedRect& transformedRect) const;
    /// Returns the view points per unit of the local space of `map`.
    float computeViewScale(const ScreenMap& map) const { return map.computeMagnification() * camera().zoom(); }

    /// Returns the axes of the RectTransform property `Member` that are not driven.
    template <auto Member>
    PartMask getUndrivenAxes(DocumentNodeId node) const {
        return getUndrivenAxes(makePropertyRef<Member>(node));
    }
    PartMask getUndrivenAxes(const PropertyRef& target) const;

    /// Applies `command` as part of the current drag gesture.
    void applyEdit(const QString& description, Command command) const {
        tab.applyEdit(description, std::move(command), gestureId);
    }
};

Box computeBoundsInParent(const Scene& scene, NodeId sceneNode);

/// Returns `property` of the first enabled component of `type` on `node`, or `std::nullopt` if there is none.
std::optional<PropertyRef>
findEnabledProperty(const Document& document, DocumentNodeId node, const ObjectType& type, std::string_view property);

/// Rounds `value` to the smallest power of ten that the pointer can resolve at `pointsPerUnit`, or to `maxStep` if that
/// is smaller.
float roundForZoom(float value, float pointsPerUnit, float maxStep = 1);
/// Formats `number` with at most one decimal place.
QString formatLabelNumber(float number);
double computeDistanceToSegment(QPointF point, QPointF from, QPointF to);
/// Returns `vector` scaled to length 1, or a zero vector if `vector` is zero.
QPointF normalizeVector(QPointF vector);

} // namespace easel::editor
