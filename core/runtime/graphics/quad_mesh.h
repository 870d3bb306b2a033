#pragma once

#include <vector>

#include "runtime/graphics/vertex.h"

namespace easel {

/// Four vertices per quad, drawn as triangles (0, 1, 2) and (2, 3, 0). A single triangle repeats its last vertex, so no
/// mesh needs its own index buffer.
using Mesh = std::vector<Vertex>;

/// A Mesh that does not allocate while it is a single axis-aligned rectangle of one color, which is the common case.
class QuadMesh {
public:
    std::size_t size() const { return isRectangle_ ? 4 : vertices_.size(); }
    bool empty() const { return size() == 0; }
    void clear() {
        isRectangle_ = false;
        vertices_.clear();
    }

    void addRectangle(const Box& box, const Box& uv, Color32 color) {
        if (empty()) {
            rectangle_.box = box;
            rectangle_.uv = uv;
            rectangle_.color = color;
            isRectangle_ = true;
        } else {
            Rectangle{box, uv, color}.appendTo(getMutableVertices());
        }
    }
    Mesh& getMutableVertices() {
        if (isRectangle_) {
            isRectangle_ = false;
            rectangle_.appendTo(vertices_);
        }
        return vertices_;
    }

    /// Calls `visit(position, uv, color)` for each vertex.
    template <class Visitor>
    [[gnu::always_inline]] void forEachVertex(const Visitor& visit) const {
        if (isRectangle_) {
            rectangle_.forEachVertex(visit);
            return;
        }
        for (const Vertex& vertex : vertices_) {
            visit(vertex.position, vertex.uv, vertex.color);
        }
    }
    Box computeBounds() const {
        Box result = Box::empty();
        if (isRectangle_) {
            result.encapsulate(rectangle_.box.low);
            result.encapsulate(rectangle_.box.high);
        }
        for (const Vertex& vertex : vertices_) {
            result.encapsulate(vertex.position);
        }
        return result;
    }
    /// Returns true if at least one vertex has a nonzero alpha.
    bool hasOpacity() const {
        return isRectangle_ ? rectangle_.color.a != 0
                            : std::ranges::any_of(vertices_, [](const Vertex& vertex) { return vertex.color.a != 0; });
    }
    Mesh copyVertices() const { return std::move(QuadMesh{*this}.getMutableVertices()); }

private:
    struct Rectangle {
        Box box;
        Box uv;
        Color32 color;

        template <class Visitor>
        [[gnu::always_inline]] void forEachVertex(const Visitor& visit) const {
            // Copy the members; otherwise the compiler must assume that each store in `visit` may alias them.
            const auto [localBox, localUv, vertexColor] = *this;
            visit(localBox.low, localUv.low, vertexColor);
            visit(Vec2{localBox.low.x, localBox.high.y}, Vec2{localUv.low.x, localUv.high.y}, vertexColor);
            visit(localBox.high, localUv.high, vertexColor);
            visit(Vec2{localBox.high.x, localBox.low.y}, Vec2{localUv.high.x, localUv.low.y}, vertexColor);
        }

        [[gnu::flatten]] void appendTo(Mesh& mesh) const {
            if (mesh.capacity() - mesh.size() < 4) [[unlikely]] {
                mesh.reserve(2 * mesh.size() + 4);
            }
            // Assign each member separately: a temporary Vertex would be built on the stack and cause a
            // store-forwarding stall.
            forEachVertex([&](Vec2 position, Vec2 texCoord, Color32 vertexColor) {
                Vertex& vertex = mesh.emplace_back();
                vertex.position = position;
                vertex.uv = texCoord;
                vertex.color = vertexColor;
            });
        }
    };

    Rectangle rectangle_;
    bool isRectangle_ = false;
    Mesh vertices_;
};

} // namespace easel
