#pragma once

#include <QLabel>
#include <QLineEdit>

#include "session/document_tab.h"

namespace easel::editor {

/// Forwards Undo and Redo to the document instead of the history of `field`, and wheel events to the enclosing panel.
void forwardUndoShortcuts(QWidget& field);

/// Sets the text of `field` unless it has focus and uncommitted input.
void setTextUnlessEditing(QLineEdit& field, const QString& text);

/// The placeholder that a field displays if the selected nodes have different values.
inline const QString kMixedValueText{QChar{0x2014}};

/// Edits one numeric value of each selected node. A literal number is applied while it is typed, and a formula when
/// editing finishes. Up and Down step the value, and Escape restores it.
class NumberField final : public QLineEdit {
    Q_OBJECT

public:
    /// The `std::size_t` parameter of each callback is a node's index in the selection.
    struct Accessors {
        /// The vector must outlive the field. Its contents change with the selection.
        const std::vector<PropertyRef>& targets;
        std::function<QString()> getDescription;
        std::function<double(std::size_t)> readValue;
        std::function<bool(std::size_t)> isLocked;
        std::function<Command(std::size_t, double)> writeValue;
    };
    struct Range {
        /// The increment of one arrow key press or one scrub step.
        double step = 1;
        bool isInteger = false;
        double minimum = -1e9;
        double maximum = 1e9;
        /// If true, a negative value means unset and is displayed as an empty field.
        bool isOptional = false;
    };

    NumberField(DocumentTab& tab, Accessors accessors, Range range);

    void refresh();
    /// Starts a gesture: subsequent edits are merged into one undo step.
    void beginEdit() { gesture_ = tab_.createGestureId(); }
    void cancelEdit();
    void setValue(double number);
    void stepBy(double stepCount);

    QSize sizeHint() const override { return minimumSizeHint(); }

protected:
    void focusInEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Writes `getValue(index)` to each unlocked target. Returns false and changes nothing if any result is
    /// `std::nullopt`.
    bool applyValues(const std::function<std::optional<double>(std::size_t)>& getValue);
    void finishEdit();

    DocumentTab& tab_;
    Accessors accessors_;
    Range range_;
    bool applying_ = false;
    DocumentTab::GestureId gesture_ = DocumentTab::kNoGesture;
};

/// A label that changes the value of a `NumberField` when dragged horizontally. Shift increases the speed and Alt
/// reduces it.
class ScrubLabel final : public QLabel {
    Q_OBJECT

public:
    explicit ScrubLabel(const QString& text);

    void setField(NumberField* field);
    void setOverridden(bool overridden);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    NumberField* field_ = nullptr;
    /// The pointer's x coordinate at the last step, or `std::nullopt` if no drag is in progress.
    std::optional<double> lastX_;
};

} // namespace easel::editor
