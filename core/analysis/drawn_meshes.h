#pragma once

#include "analysis/batch_report.h"

namespace easel {

/// The range of the draw list that belongs to one Graphic.
struct DrawnMesh {
    NodeId node = NodeId::None;
    /// Indices into `BatchReport::batches` and `DrawList::calls`.
    std::size_t batchIndex = 0;
    std::size_t callIndex = 0;
    std::uint32_t firstQuad = 0;
    std::uint32_t quadCount = 0;
    /// In screen space.
    Box bounds;
    bool undoesMask = false;
};

/// Returns the meshes in draw order. `scene` must be up to date.
std::vector<DrawnMesh> listDrawnMeshes(const Scene& scene, const BatchReport& report);

/// Removes from `drawList` the meshes of the nodes for which `isOmitted` returns true. `drawList` is a copy of the
/// scene's draw list, whose calls may have been recolored or truncated. The scene and its batches do not change.
void omitMeshes(const Scene& scene, DrawList& drawList, const std::function<bool(NodeId)>& isOmitted);

/// Returns, for each mesh, the length of the longest chain of overlapping meshes behind it; 0 if it overlaps no earlier
/// mesh.
std::vector<int> computeStackLevels(std::span<const DrawnMesh> meshes);

} // namespace easel
