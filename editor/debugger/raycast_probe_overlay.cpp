#include "debugger/raycast_probe_overlay.h"

#include <QMouseEvent>

#include "debugger/dirty_flag_overlay.h"
#include "debugger/overlay_label.h"
#include "runtime/graphics/graphic.h"
#include "theme/theme.h"

namespace easel::editor {
namespace {

constexpr QColor kHitColor{0x56, 0xd4, 0xa0};
constexpr QColor kMissColor{0x4a, 0x4f, 0x5a};

} // namespace

RaycastProbeOverlay::RaycastProbeOverlay(DebugSession& debugSession, QWidget& viewport)
    : QObject(&debugSession), debugSession_(debugSession), viewport_(viewport),
      label_(createOverlayLabel("probeCard", viewport)) {
    viewport.installEventFilter(this);
    connect(&debugSession, &DebugSession::changed, this, &RaycastProbeOverlay::refresh);
    connect(&debugSession, &DebugSession::sceneReplaced, this, &RaycastProbeOverlay::refresh);
}

void RaycastProbeOverlay::setEnabled(bool enabled) {
    enabled_ = enabled;
    refresh();
    viewport_.update();
}

bool RaycastProbeOverlay::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::MouseMove || event->type() == QEvent::Leave) {
        pointerPosition_ =
            event->type() == QEvent::Leave ? std::nullopt : std::optional{static_cast<QMouseEvent*>(event)->position()};
        refresh();
    }
    return QObject::eventFilter(watched, event);
}

void RaycastProbeOverlay::refresh() {
    constexpr int offset = 18;
    const Scene* scene = enabled_ && pointerPosition_ ? debugSession_.getScene() : nullptr;
    if (scene != nullptr || !label_->isHidden()) {
        viewport_.update();
    }
    label_->setVisible(scene != nullptr);
    candidates_.clear();
    if (scene == nullptr) {
        return;
    }
    candidates_ = probeRaycast(*scene, debugSession_.tab()->camera.toScreen(*pointerPosition_));
    label_->setText(formatCandidates());
    label_->adjustSize();
    const QPoint position = pointerPosition_->toPoint();
    const bool fitsBelow = position.y() + offset + label_->height() <= viewport_.height();
    label_->move(std::max(0, std::min(position.x() + offset, viewport_.width() - label_->width())),
                 fitsBelow ? position.y() + offset : std::max(0, position.y() - offset - label_->height()));
}

QString RaycastProbeOverlay::formatCandidates() const {
    constexpr std::size_t maxRows = 14;
    QString rowsHtml;
    bool hasEarlierHit = false;
    for (const RaycastCandidate& candidate : std::span{candidates_}.first(std::min(maxRows, candidates_.size()))) {
        const bool isHit = candidate.rejection == RaycastRejection::None;
        QString description = toQString(candidate.reason);
        if (isHit && !std::exchange(hasEarlierHit, true)) {
            const NodeId receiver = findPressReceiver(*debugSession_.getScene(), candidate.node);
            description = receiver != NodeId::None
                              ? tr("the press is handled by %1").arg(debugSession_.getNodeName(receiver))
                              : tr("the press is blocked here");
        }
        rowsHtml +=
            QString{"<tr><td>%1</td><td style='padding:0 8px'>%2</td><td style='color:#9aa1ae'>%3</td></tr>"}.arg(
                isHit ? formatColorBadge(tr("hit"), kHitColor) : formatColorBadge(tr("miss"), kMissColor),
                debugSession_.getNodeName(candidate.node).toHtmlEscaped(), description.toHtmlEscaped());
    }
    if (candidates_.size() > maxRows) {
        rowsHtml += "<tr><td colspan=3>" + tr("and %1 more").arg(candidates_.size() - maxRows) + "</td></tr>";
    }
    return rowsHtml.isEmpty() ? tr("No Graphic under the pointer")
                              : "<table cellspacing=2 style='white-space:pre'>" + rowsHtml + "</table>";
}

void RaycastProbeOverlay::paint(const ToolContext& context, OverlayPainter& painter) const {
    const Scene* scene = enabled_ ? debugSession_.getScene() : nullptr;
    if (scene == nullptr) {
        return;
    }
    const auto firstHit = std::ranges::find(candidates_, RaycastRejection::None, &RaycastCandidate::rejection);
    for (const Graphic* target : collectRaycastTargets(*scene)) {
        const Quad quad = mapToViewportQuad(context, *scene, target->node(), computeRaycastArea(*target));
        const bool isHit = firstHit != candidates_.end() && firstHit->node == target->node();
        painter.fillShape(quad, applyAlpha(kHitColor, isHit ? 80 : 16));
        painter.drawOutline(quad, kHitColor, isHit ? 2 : 1);
    }
}

} // namespace easel::editor
