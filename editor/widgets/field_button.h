#pragma once

#include <QToolButton>

namespace easel::editor {

/// A button that is styled as an input field and opens a picker. A long name is elided in the middle.
class FieldButton final : public QToolButton {
    Q_OBJECT

public:
    FieldButton();

    /// An empty `name` is displayed as "None".
    void setContent(const QString& name, const QIcon& valueIcon = {}, const QString& tooltip = {});

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString name_;
    QIcon valueIcon_;
};

} // namespace easel::editor
