#pragma once

#include "debugger/debug_session.h"
#include "inspector/section.h"

class QLabel;

namespace easel::editor {

/// An inspector section that explains how the selected node's size and position are computed.
class LayoutExplanationSection final : public Section {
    Q_OBJECT

public:
    explicit LayoutExplanationSection(DebugSession& debugSession);

    void refresh() override;

private:
    DebugSession& debugSession_;
    QLabel* label_;
};

} // namespace easel::editor
