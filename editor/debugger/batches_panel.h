#pragma once

#include "debugger/debugger_panel.h"
#include "debugger/render_debug_view.h"

class QSlider;

namespace easel::editor {

/// Lists the draw calls that Unity would issue, each with its batch break reason. Selecting a row renders up to that
/// call.
class BatchesPanel final : public DebuggerPanel {
    Q_OBJECT

public:
    BatchesPanel(DebugSession& debugSession, RenderDebugView& view);

protected:
    void refresh() override;
    void hideEvent(QHideEvent* event) override;

private:
    enum Column : std::uint8_t { CallColumn, CountColumn, ReasonColumn, CauseColumn, HintColumn };

    void populateList(const Scene& scene, const BatchReport& report);
    void updateStepControls();

    RenderDebugView& view_;
    QTreeWidget* list_;
    QSlider* slider_;
    QLabel* stepLabel_;
    /// The text of the rows in `list_`. If a frame leaves it unchanged, the list is not rebuilt and keeps its expansion
    /// and scroll state.
    QStringList displayedRows_;
};

} // namespace easel::editor
