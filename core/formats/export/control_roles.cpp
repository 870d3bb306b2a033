#include "formats/export/control_roles.h"

#include "runtime/input/input_field.h"
#include "runtime/input/scroll_rect.h"
#include "runtime/input/toggle.h"
#include "runtime/text/text_graphic.h"

namespace easel {

void ControlRoles::addControls(ExportLayout& layout, NodeId node) {
    if (const auto* field = layout.findEnabled<InputField>(node)) {
        roles_[field->textComponent].field = field;
        if (layout.findEnabled<TextGraphic>(field->textComponent) != nullptr) {
            roles_[field->placeholder].isPlaceholder = field->placeholder != field->textComponent;
        }
    }
    if (const auto* toggle = layout.findEnabled<Toggle>(node)) {
        roles_[toggle->graphic].isCheckMark = true;
        if (toggle->graphic != node) {
            roles_[toggle->graphic].toggle = toggle;
        }
    }
    if (const auto* scrollRect = layout.findEnabled<ScrollRect>(node);
        scrollRect != nullptr && layout.canScroll(*scrollRect)) {
        roles_[scrollRect->content].scrollRect = scrollRect;
    }
}

} // namespace easel
