#include "window/welcome_page.h"

#include <QFileInfo>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

#include "widgets/plain_text.h"
#include "window/recent_files.h"

namespace easel::editor {
namespace {

QLabel* createLabel(const QString& text, const char* role) {
    auto* label = new QLabel{text};
    label->setProperty("role", role);
    label->setWordWrap(true);
    return label;
}

QPushButton* addFileButton(WelcomePage& page, QVBoxLayout& listLayout, const QString& title, const QString& path) {
    auto* button = new QPushButton{escapeMenuText(page.fontMetrics().elidedText(title, Qt::ElideMiddle, 160))};
    button->setProperty("role", "link");
    button->setCursor(Qt::PointingHandCursor);
    QObject::connect(button, &QPushButton::clicked, &page, [&page, path] { Q_EMIT page.fileRequested(path); });
    listLayout.addWidget(button, 0, Qt::AlignLeft);
    return button;
}

} // namespace

WelcomePage::WelcomePage() : recentFilesLayout_(new QVBoxLayout) {
    setObjectName("welcome");
    setAttribute(Qt::WA_StyledBackground);
    auto* contentWidget = new QWidget;
    contentWidget->setMaximumWidth(380);
    auto* columnLayout = new QVBoxLayout{contentWidget};
    columnLayout->setSpacing(10);
    columnLayout->addWidget(createLabel(tr("Easel"), "display"));
    columnLayout->addWidget(createLabel(
        tr("Start a screen, or open a .prefab, .unity or .easel file. You can drop one here too."), "hint"));

    auto* buttonLayout = new QHBoxLayout;
    for (const auto& [text, command] :
         {std::pair{tr("New Screen"), action_ids::kNew}, {tr("Open…"), action_ids::kOpen}}) {
        auto* button = new QPushButton{text};
        button->setObjectName(QString{"welcome."} + command);
        button->setDefault(buttonLayout->isEmpty());
        connect(button, &QPushButton::clicked, this, [this, id = command] { Q_EMIT commandRequested(id); });
        buttonLayout->addWidget(button);
    }
    columnLayout->addLayout(buttonLayout);
    columnLayout->addSpacing(10);

    auto* listsLayout = new QHBoxLayout;
    auto* samplesLayout = new QVBoxLayout;
    for (const auto& [title, listLayout] :
         {std::pair{tr("Samples"), samplesLayout}, {tr("Recent"), recentFilesLayout_}}) {
        auto* sectionLayout = new QVBoxLayout;
        sectionLayout->setSpacing(2);
        sectionLayout->addWidget(createLabel(title, "title"));
        sectionLayout->addLayout(listLayout);
        sectionLayout->addStretch();
        listsLayout->addLayout(sectionLayout, 1);
    }
    for (const auto& [title, path] : getSampleFiles()) {
        addFileButton(*this, *samplesLayout, title, path);
    }
    columnLayout->addLayout(listsLayout);

    auto* centeringLayout = new QGridLayout{this};
    centeringLayout->addWidget(contentWidget, 1, 1);
    centeringLayout->setColumnStretch(1, 100);
    for (const int marginIndex : {0, 2}) {
        centeringLayout->setRowStretch(marginIndex, 1);
        centeringLayout->setColumnStretch(marginIndex, 1);
    }
}

void WelcomePage::showEvent(QShowEvent* /*event*/) {
    while (const std::unique_ptr<QLayoutItem> item{recentFilesLayout_->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (const QString& path : loadRecentFiles().mid(0, 6)) {
        addFileButton(*this, *recentFilesLayout_, QFileInfo{path}.fileName(), path)->setToolTip(escapeTooltip(path));
    }
    if (recentFilesLayout_->isEmpty()) {
        recentFilesLayout_->addWidget(createLabel(tr("No recent files"), "hint"));
    }
}

} // namespace easel::editor
