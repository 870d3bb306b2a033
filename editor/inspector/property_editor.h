#pragma once

#include <QWidget>

#include "i18n/terms.h"
#include "session/document_tab.h"

class QHBoxLayout;
class QToolButton;

namespace easel::editor {

class NumberField;

/// The width of the inspector's label column.
inline constexpr int kLabelWidth = 108;

/// References to the same property on each selected node.
using Targets = std::vector<PropertyRef>;

Targets createTargets(std::span<const ObjectRef> objects, const Property& property);

/// Returns the document's value of `target`, with each driven part replaced by its computed value.
Value getEffectiveValue(const DocumentTab& tab, const PropertyRef& target);
bool isDriven(const DocumentTab& tab, const PropertyRef& target, PartMask parts = kAllParts);

/// The controls that edit one property, selected by its `ValueKind`. Each control's object name is `Component.property`
/// or `Component.property.part`, as on the command line.
class PropertyEditor : public QWidget {
    Q_OBJECT

public:
    struct Binding {
        DocumentTab& tab;
        Targets targets;
        /// The prefix of the controls' object names.
        QString componentName;
    };

    static PropertyEditor* create(const Binding& binding);

    /// Binds the editor to the same property of other nodes. Call `refresh` afterward.
    void setTargets(Targets targets);
    void refresh();
    const Targets& targets() const { return binding_.targets; }
    /// Returns the field that the property's label scrubs, or `nullptr` unless the editor has exactly one number field.
    virtual NumberField* getSingleNumberField() const { return nullptr; }

protected:
    explicit PropertyEditor(Binding binding);

    /// Displays `value`, which is that of the last selected node. `mixed` is true if another node's value differs.
    virtual void displayValue(const Value& value, bool mixed) = 0;
    /// Returns true if the mixed and driven states apply to the entire value, or false if the fields handle them per
    /// part.
    virtual bool isEditedAsUnit() const { return true; }
    /// Clears any state that is cached for the previous targets.
    virtual void resetTargetState() {}

    void addControl(QWidget* control, std::string_view part = {}, int stretch = 1);
    QToolButton* addButton(std::string_view part, const QIcon& buttonIcon, const QString& tooltip);
    QHBoxLayout& rowLayout() const { return *rowLayout_; }
    const Property& getProperty() const { return *targets().front().property; }
    DocumentTab& tab() const { return binding_.tab; }
    Value getAuthoredValue() const { return tab().document().getValue(targets().back()); }
    QString getUndoDescription() const { return tr("Change %1").arg(getDisplayName(getProperty().name)); }

    /// Merges subsequent commits into one undo step, until the next call.
    void beginGesture() { gesture_ = tab().createGestureId(); }
    void cancelGesture() { tab().cancelGesture(gesture_); }
    void commitValue(const Value& value);
    /// Sets each target to `computeValue(target)`.
    void commitPerTarget(const std::function<Value(const PropertyRef&)>& computeValue);
    /// Parses `text` as `easel set` does and commits the value. Invalid text is reported as an error.
    void commitText(const QString& text);

private:
    Binding binding_;
    QHBoxLayout* rowLayout_;
    DocumentTab::GestureId gesture_ = DocumentTab::kNoGesture;
};

// Each factory creates the editor for one group of `ValueKind` values.
PropertyEditor* createNumberEditor(const PropertyEditor::Binding& binding);
PropertyEditor* createChoiceEditor(const PropertyEditor::Binding& binding);
PropertyEditor* createStringEditor(const PropertyEditor::Binding& binding);
PropertyEditor* createColorEditor(const PropertyEditor::Binding& binding);
PropertyEditor* createReferenceEditor(const PropertyEditor::Binding& binding);

/// Returns the global raw edit flag. While it is true, anchor and pivot edits do not preserve the rectangle.
bool& getRawEditMode();

} // namespace easel::editor
