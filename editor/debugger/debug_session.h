#pragma once

#include <QTimer>

#include "analysis/trace/frame_recorder.h"
#include "session/document_tab.h"

namespace easel::editor {

/// Gives the debugger access to the current scene, in edit mode or play mode. Each `NodeId` refers to that scene.
class DebugSession final : public QObject {
    Q_OBJECT

public:
    explicit DebugSession(QObject* parent);
    ~DebugSession() override;

    /// `tab` is `nullptr` if no document is open.
    void setTab(DocumentTab* tab);
    DocumentTab* tab() const { return tab_; }
    /// `getPreview` and `getScene` return `nullptr` if there is no current scene. They update the scene first unless it
    /// is paused.
    SceneBinding* getPreview() const;
    Scene* getScene() const { return preview_ != nullptr ? &getPreview()->scene() : nullptr; }
    /// Like `getScene`, but also returns `nullptr` while a paused frame is incomplete, when batches and meshes are
    /// inconsistent.
    Scene* getConsistentScene() const;

    /// Starts recording frames. Recording has a runtime cost, so it starts only on demand.
    void startRecording();
    /// Returns `nullptr` until `startRecording` is called.
    FrameRecorder* recorder() const { return recorder_.get(); }

    /// Clears the recorded frames and the rebuild counts.
    void clear();

    bool isPaused() const { return paused_; }
    void setPaused(bool paused);
    /// Runs the next phase of the paused frame.
    void stepPhase();

    QString getNodeName(NodeId node) const;
    /// Selects `node`, or its nearest ancestor that has a document node.
    void selectNode(NodeId node) const;

Q_SIGNALS:
    /// Emitted shortly after any state that the debugger displays may have changed. It is throttled by `changeTimer_`.
    void changed();
    /// Emitted synchronously during the scene's update.
    void frameEnded(const easel::TracedFrame& frame);
    /// Emitted when the current scene is replaced or removed. All previous node ids and frames are invalid.
    void sceneReplaced();
    /// Emitted when a step, pause or resume changes the scene without an edit.
    void phaseStepped();
    void selectionChanged();
    /// Emitted synchronously after an edit or a change of the preview screens.
    void documentEdited();

public Q_SLOTS:
    void scheduleChangedSignal();
    /// Detects dirty flags that input sets in paused play mode, where no edit or frame signals the change.
    void checkPendingEvents();

private:
    void attachScene();
    void detachScene();

    DocumentTab* tab_ = nullptr;
    SceneBinding* preview_ = nullptr;
    std::unique_ptr<FrameRecorder> recorder_;
    QTimer changeTimer_;
    std::size_t lastEventCount_ = 0;
    bool recording_ = false;
    bool paused_ = false;
};

} // namespace easel::editor
