#include "assets/assets_panel.h"

#include <QActionGroup>
#include <QFileDialog>
#include <QGuiApplication>
#include <QListView>
#include <QMenu>
#include <QToolButton>
#include <QVBoxLayout>

#include "assets/asset_browser.h"
#include "assets/asset_library.h"
#include "assets/border_editor.h"
#include "theme/icons.h"

namespace easel::editor {

AssetsPanel::AssetsPanel() : browser_(new AssetBrowser) {
    auto* layout = new QVBoxLayout{this};
    layout->setContentsMargins({});
    layout->addWidget(browser_);
    setFocusProxy(browser_);
    QListView& gridView = browser_->gridView();
    gridView.setObjectName("assets");
    gridView.setSelectionMode(QListView::ExtendedSelection);
    gridView.setDragDropMode(QListView::DragOnly);
    gridView.setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&gridView, &QWidget::customContextMenuRequested, this, &AssetsPanel::showContextMenu);
    connect(&gridView, &QListView::activated, this,
            [this](const QModelIndex& index) { Q_EMIT addRequested(browser_->getEntry(index).url); });

    auto* menu = new QMenu{this};
    auto* kindActions = new QActionGroup{menu};
    for (const auto& [name, kind] : std::initializer_list<std::pair<QString, std::optional<AssetKind>>>{
             {tr("All"), std::nullopt},
             {tr("Sprites"), AssetKind::Sprite},
             {tr("Fonts"), AssetKind::Font},
             {tr("Prefabs"), AssetKind::Prefab}}) {
        QAction* action = kindActions->addAction(
            menu->addAction(name, this, [this, filterKind = kind] { browser_->setKind(filterKind); }));
        action->setCheckable(true);
        action->setChecked(!kind);
    }
    menu->addSeparator();
    menu->addAction(tr("Add Directory…"), this, [this] {
        if (const QString directory = QFileDialog::getExistingDirectory(this, tr("Add Directory"));
            !directory.isEmpty()) {
            AssetLibrary::getInstance(*tab_).addDirectory(directory);
        }
    });
    auto* optionsButton = new QToolButton;
    optionsButton->setIcon(getIcon("three-dots"));
    optionsButton->setIconSize({14, 14});
    optionsButton->setAccessibleName(tr("Asset filter"));
    optionsButton->setToolTip(optionsButton->accessibleName());
    optionsButton->setPopupMode(QToolButton::InstantPopup);
    optionsButton->setMenu(menu);
    browser_->toolbarLayout().addWidget(optionsButton);

    // Assets are edited in other applications, so rescan when this one is activated.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive && tab_ != nullptr && !AssetLibrary::getInstance(*tab_).isScanning()) {
            AssetLibrary::getInstance(*tab_).rescan();
        }
    });
}

void AssetsPanel::setTab(DocumentTab* tab) {
    tab_ = tab;
    browser_->setLibrary(tab != nullptr ? &AssetLibrary::getInstance(*tab) : nullptr);
    setEnabled(tab != nullptr);
}

void AssetsPanel::showContextMenu(QPoint position) {
    const QModelIndex index = browser_->gridView().indexAt(position);
    if (!index.isValid()) {
        return;
    }
    const AssetLibrary::Entry entry = browser_->getEntry(index);
    auto* menu = new QMenu{this};
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Add to the Document"), this, [this, entry] { Q_EMIT addRequested(entry.url); });
    if (entry.kind == AssetKind::Prefab) {
        menu->addAction(tr("Open"), this, [this, entry] { Q_EMIT openRequested(entry.name); });
    } else if (entry.kind == AssetKind::Sprite && entry.url.isLocalFile()) {
        menu->addAction(getIcon("border-inner"), tr("Edit Nine-Slice Border…"), this, [this, entry] {
            tab_->runReportingErrors([&] {
                openBorderEditor(
                    *tab_, tab_->document().storage->assets().findAsset(ValueKind::Sprite, entry.name.toStdString()),
                    *window());
            });
        });
    }
    menu->popup(browser_->gridView().viewport()->mapToGlobal(position));
}

} // namespace easel::editor
