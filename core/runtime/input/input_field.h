#pragma once

#include "runtime/input/selectable.h"
#include "runtime/input/text_editing.h"
#include "runtime/layout/size_request.h"

namespace easel {

class TextGraphic;

/// An editable text field, rendered by a Text or a TextMeshProUGUI.
class InputField : public Selectable, public LayoutProvider {
public:
    enum class Content : std::uint8_t {
        Standard,
        Autocorrected,
        IntegerNumber,
        DecimalNumber,
        Alphanumeric,
        Name,
        EmailAddress,
        Password,
        Pin,
        Custom
    };
    enum class InputType : std::uint8_t { Standard, AutoCorrect, Password };
    enum class LineType : std::uint8_t { SingleLine, MultiLineSubmit, MultiLineNewline };

    NodeId textComponent = NodeId::None;
    NodeId placeholder = NodeId::None;
    std::string text;
    int characterLimit = 0;
    Content contentType = Content::Standard;
    LineType lineType = LineType::SingleLine;
    /// `inputType` and `characterValidation` apply only to `Content::Custom`. `characterValidation` uses the serialized
    /// numbering of the component type.
    InputType inputType = InputType::Standard;
    int characterValidation = 0;
    int asteriskChar = '*';
    float caretBlinkRate = 0.85F;
    int caretWidth = 1;
    bool customCaretColor = false;
    Vec4 caretColor{Vec3{0.19607843F}, 1};
    Vec4 selectionColor{0.65882355F, 0.80784315F, 1, 0.7529412F};
    bool readOnly = false;

    Signal<const std::string&> onValueChanged;
    /// Emitted when Enter submits the text.
    Signal<const std::string&> onSubmit;
    /// Emitted when editing ends for any reason.
    Signal<const std::string&> onEndEdit;

    static const ObjectType& staticType();
    const ObjectType& type() const override { return staticType(); }

    bool isFocused() const { return focused_; }
    /// Returns the selected text for the host's clipboard, or an empty string if the field is a password field or is
    /// not focused.
    std::string getSelectedText() const;
    void beginEditing();
    void endEditing();

    bool handles(InputKind kind) const override;
    void onInput(const InputEvent& event) override;
    bool tick(float seconds) override;
    void onDisable() override;
    LayoutProvider* asLayoutProvider() override { return this; }
    SizeOffer offer(Axis axis) override { return {0, preferredSize_[axis], -1, -1, 1}; }

protected:
    void updateDriven() override;
    void onPropertyWritten(const Property& property) override;
    void forgetNodes(const std::function<bool(NodeId)>& isDestroyed) override;
    virtual Validation getCustomValidation() const;

private:
    TextGraphic* findTextGraphic();
    bool isPassword() const;
    TextEditing::Rules getEditingRules() const;
    void onKey(Key key, bool shift);
    void moveCaretToPoint(Vec2 screenPoint, bool extendSelection);
    void moveCaretByLine(float lineDelta, bool extendSelection);
    void commitEdit();

    // input_field_view.cpp
    void createCaret();
    void updateDisplayedText(TextGraphic& textGraphic);
    void updateCaret(TextGraphic& textGraphic);
    void updatePreferredSize(TextGraphic& textGraphic);

    TextEditing editState_;
    std::string textAtFocus_;
    bool focused_ = false;
    /// True if the current press focused the field. Such a press selects all text instead of positioning the caret.
    bool focusedByCurrentPress_ = false;
    float blinkSeconds_ = 0;
    bool caretVisible_ = true;
    Vec2 preferredSize_{-1};
    NodeId caretNode_ = NodeId::None;
};

class TmpInputField final : public InputField {
public:
    static const ObjectType& staticType();
    const ObjectType& type() const override { return staticType(); }

protected:
    Validation getCustomValidation() const override;
};

} // namespace easel
