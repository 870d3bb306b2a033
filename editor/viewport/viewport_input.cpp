#include <QMenu>
#include <QMimeData>
#include <QMouseEvent>

#include "hierarchy/hierarchy_model.h"
#include "runtime/component_registry.h"
#include "tools/picking.h"
#include "viewport/inline_text_editor.h"
#include "viewport/play_mode_controller.h"
#include "viewport/viewport.h"
#include "widgets/plain_text.h"

namespace easel::editor {
namespace {

constexpr double kDragThreshold = 4;
constexpr float kZoomPerNotch = 1.2F;
constexpr float kLargeNudgeDistance = 10;

std::optional<Vec2> getArrowKeyDirection(int key) {
    switch (key) {
    case Qt::Key_Left: return Vec2{-1, 0};
    case Qt::Key_Right: return Vec2{1, 0};
    case Qt::Key_Down: return Vec2{0, -1};
    case Qt::Key_Up: return Vec2{0, 1};
    default: return std::nullopt;
    }
}

PointerState toPointerState(const QSinglePointEvent& event) { return {event.position(), event.modifiers()}; }

} // namespace

bool Viewport::event(QEvent* event) {
    if (playModeController_ && !drag_ && !pendingPress_ && playModeController_->handleEvent(*event)) {
        return true;
    }
    return QOpenGLWidget::event(event);
}

std::optional<Handle> Viewport::findHandle(QPointF position) const {
    const Handles handles = collectHandles(createToolContext());
    const auto it = std::ranges::find_if(handles, [&](const Handle& handle) { return handle.hitTest(position); });
    return it != handles.end() ? std::optional{*it} : std::nullopt;
}

void Viewport::setHover(DocumentNodeId node, const QString& handleName, const QString& hint) {
    if (node != hoveredNode_ || handleName != hoveredHandleName_) {
        hoveredNode_ = node;
        hoveredHandleName_ = handleName;
        Q_EMIT hintChanged(node != DocumentNodeId::None ? toQString(tab_->document().getNodePath(node)) : hint);
        update();
    }
}

void Viewport::updateHover() {
    if (tab_ == nullptr || drag_) {
        return;
    }
    const bool isPicking = pointer_ && !isPanMode() && !tab_->previewManager().isPlaying();
    if (const std::optional<Handle> handle = isPicking ? findHandle(pointer_->position) : std::nullopt) {
        setCursor(handle->cursor);
        setHover(DocumentNodeId::None, handle->name, handle->hint);
    } else {
        setCursor(isPanMode() ? Qt::OpenHandCursor : Qt::ArrowCursor);
        setHover(isPicking ? findClickTarget(createToolContext(), *pointer_) : DocumentNodeId::None, {}, {});
    }
}

void Viewport::activateScreenUnderPoint(QPointF position) {
    PreviewManager& previewManager = tab_->previewManager();
    for (std::size_t index = 0; index < previewManager.screenCount(); ++index) {
        const Box box = previewManager.computeScreenBounds(index);
        if (index != previewManager.activeIndex() && box.contains(camera().toScreen(position))) {
            tab_->camera.pan(camera().toWidget(box.low) - camera().toWidget(Vec2{0}));
            previewManager.activateScreen(index);
            return;
        }
    }
}

DragHandler Viewport::beginPan(const PointerState& press) {
    setCursor(Qt::ClosedHandCursor);
    return {[this, press, startCamera = camera()](const PointerState& pointer, DragOverlays& /*marks*/) {
        tab_->camera = startCamera;
        tab_->camera.pan(pointer.position - press.position);
        onCameraChanged(true);
    }};
}

Viewport::PendingPress Viewport::createLeftButtonPress(const PointerState& pointer) {
    const auto onClick = [this, pointer, previousActiveNode = tab_->activeNode()] {
        handleClick(pointer, previousActiveNode);
    };
    if (const std::optional<Handle> handle = findHandle(pointer.position)) {

        return {pointer, handle->beginDrag,
                handle->passesClicks && isOverSelection(createToolContext(), pointer.position)
                    ? onClick
                    : std::function<void()>{}};
    }
    activateScreenUnderPoint(pointer.position);
    return {pointer,
            [this](const PointerState& press) {
                if (isOverSelection(createToolContext(), press.position)) {
                    return beginMove(createToolContext(), press);
                }
                const DocumentNodeId target = findClickTarget(createToolContext(), press);
                if (target == DocumentNodeId::None || coversScreen(createToolContext(), target)) {
                    return beginMarquee(createToolContext(), press);
                }
                tab_->setSelection(target);
                return beginMove(createToolContext(), press);
            },
            onClick};
}

void Viewport::handleClick(const PointerState& pointer, DocumentNodeId previousActiveNode) {
    DocumentNodeId target = findClickTarget(createToolContext(), pointer);
    const bool isRepeatedClick =
        lastClickPosition_ && (*lastClickPosition_ - pointer.position).manhattanLength() < kDragThreshold;
    lastClickPosition_ = pointer.position;
    if (pointer.isShiftPressed()) {
        tab_->toggleSelection(target);
        return;
    }
    if (isRepeatedClick && !pointer.isControlPressed()) {
        const std::vector<DocumentNodeId> candidates = collectPickCandidates(createToolContext(), pointer.position);
        if (const auto it = std::ranges::find(candidates, previousActiveNode); it != candidates.end()) {
            target = it + 1 != candidates.end() ? *(it + 1) : candidates.front();
        }
    }
    tab_->setSelection(target);
}

void Viewport::showContextMenu(const PointerState& pointer) {
    const QPoint globalPosition = mapToGlobal(pointer.position.toPoint());
    if (!pointer.isControlPressed()) {
        if (!isOverSelection(createToolContext(), pointer.position)) {
            tab_->setSelection(findClickTarget(createToolContext(), pointer));
        }
        Q_EMIT contextMenuRequested(globalPosition);
        return;
    }
    auto* menu = new QMenu{this};
    menu->setObjectName("underPointer");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const DocumentNodeId node : collectPickCandidates(createToolContext(), pointer.position)) {
        QAction* action =
            menu->addAction(getNodeIcon(tab_->document().node(node)), escapeMenuText(tab_->getNodeName(node)), this,
                            [this, node] { tab_->setSelection(node); });
        connect(action, &QAction::hovered, this, [this, node] { setHover(node, {}, {}); });
    }
    if (menu->isEmpty()) {
        menu->addAction(tr("No nodes under the pointer"))->setEnabled(false);
    }
    connect(tab_, &DocumentTab::aboutToReload, menu, &QWidget::close);
    menu->popup(globalPosition);
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    if (tab_ == nullptr || drag_) {
        return;
    }
    const PointerState pointer = toPointerState(*event);
    pointer_ = pointer;
    gestureId_ = tab_->createGestureId();
    if (event->button() == Qt::LeftButton && !isPanMode() && !tab_->previewManager().isPlaying()) {
        pendingPress_ = createLeftButtonPress(pointer);
        return;
    }
    pendingPress_ = PendingPress{pointer, [this](const PointerState& press) { return beginPan(press); }, {}};
    if (event->button() == Qt::RightButton && !tab_->previewManager().isPlaying()) {
        pendingPress_->onClick = [this, pointer] { showContextMenu(pointer); };
    }
}

