#include "analysis/lint/lint_context.h"
#include "base/translation.h"
#include "runtime/canvas/canvas_update_registry.h"
#include "runtime/layout/fitters.h"
#include "runtime/layout/grid_group.h"
#include "runtime/layout/layout_element.h"
#include "runtime/layout/layout_rebuilder.h"
#include "runtime/layout/linear_group.h"

namespace easel {
namespace {

using Group = LinearLayoutGroup;

template <auto WidthMember, auto HeightMember>
const Property& getAxisProperty(Axis axis) {
    return axis == AxisX ? getMemberProperty<WidthMember>() : getMemberProperty<HeightMember>();
}

const ContentSizeFitter* findContentFitter(const Scene& scene, NodeId node, Axis axis) {
    const auto* fitter = scene.find<ContentSizeFitter>(node);
    const FitMode mode = fitter != nullptr && fitter->enabled ? fitter->getFitMode(axis) : FitMode::Unconstrained;
    return mode == FitMode::MinSize || mode == FitMode::PreferredSize ? fitter : nullptr;
}

std::pair<PropertyRef, Value>
createUnconstrainedAssignment(const LintContext& lintContext, const ContentSizeFitter& fitter, Axis axis) {
    using F = ContentSizeFitter;
    return {lintContext.createPropertyRef(fitter, getAxisProperty<&F::horizontalFit, &F::verticalFit>(axis)),
            static_cast<int>(FitMode::Unconstrained)};
}

/// Extends `fix` so that a LayoutElement sets the min and preferred size of `member` to its current size.
void addFixedSize(const LintContext& lintContext, NodeId member, Axis axis, Fix& fix) {
    using E = LayoutElement;
    const Scene& scene = lintContext.scene();
    const auto* existingElement = scene.find<E>(member);
    existingElement = existingElement != nullptr && existingElement->enabled ? existingElement : nullptr;
    // The group does not lay out an inactive member; once active, the member's size will be its `sizeDelta`.
    const float size =
        scene.isActive(member) ? scene.rect(member).size()[axis] : scene.rectTransform(member).sizeDelta[axis];
    const auto newElement = std::make_shared<E>();
    for (const Property* property : {&getAxisProperty<&E::minWidth, &E::minHeight>(axis),
                                     &getAxisProperty<&E::preferredWidth, &E::preferredHeight>(axis)}) {
        if (existingElement != nullptr) {
            fix.values.emplace_back(lintContext.createPropertyRef(*existingElement, *property), size);
        }
        property->write(*newElement, size);
    }
    if (existingElement == nullptr) {
        fix.newComponents.emplace_back(lintContext.binding().toDocument(member), newElement);
    }
}

/// Returns the members of `group`, and the inactive children that become members when activated.
std::vector<NodeId> collectPotentialMembers(const Group& group) {
    const Scene& scene = group.scene();
    std::vector<NodeId> members{std::from_range, group.members()};
    for (const NodeId child : scene.tree().children(group.node())) {
        const auto* element = scene.find<LayoutElement>(child);
        if (!scene.isActive(child) && !scene.rectTransform(child).isPlainTransform &&
            (element == nullptr || !element->ignoreLayout)) {
            members.push_back(child);
        }
    }
    return members;
}

/// Creates a fix that makes `group` control its members' sizes, instead of reading sizes that their fitters write
/// later. Returns `std::nullopt` if that is not possible without changing the layout.
std::optional<Fix> createChildControlFix(const LintContext& lintContext, const Group& group, Axis axis) {
    const std::string name = lintContext.formatName(group.node());
    Fix fix{axis == AxisX ? Core::tr("Let %1 control its children's widths", name)
                          : Core::tr("Let %1 control its children's heights", name)};
    fix.values.emplace_back(lintContext.createPropertyRef(
                                group, getAxisProperty<&Group::childControlWidth, &Group::childControlHeight>(axis)),
                            true);
    // Without size control, force expand only adds space between members; with size control it would stretch them.
    fix.values.emplace_back(
        lintContext.createPropertyRef(
            group, getAxisProperty<&Group::childForceExpandWidth, &Group::childForceExpandHeight>(axis)),
        false);
    for (const NodeId member : collectPotentialMembers(group)) {
        if (lintContext.binding().toDocument(member) == DocumentNodeId::None) {
            return std::nullopt;
        }
        if (const ContentSizeFitter* fitter = findContentFitter(lintContext.scene(), member, axis)) {
            fix.values.push_back(createUnconstrainedAssignment(lintContext, *fitter, axis));
        } else {
            addFixedSize(lintContext, member, axis, fix);
        }
    }
    return preservesLayout(lintContext.binding(), fix, group.node()) ? std::optional{std::move(fix)} : std::nullopt;
}

/// Returns the size of `group`, followed by the offset of each member's pivot from the group's left or top edge.
std::vector<float> captureGroupLayout(const Group& group, Axis axis) {
    const Box rect = group.scene().rect(group.node());
    std::vector<float> layoutValues{rect.size()[axis]};
    for (const NodeId member : group.members()) {
        const Vec2 pivot = group.scene().localPosition(member);
        layoutValues.push_back(axis == AxisX ? pivot.x - rect.low.x : rect.high.y - pivot.y);
    }
    return layoutValues;
}

void checkSecondPass(LintContext& lintContext, const Group& group, Axis axis) {
    const Scene& scene = lintContext.scene();
    // In its first pass the group reads the stored sizes, which is equivalent to the members having no fitters.
    Fix firstPassEdit;
    std::vector<NodeId> fittedMembers;
    for (const NodeId member : group.members()) {
        const ContentSizeFitter* fitter = findContentFitter(scene, member, axis);
        if (fitter != nullptr &&
            std::abs(scene.rect(member).size()[axis] - scene.rectTransform(member).sizeDelta[axis]) > 1) {
            firstPassEdit.values.push_back(createUnconstrainedAssignment(lintContext, *fitter, axis));
            fittedMembers.push_back(member);
        }
    }
    if (fittedMembers.empty()) {
        return;
    }
    const std::vector<float> convergedValues = captureGroupLayout(group, axis);
    const std::vector<float> firstPassValues = [&] {
        const ScopedSceneEdit scopedEdit{lintContext.binding(), firstPassEdit};
        return captureGroupLayout(group, axis);
    }();
    const auto mismatch =
        std::ranges::mismatch(firstPassValues, convergedValues, [](float a, float b) { return std::abs(a - b) <= 1; });
    if (mismatch.in1 == firstPassValues.end()) {
        return;
    }
    const auto index = static_cast<std::size_t>(mismatch.in1 - firstPassValues.begin());
    const std::string name = lintContext.formatName(group.node());
    const std::string subject =
        index == 0 ? Core::tr("the %1 of %2", getDimensionName(axis), name)
                   : Core::tr("the offset of %1 in it", lintContext.formatName(group.members()[index - 1]));
    const NodeId fittedNode = fittedMembers.front();
    fittedMembers.front() = group.node();
    lintContext.addDiagnostic(
        Rule::SecondPass, Severity::Warning, fittedNode,
        Core::tr(
            "%1 fits its %2 only after %3 has used the stored %4, so %5 is %6 after one pass and %7 after convergence",
            lintContext.formatName(fittedNode), getDimensionName(axis), name,
            formatShortNumber(scene.rectTransform(fittedNode).sizeDelta[axis]), subject,
            formatShortNumber(*mismatch.in1), formatShortNumber(*mismatch.in2)),
        axis == AxisX
            ? Core::tr("Let %1 control its children's widths, and set their Horizontal Fit to Unconstrained", name)
            : Core::tr("Let %1 control its children's heights, and set their Vertical Fit to Unconstrained", name),
        createChildControlFix(lintContext, group, axis), fittedMembers);
}

void checkAspectFitter(LintContext& lintContext, const AspectRatioFitter& fitter) {
    const Scene& scene = lintContext.scene();
    const NodeId node = fitter.node();
    const LayoutGroup* group = scene.layout().findControllingGroup(node);
    const bool isFittedToParent = fitter.aspectMode >= AspectMode::FitInParent;
    const Axis derivedAxis = fitter.aspectMode == AspectMode::HeightControlsWidth ? AxisX : AxisY;
    const auto reportConflict =
        [&](Severity severity, const Component& otherDriver, std::string message, std::string hint) {
            lintContext.addDiagnostic(Rule::CompetingDrivers, severity, node, std::move(message), std::move(hint), {},
                                      std::array{otherDriver.node()});
        };
    const auto formatConflict = [&](const Component& otherDriver, Axis axis) {
        return Core::tr("%1 and %2 both set its %3", describeComponent(fitter), describeComponent(otherDriver),
                        getDimensionName(axis));
    };
    const std::string ignoreLayoutHint =
        Core::tr("Move the fitter to a child, or add a LayoutElement that ignores layout");
    if (group != nullptr && isFittedToParent) {
        reportConflict(Severity::Warning, *group,
                       Core::tr("%1 and %2 both set its anchors and position", describeComponent(fitter),
                                describeComponent(*group)),
                       ignoreLayoutHint);
    } else if (group != nullptr && group->setsSize(derivedAxis)) {
        reportConflict(Severity::Warning, *group, formatConflict(*group, derivedAxis), ignoreLayoutHint);
    } else if (group != nullptr && group->setsSize(getOtherAxis(derivedAxis))) {
        // Widths are computed first, so a height derived from a width is available for the group's vertical pass.
        reportConflict(
            derivedAxis == AxisX ? Severity::Warning : Severity::Note, *group,
            Core::tr("%1 and %2 both size it: the group sets its %3, and the fitter changes its %4 in the middle of "
                     "the pass",
                     describeComponent(fitter), describeComponent(*group), getDimensionName(getOtherAxis(derivedAxis)),
                     getDimensionName(derivedAxis)),
            ignoreLayoutHint);
    }
    for (const Axis axis : kAxes) {
        if (const ContentSizeFitter* otherDriver = findContentFitter(scene, node, axis);
            otherDriver != nullptr && (isFittedToParent || axis == derivedAxis)) {
            reportConflict(Severity::Warning, *otherDriver, formatConflict(*otherDriver, axis),
                           Core::tr("Disable one of the two components"));
        }
    }
}

void checkContentFitter(LintContext& lintContext, NodeId node, const LayoutGroup& group) {
    const Scene& scene = lintContext.scene();
    for (const Axis axis : kAxes) {
        const ContentSizeFitter* fitter = findContentFitter(scene, node, axis);
        if (fitter == nullptr || !group.setsSize(axis)) {
            continue;
        }
        if (axis == AxisX && group.resetsMemberWidths()) {
            lintContext.addDiagnostic(
                Rule::CompetingDrivers, Severity::Note, node,
                Core::tr("%1 lays out its contents for the width %2, but %3 then resets the width to %4",
                         describeComponent(*fitter), formatShortNumber(scene.layout().getLayoutWidth(node)),
                         describeComponent(group), formatShortNumber(scene.rect(node).size().x)),
                Core::tr("Set its Horizontal Fit to Unconstrained"), {}, std::array{group.node()});
            continue;
        }
        const float fittedSize = scene.rect(node).size()[axis];
        const auto* linearGroup = dynamic_cast<const Group*>(&group);
        const auto* grid = dynamic_cast<const GridLayoutGroup*>(&group);
        const float cellSize = grid != nullptr ? grid->cellSize[axis] : fittedSize;
        const float allocatedSize =
            linearGroup != nullptr ? linearGroup->computeCellBreakdown(node, axis).cellSize : cellSize;
        // Only a node that exceeds its cell can overlap others. A group of zero size has not been sized by its parent
        // yet.
        const bool exceedsCell = fittedSize > allocatedSize + 1 && scene.rect(group.node()).size()[axis] > 0;
        lintContext.addDiagnostic(
            Rule::CompetingDrivers, exceedsCell ? Severity::Warning : Severity::Note, node,
            Core::tr("%1 sets its %2 to %3, after %4 has set it to %5", describeComponent(*fitter),
                     getDimensionName(axis), formatShortNumber(fittedSize), describeComponent(group),
                     formatShortNumber(allocatedSize)),
            Core::tr("Let the group control the %1; use a LayoutElement to request a size", getDimensionName(axis)), {},
            std::array{group.node()});
    }
}

void checkControlDriverConflict(LintContext& lintContext, NodeId node) {
    using R = RectTransform;
    const Scene& scene = lintContext.scene();
    for (const Property* property : {&getMemberProperty<&R::anchorMin>(), &getMemberProperty<&R::anchorMax>(),
                                     &getMemberProperty<&R::sizeDelta>()}) {
        const std::optional<DrivenValue> controlDrivenValue =
            scene.drivers().findLockedValue({node, nullptr, property});
        const std::optional<DrivenValue> layoutDrivenValue =
            controlDrivenValue ? scene.layout().getDrivenValue(node, *property) : std::nullopt;
        if (layoutDrivenValue && (layoutDrivenValue->parts & controlDrivenValue->parts) != 0) {
            lintContext.addDiagnostic(
                Rule::CompetingDrivers, Severity::Warning, node,
                Core::tr("%1 and %2 both set the %3 of %4", describeComponent(*controlDrivenValue->driver),
                         describeComponent(*layoutDrivenValue->driver), Core::translateTerm(property->name),
                         lintContext.formatName(node)),
                Core::tr("Wrap it in an empty parent node, and let layout control the parent instead"), {},
                std::array{controlDrivenValue->driver->node(), layoutDrivenValue->driver->node()});
        }
    }
}

} // namespace

void checkSecondPasses(LintContext& lintContext) {
    for (const NodeId node : lintContext.activeNodes()) {
        const auto* group = dynamic_cast<const Group*>(lintContext.scene().findLive<LayoutGroup>(node));
        for (const Axis axis : kAxes) {
            if (group != nullptr && !group->readsRequests(axis)) {
                checkSecondPass(lintContext, *group, axis);
            }
        }
    }
}

void checkLayoutConvergence(LintContext& lintContext) {
    for (const NodeId node : lintContext.scene().updateRegistry().unsettled()) {
        lintContext.addDiagnostic(
            Rule::NeverSettles, Severity::Error, node,
            Core::tr("%1 has not converged after %2 layout iterations, because its size has a circular dependency",
                     lintContext.formatName(node), LayoutRebuilder::kMaxIterations),
            Core::tr("Set a fixed width or height to break the circular dependency"));
    }
}

void checkCompetingDrivers(LintContext& lintContext) {
    const Scene& scene = lintContext.scene();
    for (const NodeId node : lintContext.activeNodes()) {
        if (const auto* fitter = scene.findLive<AspectRatioFitter>(node);
            fitter != nullptr && fitter->aspectMode != AspectMode::None) {
            checkAspectFitter(lintContext, *fitter);
        }
        if (const LayoutGroup* group = scene.layout().findControllingGroup(node)) {
            checkContentFitter(lintContext, node, *group);
        }
        checkControlDriverConflict(lintContext, node);
    }
}

} // namespace easel
