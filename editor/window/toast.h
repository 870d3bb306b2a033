#pragma once

#include <QLabel>
#include <QTimer>

namespace easel::editor {

/// A temporary message at the bottom of the parent widget. It receives neither mouse events nor focus.
class Toast final : public QLabel {
    Q_OBJECT

public:
    explicit Toast(QWidget& parent);

    void showMessage(const QString& message);

private:
    QTimer timer_;
};

} // namespace easel::editor
