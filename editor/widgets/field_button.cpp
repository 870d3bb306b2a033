#include "widgets/field_button.h"

#include <QPainter>

#include "theme/icons.h"
#include "widgets/plain_text.h"

namespace easel::editor {

FieldButton::FieldButton() {
    setProperty("role", "field");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFocusPolicy(Qt::StrongFocus);
    setFixedHeight(24);
}

void FieldButton::setContent(const QString& name, const QIcon& valueIcon, const QString& tooltip) {
    name_ = name;
    valueIcon_ = valueIcon;
    setToolTip(escapeTooltip(tooltip));
    setAccessibleDescription(name);
    update();
}

void FieldButton::paintEvent(QPaintEvent* event) {
    QToolButton::paintEvent(event);
    QPainter painter{this};
    QRect textRect = rect().adjusted(7, 0, -20, 0);
    if (!valueIcon_.isNull()) {
        valueIcon_.paint(&painter, {5, (height() - 16) / 2, 16, 16});
        textRect.setLeft(26);
    }
    painter.setPen(name_.isEmpty() || !isEnabled() ? getTheme().dimText : getTheme().text);
    painter.drawText(textRect, Qt::AlignVCenter,
                     fontMetrics().elidedText(name_.isEmpty() ? tr("None") : name_, Qt::ElideMiddle, textRect.width()));
    editor::getIcon("chevron-down", &Theme::dimText).paint(&painter, {width() - 15, (height() - 9) / 2, 9, 9});
}

} // namespace easel::editor
