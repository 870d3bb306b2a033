#include "debugger/dirty_flag_overlay.h"

#include <ranges>

#include <QPainter>

#include "analysis/overdraw.h"
#include "debugger/palette.h"
#include "theme/theme.h"

namespace easel::editor {
namespace {

constexpr qint64 kFlashDurationMs = 1100;
constexpr double kTagSize = 15;
/// Above this count, flag letters and rebuild counts are omitted because they would cover the rendered scene.
constexpr std::size_t kMaxTags = 150;

/// Each flag has its own outline inset and its own corner for its letter, so all four can be visible on one node.
void paintFlagOutline(const ToolContext& context, OverlayPainter& painter, const Scene& scene, NodeId node,
                      RebuildFlag flag, double opacity, bool isPending, bool hasTag) {
    const auto flagIndex = static_cast<float>(flag);
    const Box rect = scene.rect(node);
    const float inset = std::min(2 * flagIndex / context.computeViewScale(scene.localToScreen(node)),
                                 std::min(rect.size().x, rect.size().y) / 4);
    const Quad quad = mapToViewportQuad(context, scene, node, rect.inset(Vec4{inset}));
    const auto applyOpacity = [&](QColor color, int alpha) {
        return applyAlpha(color, static_cast<int>(alpha * opacity));
    };
    if (isPending) {
        for (std::size_t corner = 0; corner < quad.size(); ++corner) {
            painter.drawDashedLine(quad[corner], quad[(corner + 1) % quad.size()], getFlagColor(flag));
        }
    } else {
        painter.fillShape(quad, applyOpacity(getFlagColor(flag),
                                             flag == RebuildFlag::Vertices || flag == RebuildFlag::Material ? 70 : 22));
        painter.drawOutline(quad, applyOpacity(getFlagColor(flag), 255), 2);
    }
    if (hasTag) {
        // The flags are assigned to corners clockwise from the top left.
        const std::size_t corner = (static_cast<std::size_t>(flag) + 1) % quad.size();
        const QPointF tagOffset{corner < 2 ? 0 : -kTagSize, corner == 1 || corner == 2 ? 0 : -kTagSize};
        const QRectF tagRect{quad[corner] + tagOffset, QSizeF{kTagSize, kTagSize}};
        painter.fillShape(tagRect, applyOpacity(isPending ? kDarkTextColor : getFlagColor(flag), 255), 3);
        painter.drawText(tagRect.topLeft() + QPointF{flag == RebuildFlag::Material ? 2.5 : 4, 1}, getFlagLetter(flag),
                         applyOpacity(isPending ? getFlagColor(flag) : kDarkTextColor, 255));
    }
}

} // namespace

Quad mapToViewportQuad(const ToolContext& context, const Scene& scene, NodeId node, const Box& localRect) {
    return context.toViewQuad({scene.localToScreen(node), localRect});
}

DirtyFlagOverlay::DirtyFlagOverlay(DebugSession& debugSession) : QObject(&debugSession), debugSession_(debugSession) {
    constexpr int frameIntervalMs = 33;
    clock_.start();
    fadeTimer_.setInterval(frameIntervalMs);
    connect(&fadeTimer_, &QTimer::timeout, this, &DirtyFlagOverlay::updateFlashes);
    connect(&debugSession, &DebugSession::frameEnded, this, &DirtyFlagOverlay::startFlashes);
    connect(&debugSession, &DebugSession::sceneReplaced, this, [this] {
        pendingFlags_.clear();
        lastRebuiltFlags_.clear();
        flashStartTimes_.clear();
    });
    connect(&debugSession, &DebugSession::changed, this, [this] {
        const bool hadPendingFlags = !pendingFlags_.empty();
        pendingFlags_ =
            debugSession_.isPaused() ? groupFlagsByNode(collectDirtyNodes(*debugSession_.getScene())) : NodeFlagMap{};
        if (hadPendingFlags || areFlagsVisible() || heatMapVisible_) {
            Q_EMIT needsRepaint();
        }
    });
    connect(&debugSession, &DebugSession::phaseStepped, this, &DirtyFlagOverlay::needsRepaint);
}

void DirtyFlagOverlay::setFlashing(bool flashing) {
    flashing_ = flashing;
    debugSession_.startRecording();
    Q_EMIT needsRepaint();
}

void DirtyFlagOverlay::setHeatMapVisible(bool visible) {
    heatMapVisible_ = visible;
    debugSession_.startRecording();
    Q_EMIT needsRepaint();
}

DirtyFlagOverlay::NodeFlagMap DirtyFlagOverlay::groupFlagsByNode(const DirtyNodeLists& dirtyNodes) {
    NodeFlagMap nodeFlags;
    for (const RebuildFlag flag : kRebuildFlags) {
        for (const NodeId node : dirtyNodes[flag]) {
            nodeFlags[node][static_cast<std::size_t>(flag)] = true;
        }
    }
    return nodeFlags;
}

void DirtyFlagOverlay::startFlashes(const TracedFrame& frame) {
    NodeFlagMap rebuiltFlags = areFlagsVisible() ? groupFlagsByNode(frame.rebuiltNodes) : NodeFlagMap{};
    if (rebuiltFlags.empty()) {
        return;
    }
    lastRebuiltFlags_ = std::move(rebuiltFlags);
    for (const RebuildFlag flag : kRebuildFlags) {
        for (const NodeId node : frame.rebuiltNodes[flag]) {
            flashStartTimes_[{flag, node}] = clock_.elapsed();
        }
    }
    if (!fadeTimer_.isActive()) {
        fadeTimer_.start();
    }
}

void DirtyFlagOverlay::updateFlashes() {
    std::erase_if(flashStartTimes_,
                  [nowMs = clock_.elapsed()](const auto& entry) { return nowMs - entry.second >= kFlashDurationMs; });
    if (flashStartTimes_.empty()) {
        fadeTimer_.stop();
    }
    Q_EMIT needsRepaint();
}

int DirtyFlagOverlay::computeMaxRebuildCount() const {
    int maxCount = 0;
    if (debugSession_.recorder() != nullptr) {
        for (const auto& [node, count] : debugSession_.recorder()->rebuildCounts()) {
            maxCount = std::max(maxCount, count);
        }
    }
    return maxCount;
}

void DirtyFlagOverlay::paint(const ToolContext& context, OverlayPainter& painter) const {
    const Scene* scene = debugSession_.getScene();
    if (scene == nullptr) {
        return;
    }
    if (heatMapVisible_) {
        paintHeatMap(context, painter);
    }
    if (!areFlagsVisible()) {
        return;
    }
    for (const auto& [flagAndNode, startTime] : flashStartTimes_) {
        const double progress = static_cast<double>(clock_.elapsed() - startTime) / kFlashDurationMs;
        if (scene->isActive(flagAndNode.second) && progress < 1) {
            paintFlagOutline(context, painter, *scene, flagAndNode.second, flagAndNode.first, 1 - progress * progress,
                             false, flashStartTimes_.size() <= kMaxTags);
        }
    }
    for (const auto& [node, flags] : pendingFlags_) {
        for (const RebuildFlag flag : kRebuildFlags) {
            if (flags[static_cast<std::size_t>(flag)] && scene->isActive(node)) {
                paintFlagOutline(context, painter, *scene, node, flag, 1, true, pendingFlags_.size() <= kMaxTags);
            }
        }
    }
}

void DirtyFlagOverlay::paintHeatMap(const ToolContext& context, OverlayPainter& painter) const {
    const Scene& scene = *debugSession_.getScene();
    const std::unordered_map<NodeId, int>& counts = debugSession_.recorder()->rebuildCounts();
    const auto maxCount = static_cast<float>(computeMaxRebuildCount());
    scene.tree().visitSubtree(NodeId::Top, [&](NodeId node) {
        const auto countIt = counts.find(node);
        if (countIt == counts.end() || !scene.isActive(node)) {
            return;
        }
        const QColor color = toQColor(computeHeatColor(static_cast<float>(countIt->second) / maxCount));
        const Quad quad = mapToViewportQuad(context, scene, node, scene.rect(node));
        // Only nodes with a Graphic are filled, because filling a canvas or layout group would tint all its
        // descendants.
        if (scene.graphic(node) != nullptr) {
            painter.fillShape(quad, applyAlpha(color, 150));
        }
        painter.drawOutline(quad, color, 2);
        if (counts.size() <= kMaxTags) {
            painter.drawBadge(quad[2] + QPointF{-12, 10}, QString::number(countIt->second),
                              applyAlpha(kDarkTextColor, 220));
        }
    });
}

void DirtyFlagOverlay::paintBadges(QPainter& painter, QRect& availableRect, DocumentNodeId node) const {
    constexpr int badgeSize = 14;
    const SceneBinding* preview = areFlagsVisible() ? debugSession_.getPreview() : nullptr;
    if (preview == nullptr) {
        return;
    }
    const auto hasFlag = [sceneNode = preview->toScene(node)](const NodeFlagMap& nodeFlags, RebuildFlag flag) {
        const auto it = nodeFlags.find(sceneNode);
        return it != nodeFlags.end() && it->second[static_cast<std::size_t>(flag)];
    };
    for (const RebuildFlag flag : std::views::reverse(kRebuildFlags)) {
        if (hasFlag(pendingFlags_, flag) || (pendingFlags_.empty() && hasFlag(lastRebuiltFlags_, flag))) {
            paintFlag(painter,
                      QRect{availableRect.right() - badgeSize, availableRect.center().y() - badgeSize / 2 + 1,
                            badgeSize, badgeSize},
                      flag, !pendingFlags_.empty());
            availableRect.setRight(availableRect.right() - badgeSize - 2);
        }
    }
}

} // namespace easel::editor
