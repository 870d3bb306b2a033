#include "analysis/explain.h"

#include <format>

#include "analysis/text_format.h"
#include "base/translation.h"
#include "runtime/canvas/canvas_contexts.h"
#include "runtime/canvas/canvas_scaler.h"
#include "runtime/layout/fitters.h"
#include "runtime/layout/grid_group.h"
#include "runtime/layout/layout_rebuilder.h"
#include "runtime/layout/linear_group.h"
#include "runtime/layout/size_selector.h"

namespace easel {
namespace {

std::string formatRatio(float number) { return std::format("{:.4g}", number); }

/// Selects one size (min, preferred, flexible or max) of a SizeRequest and the corresponding size reported by a
/// LayoutProvider.
struct SizeField {
    std::string (*getName)();
    float SizeRequest::* requestMember;
    float SizeOffer::* providerMember;
};
constexpr SizeField kMin{[] { return Core::tr("min"); }, &SizeRequest::min, &SizeOffer::min};
constexpr SizeField kPreferred{[] { return Core::tr("preferred"); }, &SizeRequest::preferred, &SizeOffer::preferred};
constexpr SizeField kFlexible{[] { return Core::tr("flexible"); }, &SizeRequest::flexible, &SizeOffer::flexible};
constexpr SizeField kMax{[] { return Core::tr("max"); }, &SizeRequest::max, &SizeOffer::max};

std::string formatSpacingTerm(std::size_t gapCount, float spacing) {
    return Core::tr("%1 × spacing %2", gapCount, formatShortNumber(spacing));
}

class LayoutExplainer {
public:
    LayoutExplainer(Scene& scene, NodeId node, Axis axis)
        : scene_(scene), node_(node), parent_(scene.tree().parent(node)), axis_(axis), rect_(scene.rectTransform(node)),
          extent_(scene.layout().extents(axis)[toNodeIndex(node)]), group_(scene.layout().findControllingGroup(node)),
          linearGroup_(dynamic_cast<const LinearLayoutGroup*>(group_)),
          aspectFitter_(scene.findLive<AspectRatioFitter>(node)) {}

    LayoutExplanation run() {
        result_.size = extent_.size;
        result_.controllingNode = node_;
        result_.sizeFormula = formatShortNumber(extent_.size) + " = " + explainSize();
        result_.positionFormula = explainPosition();
        if (!scene_.isActive(node_)) {
            result_.inputs.emplace_back(Core::tr("The node is inactive, so no layout group or fitter affects it"));
        }
        return std::move(result_);
    }

private:
    std::string getParentName() const { return getNodeName(scene_, parent_); }
    float getParentSize() const { return scene_.rect(parent_).size()[axis_]; }
    bool fillsScreen() const {
        return scene_.contexts()[node_].root == node_ && scene_.contexts().getRootCanvas(node_).fillsScreen();
    }
    bool isFittedToParent() const {
        return aspectFitter_ != nullptr && aspectFitter_->aspectMode >= AspectMode::FitInParent;
    }

