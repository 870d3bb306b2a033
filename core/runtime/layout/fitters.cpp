#include "runtime/layout/fitters.h"

namespace easel {

const ObjectType& ContentSizeFitter::staticType() {
    using F = ContentSizeFitter;
    const std::initializer_list<std::string_view> modes{"Unconstrained", "MinSize", "PreferredSize", "Clamped"};
    static const ObjectType type = describe<F>(
        "ContentSizeFitter",
        {
            declare<&F::horizontalFit>("horizontalFit", Dirty::Layout).withChoices(modes),
            declare<&F::verticalFit>("verticalFit", Dirty::Layout).withChoices(modes),
        },
        {.iconName = "arrows-fullscreen"});
    return type;
}

const ObjectType& AspectRatioFitter::staticType() {
    using F = AspectRatioFitter;
    static const ObjectType type = describe<F>(
        "AspectRatioFitter",
        {
            declare<&F::aspectMode>("aspectMode", Dirty::Measure)
                .withChoices({"None", "WidthControlsHeight", "HeightControlsWidth", "FitInParent", "EnvelopeParent"}),
            declare<&F::aspectRatio>("aspectRatio", Dirty::Measure).withRange(kMinRatio, kMaxRatio),
        },
        {.isExclusive = true, .iconName = "aspect-ratio"});
    return type;
}

} // namespace easel
