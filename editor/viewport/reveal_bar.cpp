#include "viewport/reveal_bar.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

#include "base/strings.h"
#include "project/preview/reveal.h"
#include "widgets/plain_text.h"

namespace easel::editor {

RevealBar::RevealBar(QWidget& viewport)
    : QFrame(&viewport), label_(new QLabel), revealButton_(new QPushButton{tr("Reveal")}),
      resetButton_(new QPushButton{tr("Reset")}) {
    setObjectName("revealBar");
    setAttribute(Qt::WA_NoMousePropagation);
    revealButton_->setObjectName("revealButton");
    revealButton_->setToolTip(tr("Show it in the preview only. The file does not change."));
    resetButton_->setObjectName("resetRevealButton");
    resetButton_->setToolTip(tr("Show the saved values again"));
    label_->setTextFormat(Qt::PlainText);
    auto* rowLayout = new QHBoxLayout{this};
    rowLayout->setContentsMargins(10, 3, 4, 3);
    rowLayout->addWidget(label_);
    for (QPushButton* button : {revealButton_, resetButton_}) {
        button->setFocusPolicy(Qt::TabFocus);
        rowLayout->addWidget(button);
    }
    connect(revealButton_, &QPushButton::clicked, this, &RevealBar::revealRequested);
    connect(resetButton_, &QPushButton::clicked, this, [this] {
        PreviewOptions options = tab_->previewManager().options();
        options.revealedNodes.clear();
        options.state.reset();
        tab_->previewManager().stateName.clear();
        tab_->previewManager().setOptions(std::move(options));
    });
    viewport.installEventFilter(this);
    hide();
}

void RevealBar::setTab(DocumentTab* tab) {
    if (tab_) {
        tab_->disconnect(this);
    }
    tab_ = tab;
    if (tab != nullptr) {
        connect(tab, &DocumentTab::changed, this, &RevealBar::updateContents);
        connect(tab, &DocumentTab::selectionChanged, this, &RevealBar::updateContents);
    }
    updateContents();
}

bool RevealBar::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        updateContents();
    }
    return QFrame::eventFilter(watched, event);
}

void RevealBar::updateGeometryInParent() {
    constexpr int topMargin = 26;
    adjustSize();
    move((parentWidget()->width() - width()) / 2, topMargin);
}

void RevealBar::updateContents() {
    if (!tab_) {
        hide();
        return;
    }
    const PreviewManager& previewManager = tab_->previewManager();
    std::vector<std::string> notes = previewManager.revealNotes();
    if (previewManager.options().state) {
        notes.insert(notes.begin(), tr("Preview state: %1.").arg(toQString(previewManager.stateName)).toStdString());
    }
    const DocumentNodeId node = tab_->activeNode();
    const bool offersReveal =
        tab_->containsUiNode(node) && !previewManager.isPlaying() && isNodeHidden(tab_->getPreview(), node) &&
        !std::ranges::contains(previewManager.options().revealedNodes, tab_->document().node(node).id());
    if (offersReveal || !notes.empty()) {
        const QString text =
            offersReveal ? tr("'%1' is not visible.").arg(tab_->getNodeName(node)) : toQString(joinStrings(notes, " "));
        label_->setText(fontMetrics().elidedText(text, Qt::ElideRight, std::max(80, parentWidget()->width() - 180)));
        setToolTip(escapeTooltip(text));
        revealButton_->setVisible(offersReveal);
        resetButton_->setVisible(!offersReveal);
        updateGeometryInParent();
    }
    setVisible(offersReveal || !notes.empty());
}

} // namespace easel::editor
