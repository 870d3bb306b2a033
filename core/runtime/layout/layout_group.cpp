#include "runtime/layout/layout_group.h"

namespace easel {

Property&& withAnchorNames(Property&& property) {
    return std::move(property)
        .withEditorHint(EditorHint::AlignmentGrid)
        .withChoices({"UpperLeft", "UpperCenter", "UpperRight", "MiddleLeft", "MiddleCenter", "MiddleRight",
                      "LowerLeft", "LowerCenter", "LowerRight"});
}

const ObjectType& LayoutGroup::staticType() {
    static const ObjectType type{
        "LayoutGroup",
        &Component::staticType(),
        nullptr,
        {
            declare<&LayoutGroup::padding>("padding", Dirty::Layout),
            withAnchorNames(declare<&LayoutGroup::childAlignment>("childAlignment", Dirty::Layout)),
        },
        {.isExclusive = true}};
    return type;
}

} // namespace easel
