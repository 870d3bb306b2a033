#pragma once

#include <QLabel>

namespace easel::editor {

/// A rich text label that wraps at any width and caches its height. `QLabel` lays out its text about 12 times to
/// compute a size hint, and again for each layout query, which takes a large part of a frame.
class RichLabel final : public QLabel {
public:
    RichLabel() {
        setTextFormat(Qt::RichText);
        setWordWrap(true);
        // Kerning takes 5/6 of the text layout time, so it is disabled. Writing systems that require shaping are still
        // shaped.
        QFont unshapedFont;
        unshapedFont.setStyleStrategy(QFont::PreferNoShaping);
        setFont(unshapedFont);
    }

    QSize minimumSizeHint() const override { return {1, 1}; }
    QSize sizeHint() const override { return {1, fontMetrics().height()}; }
    int heightForWidth(int width) const override {
        if (width != cachedSize_.width() || text() != cachedText_) {
            cachedSize_ = {width, QLabel::heightForWidth(width)};
            cachedText_ = text();
        }
        return cachedSize_.height();
    }

private:
    mutable QSize cachedSize_;
    mutable QString cachedText_;
};

} // namespace easel::editor