void Viewport::mouseDoubleClickEvent(QMouseEvent* event) {
    if (tab_ == nullptr || event->button() != Qt::LeftButton || isPanMode() || event->modifiers() != Qt::NoModifier) {
        mousePressEvent(event);
        return;
    }
    const std::vector<DocumentNodeId> graphics = pickGraphics(createToolContext(), event->position());
    const std::optional<PropertyRef> textProperty =
        graphics.empty() ? std::nullopt : findTextProperty(*tab_, graphics.front());
    const bool isOnText =
        textProperty &&
        (textProperty->node == graphics.front() ||
         createToolContext().getScene().find(
             createToolContext().toSceneNode(graphics.front()), *findComponentType("Button")) != nullptr);
    if (!isOnText) {
        mousePressEvent(event);
        return;
    }
    pendingPress_.reset();
    tab_->setSelection(textProperty->node);
    beginTextEdit();
}

void Viewport::updateDrag() {
    dragOverlays_.clear();
    // Copy the callback, because an edit can reload the document and destroy `drag_`.
    const auto onMove = drag_->onMove;
    onMove(*pointer_, dragOverlays_);
    update();
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = toPointerState(*event);
    if (pendingPress_ && (pointer_->position - pendingPress_->pointer.position).manhattanLength() >= kDragThreshold) {
        const PendingPress press = *std::exchange(pendingPress_, std::nullopt);
        lastClickPosition_.reset();
        drag_ = press.beginDrag(press.pointer);
        hoveredNode_ = DocumentNodeId::None;
    }
    if (drag_) {
        updateDrag();
    } else if (event->buttons() == Qt::NoButton) {
        updateHover();
    }
}

