#include "viewport/play_mode_controller.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>

#include "runtime/input/event_system.h"
#include "runtime/input/input_field.h"

namespace easel::editor {
namespace {

constexpr int kFrameIntervalMs = 16;

const std::map<int, Key>& getGameKeyMap() {
    static const std::map<int, Key> keys{
        {Qt::Key_Left, Key::Left},     {Qt::Key_Right, Key::Right},
        {Qt::Key_Up, Key::Up},         {Qt::Key_Down, Key::Down},
        {Qt::Key_Return, Key::Enter},  {Qt::Key_Enter, Key::Enter},
        {Qt::Key_Escape, Key::Escape}, {Qt::Key_Backspace, Key::Backspace},
        {Qt::Key_Delete, Key::Delete}, {Qt::Key_Home, Key::Home},
        {Qt::Key_End, Key::End}};
    return keys;
}

bool isGameKeyEvent(const QKeyEvent& event) {
    if ((event.key() >= Qt::Key_F1 && event.key() <= Qt::Key_F35) || event.modifiers().testFlag(Qt::AltModifier)) {
        return false;
    }
    return !event.modifiers().testFlag(Qt::ControlModifier) || event.matches(QKeySequence::SelectAll) ||
           event.matches(QKeySequence::Copy) || event.matches(QKeySequence::Cut) || event.matches(QKeySequence::Paste);
}

} // namespace

PlayModeController::PlayModeController(DocumentTab& tab) : tab_(tab) {
    frameTimer_.setInterval(kFrameIntervalMs);
    connect(&frameTimer_, &QTimer::timeout, this, &PlayModeController::advanceFrame);
}

Scene& PlayModeController::getScene() const { return tab_.previewManager().getActivePreview().scene(); }

bool PlayModeController::handleEvent(QEvent& event) {
    if (!tab_.previewManager().isPlaying()) {
        return false;
    }
    Scene& playModeScene = getScene();
    if (!dispatchEvent(event)) {
        return false;
    }
    event.accept();
    if (playModeScene.isAnimating() && !frameTimer_.isActive()) {
        elapsedTimer_.start();
        frameTimer_.start();
    }
    if (playModeScene.needsUpdate()) {
        Q_EMIT sceneChanged();
    }
    return true;
}

bool PlayModeController::dispatchEvent(QEvent& event) {
    EventSystem& eventSystem = getScene().events();
    if (event.type() == QEvent::ShortcutOverride) {
        return isGameKeyEvent(static_cast<QKeyEvent&>(event));
    }
    if (event.type() == QEvent::KeyPress) {
        return dispatchKeyEvent(static_cast<QKeyEvent&>(event));
    }
    if (event.type() == QEvent::Leave) {
        eventSystem.pointerLeave();
        return true;
    }
    if (!event.isSinglePointEvent()) {
        return false;
    }
    const auto& pointerEvent = static_cast<QSinglePointEvent&>(event);
    const Vec2 point = tab_.camera.toScreen(pointerEvent.position());
    // Other mouse buttons and Ctrl+wheel still pan and zoom the view.
    if (((pointerEvent.buttons() | pointerEvent.button()) & ~Qt::LeftButton) != 0 ||
        pointerEvent.modifiers().testFlag(Qt::ControlModifier)) {
        return false;
    }
    switch (event.type()) {
    case QEvent::MouseMove: eventSystem.pointerMove(point); break;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        eventSystem.pointerDown(point, pointerEvent.modifiers().testFlag(Qt::ShiftModifier));
        break;
    case QEvent::MouseButtonRelease: eventSystem.pointerUp(point); break;
    case QEvent::Wheel: {
        const QPoint wheelDelta = static_cast<QWheelEvent&>(event).angleDelta();
        eventSystem.pointerMove(point);
        eventSystem.scroll(Vec2{wheelDelta.x(), wheelDelta.y()} / float{QWheelEvent::DefaultDeltasPerStep});
        break;
    }
    default: return false;
    }
    return true;
}

bool PlayModeController::dispatchKeyEvent(const QKeyEvent& event) {
    EventSystem& eventSystem = getScene().events();
    const auto* inputField = getScene().find<InputField>(eventSystem.selectedNode());
    if (const auto key = getGameKeyMap().find(event.key()); key != getGameKeyMap().end()) {
        eventSystem.key(key->second, event.modifiers().testFlag(Qt::ShiftModifier));
    } else if (event.matches(QKeySequence::SelectAll)) {
        eventSystem.key(Key::SelectAll);
    } else if (event.matches(QKeySequence::Paste)) {
        eventSystem.text(QGuiApplication::clipboard()->text().toStdString());
    } else if (event.matches(QKeySequence::Copy) || event.matches(QKeySequence::Cut)) {
        if (inputField != nullptr && !inputField->getSelectedText().empty()) {
            QGuiApplication::clipboard()->setText(toQString(inputField->getSelectedText()));
            if (event.matches(QKeySequence::Cut)) {
                eventSystem.key(Key::Delete);
            }
        }
    } else if (!event.text().isEmpty() && event.text().front().isPrint()) {
        eventSystem.text(event.text().toStdString());
    } else {
        return false;
    }
    return true;
}

void PlayModeController::advanceFrame() {
    if (!tab_.previewManager().isPlaying() || !getScene().isAnimating()) {
        frameTimer_.stop();
        return;
    }
    Scene& playModeScene = getScene();
    playModeScene.advance(static_cast<float>(elapsedTimer_.restart()) / 1000);
    if (playModeScene.needsUpdate()) {
        Q_EMIT sceneChanged();
    }
}

} // namespace easel::editor
