#pragma once

#include <QOpenGLWidget>
#include <QPointer>
#include <QTimer>

#include "tools/tool.h"
#include "viewport/viewport_renderer.h"

class QMimeData;

namespace easel::editor {

class PlayModeController;

/// Displays a document's screens and converts pointer and key input into selections and edits. It repaints only when
/// the displayed content changes.
class Viewport final : public QOpenGLWidget {
    Q_OBJECT

public:
    /// Paints on the active screen, above the rendered scene and below the selection. Call `update` when its output
    /// changes.
    using Overlay = std::function<void(const ToolContext&, OverlayPainter&)>;

    explicit Viewport(QWidget* parent = nullptr);
    ~Viewport() override;

    /// `tab` may be null.
    void setTab(DocumentTab* tab);
    void addOverlay(Overlay overlay) { overlays_.push_back(std::move(overlay)); }
    /// Sets a filter that modifies the active screen's draw list. An empty `filter` disables filtering.
    void setDrawFilter(DrawListFilter filter);

    const ViewOptions& options() const { return options_; }
    void setOptions(const ViewOptions& options);
    /// `createToolContext` and `camera` require a non-null tab.
    ToolContext createToolContext() const;
    const Camera& camera() const { return tab_->camera; }
    /// The node that a click would select.
    DocumentNodeId hoveredNode() const { return hoveredNode_; }
    /// Returns true if the last frame omitted images that are still being decoded.
    bool isLoading() const { return pendingImageCount_ > 0; }

    /// Schedules rendering of the screens. Call this after a scene change that was not made by an edit.
    void refresh();
    /// Fits the camera to all screens, or to a prefab root that is off screen, and keeps it fitted until the user pans
    /// or zooms.
    void fitScreens();
    void frameSelection();
    void zoomTo(float zoom);
    /// Opens the inline text editor. Does nothing if the active node has no text and no label child.
    void beginTextEdit();

Q_SIGNALS:
    void zoomChanged(float zoom);
    /// `hint` is the hovered node's path or the hovered handle's description.
    void hintChanged(const QString& hint);

    void contextMenuRequested(QPoint globalPosition);
    /// Emitted when assets or files are dropped at the screen position `point`. `dropTarget` is the topmost Graphic's
    /// node, or `NodeId::None`.
    void assetsDropped(const QMimeData* data, Vec2 point, DocumentNodeId dropTarget);
    /// Emitted after each paint. The first paint decodes images, which can add warnings.
    void painted();
    void initializationFailed(const QString& reason);

protected:
    bool event(QEvent* event) override;
    void initializeGL() override;
    void paintGL() override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// A button press that has not yet exceeded the drag threshold.
    struct PendingPress {
        PointerState pointer;
        std::function<DragHandler(const PointerState&)> beginDrag;
        /// Called if the button is released before a drag starts.
        std::function<void()> onClick;
    };

    // viewport.cpp
    void releaseGl();
    Box computeFitBounds() const;
    void fitCameraToBox(const Box& box, float maxZoom);
    void onCameraChanged(bool isUserInitiated);
    void paintOverlays(OverlayPainter& painter) const;

    // viewport_input.cpp
    bool isPanMode() const { return isSpacePressed_ || options_.tool->pansView(); }
    std::optional<Handle> findHandle(QPointF position) const;
    void activateScreenUnderPoint(QPointF position);
    PendingPress createLeftButtonPress(const PointerState& pointer);
    void handleClick(const PointerState& pointer, DocumentNodeId previousActiveNode);
    void showContextMenu(const PointerState& pointer);
    DragHandler beginPan(const PointerState& press);
    void updateDrag();
    void updateHover();
    void setHover(DocumentNodeId node, const QString& handleName, const QString& hint);
    void endDrag(bool commit);
    bool handleKey(const QKeyEvent& event);
    bool handleSelectionKey(const QKeyEvent& event);
    void updateModifiers(const QKeyEvent& event);

    DocumentTab* tab_ = nullptr;
    ViewOptions options_;
    std::vector<Overlay> overlays_;
    DrawListFilter drawFilter_;
    std::unique_ptr<PlayModeController> playModeController_;
    QPointer<QWidget> textEditor_;

    std::unique_ptr<ViewportRenderer> renderer_;
    std::unique_ptr<OverlayRenderer> overlayRenderer_;
    enum class RedrawMode : std::uint8_t { None, Fast, Supersampled } pendingRedraw_ = RedrawMode::Fast;
    QTimer supersampleTimer_;
    std::size_t pendingImageCount_ = 0;
    QTimer imagePollTimer_;

    std::optional<PointerState> pointer_;
    DocumentNodeId hoveredNode_ = DocumentNodeId::None;
    QString hoveredHandleName_;
    std::optional<PendingPress> pendingPress_;
    std::optional<DragHandler> drag_;
    DragOverlays dragOverlays_;
    DocumentTab::GestureId gestureId_ = DocumentTab::kNoGesture;
    /// A repeated click at this position selects the next overlapping node.
    std::optional<QPointF> lastClickPosition_;
    bool isSpacePressed_ = false;
};

} // namespace easel::editor
