#include "runtime/graphics/canvas_group.h"

namespace easel {

const ObjectType& CanvasGroup::staticType() {
    using Self = CanvasGroup;
    static const ObjectType type = describe<Self>(
        "CanvasGroup",
        {
            declare<&Self::alpha>("alpha", Dirty::Context).withRange(0, 1),
            declare<&Self::interactable>("interactable", Dirty::Context),
            declare<&Self::blocksRaycasts>("blocksRaycasts"),
            declare<&Self::ignoreParentGroups>("ignoreParentGroups", Dirty::Context),
        },
        {.isExclusive = true, .iconName = "circle-half"});
    return type;
}

} // namespace easel
