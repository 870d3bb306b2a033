#pragma once

#include <QWidget>

#include "actions/action_id.h"

class QVBoxLayout;

namespace easel::editor {

/// The page that the main window displays while no document is open.
class WelcomePage final : public QWidget {
    Q_OBJECT

public:
    WelcomePage();

Q_SIGNALS:
    /// Requests that the action `name` be triggered.
    void commandRequested(easel::editor::ActionId id);
    void fileRequested(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QVBoxLayout* recentFilesLayout_;
};

} // namespace easel::editor
