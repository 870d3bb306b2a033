#include "window/toast.h"

#include <QAccessible>

namespace easel::editor {

Toast::Toast(QWidget& parent) : QLabel(&parent) {
    setObjectName("toast");
    setTextFormat(Qt::PlainText);
    setAlignment(Qt::AlignCenter);
    setWordWrap(true);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &QWidget::hide);
}

void Toast::showMessage(const QString& message) {
    constexpr int minDurationMs = 3500;
    constexpr int msPerCharacter = 45;
    // Capitalize the first letter unless the message starts with a path.
    const bool startsWithPath = message.section(' ', 0, 0).contains('/') || message.section(' ', 0, 0).contains('.');
    setText(startsWithPath ? message : message.left(1).toUpper() + message.mid(1));
    ensurePolished();
    const int width = std::min({fontMetrics().horizontalAdvance(text()) + 44, 560, parentWidget()->width() - 32});
    resize(width, heightForWidth(width));
    move((parentWidget()->width() - width) / 2, parentWidget()->height() - height() - 20);
    show();
    raise();
    timer_.start(minDurationMs + msPerCharacter * static_cast<int>(message.size()));
    QAccessibleEvent alertEvent{this, QAccessible::Alert};
    QAccessible::updateAccessibility(&alertEvent);
}

} // namespace easel::editor
