#include "analysis/batch_report.h"

#include <map>
#include <random>

#include "runtime/canvas/canvas.h"
#include "runtime/canvas/compositor.h"
#include "runtime/graphics/graphic.h"
#include "runtime/scene/scene.h"

namespace easel {
namespace {

/// The meshes of one depth that share a material and a texture. They are drawn in hierarchy order.
struct MeshGroup {
    std::size_t material;
    std::size_t texture;
    std::uint32_t firstClip;
    std::uint32_t lastClip;
};

/// Counts how often the last batch of one depth merges with the first batch of the next, for any order of material and
/// texture ids.
class BatchMergeEstimator {
public:
    void addItem(const Scene& scene, const DrawItem& item, bool startsRun) {
        if (startsRun || item.depth != depth_) {
            levels_.push_back({{}, !startsRun});
            depth_ = item.depth;
        }
        const CanvasRenderer& renderer = scene.graphic(item.node)->canvasRenderer();
        const MeshGroup group{
            materials_
                .try_emplace(item.clearsStencil ? renderer.material.withStencilUndo() : renderer.material,
                             materials_.size())
                .first->second,
            textures_.try_emplace(renderer.batchTexture, textures_.size()).first->second, item.key.clip, item.key.clip};
        std::vector<MeshGroup>& groups = levels_.back().groups;
        if (groups.empty() || groups.back().material != group.material || groups.back().texture != group.texture) {
            groups.push_back(group);
            ++groupCount_;
        }
        groups.back().lastClip = group.lastClip;
    }

    /// Returns the minimum and maximum merge count, relative to the count for Easel's id order.
    std::pair<int, int> computeMergeRange() const {
        const int baselineCount =
            countMerges([](const std::vector<MeshGroup>& groups) { return std::pair{groups.front(), groups.back()}; });
        return {std::min(baselineCount, -searchMergeCount(-1)) - baselineCount,
                std::max(baselineCount, searchMergeCount(1)) - baselineCount};
    }

private:
    struct DepthLevel {
        std::vector<MeshGroup> groups;
        /// True if no nested canvas is drawn between this level and the previous one.
        bool isContiguous;
    };

    template <class GetEndGroups>
    int countMerges(const GetEndGroups& getEndGroups) const {
        int mergeCount = 0;
        MeshGroup previousGroup{};
        for (const DepthLevel& level : levels_) {
            const auto [firstGroup, lastGroup] = getEndGroups(level.groups);
            mergeCount +=
                level.isContiguous && firstGroup.material == previousGroup.material &&
                        firstGroup.texture == previousGroup.texture && firstGroup.firstClip == previousGroup.lastClip
                    ? 1
                    : 0;
            previousGroup = lastGroup;
        }
        return mergeCount;
    }

    /// Returns the maximum of `sign` * merge count found by seeded hill climbing over the material and texture orders.
    int searchMergeCount(int sign) const {
        constexpr std::size_t workBudget = 4'000'000;
        constexpr std::size_t maxSteps = 4000;
        constexpr std::size_t stepsBetweenRestarts = 400;
        std::mt19937 generator{1}; // A fixed seed makes the report deterministic
        std::array ranks{std::vector<float>(materials_.size()), std::vector<float>(textures_.size())};
        const auto generateRank = [&] { return static_cast<float>(generator()); };
        const auto computeScore = [&] {
            return sign * countMerges([&](const std::vector<MeshGroup>& groups) {
                       const auto [firstGroup, lastGroup] =
                           std::ranges::minmax(groups, {}, [&](const MeshGroup& group) {
                               return std::pair{ranks[0][group.material], ranks[1][group.texture]};
                           });
                       return std::pair{firstGroup, lastGroup};
                   });
        };
        int bestScore = std::numeric_limits<int>::min();
        int currentScore = 0;
        for (std::size_t step = 0; step < std::clamp<std::size_t>(workBudget / groupCount_, 1, maxSteps); ++step) {
            if (step % stepsBetweenRestarts == 0) {
                std::ranges::generate(ranks[0], generateRank);
                std::ranges::generate(ranks[1], generateRank);
                currentScore = computeScore();
            }
            std::vector<float>& mutatedRanks = ranks[generator() % 2];
            float& rank = mutatedRanks[generator() % mutatedRanks.size()];
            const float previousRank = std::exchange(rank, generateRank());
            const int candidateScore = computeScore();
            rank = candidateScore >= currentScore ? rank : previousRank;
            currentScore = std::max(currentScore, candidateScore);
            bestScore = std::max(bestScore, currentScore);
        }
        return bestScore;
    }