    std::string explainSize() {
        if (rect_.isPlainTransform) {
            return Core::tr("a plain Transform, which has no rectangle");
        }
        if (fillsScreen()) {
            const Canvas::View& view = scene_.contexts().getRootCanvas(node_).view();
            const bool isFullScreen = view.viewport == Box::infinite();
            const std::string length =
                formatShortNumber((isFullScreen ? scene_.screenSize() : view.viewport.size())[axis_]);
            const std::string scalerName =
                scene_.findLive<CanvasScaler>(node_) != nullptr
                    ? Core::translateTerm("CanvasScaler")
                    : Core::tr("no CanvasScaler");
            return isFullScreen
                       ? Core::tr("screen %1 ÷ scale factor %2 (%3)", length, formatRatio(view.scaleFactor), scalerName)
                       : Core::tr("camera viewport %1 ÷ scale factor %2 (%3)", length, formatRatio(view.scaleFactor),
                                  scalerName);
        }
        const bool aspectSetsWidth =
            aspectFitter_ != nullptr && aspectFitter_->aspectMode >= AspectMode::HeightControlsWidth;
        const bool isWidthReset =
            axis_ == AxisX && group_ != nullptr && group_->resetsMemberWidths() && !aspectSetsWidth;
        if (std::string fitterFormula = isWidthReset ? std::string{} : explainFitterSize(); !fitterFormula.empty()) {
            if (group_ != nullptr && group_->setsSize(axis_)) {
                result_.inputs.push_back(Core::tr("The fitter overrides %1", describeComponent(*group_)));
            }
            return fitterFormula;
        }
        if (group_ == nullptr) {
            return explainAnchorSize();
        }
        if (!group_->setsSize(axis_)) {
            return axis_ == AxisX ? Core::tr("its sizeDelta, since %1 does not control child widths", getParentName())
                                  : Core::tr("its sizeDelta, since %1 does not control child heights", getParentName());
        }
        result_.controllingNode = parent_;
        if (linearGroup_ == nullptr) {
            const bool isGrid = group_->type().isA(GridLayoutGroup::staticType());
            const std::string type = Core::translateTerm(group_->type().name());
            return isGrid ? Core::tr("the cell size of %1 (%2)", getParentName(), type)
                          : Core::tr("the size set by %1 (%2)", getParentName(), type);
        }
        const LinearLayoutGroup::CellBreakdown breakdown = linearGroup_->computeCellBreakdown(node_, axis_);
        return axis_ == linearGroup_->mainAxis() ? explainMainAxisSize(breakdown) : explainCrossAxisSize(breakdown);
    }

    std::string explainFitterSize() {
        if (isFittedToParent()) {
            const std::string ratio = formatRatio(aspectFitter_->getClampedRatio());
            const std::string parentSizeText = formatShortSize(scene_.rect(parent_).size());
            return aspectFitter_->aspectMode == AspectMode::FitInParent
                       ? Core::tr("the largest box of ratio %1 inside %2's %3 (AspectRatioFitter)", ratio,
                                  getParentName(), parentSizeText)
                       : Core::tr("the smallest box of ratio %1 around %2's %3 (AspectRatioFitter)", ratio,
                                  getParentName(), parentSizeText);
        }
        if (aspectFitter_ != nullptr &&
            aspectFitter_->aspectMode ==
                (axis_ == AxisX ? AspectMode::HeightControlsWidth : AspectMode::WidthControlsHeight)) {
            const std::string otherAxisSize = formatShortNumber(scene_.rect(node_).size()[getOtherAxis(axis_)]);
            const std::string ratio = formatRatio(aspectFitter_->getClampedRatio());
            return axis_ == AxisX ? Core::tr("height %1 × ratio %2 (AspectRatioFitter)", otherAxisSize, ratio)
                                  : Core::tr("width %1 ÷ ratio %2 (AspectRatioFitter)", otherAxisSize, ratio);
        }
        const auto* fitter = scene_.findLive<ContentSizeFitter>(node_);
        switch (fitter != nullptr ? fitter->getFitMode(axis_) : FitMode::Unconstrained) {
        case FitMode::MinSize: return Core::tr("%1, by ContentSizeFitter", formatSizeTerm(kMin));
        case FitMode::PreferredSize: return Core::tr("%1, by ContentSizeFitter", formatSizeTerm(kPreferred));
        case FitMode::Clamped: {
            const std::string minTerm = formatSizeTerm(kMin);
            return extent_.request.max == kNoMaximum
                       ? Core::tr("its assigned size, clamped to at least %1 by ContentSizeFitter", minTerm)
                       : Core::tr("its assigned size, clamped between %1 and %2 by ContentSizeFitter", minTerm,
                                  formatSizeTerm(kMax));
        }
        default: return {};
        }
    }

