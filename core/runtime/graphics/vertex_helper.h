#pragma once

#include "runtime/graphics/quad_mesh.h"

namespace easel {

/// Appends quads and triangles to a QuadMesh.
class VertexHelper {
public:
    explicit VertexHelper(QuadMesh& mesh) : mesh_(mesh) {}

    void addQuad(const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d) {
        Mesh& mesh = vertices();
        mesh.insert(mesh.end(), {a, b, c, d});
    }
    void addTriangle(const Vertex& a, const Vertex& b, const Vertex& c) { addQuad(a, b, c, c); }
    void addQuad(Box box, Box uv, Color32 color) { mesh_.addRectangle(box, uv, color); }

    Mesh& vertices() { return mesh_.getMutableVertices(); }

private:
    QuadMesh& mesh_;
};

} // namespace easel
