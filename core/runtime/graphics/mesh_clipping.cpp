#include "runtime/graphics/mesh_clipping.h"

namespace easel {
namespace {

using Polygon = std::vector<Vertex>;

float computeCrossProduct(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }

Vertex interpolateVertices(const Vertex& a, const Vertex& b, float fraction) {
    return {glm::mix(a.position, b.position, fraction), glm::mix(a.uv, b.uv, fraction),
            Color32::fromFloats(glm::mix(a.color.toFloats(), b.color.toFloats(), fraction))};
}

/// Overwrites `result` with the part of `polygon` where `dot(normal, position) >= distance`.
void clipPolygon(std::span<const Vertex> polygon, Vec2 normal, float distance, Polygon& result) {
    result.clear();
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const Vertex& vertex = polygon[index];
        const Vertex& nextVertex = polygon[(index + 1) % polygon.size()];
        const float side = glm::dot(normal, vertex.position) - distance;
        const float nextSide = glm::dot(normal, nextVertex.position) - distance;
        if (side >= 0 && vertex.position != nextVertex.position) {
            result.push_back(vertex);
        }
        if ((side > 0 && nextSide < 0) || (side < 0 && nextSide > 0)) {
            result.push_back(interpolateVertices(vertex, nextVertex, side / (side - nextSide)));
        }
    }
}

void appendPolygon(const Polygon& polygon, Mesh& mesh) {
    for (std::size_t index = 1; index + 1 < polygon.size(); index += 2) {
        mesh.insert(mesh.end(),
                    {polygon[0], polygon[index], polygon[index + 1], polygon[std::min(index + 2, polygon.size() - 1)]});
    }
}

/// Interpolates the attributes of `quad` at `position`, in the triangle that contains it.
Vertex sampleQuad(std::span<const Vertex> quad, Vec2 position) {
    const Vec2 diagonal = quad[2].position - quad[0].position;
    const Vec2 offset = position - quad[0].position;
    const auto computeSide = [&](const Vertex& corner) {
        return computeCrossProduct(diagonal, corner.position - quad[0].position);
    };
    const float side = computeCrossProduct(diagonal, offset);
    const bool usesSecondTriangle = computeSide(quad[1]) == 0 || side * computeSide(quad[3]) > 0;
    const Vertex& corner = quad[usesSecondTriangle ? 3 : 1];
    const float cornerWeight = side / computeSide(corner);
    const float diagonalWeight = computeCrossProduct(offset, corner.position - quad[0].position) / computeSide(corner);
    const auto interpolate = [&](auto start, auto cornerValue, auto end) {
        return start + (cornerValue - start) * cornerWeight + (end - start) * diagonalWeight;
    };
    return {
        position, interpolate(quad[0].uv, corner.uv, quad[2].uv),
        Color32::fromFloats(interpolate(quad[0].color.toFloats(), corner.color.toFloats(), quad[2].color.toFloats()))};
}

} // namespace

Box computeVertexBounds(std::span<const Vertex> vertices) {
    Box bounds = Box::empty();
    for (const Vertex& vertex : vertices) {
        bounds.encapsulate(vertex.position);
    }
    return bounds;
}

void splitMesh(Mesh& mesh, Vec2 normal, float distance) {
    const Mesh source = std::exchange(mesh, {});
    Polygon polygon;
    for (std::size_t offset = 0; offset < source.size(); offset += 4) {
        const std::span<const Vertex> quad = std::span{source}.subspan(offset, 4);
        const auto hasVertexOnSide = [&](float sign) {
            return std::ranges::any_of(quad, [&](const Vertex& vertex) {
                return sign * (glm::dot(normal, vertex.position) - distance) > 0;
            });
        };
        if (!hasVertexOnSide(1) || !hasVertexOnSide(-1)) {
            mesh.insert(mesh.end(), quad.begin(), quad.end());
            continue;
        }
        for (const float sign : {1.0F, -1.0F}) {
            clipPolygon(quad, sign * normal, sign * distance, polygon);
            appendPolygon(polygon, mesh);
        }
    }
}

Mesh multiplyByCoverage(const Mesh& mesh, const Mesh& coverage) {
    Mesh result;
    Polygon polygon;
    Polygon clippedPolygon;
    for (std::size_t offset = 0; offset < mesh.size(); offset += 4) {
        const std::span<const Vertex> quad = std::span{mesh}.subspan(offset, 4);
        const Box bounds = computeVertexBounds(quad);
        const float winding =
            glm::sign(computeCrossProduct(quad[2].position - quad[0].position, quad[3].position - quad[1].position));
        for (std::size_t coverageOffset = 0; winding != 0 && coverageOffset < coverage.size(); coverageOffset += 4) {
            const std::span<const Vertex> coverageQuad = std::span{coverage}.subspan(coverageOffset, 4);
            if (!bounds.overlaps(computeVertexBounds(coverageQuad))) {
                continue;
            }
            polygon.assign(coverageQuad.begin(), coverageQuad.end());
            for (std::size_t corner = 0; corner < 4; ++corner) {
                const Vec2 edge = quad[(corner + 1) % 4].position - quad[corner].position;
                const Vec2 inwardNormal = winding * Vec2{-edge.y, edge.x};
                clipPolygon(polygon, inwardNormal, glm::dot(inwardNormal, quad[corner].position), clippedPolygon);
                polygon.swap(clippedPolygon);
            }
            for (Vertex& vertex : polygon) {
                const float alpha = vertex.color.toFloats().a;
                vertex = sampleQuad(quad, vertex.position);
                vertex.color = vertex.color * Vec4{1, 1, 1, alpha};
            }
            appendPolygon(polygon, result);
        }
    }
    return result;
}

} // namespace easel