    std::string explainAnchorSize() {
        addDriverInputs(
            {&getMemberProperty<&RectTransform::anchorMin>(), &getMemberProperty<&RectTransform::anchorMax>(),
             &getMemberProperty<&RectTransform::sizeDelta>()});
        if (rect_.anchorMin[axis_] == rect_.anchorMax[axis_]) {
            return Core::tr("its sizeDelta, since its anchors coincide");
        }
        result_.controllingNode = parent_;
        return Core::tr("anchors %1 to %2 of %3's %4 + sizeDelta %5", formatRatio(rect_.anchorMin[axis_]),
                        formatRatio(rect_.anchorMax[axis_]), getParentName(), formatShortNumber(getParentSize()),
                        formatShortNumber(rect_.sizeDelta[axis_]));
    }

    void addDriverInputs(std::initializer_list<const Property*> properties) {
        for (const Property* property : properties) {
            if (const std::optional<DrivenValue> drivenValue =
                    scene_.drivers().findLockedValue({node_, nullptr, property});
                drivenValue && (drivenValue->parts & toPartMask(axis_)) != 0) {
                result_.inputs.push_back(Core::tr("%1 is driven by %2", Core::translateTerm(property->name),
                                                  describeComponent(*drivenValue->driver)));
            }
        }
    }

    std::string explainMainAxisSize(const LinearLayoutGroup::CellBreakdown& breakdown) {
        const auto& [surplus, preferredFraction, flexibleUnitSize, start] = breakdown.distribution;
        result_.inputs.push_back(Core::tr(
            "The size of %1 is %2; the preferred total of its children, spacing and padding is %3", getParentName(),
            formatShortNumber(getParentSize()), formatShortNumber(breakdown.totalRequest.preferred)));
        if (surplus < 0 && breakdown.request.preferred > breakdown.request.min) {
            const std::string minTerm = formatSizeTerm(kMin);
            return preferredFraction == 0
                       ? Core::tr("%1, since %2 has no remaining space", minTerm, getParentName())
                       : Core::tr("%1 + %2% of the way to %3, since %4 is %5 short", minTerm,
                                  formatShortNumber(100 * preferredFraction), formatSizeTerm(kPreferred),
                                  getParentName(), formatShortNumber(-surplus));
        }
        if (flexibleUnitSize == 0 || breakdown.request.flexible == 0) {
            return formatSizeTerm(kPreferred);
        }
        const std::string preferredTerm = formatSizeTerm(kPreferred);
        result_.inputs.push_back(Core::tr("Its weight is %1 of a flexible total of %2", formatFlexibleTerm(breakdown),
                                          formatShortNumber(breakdown.totalRequest.flexible)));
        if (breakdown.request.flexible == breakdown.totalRequest.flexible) {
            return Core::tr("%1 + all of the %2 surplus in %3", preferredTerm, formatShortNumber(surplus),
                            getParentName());
        }
        return Core::tr(
            "%1 + %2/%3 of the %4 surplus in %5", preferredTerm, formatShortNumber(breakdown.request.flexible),
            formatShortNumber(breakdown.totalRequest.flexible), formatShortNumber(surplus), getParentName());
    }

    std::string explainCrossAxisSize(const LinearLayoutGroup::CellBreakdown& breakdown) {
        if (breakdown.cellSize > breakdown.innerSize) {
            return Core::tr("%1, although the available size in %2 is only %3", formatSizeTerm(kMin), getParentName(),
                            formatShortNumber(breakdown.innerSize));
        }
        if (breakdown.request.flexible <= 0 && breakdown.cellSize == breakdown.request.preferred) {
            return formatSizeTerm(kPreferred);
        }
        result_.inputs.push_back(breakdown.request.flexible > 0
                                     ? Core::tr("It stretches, because it has %1", formatFlexibleTerm(breakdown))
                                     : Core::tr("The available size is less than %1", formatSizeTerm(kPreferred)));
        return Core::tr("%1's %2 − padding %3", getParentName(), formatShortNumber(getParentSize()),
                        formatShortNumber(getParentSize() - breakdown.cellSize));
    }

