#pragma once

#include "analysis/raycast_probe.h"
#include "debugger/debug_session.h"
#include "tools/tool_context.h"

class QLabel;

namespace easel::editor {

/// Outlines the raycast targets, and lists the Graphics under the pointer with the reason for each miss.
class RaycastProbeOverlay final : public QObject {
    Q_OBJECT

public:
    RaycastProbeOverlay(DebugSession& debugSession, QWidget& viewport);

    bool isEnabled() const { return enabled_; }
    void setEnabled(bool enabled);
    void paint(const ToolContext& context, OverlayPainter& painter) const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    QString formatCandidates() const;

    DebugSession& debugSession_;
    QWidget& viewport_;
    QLabel* label_;
    bool enabled_ = false;
    std::optional<QPointF> pointerPosition_;
    std::vector<RaycastCandidate> candidates_;
};

} // namespace easel::editor
