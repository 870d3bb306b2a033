#pragma once

#include <QLabel>
#include <QPainter>

namespace easel::editor {

/// A plain text label that elides the middle of its text if it exceeds the available width.
class ElidedLabel final : public QLabel {
public:
    ElidedLabel() {
        setTextFormat(Qt::PlainText);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter{this}.drawText(contentsRect(), Qt::AlignVCenter | Qt::TextSingleLine,
                                fontMetrics().elidedText(text(), Qt::ElideMiddle, contentsRect().width()));
    }
};

} // namespace easel::editor
