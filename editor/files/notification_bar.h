#pragma once

#include <QFrame>
#include <QPointer>

#include "session/document_session.h"

class QLabel;
class QPushButton;

namespace easel::editor {

/// Displays a session's `FileNotification` above the viewport, with buttons to resolve it. Hidden if there is no
/// notification.
class NotificationBar final : public QFrame {
    Q_OBJECT

public:
    explicit NotificationBar(QWidget* parent = nullptr);

    /// `session` may be null.
    void setSession(DocumentSession* session);

private:
    QPushButton* addButton(const QString& label, const QString& toolTip,
                           const std::function<void(DocumentSession&)>& action);
    void refresh();

    QPointer<DocumentSession> session_;
    QLabel* messageLabel_;
    QPushButton* reloadButton_ = nullptr;
    QPushButton* keepButton_ = nullptr;
    QPushButton* dismissButton_ = nullptr;
};

} // namespace easel::editor
