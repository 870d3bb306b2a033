#include "runtime/input/dropdown.h"

#include "runtime/graphics/image.h"
#include "runtime/input/event_system.h"
#include "runtime/scene/scene.h"
#include "runtime/text/text_graphic.h"

namespace easel {

void Dropdown::updateDriven() {
    Clickable::updateDriven();
    const Option selectedOption =
        getSelectedIndex() >= 0 ? options[static_cast<std::size_t>(getSelectedIndex())] : Option{};
    watchNode(captionText);
    watchNode(captionImage);
    if (auto* label = scene().find<TextGraphic>(captionText)) {
        driveProperty({captionText, label, &label->getTextProperty()}, selectedOption.text);
    }
    if (auto* image = scene().find<Image>(captionImage)) {
        driveProperty({captionImage, image, &getMemberProperty<&Image::sprite>()}, selectedOption.sprite);
        driveComponent<&Component::enabled>(*image, selectedOption.sprite != nullptr);
    }
}

void Dropdown::setValue(int index) {
    const int previousIndex = getSelectedIndex();
    set<&Dropdown::value>(std::max(0, std::min(index, static_cast<int>(options.size()) - 1)));
    if (getSelectedIndex() != previousIndex) {
        onValueChanged(value);
    }
}

void Dropdown::show() {
    const NodeId templateItem = findTemplateItem();
    if (expanded_ || !isLive() || templateItem == NodeId::None) {
        return;
    }
    scene().update();
    if (list_ == NodeId::None) {
        createList(templateItem);
    }
    populateItems(templateItem);
    setListVisible(true);
    layOutList(templateItem);
    if (getSelectedIndex() >= 0) {
        scene().events().select(items_[static_cast<std::size_t>(getSelectedIndex())]);
    }
}

void Dropdown::hide() {
    if (expanded_) {
        setListVisible(false);
        scene().events().select(node());
    }
}

void Dropdown::onInput(const InputEvent& event) {
    if (event.kind == InputKind::Cancel) {
        hide();
    } else {
        Clickable::onInput(event);
    }
}

void Dropdown::onDisable() {
    if (expanded_) {
        setListVisible(false);
    }
    Clickable::onDisable();
}

const ObjectType& Dropdown::staticType() {
    using D = Dropdown;
    static const ObjectType type = describe<D, Selectable>(
        "Dropdown",
        {
            declare<&D::listTemplate>("template"),
            declare<&D::captionText>("captionText", Dirty::Control).withTargetType("TextGraphic"),
            declare<&D::captionImage>("captionImage", Dirty::Control).withTargetType("Image"),
            declare<&D::itemText>("itemText").withTargetType("TextGraphic"),
            declare<&D::itemImage>("itemImage").withTargetType("Image"),
            declare<&D::value>("value", Dirty::Control),
            declare<&D::options>("options", Dirty::Control)
                .withDisplayGroup(DisplayGroup::Primary)
                .withSerializedPath("m_Options.m_Options"),
        },
        {.iconName = "menu-button-wide"});
    return type;
}

const ObjectType& TmpDropdown::staticType() {
    static const ObjectType type = describe<TmpDropdown, Dropdown>("TMP_Dropdown", {});
    return type;
}

} // namespace easel
