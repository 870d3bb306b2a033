#include "runtime/scene/node.h"

namespace easel {

const ObjectType& Node::staticType() {
    static const ObjectType type{
        "Node",
        nullptr,
        nullptr,
        {declare<&Node::name>("name"), declare<&Node::active>("active").withSerializedPath("m_IsActive")}};
    return type;
}

const ObjectType& RectTransform::staticType() {
    constexpr Dirty geometryFlags = Dirty::Measure | Dirty::Transform;
    static const ObjectType type{
        "RectTransform",
        nullptr,
        nullptr,
        {
            declare<&RectTransform::anchoredPosition>("anchoredPosition", Dirty::Transform),
            declare<&RectTransform::sizeDelta>("sizeDelta", geometryFlags),
            declare<&RectTransform::anchorMin>("anchorMin", geometryFlags),
            declare<&RectTransform::anchorMax>("anchorMax", geometryFlags),
            declare<&RectTransform::pivot>("pivot", geometryFlags),
            declare<&RectTransform::localRotation>("localRotation", geometryFlags).withKind(ValueKind::Rotation),
            declare<&RectTransform::localScale>("localScale", geometryFlags | Dirty::Context),
            declare<&RectTransform::localPosition>("localPosition", Dirty::Transform),
        },
        {.iconName = "bounding-box"}};
    return type;
}

void RectTransform::setSizeAndPosition(const Box& parentRect, Vec2 size, Vec2 position) {
    sizeDelta = size - parentRect.size() * (anchorMax - anchorMin);
    anchoredPosition = position - parentRect.normalizedToPoint({getAnchorPoint(AxisX), getAnchorPoint(AxisY)});
}

} // namespace easel
