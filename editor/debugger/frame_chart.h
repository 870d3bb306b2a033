#pragma once

#include <QWidget>

#include "debugger/debug_session.h"

namespace easel::editor {

/// A stacked bar chart of the phase durations of each recorded frame. The latest frame is on the right.
class FrameChart final : public QWidget {
    Q_OBJECT

public:
    explicit FrameChart(DebugSession& debugSession);

    /// Returns the selected frame, or the latest if none is selected. Returns `nullptr` if no frame is recorded.
    const TracedFrame* getCurrentFrame() const;
    QRect computeBarRect(const TracedFrame& frame) const;

Q_SIGNALS:
    void currentFrameChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    const std::deque<TracedFrame>& getFrames() const;
    double computeBarStride() const;
    int computeLegendWidth() const;
    void selectFrame(std::int64_t frameNumber);
    void paintLegend(QPainter& painter) const;

    DebugSession& debugSession_;
    /// If this is `std::nullopt`, the latest frame is current.
    std::optional<std::uint64_t> selectedFrameNumber_;
};

} // namespace easel::editor
