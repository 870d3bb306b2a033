#include "i18n/terms.h"

#include <set>

#include "analysis/batch_report.h"
#include "runtime/component_registry.h"
#include "runtime/graphics/graphic.h"
#include "runtime/layout/layout_group.h"
#include "runtime/scene/scene.h"
#include "tables.h"

namespace easel::tables {

std::string formatTermList() {
    // Error messages use the names of the two base classes, and the inspector displays "Transform" for a node without a
    // RectTransform.
    std::set<std::string_view> identifiers{Graphic::staticType().name(), LayoutGroup::staticType().name(), "Transform"};
    std::vector types{&Node::staticType(), &RectTransform::staticType()};
    types.append_range(getComponentTypes());
    for (const ObjectType* type : types) {
        identifiers.insert(type->name());
        for (const Property* property : type->properties()) {
            identifiers.insert({property->name, editor::getShortPropertyName(*property)});
            for (const Choice& choice : property->choices) {
                identifiers.insert(choice.name);
            }
        }
    }
    for (unsigned bit = 1; bit <= static_cast<unsigned>(BreakReason::DifferentClipRect); bit *= 2) {
        identifiers.insert(getBreakReasonName(static_cast<BreakReason>(bit)));
    }
    std::string lines;
    for (const std::string_view identifier : identifiers) {
        lines += editor::formatEnglishName(identifier).toStdString() + "\n";
    }
    return lines;
}

} // namespace easel::tables
