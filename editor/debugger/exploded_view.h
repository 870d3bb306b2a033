#pragma once

#include <QOpenGLWidget>

#include "analysis/drawn_meshes.h"
#include "debugger/debug_session.h"

namespace easel::gl {
class Renderer;
}

namespace easel::editor {

/// A 3D view of the scene's meshes, in which each mesh is on a higher layer than the meshes that it overlaps. Dragging
/// orbits, the wheel zooms, Shift+wheel changes the layer spacing, and a click selects.
class ExplodedView final : public QOpenGLWidget {
    Q_OBJECT

public:
    ExplodedView(DebugSession& debugSession, QWidget* parent);
    ~ExplodedView() override;

    /// Returns the center of the mesh of the scene node `node` in widget coordinates, or `std::nullopt` if it is not
    /// drawn.
    std::optional<QPointF> findMeshCenter(NodeId node) const;

protected:
    /// Resizes this widget to cover its parent.
    bool eventFilter(QObject* watched, QEvent* event) override;
    void initializeGL() override;
    void paintGL() override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void wheelEvent(QWheelEvent* event) override;

private:
    struct Layer {
        DrawnMesh mesh;
        int level = 0;
    };

    void releaseGlResources();
    void rebuildLayers(const Scene& scene);
    /// Returns the matrix from screen pixels on layer `level` to this widget's logical pixels, with y up.
    glm::mat4 computeProjection(int level) const;
    QPolygonF projectOutline(const Box& box, int level) const;
    const Layer* findLayer(QPointF position) const;
    void drawMeshes(const DrawList& drawList);
    void drawOutlines(QImage& image) const;

    DebugSession& debugSession_;
    std::unique_ptr<gl::Renderer> renderer_;
    /// Sorted by ascending `level`.
    std::vector<Layer> layers_;
    Vec2 screenSize_{1};
    /// The rotation about the vertical and the horizontal axis, in radians.
    Vec2 orbitAngles_{0.85F, 0.2F};
    float zoom_ = 1;
    float layerSpacing_ = 1;
    QPointF panOffset_;
    QPointF pointerPosition_;
    std::optional<QPointF> pressPosition_;
};

} // namespace easel::editor
