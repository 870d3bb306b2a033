#include "runtime/component_registry.h"

#include <mutex>
#include <shared_mutex>

#include "runtime/canvas/camera.h"
#include "runtime/canvas/canvas_scaler.h"
#include "runtime/graphics/canvas_group.h"
#include "runtime/graphics/effects.h"
#include "runtime/graphics/gradient.h"
#include "runtime/graphics/image.h"
#include "runtime/graphics/masks.h"
#include "runtime/graphics/material_effects.h"
#include "runtime/graphics/raw_image.h"
#include "runtime/graphics/raycast_receiver.h"
#include "runtime/graphics/rounded_rectangle.h"
#include "runtime/graphics/shapes.h"
#include "runtime/input/button.h"
#include "runtime/input/dropdown.h"
#include "runtime/input/graphic_raycaster.h"
#include "runtime/input/input_field.h"
#include "runtime/input/scroll_rect.h"
#include "runtime/input/scrollbar.h"
#include "runtime/input/slider.h"
#include "runtime/input/toggle.h"
#include "runtime/layout/fitters.h"
#include "runtime/layout/flow_group.h"
#include "runtime/layout/grid_group.h"
#include "runtime/layout/layout_element.h"
#include "runtime/layout/linear_group.h"
#include "runtime/layout/safe_area.h"
#include "runtime/text/text.h"
#include "runtime/text/text_mesh_pro.h"

namespace easel {

namespace {

std::vector<const ObjectType*> getBuiltinComponentTypes() {
    return {
        &AspectRatioFitter::staticType(),
        &Button::staticType(),
        &Camera::staticType(),
        &Canvas::staticType(),
        &CanvasGroup::staticType(),
        &CanvasScaler::staticType(),
        &Circle::staticType(),
        &ColorFilter::staticType(),
        &ContentSizeFitter::staticType(),
        &Dropdown::staticType(),
        &FlowLayoutGroup::staticType(),
        &Gradient::staticType(),
        &GraphicRaycaster::staticType(),
        &GridLayoutGroup::staticType(),
        &HorizontalLayoutGroup::staticType(),
        &Image::staticType(),
        &InputField::staticType(),
        &LayoutElement::staticType(),
        &Mask::staticType(),
        &Outline::staticType(),
        &Polyline::staticType(),
        &RawImage::staticType(),
        &RaycastReceiver::staticType(),
        &RectMask2D::staticType(),
        &RoundedRectangle::staticType(),
        &SafeArea::staticType(),
        &SafeAreaAnchors::staticType(),
        &Scrollbar::staticType(),
        &ScrollRect::staticType(),
        &Selectable::staticType(),
        &Shadow::staticType(),
        &Slider::staticType(),
        &SoftMask::staticType(),
        &Text::staticType(),
        &TextMeshProUGUI::staticType(),
        &TmpDropdown::staticType(),
        &TmpInputField::staticType(),
        &Toggle::staticType(),
        &ToggleGroup::staticType(),
        &VerticalLayoutGroup::staticType(),
    };
}

struct ComponentRegistry {
    std::shared_mutex mutex;
    std::vector<const ObjectType*> types = getBuiltinComponentTypes();

    const ObjectType* findType(std::string_view name) const {
        const auto it = std::ranges::find(types, name, &ObjectType::name);
        return it == types.end() ? nullptr : *it;
    }
};

ComponentRegistry& getComponentRegistry() {
    static ComponentRegistry registry;
    return registry;
}

} // namespace

void registerComponentType(const ObjectType& type) {
    if (!type.isCreatable()) {
        throw std::invalid_argument("the component type " + std::string{type.name()} + " is abstract");
    }
    ComponentRegistry& registry = getComponentRegistry();
    const std::scoped_lock lock{registry.mutex};
    const ObjectType* existingType =
        type.name() == RectTransform::staticType().name()
            ? &RectTransform::staticType()
            : registry.findType(type.name());
    if (existingType == nullptr) {
        registry.types.push_back(&type);
    } else if (existingType != &type) {
        throw std::invalid_argument("another component type has the name " + std::string{type.name()});
    }
}

void unregisterComponentType(const ObjectType& type) {
    ComponentRegistry& registry = getComponentRegistry();
    const std::scoped_lock lock{registry.mutex};
    std::erase(registry.types, &type);
}

std::vector<const ObjectType*> getComponentTypes() {
    ComponentRegistry& registry = getComponentRegistry();
    const std::shared_lock lock{registry.mutex};
    return registry.types;
}

const ObjectType* findComponentType(std::string_view name) {
    ComponentRegistry& registry = getComponentRegistry();
    const std::shared_lock lock{registry.mutex};
    return registry.findType(name);
}

} // namespace easel
