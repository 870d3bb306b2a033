#pragma once

#include <QToolButton>

#include "session/document_tab.h"

namespace easel::editor {

/// Displays the anchor preset of the selection, and opens a grid of presets like Unity's.
class AnchorPresetButton final : public QToolButton {
    Q_OBJECT

public:
    explicit AnchorPresetButton(DocumentTab& tab);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    DocumentTab& tab_;
};

} // namespace easel::editor
