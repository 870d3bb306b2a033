#include "runtime/layout/layout_element.h"

namespace easel {

SizeOffer LayoutElement::offer(Axis axis) {
    return axis == AxisX ? SizeOffer{minWidth, preferredWidth, flexibleWidth, maxWidth, layoutPriority}
                         : SizeOffer{minHeight, preferredHeight, flexibleHeight, maxHeight, layoutPriority};
}

Dirty LayoutElement::getDirtyFlags(const Property& property, const Value& /*previous*/) const {
    if (property.kind != ValueKind::Float) {
        return property.dirtyFlags;
    }
    return property.name.ends_with("Width") ? Dirty::LayoutSizeX : Dirty::LayoutSizeY;
}

const ObjectType& LayoutElement::staticType() {
    using E = LayoutElement;
    static const ObjectType type = describe<E>(
        "LayoutElement",
        {
            declare<&E::ignoreLayout>("ignoreLayout", Dirty::Layout),
            declare<&E::minWidth>("minWidth", Dirty::Layout),
            declare<&E::minHeight>("minHeight", Dirty::Layout),
            declare<&E::preferredWidth>("preferredWidth", Dirty::Layout),
            declare<&E::preferredHeight>("preferredHeight", Dirty::Layout),
            declare<&E::flexibleWidth>("flexibleWidth", Dirty::Layout),
            declare<&E::flexibleHeight>("flexibleHeight", Dirty::Layout),
            declare<&E::maxWidth>("maxWidth", Dirty::Layout),
            declare<&E::maxHeight>("maxHeight", Dirty::Layout),
            declare<&E::layoutPriority>("layoutPriority", Dirty::Layout),
        },
        {.iconName = "rulers"});
    return type;
}

} // namespace easel
