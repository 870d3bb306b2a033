#include "runtime/input/scroll_rect.h"

#include "runtime/input/scrollbar.h"
#include "runtime/layout/layout_rebuilder.h"
#include "runtime/scene/scene.h"
#include "runtime/scene/transforms.h"

namespace easel {
namespace {

PropertyHandle getPositionHandle(NodeId node) {
    return {node, nullptr, &getMemberProperty<&RectTransform::anchoredPosition>()};
}

} // namespace

NodeId ScrollRect::findScrollbarNode(Axis axis) const {
    const NodeId node = axis == AxisX ? horizontalScrollbar : verticalScrollbar;
    return scene().find<Scrollbar>(node) != nullptr ? node : NodeId::None;
}

ScrollRect::Visibility ScrollRect::getScrollbarVisibility(Axis axis) const {
    return axis == AxisX ? horizontalScrollbarVisibility : verticalScrollbarVisibility;
}

bool ScrollRect::expandsViewport(Axis axis) const {
    const auto isChild = [this](NodeId partNode) {
        return partNode == NodeId::None || scene().tree().parent(partNode) == node();
    };
    return findScrollbarNode(axis) != NodeId::None &&
           getScrollbarVisibility(axis) == Visibility::AutoHideAndExpandViewport && isChild(getViewNode()) &&
           isChild(findScrollbarNode(AxisX)) && isChild(findScrollbarNode(AxisY));
}

float ScrollRect::computeScrollbarInset(Axis axis) const {
    return scene().rect(findScrollbarNode(axis)).size()[getOtherAxis(axis)] +
           (axis == AxisX ? horizontalScrollbarSpacing : verticalScrollbarSpacing);
}

Box ScrollRect::computeContentBounds() const {
    const Hierarchy& tree = scene().tree();
    if (content == NodeId::None || content == getViewNode() || !tree.contains(getViewNode(), content)) {
        return scene().rect(getViewNode());
    }
    Affine toView = scene().transforms().localToParent(content);
    if (const RectTransform& rect = scene().rectTransform(content);
        !scene().layout().getDrivenValue(content, *getPositionHandle(content).property)) {
        const Vec2 anchor = scene()
                                .rect(tree.parent(content))
                                .normalizedToPoint({rect.getAnchorPoint(AxisX), rect.getAnchorPoint(AxisY)});
        toView.origin = {anchor + getAuthoredPosition(), toView.origin.z};
    }
    for (NodeId currentNode = tree.parent(content); currentNode != getViewNode();
         currentNode = tree.parent(currentNode)) {
        toView = scene().transforms().localToParent(currentNode) * toView;
    }
    return toView.mapBounds(scene().rect(content));
}

bool ScrollRect::isOverflowing(Axis axis) const {
    return computeContentBounds().size()[axis] > scene().rect(getViewNode()).size()[axis] + kTolerance;
}

void ScrollRect::updateDriven() {
    for (const NodeId partNode : {node(), viewport, horizontalScrollbar, verticalScrollbar}) {
        watchNode(partNode);
    }
    for (NodeId currentNode = content; currentNode != NodeId::None && currentNode != getViewNode();
         currentNode = scene().tree().parent(currentNode)) {
        watchNode(currentNode);
    }
    scene().layout().rebuildDirtyLayout();

    if (expandsViewport(AxisX) || expandsViewport(AxisY)) {
        if (viewportStale_) {
            fitViewport();
        }
        driveViewport();
        stretchScrollbar(AxisX);
        stretchScrollbar(AxisY);
    }
    if (content != NodeId::None) {
        const Box box = constrainContent();
        updateScrollbar(AxisX, box);
        updateScrollbar(AxisY, box);
    }
    // Layout is rebuilt while this driver is still running, so that its own changes do not requeue it.
    scene().layout().rebuildDirtyLayout();
    viewportStale_ = false;
}

void ScrollRect::fitViewport() {
    reservesSpace_ = {};
    driveViewport();
    // The y axis is checked twice, because reserving space for the horizontal scrollbar can make the vertical one
    // necessary.
    for (const Axis axis : {AxisY, AxisX, AxisY}) {
        if (!reservesSpace_[axis] && expandsViewport(axis) && isOverflowing(axis)) {
            reservesSpace_[axis] = true;
            driveViewport();
        }
    }
}

void ScrollRect::driveViewport() {
    driveNode<&RectTransform::anchorMin>(viewport, Vec2{0});
    driveNode<&RectTransform::anchorMax>(viewport, Vec2{1});
    driveNode<&RectTransform::anchoredPosition>(viewport, Vec2{0});
    driveNode<&RectTransform::sizeDelta>(viewport, {reservesSpace_[AxisY] ? -computeScrollbarInset(AxisY) : 0,
                                                    reservesSpace_[AxisX] ? -computeScrollbarInset(AxisX) : 0});
    scene().layout().rebuildDirtyLayout();
}

void ScrollRect::stretchScrollbar(Axis axis) {
    const Axis otherAxis = getOtherAxis(axis);
    if (findScrollbarNode(axis) == NodeId::None || !expandsViewport(otherAxis)) {
        return;
    }
    driveNode<&RectTransform::anchorMin>(findScrollbarNode(axis), Vec2{0}, toPartMask(axis));
    driveNode<&RectTransform::anchorMax>(findScrollbarNode(axis), Vec2{1}, toPartMask(axis));
    driveNode<&RectTransform::anchoredPosition>(findScrollbarNode(axis), Vec2{0}, toPartMask(axis));
    driveNode<&RectTransform::sizeDelta>(
        findScrollbarNode(axis), Vec2{isOverflowing(otherAxis) ? -computeScrollbarInset(otherAxis) : 0},
        toPartMask(axis));
}

void ScrollRect::onDisable() {
    dragging_ = false;
    velocity = Vec2{0};
    Driver::onDisable();
}

Vec2 ScrollRect::getAuthoredPosition() const {
    return std::get<Vec2>(scene().getAuthoredValue(getPositionHandle(content)));
}

Box ScrollRect::computeAdjustedBounds() const {
    Box box = computeContentBounds();
    const Vec2 pivot = content != NodeId::None ? scene().rectTransform(content).pivot : Vec2{0};
    for (const Axis axis : kAxes) {
        const float shortfall = std::max(0.0F, scene().rect(getViewNode()).size()[axis] - box.size()[axis]);
        box.low[axis] -= shortfall * pivot[axis];
        box.high[axis] += shortfall * (1 - pivot[axis]);
    }
    return box;
}

Vec2 ScrollRect::computeCorrection(const Box& box) const {
    const Box viewRect = scene().rect(getViewNode());
    Vec2 correction{0};
    for (const Axis axis : kAxes) {
        const float highEdgeGap = viewRect.high[axis] - box.high[axis];
        const float minCorrection = highEdgeGap > 0 ? highEdgeGap : std::min(0.0F, viewRect.low[axis] - box.low[axis]);
        correction[axis] = isScrollable(axis) && std::abs(minCorrection) > kTolerance / 10 ? minCorrection : 0;
    }
    return correction;
}

float ScrollRect::computeScrollFraction(const Box& box, Axis axis) const {
    const Box viewRect = scene().rect(getViewNode());
    const float hiddenLength = box.size()[axis] - viewRect.size()[axis];
    return hiddenLength > kTolerance ? (viewRect.low[axis] - box.low[axis]) / hiddenLength : 0;
}

Box ScrollRect::constrainContent() {
    const Box box = computeAdjustedBounds();
    const Vec2 correction = computeCorrection(box);
    if (correction != Vec2{0} && movementType == Movement::Elastic) {
        scene().startTicking(*this);
    }
    if (correction == Vec2{0} || movementType != Movement::Clamped) {
        return box;
    }
    driveProperty(getPositionHandle(content), getAuthoredPosition() + correction, kAllParts, false);
    return {box.low + correction, box.high + correction};
}

void ScrollRect::updateScrollbar(Axis axis, const Box& box) {
    auto* scrollbar = scene().find<Scrollbar>(findScrollbarNode(axis));
    if (scrollbar == nullptr) {
        return;
    }
    // The handle shrinks while the content is dragged past its limit.
    const float overshoot = movementType == Movement::Elastic ? std::abs(computeCorrection(box)[axis]) : 0;
    const float contentLength = box.size()[axis];
    driveComponent<&Scrollbar::size>(
        *scrollbar,
        contentLength > 0 ? clamp01((scene().rect(getViewNode()).size()[axis] - overshoot) / contentLength) : 1);
    driveComponent<&Scrollbar::value>(*scrollbar, computeScrollFraction(box, axis));
    // A scrollbar node that contains the ScrollRect is not deactivated, because that would deactivate the ScrollRect
    // too.
    if (!scene().tree().contains(findScrollbarNode(axis), node())) {
        driveNode<&Node::active>(
            findScrollbarNode(axis),
            getScrollbarVisibility(axis) == Visibility::Permanent ? isScrollable(axis) : isOverflowing(axis));
    }
}

const ObjectType& ScrollRect::staticType() {
    using S = ScrollRect;
    const std::initializer_list<std::string_view> visibilities{"Permanent", "AutoHide", "AutoHideAndExpandViewport"};
    constexpr Dirty layoutFlags = Dirty::Control | Dirty::Layout;
    static const ObjectType type = describe<S>(
        "ScrollRect",
        {
            declare<&S::content>("content", Dirty::Control),
            declare<&S::viewport>("viewport", layoutFlags),
            declare<&S::horizontal>("horizontal", Dirty::Control),
            declare<&S::vertical>("vertical", Dirty::Control),
            declare<&S::movementType>("movementType", Dirty::Control)
                .withChoices({"Unrestricted", "Elastic", "Clamped"}),
            declare<&S::elasticity>("elasticity").withRange(0).applicableWhen<&S::movementType, Movement::Elastic>(),
            declare<&S::inertia>("inertia"),
            declare<&S::decelerationRate>("decelerationRate").withRange(0, 1).applicableWhen<&S::inertia, true>(),
            declare<&S::scrollSensitivity>("scrollSensitivity"),
            declare<&S::horizontalScrollbar>("horizontalScrollbar", layoutFlags).withTargetType("Scrollbar"),
            declare<&S::horizontalScrollbarVisibility>("horizontalScrollbarVisibility", layoutFlags)
                .withChoices(visibilities),
            declare<&S::horizontalScrollbarSpacing>("horizontalScrollbarSpacing", layoutFlags),
            declare<&S::verticalScrollbar>("verticalScrollbar", layoutFlags).withTargetType("Scrollbar"),
            declare<&S::verticalScrollbarVisibility>("verticalScrollbarVisibility", layoutFlags)
                .withChoices(visibilities),
            declare<&S::verticalScrollbarSpacing>("verticalScrollbarSpacing", layoutFlags),
        },
        {.isExclusive = true, .iconName = "card-list"});
    return type;
}

} // namespace easel
