#pragma once

#include <QFrame>
#include <QPointer>

#include "session/document_tab.h"

class QLabel;
class QPushButton;

namespace easel::editor {

/// Floats at the top of the viewport. It offers to reveal a hidden selection, and states what the preview overrides.
class RevealBar final : public QFrame {
    Q_OBJECT

public:
    explicit RevealBar(QWidget& viewport);
    /// `tab` may be null.
    void setTab(DocumentTab* tab);

Q_SIGNALS:
    void revealRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void updateContents();
    void updateGeometryInParent();

    QPointer<DocumentTab> tab_;
    QLabel* label_;
    QPushButton* revealButton_;
    QPushButton* resetButton_;
};

} // namespace easel::editor