void Viewport::endDrag(bool commit) {
    const DragHandler drag = *std::exchange(drag_, std::nullopt);
    dragOverlays_.clear();
    if (!commit) {
        tab_->cancelGesture(gestureId_);
    }
    if (const std::function<void()>& onEnd = commit ? drag.onFinish : drag.onCancel) {
        onEnd();
    }
    refresh();
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    if (tab_ == nullptr || event->buttons() != Qt::NoButton) {
        return;
    }
    if (drag_) {
        endDrag(true);
    } else if (const std::optional<PendingPress> press = std::exchange(pendingPress_, std::nullopt);
               press && press->onClick) {
        press->onClick();
    }
    pointer_ = toPointerState(*event);
    updateHover();
}

void Viewport::wheelEvent(QWheelEvent* event) {
    if (tab_ == nullptr || drag_) {
        return;
    }
    // A two-finger trackpad scroll pans, and a mouse wheel zooms.
    if (event->phase() != Qt::NoScrollPhase && !event->modifiers().testFlag(Qt::ControlModifier)) {
        tab_->camera.pan(event->pixelDelta());
    } else {
        const float notchCount = static_cast<float>(event->angleDelta().y()) / float{QWheelEvent::DefaultDeltasPerStep};
        tab_->camera.zoomTo(camera().zoom() * std::pow(kZoomPerNotch, notchCount), event->position());
    }
    onCameraChanged(true);
}

void Viewport::updateModifiers(const QKeyEvent& event) {
    static const std::map<int, Qt::KeyboardModifier> modifiersByKey{
        {Qt::Key_Shift, Qt::ShiftModifier}, {Qt::Key_Control, Qt::ControlModifier}, {Qt::Key_Alt, Qt::AltModifier}};
    const auto it = modifiersByKey.find(event.key());
    if (it == modifiersByKey.end() || !pointer_) {
        return;
    }
    pointer_->modifiers.setFlag(it->second, event.type() == QEvent::KeyPress);
    if (drag_) {
        updateDrag();
    } else {
        updateHover();
        update();
    }
}

bool Viewport::handleKey(const QKeyEvent& event) {
    if (drag_) {
        if (event.key() == Qt::Key_Escape) {
            endDrag(false);
        }
    } else if (pendingPress_) {
        if (event.key() == Qt::Key_Escape) {
            pendingPress_.reset();
        }
    } else if (event.key() == Qt::Key_Space) {
        isSpacePressed_ = true;
        updateHover();
    } else {
        return tab_->activeNode() != DocumentNodeId::None && handleSelectionKey(event);
    }
    return true;
}

bool Viewport::handleSelectionKey(const QKeyEvent& event) {
    const DocumentNodeId activeNode = tab_->activeNode();
    if (const std::optional<Vec2> direction = getArrowKeyDirection(event.key())) {
        // Auto-repeated key presses merge into one undo command.
        gestureId_ = event.isAutoRepeat() ? gestureId_ : tab_->createGestureId();
        nudgeSelection(createToolContext(),
                       *direction * (event.modifiers().testFlag(Qt::ShiftModifier) ? kLargeNudgeDistance : 1));
    } else if (event.key() == Qt::Key_Escape) {
        tab_->setSelection(tab_->tree().parent(activeNode));
    } else if (event.key() != Qt::Key_Return && event.key() != Qt::Key_Enter) {
        return false;
    } else if (tab_->tree().children(activeNode).empty()) {
        beginTextEdit();
    } else {
        tab_->setSelection(tab_->tree().children(activeNode).front());
    }
    return true;
}

void Viewport::keyPressEvent(QKeyEvent* event) {
    updateModifiers(*event);
    event->setAccepted(tab_ != nullptr && handleKey(*event));
}

void Viewport::keyReleaseEvent(QKeyEvent* event) {
    updateModifiers(*event);
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        isSpacePressed_ = false;
        updateHover();
    }
}

void Viewport::leaveEvent(QEvent* /*event*/) {
    if (!drag_) {
        pointer_.reset();
        updateHover();
        update();
    }
}

void Viewport::focusOutEvent(QFocusEvent* /*event*/) {
    isSpacePressed_ = false;
    if (pointer_ && !drag_) {
        pointer_->modifiers = {};
        update();
    }
}

void Viewport::dragEnterEvent(QDragEnterEvent* event) {
    if (tab_ != nullptr && event->mimeData()->hasUrls()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void Viewport::dropEvent(QDropEvent* event) {
    activateScreenUnderPoint(event->position());
    const std::vector<DocumentNodeId> graphics = pickGraphics(createToolContext(), event->position());
    event->setDropAction(Qt::CopyAction);
    event->accept();
    setFocus();
    Q_EMIT assetsDropped(event->mimeData(), camera().toScreen(event->position()),
                         graphics.empty() ? DocumentNodeId::None : graphics.front());
}

} // namespace easel::editor
