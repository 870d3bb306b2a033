#include "runtime/input/input_field.h"

#include "runtime/input/event_system.h"
#include "runtime/scene/scene.h"
#include "runtime/text/segmentation.h"
#include "runtime/text/text_graphic.h"

namespace easel {
namespace {

Validation lookUpValidation(std::span<const Validation> table, int index) {
    return index >= 0 && static_cast<std::size_t>(index) < table.size()
               ? table[static_cast<std::size_t>(index)]
               : Validation::None;
}

/// Returns the index of the element of `carets` that is nearest to `point`, comparing vertical distance first and then
/// horizontal distance.
std::size_t findNearestCaret(const std::vector<Box>& carets, Vec2 point) {
    const auto computeDistance = [&](const Box& caret) {
        return std::pair{std::abs(caret.center().y - point.y), std::abs(caret.low.x - point.x)};
    };
    return static_cast<std::size_t>(std::ranges::min_element(carets, {}, computeDistance) - carets.begin());
}

} // namespace

TextGraphic* InputField::findTextGraphic() { return scene().findLive<TextGraphic>(textComponent); }

bool InputField::isPassword() const {
    return contentType == Content::Password || contentType == Content::Pin ||
           (contentType == Content::Custom && inputType == InputType::Password);
}

Validation InputField::getCustomValidation() const {
    using V = Validation;
    return lookUpValidation(
        std::array{V::None, V::Integer, V::Decimal, V::Alphanumeric, V::Name, V::EmailAddress}, characterValidation);
}

Validation TmpInputField::getCustomValidation() const {
    using V = Validation;
    return lookUpValidation(
        std::array{V::None, V::Digit, V::Integer, V::Decimal, V::Alphanumeric, V::Name, V::None, V::EmailAddress},
        characterValidation);
}

TextEditing::Rules InputField::getEditingRules() const {
    using V = Validation;
    constexpr std::array validationByContent{
        V::None, V::None, V::Integer, V::Decimal, V::Alphanumeric, V::Name, V::EmailAddress, V::None, V::Digit};
    const bool allowsMultiLine = contentType <= Content::Autocorrected || contentType == Content::Custom;
    return {contentType == Content::Custom ? getCustomValidation()
                                           : lookUpValidation(validationByContent, static_cast<int>(contentType)),
            allowsMultiLine && lineType != LineType::SingleLine, static_cast<std::size_t>(std::max(0, characterLimit))};
}

std::string InputField::getSelectedText() const {
    const std::u32string_view fullText = editState_.text();
    return isPassword() || !focused_
               ? ""
               : toUtf8(fullText.substr(
                     editState_.selectionBegin(), editState_.selectionEnd() - editState_.selectionBegin()));
}

void InputField::onPropertyWritten(const Property& property) {
    if (&property == &getMemberProperty<&InputField::text>()) {
        editState_.setText(toUtf32(text));
    }
}

void InputField::beginEditing() {
    if (focused_ || !isLive() || !isInteractable() || findTextGraphic() == nullptr) {
        return;
    }
    focused_ = true;
    textAtFocus_ = text;
    editState_.setText(toUtf32(text));
    editState_.selectAll();
    createCaret();
    scene().events().select(node());
    commitEdit();
}

void InputField::endEditing() {
    if (std::exchange(focused_, false)) {
        markDirty(Dirty::Control);
        onEndEdit(text);
    }
}

void InputField::onDisable() {
    endEditing();
    if (caretNode_ != NodeId::None) {
        scene().set<&Node::active>(caretNode_, false);
    }
    Selectable::onDisable();
}

void InputField::commitEdit() {
    blinkSeconds_ = 0;
    caretVisible_ = true;
    scene().startTicking(*this);
    markDirty(Dirty::Control);
    if (const std::string editedText = toUtf8(editState_.text()); editedText != text) {
        set<&InputField::text>(editedText);
        onValueChanged(text);
    }
}

bool InputField::tick(float seconds) {
    blinkSeconds_ += seconds;
    const bool visible = std::fmod(blinkSeconds_ * caretBlinkRate, 1.0F) < 0.5F;
    if (std::exchange(caretVisible_, visible) != visible) {
        markDirty(Dirty::Control);
    }
    return focused_;
}

bool InputField::handles(InputKind kind) const {
    using K = InputKind;
    return isAnyOf(kind, {K::Click, K::Submit, K::Drag}) || (focused_ && (kind == K::Key || kind == K::Text)) ||
           Selectable::handles(kind);
}

void InputField::onInput(const InputEvent& event) {
    if (event.kind == InputKind::Press) {
        focusedByCurrentPress_ = !focused_;
    }
    Selectable::onInput(event);
    switch (event.kind) {
    case InputKind::Select:
    case InputKind::Submit: beginEditing(); break;
    case InputKind::Deselect: endEditing(); break;
    case InputKind::Press:
        beginEditing();
        if (!focusedByCurrentPress_) {
            moveCaretToPoint(event.position, event.shift);
        }
        break;
    case InputKind::Drag:
        if (std::exchange(focusedByCurrentPress_, false)) {
            moveCaretToPoint(event.pressPosition, false);
        }
        moveCaretToPoint(event.position, true);
        break;
    case InputKind::Key: onKey(event.key, event.shift); break;
    case InputKind::Text:
        editState_.insert(toUtf32(readOnly ? "" : event.text), getEditingRules());
        commitEdit();
        break;
    default: break;
    }
}

void InputField::moveCaretToPoint(Vec2 screenPoint, bool extendSelection) {
    const std::optional<Vec2> localPoint =
        focused_ && findTextGraphic() != nullptr ? screenToLocalPoint(textComponent, screenPoint) : std::nullopt;
    if (localPoint) {
        editState_.setCaret(findNearestCaret(findTextGraphic()->computeCaretBoxes(), *localPoint), extendSelection);
        commitEdit();
    }
}

void InputField::moveCaretByLine(float lineDelta, bool extendSelection) {
    const std::vector<Box> carets =
        findTextGraphic() != nullptr ? findTextGraphic()->computeCaretBoxes() : std::vector<Box>{Box{}};
    const Box& currentCaret = carets[std::min(editState_.caret(), carets.size() - 1)];
    const std::size_t targetIndex =
        findNearestCaret(carets, currentCaret.center() + Vec2{0, lineDelta * currentCaret.size().y});
    const std::size_t boundaryIndex = lineDelta > 0 ? 0 : editState_.text().size();
    editState_.setCaret(carets[targetIndex].low.y != currentCaret.low.y ? targetIndex : boundaryIndex, extendSelection);
}

void InputField::onKey(Key key, bool shift) {
    const bool insertsNewline =
        key == Key::Enter && getEditingRules().multiLine && lineType == LineType::MultiLineNewline;
    switch (key) {
    case Key::Left:
    case Key::Right: editState_.stepCaret(key == Key::Right, shift); break;
    case Key::Up:
    case Key::Down: moveCaretByLine(key == Key::Up ? 1 : -1, shift); break;
    case Key::Home:
    case Key::End: editState_.setCaret(key == Key::End ? editState_.text().size() : 0, shift); break;
    case Key::SelectAll: editState_.selectAll(); break;
    case Key::Escape: editState_.setText(toUtf32(textAtFocus_)); break;
    case Key::Enter: editState_.insert(insertsNewline && !readOnly ? U"\n" : U"", getEditingRules()); break;
    default:
        if (!readOnly) {
            editState_.erase(key == Key::Delete);
        }
    }
    commitEdit();
    if (key == Key::Enter && !insertsNewline) {
        onSubmit(text);
    }
    if (key == Key::Escape || (key == Key::Enter && !insertsNewline)) {
        endEditing();
    }
}

const ObjectType& InputField::staticType() {
    using F = InputField;
    static const ObjectType type = describe<F, Selectable>(
        "InputField",
        {
            declare<&F::textComponent>("textComponent", Dirty::Control).withTargetType("TextGraphic"),
            declare<&F::placeholder>("placeholder", Dirty::Control).withTargetType("Graphic"),
            declare<&F::text>("text", Dirty::Control).withDisplayGroup(DisplayGroup::Primary),
            declare<&F::characterLimit>("characterLimit").withRange(0),
            declare<&F::contentType>("contentType", Dirty::Control)
                .withChoices({"Standard", "Autocorrected", "IntegerNumber", "DecimalNumber", "Alphanumeric", "Name",
                              "EmailAddress", "Password", "Pin", "Custom"}),
            declare<&F::lineType>("lineType", Dirty::Control)
                .withChoices({"SingleLine", "MultiLineSubmit", "MultiLineNewline"}),
            declare<&F::inputType>("inputType", Dirty::Control)
                .withChoices({"Standard", "AutoCorrect", "Password"})
                .applicableWhen<&F::contentType, Content::Custom>(),
            declare<&F::characterValidation>("characterValidation")
                .withRange(0, 8)
                .applicableWhen<&F::contentType, Content::Custom>(),
            declare<&F::asteriskChar>("asteriskChar", Dirty::Control)
                .withRange(32, 0xFFFF)
                .applicableWhen<&F::contentType, Content::Password, Content::Pin, Content::Custom>(),
            declare<&F::caretBlinkRate>("caretBlinkRate").withRange(0, 4),
            declare<&F::caretWidth>("caretWidth", Dirty::Control).withRange(1, 5),
            declare<&F::customCaretColor>("customCaretColor", Dirty::Control),
            declare<&F::caretColor>("caretColor", Dirty::Control)
                .withKind(ValueKind::Color)
                .applicableWhen<&F::customCaretColor, true>(),
            declare<&F::selectionColor>("selectionColor", Dirty::Control).withKind(ValueKind::Color),
            declare<&F::readOnly>("readOnly"),
        },
        {.iconName = "input-cursor-text"});
    return type;
}

const ObjectType& TmpInputField::staticType() {
    static const ObjectType type = describe<TmpInputField, InputField>("TMP_InputField", {});
    return type;
}

} // namespace easel
