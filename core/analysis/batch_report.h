#pragma once

#include <string>

#include "runtime/canvas/batcher.h"

namespace easel {

/// A prediction of the draw calls that Unity would issue. Node ids refer to the scene, not the document.
struct BatchReport {
    struct Entry {
        NodeId canvas = NodeId::None;
        BreakReason reason = BreakReason::NoBreaking;
        /// The node that causes the batch break; `NodeId::None` for the first draw call.
        NodeId breakingNode = NodeId::None;
        std::vector<DrawItem> items;
        /// The index of an earlier draw call of the same canvas that has the same batch key, with no nested canvas
        /// between them.
        std::optional<std::size_t> compatibleBatchIndex;
    };

    /// In draw order, with material and texture ids assigned in order of first use.
    std::vector<Entry> batches;
    /// Unity assigns those ids at run time, and a different order can merge or split batches of adjacent depths. These
    /// are the minimum and maximum draw call counts found by a search over such orders.
    std::size_t minBatchCount = 0;
    std::size_t maxBatchCount = 0;
};

/// The search for `minBatchCount` and `maxBatchCount` takes milliseconds. With `Skip`, both equal `batches.size()`.
enum class BatchRange : std::uint8_t { Search, Skip };

/// `scene` must be up to date.
BatchReport createBatchReport(const Scene& scene, BatchRange range = BatchRange::Search);

/// Returns a hint on how to merge draw call `index` with an earlier one, or an empty string if `index` is 0.
std::string suggestBatchFix(const Scene& scene, const BatchReport& report, std::size_t index);

/// Returns the name of the texture that Unity would bind and the stencil operation, such as `art/icons.png (masked)`.
std::string formatBatchLabel(const Scene& scene, const BatchReport::Entry& batch);
/// Returns an empty string if the batch has no texture.
std::string getBatchTextureName(const Scene& scene, const BatchReport::Entry& batch);
std::string_view getBatchStencilName(const Scene& scene, const BatchReport::Entry& batch);

/// Returns the name that Unity's profiler uses for `reason`.
std::string_view getBreakReasonName(BreakReason reason);

} // namespace easel
