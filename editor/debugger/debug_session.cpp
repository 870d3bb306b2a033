#include "debugger/debug_session.h"

#include "runtime/canvas/canvas_update_registry.h"

namespace easel::editor {

DebugSession::DebugSession(QObject* parent) : QObject(parent) {
    constexpr int throttleMs = 80;
    setObjectName("monitor");
    changeTimer_.setSingleShot(true);
    changeTimer_.setInterval(throttleMs);
    connect(&changeTimer_, &QTimer::timeout, this, &DebugSession::changed);
}

DebugSession::~DebugSession() = default;

void DebugSession::setTab(DocumentTab* tab) {
    detachScene();
    if (tab_ != nullptr) {
        tab_->disconnect(this);
        tab_->previewManager().disconnect(this);
    }
    tab_ = tab;
    if (tab != nullptr) {
        connect(tab, &DocumentTab::changed, this, &DebugSession::scheduleChangedSignal);
        connect(tab, &DocumentTab::changed, this, &DebugSession::documentEdited);
        connect(tab, &DocumentTab::changed, this, [this](ChangeEvent event) {
            // A paused scene keeps its previous draw list, which would reference the replaced textures.
            if (event.hasAny(ChangeType::Assets) && isPaused()) {
                setPaused(false);
            }
        });
        connect(tab, &DocumentTab::selectionChanged, this, &DebugSession::selectionChanged);
        connect(&tab->previewManager(), &PreviewManager::aboutToReplaceActivePreview, this, &DebugSession::detachScene);
        connect(&tab->previewManager(), &PreviewManager::activePreviewReplaced, this, &DebugSession::attachScene);
        attachScene();
    }
}

void DebugSession::attachScene() {
    preview_ = &tab_->previewManager().getActivePreview();
    if (recording_) {
        startRecording();
    }
    scheduleChangedSignal();
}

void DebugSession::detachScene() {
    setPaused(false);
    recorder_.reset();
    preview_ = nullptr;
    Q_EMIT sceneReplaced();
    scheduleChangedSignal();
}

SceneBinding* DebugSession::getPreview() const {
    if (preview_ != nullptr) {
        preview_->scene().update();
    }
    return preview_;
}

Scene* DebugSession::getConsistentScene() const {
    Scene* currentScene = getScene();
    return currentScene != nullptr && !(paused_ && currentScene->needsUpdate()) ? currentScene : nullptr;
}

void DebugSession::startRecording() {
    recording_ = true;
    if (preview_ != nullptr && !recorder_) {
        recorder_ = std::make_unique<FrameRecorder>(*getScene());
        recorder_->frameEnded.connect([this](const TracedFrame& frame) {
            Q_EMIT frameEnded(frame);
            scheduleChangedSignal();
        });
    }
}

void DebugSession::clear() {
    if (recorder_) {
        recorder_->clear();
        scheduleChangedSignal();
    }
}

void DebugSession::checkPendingEvents() {
    // A control with a pending update has recorded no event yet, so 1 is added to the count.
    const std::size_t eventCount =
        paused_ && getScene()->needsUpdate() ? recorder_->currentFrame().events.size() + 1 : 0;
    if (std::exchange(lastEventCount_, eventCount) != eventCount) {
        scheduleChangedSignal();
    }
}

void DebugSession::setPaused(bool paused) {
    paused = paused && preview_ != nullptr;
    if (paused != paused_) {
        startRecording();
        tab_->previewManager().setPaused(paused);
        paused_ = paused;
        Q_EMIT phaseStepped();
        scheduleChangedSignal();
    }
}

void DebugSession::stepPhase() {
    if (paused_ && getScene()->needsUpdate()) {
        getScene()->updateRegistry().step();
        Q_EMIT phaseStepped();
        Q_EMIT changed();
    }
}

void DebugSession::scheduleChangedSignal() {
    if (!changeTimer_.isActive()) {
        changeTimer_.start();
    }
}

QString DebugSession::getNodeName(NodeId node) const {
    return node == NodeId::Top ? tr("(screen)") : toQString(preview_->scene().node(node).name);
}

void DebugSession::selectNode(NodeId node) const {
    while (preview_->toDocument(node) == DocumentNodeId::None) {
        node = preview_->scene().tree().parent(node);
    }
    tab_->setSelection(preview_->toDocument(node));
}

} // namespace easel::editor
