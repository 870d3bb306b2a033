#include "debugger/legend.h"

#include <QEvent>

#include "debugger/overlay_label.h"
#include "debugger/palette.h"

namespace easel::editor {
namespace {

/// Returns rich text badges for counts up to `maxCount`, each in its heat map color.
QString formatHeatScale(int firstStep, int stepCount, int maxCount) {
    QString badges;
    for (int step = firstStep; step <= stepCount; ++step) {
        const int count = maxCount * step / stepCount;
        badges +=
            formatColorBadge(QString::number(count),
                             toQColor(computeHeatColor(static_cast<float>(count) / static_cast<float>(maxCount))));
    }
    return badges;
}

} // namespace

Legend::Legend(DebugSession& debugSession, const DirtyFlagOverlay& dirtyFlagOverlay,
               const RenderDebugView& renderDebugView, QWidget& viewport)
    : QObject(&debugSession), debugSession_(debugSession), dirtyFlagOverlay_(dirtyFlagOverlay),
      renderDebugView_(renderDebugView), label_(createOverlayLabel("legend", viewport)) {
    viewport.installEventFilter(this);
    connect(&debugSession, &DebugSession::changed, this, &Legend::refresh);
    connect(&dirtyFlagOverlay, &DirtyFlagOverlay::needsRepaint, this, &Legend::refresh);
    connect(&renderDebugView, &RenderDebugView::changed, this, &Legend::refresh);
    connect(&renderDebugView, &RenderDebugView::overdrawMeasured, this, &Legend::refresh, Qt::QueuedConnection);
}

bool Legend::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        refresh();
    }
    return QObject::eventFilter(watched, event);
}

void Legend::refresh() {
    constexpr int maxSteps = 5;
    const QString separator = " &nbsp; ";
    QStringList lines;
    if (dirtyFlagOverlay_.areFlagsVisible()) {
        QStringList flagLabels;
        for (const RebuildFlag flag : kRebuildFlags) {
            flagLabels << formatColorBadge(getFlagLetter(flag), getFlagColor(flag)) + "&nbsp;" +
                              getFlagLabel(flag).toHtmlEscaped();
        }
        lines << flagLabels.join(separator) +
                     (debugSession_.isPaused() ? separator + tr("Paused: dashed flags are pending") : "");
    }
    if (dirtyFlagOverlay_.isHeatMapVisible()) {
        const int maxCount = dirtyFlagOverlay_.computeMaxRebuildCount();
        lines << (maxCount == 0
                      ? tr("Rebuilds: none yet")
                      : tr("Rebuilds") + separator + formatHeatScale(1, std::min(maxCount, maxSteps), maxCount));
    }
    if (const Overdraw& overdraw = renderDebugView_.overdraw();
        renderDebugView_.mode() == RenderDebugView::Mode::Overdraw) {
        lines << tr("Overdraw") + separator + formatHeatScale(0, kMaxHeatMapOverdraw, kMaxHeatMapOverdraw) + separator +
                     tr("average %1, peak %2").arg(overdraw.average, 0, 'f', 2).arg(overdraw.peak);
    }
    label_->setText(lines.join("<br>"));
    label_->setVisible(!lines.isEmpty() && debugSession_.tab() != nullptr &&
                       renderDebugView_.mode() != RenderDebugView::Mode::Exploded);
    label_->adjustSize();
    const QWidget& viewport = *label_->parentWidget();
    label_->move((viewport.width() - label_->width()) / 2, viewport.height() - label_->height() - 8);
}

} // namespace easel::editor
