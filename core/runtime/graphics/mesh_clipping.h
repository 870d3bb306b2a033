#pragma once

#include "runtime/base/geometry.h"
#include "runtime/graphics/quad_mesh.h"

// Operations that cut meshes. Every quad must be convex.

namespace easel {

/// Splits each quad that crosses the line `dot(normal, position) == distance`, and interpolates the new vertices.
void splitMesh(Mesh& mesh, Vec2 normal, float distance);

/// Returns the parts of `mesh` that `coverage` overlaps, with their alpha multiplied by that of `coverage`.
Mesh multiplyByCoverage(const Mesh& mesh, const Mesh& coverage);

Box computeVertexBounds(std::span<const Vertex> vertices);

} // namespace easel
