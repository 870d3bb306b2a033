#include "tasks/progress_dialog.h"

#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QTimer>
#include <QVBoxLayout>

namespace easel::editor {
namespace {

constexpr std::chrono::milliseconds kPollInterval{20};

std::chrono::milliseconds dialogDelay{250};

/// Returns the active window, or else the main window. No window is active just after a previous progress dialog closes
/// or while another application has the focus.
QWidget* findParentWindow() {
    const QWidgetList windows = QApplication::topLevelWidgets();
    const auto mainWindow =
        std::ranges::find_if(windows, [](const QWidget* window) { return window->inherits("QMainWindow"); });
    return QApplication::activeWindow() != nullptr || mainWindow == windows.end()
               ? QApplication::activeWindow()
               : *mainWindow;
}

/// Unlike `QProgressDialog`, this dialog cannot be closed, because that would allow edits while the task reads the
/// document.
class ProgressDialog final : public QDialog {
public:
    explicit ProgressDialog(const ProgressOptions& options) : QDialog(findParentWindow()), options_(options) {
        setObjectName("waitDialog");
        setWindowTitle(QApplication::applicationName());
        setWindowModality(Qt::ApplicationModal);
        setMinimumWidth(380);
        label_->setTextFormat(Qt::PlainText);
        label_->setText(options.text);
        auto* progressBar = new QProgressBar;
        progressBar->setRange(0, 0);
        progressBar->setFixedHeight(3);
        progressBar->setAccessibleName(options.text);
        auto* columnLayout = new QVBoxLayout{this};
        columnLayout->setContentsMargins(20, 18, 20, 18);
        columnLayout->setSpacing(12);
        columnLayout->addWidget(label_);
        columnLayout->addWidget(progressBar);
        if (options.cancelFlag != nullptr) {
            auto* cancelButton = new QPushButton{QObject::tr("Cancel")};
            connect(cancelButton, &QPushButton::clicked, this, &QDialog::reject);
            columnLayout->addWidget(cancelButton, 0, Qt::AlignRight);
        }
    }

    void reject() override {
        if (options_.cancelFlag != nullptr) {
            *options_.cancelFlag = true;
            setEnabled(false);
        }
    }

    void updateStatusText() {
        if (const QString statusText = options_.getStatusText ? options_.getStatusText() : QString{};
            !statusText.isEmpty()) {
            label_->setText(statusText);
        }
    }

private:
    ProgressOptions options_;
    QLabel* label_ = new QLabel;
};

} // namespace

void setProgressDialogDelay(std::chrono::milliseconds delay) { dialogDelay = delay; }

bool ProgressAwaiter::await_ready() const { return isDone(dialogDelay); }

void ProgressAwaiter::await_suspend(std::coroutine_handle<> coroutine) const {
    auto* dialog = new ProgressDialog{options};
    auto* pollTimer = new QTimer{dialog};
    QObject::connect(pollTimer, &QTimer::timeout, dialog, [=, this] {
        dialog->updateStatusText();
        if (isDone({})) {
            pollTimer->stop();
            dialog->hide();
            dialog->deleteLater();
            coroutine.resume();
        }
    });
    pollTimer->start(kPollInterval);
    dialog->show();
}

bool isInteractionInProgress() {
    return QGuiApplication::mouseButtons() != Qt::NoButton || QGuiApplication::modalWindow() != nullptr ||
           QApplication::activePopupWidget() != nullptr;
}

} // namespace easel::editor
