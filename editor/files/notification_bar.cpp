#include "files/notification_bar.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace easel::editor {

NotificationBar::NotificationBar(QWidget* parent) : QFrame(parent), messageLabel_(new QLabel) {
    setObjectName("noticeBar");
    setAccessibleName(tr("File notification"));
    messageLabel_->setTextFormat(Qt::PlainText);
    messageLabel_->setWordWrap(true);
    messageLabel_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* rowLayout = new QHBoxLayout{this};
    rowLayout->setContentsMargins(12, 6, 8, 6);
    rowLayout->addWidget(messageLabel_, 1);
    reloadButton_ = addButton(tr("Reload"), tr("Reload the file from disk. Undo restores your edits."),
                              [](DocumentSession& session) { session.reloadFromDisk(); });
    keepButton_ = addButton(tr("Keep Mine"), tr("Keep your edits. The next save overwrites the file on disk."),
                            &DocumentSession::keepLocalVersion);
    dismissButton_ = addButton(tr("Dismiss"), {}, &DocumentSession::dismissNotification);
    hide();
}

QPushButton* NotificationBar::addButton(const QString& label, const QString& toolTip,
                                        const std::function<void(DocumentSession&)>& action) {
    auto* button = new QPushButton{label};
    button->setToolTip(toolTip);
    layout()->addWidget(button);
    connect(button, &QPushButton::clicked, this, [this, action] {
        if (session_) {
            action(*session_);
        }
    });
    return button;
}

void NotificationBar::setSession(DocumentSession* session) {
    if (session_) {
        session_->disconnect(this);
    }
    session_ = session;
    if (session_) {
        connect(session_, &DocumentSession::notificationChanged, this, &NotificationBar::refresh);
    }
    refresh();
}

void NotificationBar::refresh() {
    using Kind = DocumentSession::FileNotification::Kind;
    const DocumentSession::FileNotification notification =
        session_ ? session_->notification() : DocumentSession::FileNotification{};
    messageLabel_->setText(notification.text);
    reloadButton_->setVisible(notification.kind == Kind::Conflict);
    keepButton_->setVisible(notification.kind == Kind::Conflict);
    dismissButton_->setVisible(notification.kind == Kind::Error);
    setVisible(notification.kind != Kind::None);
}

} // namespace easel::editor
