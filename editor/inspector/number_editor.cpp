#include <QCoreApplication>
#include <QHBoxLayout>
#include <QSlider>

#include "document/edit/anchoring.h"
#include "inspector/number_field.h"
#include "inspector/property_editor.h"
#include "runtime/graphics/masks.h"
#include "runtime/layout/layout_element.h"
#include "runtime/text/text_mesh_pro.h"

namespace easel::editor {
namespace {

using R = RectTransform;
constexpr int kSliderSteps = 100;

/// Edits a number with one field, or a vector with one field per part. A rotation is displayed as Euler angles.
class NumberEditor final : public PropertyEditor {
    Q_DECLARE_TR_FUNCTIONS(Inspector)

public:
    explicit NumberEditor(const Binding& binding) : PropertyEditor(binding) {
        resetTargetState();
        const std::span<const std::string_view> parts =
            getPartNames(isRotation() ? ValueKind::Vector3 : getProperty().kind);
        if (parts.empty()) {
            addSlider();
            addField(0, {}, {});
        }
        for (std::size_t part = 0; part < parts.size(); ++part) {
            addField(static_cast<int>(part), parts[part], getPartLetters()[static_cast<qsizetype>(part)]);
        }
    }

    NumberField* getSingleNumberField() const override { return fields_.size() == 1 ? fields_.front() : nullptr; }

protected:
    bool isEditedAsUnit() const override { return false; }
    void resetTargetState() override { eulerAngles_.assign(isRotation() ? targets().size() : 0, Vec3{0}); }

    void displayValue(const Value& value, bool /*mixed*/) override {
        for (NumberField* field : fields_) {
            field->refresh();
        }
        if (slider_ != nullptr) {
            const QSignalBlocker signalBlocker{slider_};
            slider_->setValue(
                qRound((getValuePart(value, 0) - getProperty().minimum) / getRangeLength() * kSliderSteps));
            slider_->setEnabled(fields_.front()->isEnabled());
        }
    }

private:
    template <auto... Members>
    bool isOneOf() const {
        return ((&getProperty() == &getMemberProperty<Members>()) || ...);
    }
    bool isRotation() const { return getProperty().kind == ValueKind::Rotation; }
    double getRangeLength() const { return getProperty().maximum - getProperty().minimum; }

    QString getPartLetters() const {
        switch (getProperty().kind) {
        case ValueKind::Padding: return tr("LRTB", "left, right, top, bottom");
        case ValueKind::Edges:
            return isOneOf<&TextMeshProUGUI::margin>() ? tr("LTRB", "left, top, right, bottom")
                                                       : tr("LBRT", "left, bottom, right, top");
        default: return getProperty().kind == ValueKind::Rect ? "XYWH" : "XYZW";
        }
    }

    NumberField::Range computeRange() const {
        const bool isInteger = getProperty().kind == ValueKind::Int || getProperty().kind == ValueKind::Padding ||
                               isOneOf<&RectMask2D::softness>();
        const bool isFractional = getProperty().kind == ValueKind::Rect || getRangeLength() <= 10 ||
                                  isOneOf<&R::anchorMin, &R::anchorMax, &R::pivot, &R::localScale>();
        return {isInteger || !isFractional ? 1 : 0.01, isInteger, std::max(getProperty().minimum, -1e9),
                std::min(getProperty().maximum, 1e9),
                getProperty().kind == ValueKind::Float && LayoutElement::staticType().hasProperty(getProperty())};
    }

    double readPart(std::size_t index, int part) {
        const Value value = getEffectiveValue(tab(), targets()[index]);
        if (!isRotation()) {
            return getValuePart(value, part);
        }
        // The entered Euler angles are kept as long as they convert to the current quaternion.
        if (rotationFromEuler(eulerAngles_[index]) != std::get<Vec4>(value)) {
            const Vec3 angles = eulerFromRotation(std::get<Vec4>(value)) * 1e3F;
            eulerAngles_[index] = Vec3{std::round(angles.x), std::round(angles.y), std::round(angles.z)} / 1e3F;
        }
        return eulerAngles_[index][part];
    }

    Command writePart(std::size_t index, int part, double number) {
        const PropertyRef& target = targets()[index];
        Value value = tab().document().getValue(target);
        if (isRotation()) {
            eulerAngles_[index][part] = static_cast<float>(number);
            return Command{}.setValue(target, rotationFromEuler(eulerAngles_[index]));
        }
        setValuePart(value, part, number);
        if (getRawEditMode() || !isOneOf<&R::anchorMin, &R::anchorMax, &R::pivot>()) {
            return Command{}.setValue(target, value);
        }
        const SceneBinding& preview = tab().getPreview();
        const R& originalRect = tab().document().node(target.node).rect;
        R targetRect = originalRect;
        getProperty().write(targetRect, value);
        const Vec2 parentSize = getParentSize(preview, target.node);
        targetRect = withPivot(withAnchors(originalRect, parentSize, targetRect.anchorMin, targetRect.anchorMax),
                               parentSize, preview.scene().rect(preview.toScene(target.node)).size(), targetRect.pivot);
        return placeNode(preview, target.node, originalRect, targetRect);
    }

    void addField(int part, std::string_view name, const QString& letter) {
        auto* field = new NumberField{
            tab(),
            {targets(), [this] { return getUndoDescription(); },
             [=, this](std::size_t index) { return readPart(index, part); },
             [=, this](std::size_t index) { return isDriven(tab(), targets()[index], toPartMask(part)); },
             [=, this](std::size_t index, double number) { return writePart(index, part, number); }},
            computeRange()};
        if (!letter.isEmpty()) {
            auto* label = new ScrubLabel{letter};
            label->setProperty("role", "part");
            label->setFixedWidth(9);
            label->setField(field);
            rowLayout().addWidget(label);
        }
        addControl(field, name);
        fields_.push_back(field);
    }

    void addSlider() {
        if (getProperty().kind != ValueKind::Float || getRangeLength() > 10) {
            return;
        }
        slider_ = new QSlider{Qt::Horizontal};
        slider_->setRange(0, kSliderSteps);
        forwardUndoShortcuts(*slider_);
        // The slider takes no focus because the adjacent field handles keyboard input.
        slider_->setFocusPolicy(Qt::NoFocus);
        addControl(slider_, "slider", 2);
        connect(slider_, &QSlider::sliderPressed, this, [this] { fields_.front()->beginEdit(); });
        connect(slider_, &QSlider::valueChanged, this, [this](int step) {
            fields_.front()->setValue(getProperty().minimum + getRangeLength() * step / kSliderSteps);
        });
    }

    std::vector<NumberField*> fields_;
    QSlider* slider_ = nullptr;
    std::vector<Vec3> eulerAngles_;
};

} // namespace

PropertyEditor* createNumberEditor(const PropertyEditor::Binding& binding) { return new NumberEditor{binding}; }

} // namespace easel::editor