    std::vector<DepthLevel> levels_;
    std::map<Material, std::size_t> materials_;
    std::map<const Asset*, std::size_t> textures_;
    std::size_t groupCount_ = 0;
    int depth_ = 0;
};

} // namespace

BatchReport createBatchReport(const Scene& scene, BatchRange range) {
    BatchReport report;
    BatchMergeEstimator mergeEstimator;
    std::map<BatchKey, std::size_t> lastBatchByKey;
    scene.compositor().forEachBatch([&](const Canvas& canvas, const Batch& batch) {
        const std::span<const DrawItem> items = canvas.batches().getBatchItems(batch);
        BatchReport::Entry entry{canvas.node(), batch.reason, batch.breakCauseNode, {std::from_range, items}};
        const bool startsRun =
            batch.reason == BreakReason::NoBreaking || batch.reason == BreakReason::CanvasInjectionIndex;
        if (report.batches.empty()) {
            entry.reason = BreakReason::NoBreaking;
            entry.breakingNode = NodeId::None;
        } else if (batch.reason == BreakReason::NoBreaking) {
            entry.reason = BreakReason::CanvasInjectionIndex;
            entry.breakingNode = canvas.node() != NodeId::Top ? canvas.node() : report.batches.back().canvas;
        }
        if (startsRun) {
            lastBatchByKey.clear();
        }
        if (const auto [it, isNew] = lastBatchByKey.try_emplace(items.front().key, report.batches.size()); !isNew) {
            entry.compatibleBatchIndex = std::exchange(it->second, report.batches.size());
            // At equal depth the break is not caused by an overlap, but by an intervening item with a different clip
            // rectangle.
            if (report.batches[*entry.compatibleBatchIndex].items.back().depth == items.front().depth) {
                entry.breakingNode = report.batches.back().items.front().node;
            }
        }
        for (const DrawItem& item : items) {
            mergeEstimator.addItem(scene, item, startsRun && &item == items.data());
        }
        report.batches.push_back(std::move(entry));
    });
    const auto [minMergeDelta, maxMergeDelta] =
        report.batches.empty() || range == BatchRange::Skip ? std::pair{0, 0} : mergeEstimator.computeMergeRange();
    report.minBatchCount = report.batches.size() - static_cast<std::size_t>(maxMergeDelta);
    report.maxBatchCount = report.batches.size() + static_cast<std::size_t>(-minMergeDelta);
    return report;
}

std::string_view getBreakReasonName(BreakReason reason) {
    switch (reason) {
    case BreakReason::NotCoplanarWithCanvas: return "NotCoplanarWithCanvas";
    case BreakReason::CanvasInjectionIndex: return "CanvasInjectionIndex";
    case BreakReason::DifferentMaterialInstance: return "DifferentMaterialInstance";
    case BreakReason::DifferentRectClipping: return "DifferentRectClipping";
    case BreakReason::DifferentTexture: return "DifferentTexture";
    case BreakReason::DifferentA8TextureUsage: return "DifferentA8TextureUsage";
    case BreakReason::DifferentClipRect: return "DifferentClipRect";
    default: return "NoBreaking";
    }
}

} // namespace easel
