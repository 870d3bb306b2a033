#pragma once

#include "debugger/dirty_flag_overlay.h"
#include "debugger/render_debug_view.h"

class QLabel;

namespace easel::editor {

/// Displays the legend of the debugger's colors at the bottom of the viewport.
class Legend final : public QObject {
    Q_OBJECT

public:
    Legend(DebugSession& debugSession, const DirtyFlagOverlay& dirtyFlagOverlay, const RenderDebugView& renderDebugView,
           QWidget& viewport);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();

    DebugSession& debugSession_;
    const DirtyFlagOverlay& dirtyFlagOverlay_;
    const RenderDebugView& renderDebugView_;
    QLabel* label_;
};

} // namespace easel::editor
