#pragma once

#include "debugger/debugger_panel.h"

class QStackedWidget;

namespace easel::editor {

class EventModel;
class FrameChart;

/// Displays the recorded frames and their event trees. While paused, it displays the rebuild queues of the pending
/// frame.
class TimelinePanel final : public DebuggerPanel {
    Q_OBJECT

public:
    explicit TimelinePanel(DebugSession& debugSession);

    void exportTrace();

protected:
    void refresh() override;

private:
    void updateCounts(const TracedFrame* frame);
    void updateQueues();

    FrameChart* chart_;
    EventModel* model_;
    QTreeView* eventView_;
    QTreeWidget* queueTree_;
    QLabel* phasesLabel_;
    QLabel* countsLabel_;
    QStackedWidget* leftStack_;
    QStackedWidget* rightStack_;
};

} // namespace easel::editor
