#include "debugger/frame_chart.h"

#include <QMouseEvent>
#include <QPainter>

#include "debugger/palette.h"
#include "theme/theme.h"

namespace easel::editor {
namespace {

constexpr int kChartMargin = 8;
constexpr int kChartLineHeight = 16;

QString formatMilliseconds(double seconds) { return FrameChart::tr("%1 ms").arg(seconds * 1000, 0, 'f', 3); }

/// Returns the longest frame duration, limited to a multiple of the median so that an outlier does not flatten the
/// other bars. Longer bars are clipped.
double computeAxisMaximum(const std::deque<TracedFrame>& frames) {
    constexpr double maxMedianMultiple = 5;
    std::vector<double> durations(frames.size());
    std::ranges::transform(frames, durations.begin(), &TracedFrame::getTotalDuration);
    std::ranges::sort(durations);
    return std::min(durations.back(), maxMedianMultiple * durations[durations.size() / 2]);
}

} // namespace

FrameChart::FrameChart(DebugSession& debugSession) : debugSession_(debugSession) {
    setObjectName("frameChart");
    setAccessibleName(tr("Time of each frame, by phase"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(240, kChartLineHeight * static_cast<int>(kPhaseCount) + kChartMargin);
    connect(&debugSession, &DebugSession::sceneReplaced, this, [this] { selectedFrameNumber_.reset(); });
}

const std::deque<TracedFrame>& FrameChart::getFrames() const {
    static const std::deque<TracedFrame> emptyFrames;
    return debugSession_.recorder() != nullptr ? debugSession_.recorder()->frames() : emptyFrames;
}

const TracedFrame* FrameChart::getCurrentFrame() const {
    const auto it = std::ranges::find(getFrames(), selectedFrameNumber_.value_or(0), &TracedFrame::number);
    if (it != getFrames().end()) {
        return &*it;
    }
    return getFrames().empty() ? nullptr : &getFrames().back();
}

int FrameChart::computeLegendWidth() const {
    return fontMetrics().horizontalAdvance("LatePreRender 00.000 ms") + 3 * kChartMargin;
}

double FrameChart::computeBarStride() const {
    constexpr double maxStride = 12;
    return std::min(maxStride, (width() - computeLegendWidth() - 2.0 * kChartMargin) /
                                   std::max<double>(1, static_cast<double>(getFrames().size())));
}

QRect FrameChart::computeBarRect(const TracedFrame& frame) const {
    const double right =
        width() - kChartMargin - computeBarStride() * static_cast<double>(getFrames().back().number - frame.number);
    return {qRound(right - computeBarStride()), 2, std::max(1, qRound(computeBarStride()) - 1),
            height() - 2 - kChartMargin};
}

void FrameChart::paintLegend(QPainter& painter) const {
    const TracedFrame* frame = getCurrentFrame();
    for (std::size_t phase = 0; phase < kPhaseCount; ++phase) {
        // The legend has the order of the bar segments: the first phase is at the bottom.
        const QRect lineRect{kChartMargin, height() - kChartMargin - kChartLineHeight * static_cast<int>(phase + 1),
                             computeLegendWidth() - kChartMargin, kChartLineHeight};
        painter.fillRect(QRect{lineRect.left(), lineRect.center().y() - 3, 8, 8},
                         getPhaseColor(static_cast<Phase>(phase)));
        painter.setPen(getTheme().label);
        painter.drawText(lineRect.adjusted(14, 0, 0, 0), Qt::AlignVCenter,
                         toQString(getPhaseName(static_cast<Phase>(phase))));
        if (frame != nullptr) {
            painter.setPen(getTheme().dimText);
            painter.drawText(lineRect, Qt::AlignVCenter | Qt::AlignRight,
                             formatMilliseconds(frame->phases[phase].duration));
        }
    }
}

void FrameChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter{this};
    QFont smallFont = font();
    smallFont.setPixelSize(11);
    painter.setFont(smallFont);
    paintLegend(painter);
    const QRect plotRect{computeLegendWidth() + kChartMargin, 2, width() - computeLegendWidth() - 2 * kChartMargin,
                         height() - 2 - kChartMargin};
    painter.fillRect(plotRect, getTheme().field);
    if (getFrames().empty()) {
        return;
    }
    const double axisMaximum = computeAxisMaximum(getFrames());
    painter.setClipRect(plotRect);
    for (const TracedFrame& frame : getFrames()) {
        const QRectF barRect = computeBarRect(frame);
        if (&frame == getCurrentFrame()) {
            painter.fillRect(barRect.adjusted(-1, 0, 1, 0), getTheme().selection);
        }
        double bottom = barRect.bottom();
        for (std::size_t phase = 0; phase < kPhaseCount; ++phase) {
            const double segmentHeight =
                frame.phases[phase].duration / axisMaximum * (barRect.height() - kChartLineHeight);
            bottom -= segmentHeight;
            painter.fillRect(QRectF{barRect.left(), bottom, barRect.width(), segmentHeight},
                             getPhaseColor(static_cast<Phase>(phase)));
        }
    }
    painter.setPen(getTheme().border);
    painter.drawLine(plotRect.left(), plotRect.top() + kChartLineHeight, plotRect.right(),
                     plotRect.top() + kChartLineHeight);
    painter.setPen(getTheme().dimText);
    painter.drawText(plotRect.adjusted(4, 1, 0, 0), formatMilliseconds(axisMaximum));
}

void FrameChart::selectFrame(std::int64_t frameNumber) {
    const auto firstNumber = static_cast<std::int64_t>(getFrames().front().number);
    const auto lastNumber = static_cast<std::int64_t>(getFrames().back().number);
    selectedFrameNumber_ =
        frameNumber < lastNumber ? std::optional{static_cast<std::uint64_t>(std::max(frameNumber, firstNumber))}
                                 : std::nullopt;
    update();
    Q_EMIT currentFrameChanged();
}

void FrameChart::mousePressEvent(QMouseEvent* event) { mouseMoveEvent(event); }

void FrameChart::mouseMoveEvent(QMouseEvent* event) {
    if (!getFrames().empty()) {
        const double framesFromLatest =
            std::floor((width() - kChartMargin - event->position().x()) / computeBarStride());
        selectFrame(static_cast<std::int64_t>(getFrames().back().number) - static_cast<std::int64_t>(framesFromLatest));
    }
}

void FrameChart::keyPressEvent(QKeyEvent* event) {
    if (!getFrames().empty() && (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)) {
        selectFrame(static_cast<std::int64_t>(getCurrentFrame()->number) + (event->key() == Qt::Key_Left ? -1 : 1));
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace easel::editor