    std::string formatFlexibleTerm(const LinearLayoutGroup::CellBreakdown& breakdown) {
        return breakdown.request.flexible > extent_.request.flexible
                   ? Core::tr("flexible 1 (%1 forces its children to expand)", getParentName())
                   : formatSizeTerm(kFlexible);
    }

    /// Returns the live LayoutProvider that supplied the value, or `nullptr` if the value is a default or was clamped.
    const Component* findSizeProvider(const SizeField& sizeField) const {
        return &sizeField == &kMax ? selectSizeProvider<std::less<>>(sizeField)
                                   : selectSizeProvider<std::greater<>>(sizeField);
    }

    template <class Compare>
    const Component* selectSizeProvider(const SizeField& sizeField) const {
        LayoutSizeSelector<Compare> selector{-1};
        const Component* selectedComponent = nullptr;
        for (const auto& component : scene_.components(node_)) {
            if (LayoutProvider* provider = component->isLive() ? component->asLayoutProvider() : nullptr) {
                const SizeOffer sizes = provider->offer(axis_);
                selectedComponent = selector.addCandidate(sizes.*sizeField.providerMember, sizes.priority)
                                        ? component.get()
                                        : selectedComponent;
            }
        }
        return selector.value() == extent_.request.*sizeField.requestMember ? selectedComponent : nullptr;
    }

    /// Formats a term such as `preferred 100 (LayoutElement)`.
    std::string formatSizeTerm(const SizeField& sizeField) {
        const SizeRequest& request = extent_.request;
        const float value = request.*sizeField.requestMember;
        const Component* providerComponent = findSizeProvider(sizeField);
        if (providerComponent == nullptr && &sizeField == &kPreferred && value > 0) {
            return formatSizeTerm(value == request.min ? kMin : kMax);
        }
        if (const auto* group = dynamic_cast<const LinearLayoutGroup*>(providerComponent);
            group != nullptr && (&sizeField == &kMin || &sizeField == &kPreferred)) {
            result_.inputs.push_back(formatGroupTotal(*group, sizeField));
        }
        return Core::tr("%1 %2 (%3)", sizeField.getName(), formatShortNumber(value),
                        providerComponent != nullptr ? Core::translateTerm(providerComponent->type().name())
                                                     : Core::tr("no component provides a size"));
    }

    std::string formatGroupTotal(const LinearLayoutGroup& group, const SizeField& sizeField) const {
        constexpr std::size_t maxListedMembers = 6;
        const std::span<const NodeId> members = group.members();
        const auto getRequestedSize = [&](NodeId member) {
            return group.computeCellBreakdown(member, axis_).request.*sizeField.requestMember;
        };
        const auto formatMember = [&](NodeId member) {
            return getNodeName(scene_, member) + " " + formatShortNumber(getRequestedSize(member));
        };
        const float total = extent_.request.*sizeField.requestMember;
        const float padding = group.getTotalPadding(axis_);
        std::string text =
            Core::tr("%1 %2 = padding %3", sizeField.getName(), formatShortNumber(total), formatShortNumber(padding));
        if (members.empty()) {
            return text;
        }
        const bool usesChildScale = axis_ == AxisX ? group.childScaleWidth : group.childScaleHeight;
        const auto appendScaleNote = [&](const std::string& sum) {
            return usesChildScale ? Core::tr("%1, each member times its scale", sum) : sum;
        };
        if (axis_ != group.mainAxis()) {
            return appendScaleNote(Core::tr(
                "%1 + %2, its largest member", text, formatMember(std::ranges::max(members, {}, getRequestedSize))));
        }
        const float totalSpacing = group.spacing * static_cast<float>(members.size() - 1);
        if (members.size() > maxListedMembers) {
            text += " + " +
                    Core::tr("%1 for %2 members", formatShortNumber(total - padding - totalSpacing), members.size());
        } else {
            for (const NodeId member : members) {
                text += " + " + formatMember(member);
            }
        }
        return appendScaleNote(text + " + " + formatSpacingTerm(members.size() - 1, group.spacing));
    }

