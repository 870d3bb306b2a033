#include "inspector/property_editor.h"

#include <QHBoxLayout>
#include <QToolButton>

#include "document/property_path.h"
#include "i18n/terms.h"

namespace easel::editor {

Targets createTargets(std::span<const ObjectRef> objects, const Property& property) {
    Targets targets;
    targets.reserve(objects.size());
    for (const ObjectRef object : objects) {
        targets.push_back(PropertyRef::fromObject(object, property));
    }
    return targets;
}

Value getEffectiveValue(const DocumentTab& tab, const PropertyRef& target) {
    const std::optional<DrivenValue> drivenValue = tab.getPreview().findDrivenValue(target);
    const Value authoredValue = tab.document().getValue(target);
    return drivenValue ? mergeValueParts(authoredValue, drivenValue->value, drivenValue->parts) : authoredValue;
}

bool isDriven(const DocumentTab& tab, const PropertyRef& target, PartMask parts) {
    const std::optional<DrivenValue> drivenValue = tab.getPreview().findDrivenValue(target);
    return drivenValue && (drivenValue->parts & parts) != 0;
}

bool& getRawEditMode() {
    static bool enabled = false;
    return enabled;
}

PropertyEditor* PropertyEditor::create(const Binding& binding) {
    const ValueKind kind = binding.targets.front().property->kind;
    if (kind == ValueKind::Bool || kind == ValueKind::Choice || kind == ValueKind::Flags) {
        return createChoiceEditor(binding);
    }
    if (kind == ValueKind::String || kind == ValueKind::Options || isCompound(kind)) {
        return createStringEditor(binding);
    }
    if (kind == ValueKind::Node || isAsset(kind)) {
        return createReferenceEditor(binding);
    }
    return kind == ValueKind::Color ? createColorEditor(binding) : createNumberEditor(binding);
}

PropertyEditor::PropertyEditor(Binding binding) : binding_(std::move(binding)), rowLayout_(new QHBoxLayout{this}) {
    rowLayout_->setContentsMargins({});
    rowLayout_->setSpacing(4);
}

void PropertyEditor::addControl(QWidget* control, std::string_view part, int stretch) {
    const QString propertyPath = binding_.componentName + "." + toQString(getProperty().name);
    control->setObjectName(part.empty() ? propertyPath : propertyPath + "." + toQString(part));
    control->setAccessibleName((getDisplayName(getProperty().name) + " " + toQString(part)).trimmed());
    rowLayout_->addWidget(control, stretch);
}

QToolButton* PropertyEditor::addButton(std::string_view part, const QIcon& buttonIcon, const QString& tooltip) {
    auto* button = new QToolButton;
    button->setIcon(buttonIcon);
    button->setIconSize({14, 14});
    button->setToolTip(tooltip);
    addControl(button, part, 0);
    return button;
}

void PropertyEditor::setTargets(Targets targets) {
    binding_.targets = std::move(targets);
    gesture_ = DocumentTab::kNoGesture;
    resetTargetState();
}

void PropertyEditor::refresh() {
    const Value value = getEffectiveValue(tab(), targets().back());
    displayValue(value, isEditedAsUnit() && std::ranges::any_of(targets(), [&](const PropertyRef& target) {
                            return getEffectiveValue(tab(), target) != value;
                        }));
    if (isEditedAsUnit()) {
        setEnabled(!std::ranges::all_of(targets(), [&](const PropertyRef& target) { return isDriven(tab(), target); }));
    }
}

void PropertyEditor::commitPerTarget(const std::function<Value(const PropertyRef&)>& computeValue) {
    tab().runReportingErrors([&] {
        Command command;
        for (const PropertyRef& target : targets()) {
            command.setValue(target, computeValue(target));
        }
        tab().applyEdit(getUndoDescription(), std::move(command), gesture_);
    });
    refresh();
}

void PropertyEditor::commitValue(const Value& value) {
    commitPerTarget([&](const PropertyRef& /*target*/) { return value; });
}

void PropertyEditor::commitText(const QString& text) {
    commitPerTarget([&](const PropertyRef& target) {
        return parseValue(tab().document(), {target, std::nullopt}, text.toStdString());
    });
}

} // namespace easel::editor
