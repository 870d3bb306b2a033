#include "widgets/confirmation_dialog.h"

#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace easel::editor {

bool requestConfirmation(const Confirmation& confirmation) {
    QDialog dialog{QApplication::activeWindow()};
    dialog.setObjectName("confirmationDialog");
    dialog.setWindowTitle(confirmation.title);
    auto* layout = new QVBoxLayout{&dialog};
    layout->setContentsMargins(16, 16, 16, 16);
    layout->setSpacing(12);

    auto* questionLabel = new QLabel;
    questionLabel->setTextFormat(Qt::PlainText);
    questionLabel->setText(confirmation.question);
    questionLabel->setWordWrap(true);
    questionLabel->setMinimumWidth(520);
    layout->addWidget(questionLabel);

    if (!confirmation.details.empty()) {
        QStringList lines;
        for (const std::string& line : confirmation.details) {
            lines += "• " + QString::fromStdString(line).simplified();
        }
        auto* detailsView = new QPlainTextEdit{lines.join('\n')};
        detailsView->setReadOnly(true);
        detailsView->setAccessibleName(confirmation.title);
        detailsView->setTabChangesFocus(true);
        layout->addWidget(detailsView, 1);
    }

    auto* buttons = new QDialogButtonBox{QDialogButtonBox::Cancel};
    QPushButton* acceptButton = buttons->addButton(confirmation.acceptLabel, QDialogButtonBox::AcceptRole);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    layout->addWidget(buttons);
    acceptButton->setDefault(true);
    acceptButton->setFocus();
    return dialog.exec() == QDialog::Accepted;
}

} // namespace easel::editor
