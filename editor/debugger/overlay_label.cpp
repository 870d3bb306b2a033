#include "debugger/overlay_label.h"

#include "debugger/palette.h"

namespace easel::editor {

QLabel* createOverlayLabel(const QString& objectName, QWidget& viewport) {
    auto* label = new QLabel{&viewport};
    label->setObjectName(objectName);
    label->setTextFormat(Qt::RichText);
    label->setAttribute(Qt::WA_TransparentForMouseEvents);
    label->setStyleSheet(
        "background: rgba(20, 21, 25, 235); color: #e3e6ec; border-radius: 6px; padding: 6px 8px; font-size: 12px");
    label->hide();
    return label;
}

QString formatColorBadge(const QString& text, QColor backgroundColor) {
    const QColor textColor = qGray(backgroundColor.rgb()) > 100 ? kDarkTextColor : QColor{Qt::white};
    return QString{"<b style='background:%1;color:%2'>&nbsp;%3&nbsp;</b>"}.arg(
        backgroundColor.name(), textColor.name(), text.toHtmlEscaped());
}

} // namespace easel::editor
