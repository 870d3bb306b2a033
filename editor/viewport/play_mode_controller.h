#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include "session/document_tab.h"

class QKeyEvent;

namespace easel::editor {

/// Forwards the viewport's pointer events, key events and elapsed time to the play mode scene.
class PlayModeController final : public QObject {
    Q_OBJECT

public:
    explicit PlayModeController(DocumentTab& tab);

    /// Returns true if the play mode scene consumed `event`.
    bool handleEvent(QEvent& event);

Q_SIGNALS:
    void sceneChanged();

private:
    Scene& getScene() const;
    bool dispatchEvent(QEvent& event);
    bool dispatchKeyEvent(const QKeyEvent& event);
    void advanceFrame();

    DocumentTab& tab_;
    QTimer frameTimer_;
    QElapsedTimer elapsedTimer_;
};

} // namespace easel::editor