    std::string explainPosition() {
        if (fillsScreen()) {
            return Core::tr("A root canvas is centered on its screen or viewport");
        }
        if (rect_.isPlainTransform) {
            return Core::tr("Pivot at %1 = its localPosition", formatShortNumber(extent_.position));
        }
        const Box parent = scene_.rect(parent_);
        const std::string offset = formatShortNumber(extent_.position - parent.low[axis_]);
        const std::string pivotText =
            axis_ == AxisX ? Core::tr("Pivot at %1 from %2's left", offset, getParentName())
                           : Core::tr("Pivot at %1 from %2's bottom", offset, getParentName());
        if (isFittedToParent()) {
            return Core::tr("%1 = pivot %2 × %3 (AspectRatioFitter)", pivotText, formatRatio(extent_.pivot),
                            formatShortNumber(getParentSize()));
        }
        if (group_ == nullptr) {
            addDriverInputs({&getMemberProperty<&RectTransform::anchoredPosition>()});
            return Core::tr("%1 = anchor %2 × %3 + anchoredPosition %4", pivotText,
                            formatRatio(rect_.getAnchorPoint(axis_)), formatShortNumber(getParentSize()),
                            formatShortNumber(rect_.anchoredPosition[axis_]));
        }
        if (linearGroup_ == nullptr) {
            const std::span<const NodeId> members = group_->members();
            return Core::tr("%1: member %2 of %3 in the %4", pivotText,
                            std::ranges::find(members, node_) - members.begin() + 1, members.size(),
                            Core::translateTerm(group_->type().name()));
        }
        return explainCellPosition(linearGroup_->computeCellBreakdown(node_, axis_));
    }

    std::string explainCellPosition(const LinearLayoutGroup::CellBreakdown& breakdown) const {
        const auto leadingPadding = static_cast<float>(linearGroup_->padding[axis_ == AxisX ? 0 : 2]);
        const float start = axis_ == linearGroup_->mainAxis() ? breakdown.distribution.startOffset : breakdown.offset;
        const std::string offset = formatShortNumber(breakdown.offset);
        std::string text =
            axis_ == AxisX
                ? Core::tr("Cell at %1 from %2's left = padding %3", offset, getParentName(),
                           formatShortNumber(leadingPadding))
                : Core::tr("Cell at %1 from %2's top = padding %3", offset, getParentName(),
                           formatShortNumber(leadingPadding));
        if (start != leadingPadding) {
            text +=
                " + " + Core::tr("%1 to align it %2", formatShortNumber(start - leadingPadding),
                                 Core::translateTerm(getMemberProperty<&LayoutGroup::childAlignment>().getChoiceName(
                                     static_cast<int>(linearGroup_->childAlignment))));
        }
        if (const std::size_t precedingCellCount = breakdown.precedingCellCount; precedingCellCount > 0) {
            const float totalSpacing = linearGroup_->spacing * static_cast<float>(precedingCellCount);
            const std::string precedingCellsSize = formatShortNumber(breakdown.offset - start - totalSpacing);
            text += " + " +
                    (precedingCellCount == 1
                         ? Core::tr("%1 for 1 earlier cell", precedingCellsSize)
                         : Core::tr("%1 for %2 earlier cells", precedingCellsSize, precedingCellCount)) +
                    " + " + formatSpacingTerm(precedingCellCount, linearGroup_->spacing);
        }
        return breakdown.cellSize != extent_.size
                   ? Core::tr("%1; the cell is %2", text, formatShortNumber(breakdown.cellSize))
                   : text;
    }

    Scene& scene_;
    NodeId node_;
    NodeId parent_;
    Axis axis_;
    const RectTransform& rect_;
    const LayoutRebuilder::Extent& extent_;
    const LayoutGroup* group_;
    const LinearLayoutGroup* linearGroup_;
    const AspectRatioFitter* aspectFitter_;
    LayoutExplanation result_;
};

} // namespace

LayoutExplanation explainLayout(Scene& scene, NodeId node, Axis axis) {
    return LayoutExplainer{scene, node, axis}.run();
}

} // namespace easel
