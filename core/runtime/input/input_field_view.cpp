// Updates the visuals of an InputField: its text, its placeholder, and its caret or selection.
#include "runtime/input/input_field.h"
#include "runtime/layout/layout_element.h"
#include "runtime/layout/layout_rebuilder.h"
#include "runtime/scene/scene.h"
#include "runtime/scene/transforms.h"
#include "runtime/text/segmentation.h"
#include "runtime/text/text_graphic.h"

namespace easel {
namespace {

/// Draws the caret or the selection as solid rectangles. Its node fills the text's parent and precedes the text, so it
/// is drawn behind it.
class InputCaret final : public MaskableGraphic {
public:
    static const ObjectType& staticType() {
        static const ObjectType type = describe<InputCaret, MaskableGraphic>("InputCaret", {});
        return type;
    }
    const ObjectType& type() const override { return staticType(); }

    void setBoxes(std::vector<Box> boxes) {
        if (std::exchange(boxes_, std::move(boxes)) != boxes_) {
            setVerticesDirty();
        }
    }

protected:
    void onPopulateMesh(VertexHelper& mesh) override {
        for (const Box& box : boxes_) {
            mesh.addQuad(box, {}, Color32::fromFloats(color));
        }
    }

private:
    std::vector<Box> boxes_;
};

/// Returns the smallest translation that moves `box` inside `bounds`.
Vec2 computeShiftIntoBounds(const Box& box, const Box& bounds) {
    Vec2 shift{0};
    for (const Axis axis : kAxes) {
        shift[axis] = std::max(bounds.low[axis] - box.low[axis], std::min(0.0F, bounds.high[axis] - box.high[axis]));
    }
    return shift;
}

} // namespace

void InputField::createCaret() {
    const NodeId parent = scene().tree().parent(textComponent);
    if (caretNode_ == NodeId::None) {
        RectTransform rect;
        rect.anchorMin = rect.sizeDelta = Vec2{0};
        rect.anchorMax = Vec2{1};
        caretNode_ = scene().createNode(parent, {.name = "Caret"}, rect);
        scene().add<InputCaret>(caretNode_).set<&Graphic::raycastTarget>(false);
        scene().add<LayoutElement>(caretNode_).set<&LayoutElement::ignoreLayout>(true);
        scene().setParent(caretNode_, parent, scene().tree().siblingIndex(textComponent));
    }
    scene().set<&RectTransform::pivot>(caretNode_, scene().rectTransform(parent).pivot);
    scene().set<&Node::active>(caretNode_, true);
}

void InputField::forgetNodes(const std::function<bool(NodeId)>& isDestroyed) {
    if (isDestroyed(caretNode_)) {
        endEditing();
        caretNode_ = NodeId::None;
    } else if (isDestroyed(node()) && caretNode_ != NodeId::None) {
        scene().destroyNode(std::exchange(caretNode_, NodeId::None));
    }
    Selectable::forgetNodes(isDestroyed);
}

void InputField::updateDriven() {
    Selectable::updateDriven();
    watchNode(textComponent);
    watchNode(placeholder);
    if (auto* placeholderGraphic = scene().find<Graphic>(placeholder);
        placeholderGraphic != nullptr && placeholder != textComponent) {
        driveComponent<&Component::enabled>(*placeholderGraphic, text.empty());
    }
    // `preferredSize_` keeps its previous value during the layout rebuild below, which may read it.
    const Vec2 previousPreferredSize = preferredSize_;
    if (TextGraphic* textGraphic = findTextGraphic()) {
        updateDisplayedText(*textGraphic);
        scene().layout().rebuildDirtyLayout();
        updateCaret(*textGraphic);
        updatePreferredSize(*textGraphic);
    } else {
        preferredSize_ = Vec2{-1};
    }
    if (preferredSize_ != previousPreferredSize) {
        scene().markDirty(node(), Dirty::Measure);
    }
}

void InputField::updateDisplayedText(TextGraphic& textGraphic) {
    const std::string displayedText =
        isPassword() ? toUtf8(std::u32string(toUtf32(text).size(), static_cast<char32_t>(asteriskChar))) : text;
    const auto mode =
        getEditingRules().multiLine ? TextGraphic::InputMode::MultiLine : TextGraphic::InputMode::SingleLine;
    driveProperty({textComponent, &textGraphic, &textGraphic.getTextProperty()}, displayedText);
    driveProperty({textComponent, &textGraphic, &TextGraphic::getInputModeProperty()}, static_cast<int>(mode));
}

void InputField::updateCaret(TextGraphic& textGraphic) {
    auto* caret = scene().find<InputCaret>(caretNode_);
    if (!focused_) {
        if (caret != nullptr) {
            caret->setBoxes({});
        }
        return;
    }
    std::vector<Box> carets = textGraphic.computeCaretBoxes();
    const auto getCaretBox = [&](std::size_t index) { return carets[std::min(index, carets.size() - 1)]; };
    const Box textRect = scene().rect(textComponent);

    // Scrolls by the minimum amount that keeps the caret visible, and scrolls back if there is unused space after the
    // end of the text.
    Box caretBox = getCaretBox(editState_.text().size());
    Vec2 scrollOffset = textGraphic.inputScroll;
    scrollOffset.x = std::min(0.0F, scrollOffset.x + std::max(0.0F, textRect.high.x - caretBox.low.x));
    caretBox = getCaretBox(editState_.caret());
    const Vec2 scrollDelta = scrollOffset - textGraphic.inputScroll;
    scrollOffset += computeShiftIntoBounds({caretBox.low + scrollDelta, caretBox.high + scrollDelta}, textRect) *
                    (getEditingRules().multiLine ? Vec2{0, 1} : Vec2{1, 0});
    driveProperty({textComponent, &textGraphic, &TextGraphic::getInputScrollProperty()}, scrollOffset);
    carets = textGraphic.computeCaretBoxes();

    std::vector<Box> boxes;
    for (std::size_t index = editState_.selectionBegin(); index < editState_.selectionEnd(); ++index) {
        Box box = getCaretBox(index);
        box.encapsulate(getCaretBox(index + 1).low.y == box.low.y ? getCaretBox(index + 1) : box);
        boxes.push_back(box.intersected(textRect));
    }
    if (!editState_.hasSelection() && caretVisible_) {
        boxes.push_back(getCaretBox(editState_.caret()).inset({0, 0, -caretWidth, 0}));
    }
    std::erase_if(boxes, [](const Box& box) { return !box.hasArea(); });
    for (Box& box : boxes) {
        box = scene().transforms().localToParent(textComponent).mapBounds(box);
    }
    caret->set<&Graphic::color>(
        editState_.hasSelection() ? selectionColor : (customCaretColor ? caretColor : textGraphic.color));
    caret->setBoxes(std::move(boxes));
}

void InputField::updatePreferredSize(TextGraphic& textGraphic) {
    // Sums the margins between the text and the field, on each axis where the anchors stretch across the parent.
    Vec2 margins{0};
    for (NodeId currentNode = textComponent; currentNode != node() && scene().tree().contains(node(), currentNode);
         currentNode = scene().tree().parent(currentNode)) {
        const RectTransform& rect = scene().rectTransform(currentNode);
        for (const Axis axis : kAxes) {
            margins[axis] -=
                rect.anchorMax[axis] - rect.anchorMin[axis] == 1 ? std::min(0.0F, rect.sizeDelta[axis]) : 0;
        }
    }
    const bool addsMargins = &type() == &TmpInputField::staticType();
    preferredSize_ = Vec2{textGraphic.computePreferredWidth(),
                          textGraphic.computePreferredHeight(scene().rect(textComponent).size().x)} +
                     (addsMargins ? margins : Vec2{0});
}

} // namespace easel
