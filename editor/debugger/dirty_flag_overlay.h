#pragma once

#include <QElapsedTimer>

#include "debugger/debug_session.h"
#include "tools/tool_context.h"

class QPainter;

namespace easel::editor {

/// Displays pending dirty flags and recent rebuilds as a viewport overlay and as badges in the hierarchy.
class DirtyFlagOverlay final : public QObject {
    Q_OBJECT

public:
    explicit DirtyFlagOverlay(DebugSession& debugSession);

    /// Enables the highlighting of rebuilt nodes. Pending flags are displayed during a pause regardless of `flashing`.
    void setFlashing(bool flashing);
    void setHeatMapVisible(bool visible);
    bool isFlashing() const { return flashing_; }
    bool areFlagsVisible() const { return flashing_ || debugSession_.isPaused(); }
    bool isHeatMapVisible() const { return heatMapVisible_; }
    /// Returns the highest rebuild count of any node, or 0 if nothing was recorded.
    int computeMaxRebuildCount() const;

    void paint(const ToolContext& context, OverlayPainter& painter) const;
    /// Paints badges for the pending flags of the document node `node`, or for its last rebuilt flags if no node has
    /// pending flags.
    void paintBadges(QPainter& painter, QRect& availableRect, DocumentNodeId node) const;

Q_SIGNALS:
    void needsRepaint();

private:
    using NodeFlagMap = std::map<NodeId, std::array<bool, kRebuildFlags.size()>>;

    static NodeFlagMap groupFlagsByNode(const DirtyNodeLists& dirtyNodes);
    void startFlashes(const TracedFrame& frame);
    void updateFlashes();
    void paintHeatMap(const ToolContext& context, OverlayPainter& painter) const;

    DebugSession& debugSession_;
    bool flashing_ = false;
    bool heatMapVisible_ = false;
    NodeFlagMap pendingFlags_;
    NodeFlagMap lastRebuiltFlags_;
    /// The time of the last rebuild of each flag and node, in milliseconds of `clock_`.
    std::map<std::pair<RebuildFlag, NodeId>, qint64> flashStartTimes_;
    QElapsedTimer clock_;
    QTimer fadeTimer_;
};

/// Maps `localRect` from the local space of the scene node `node` to viewport coordinates.
Quad mapToViewportQuad(const ToolContext& context, const Scene& scene, NodeId node, const Box& localRect);

} // namespace easel::editor
