#include "assets/asset_browser.h"

#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QPainter>
#include <QProgressBar>
#include <QPushButton>
#include <QShortcut>
#include <QSortFilterProxyModel>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

#include "assets/asset_library.h"
#include "theme/theme.h"
#include "widgets/search_matcher.h"
#include "widgets/search_popup.h"

namespace easel::editor {
namespace {

constexpr QSize kAssetCellSize{72, 86};

/// Wraps `name` to at most two lines of `width`, at a punctuation or camel-case boundary if possible.
QString wrapToTwoLines(const QString& name, const QFontMetrics& metrics, int width) {
    qsizetype splitIndex = 0;
    qsizetype fittingLength = 1;
    for (; fittingLength < name.size() && metrics.horizontalAdvance(name.left(fittingLength + 1)) <= width;
         ++fittingLength) {
        splitIndex = !name[fittingLength - 1].isLetterOrNumber() ||
                             (name[fittingLength].isUpper() && name[fittingLength - 1].isLower())
                         ? fittingLength
                         : splitIndex;
    }
    if (fittingLength >= name.size()) {
        return name;
    }
    splitIndex = splitIndex > 0 ? splitIndex : fittingLength;
    return name.left(splitIndex) + '\n' + metrics.elidedText(name.mid(splitIndex), Qt::ElideMiddle, width);
}

class ThumbnailDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return kAssetCellSize;
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        constexpr int iconSize = 48;
        const QRect cellRect = option.rect;
        painter->save();
        if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver)) {
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(Qt::NoPen);
            painter->setBrush(option.state.testFlag(QStyle::State_Selected) ? getTheme().selection : getTheme().hover);
            painter->drawRoundedRect(cellRect.adjusted(1, 1, -1, -1), 6, 6);
        }
        index.data(Qt::DecorationRole)
            .value<QIcon>()
            .paint(painter, {cellRect.center().x() - iconSize / 2 + 1, cellRect.top() + 6, iconSize, iconSize});
        QFont labelFont = option.font;
        labelFont.setPixelSize(11);
        painter->setFont(labelFont);
        painter->setPen(getTheme().label);
        painter->drawText(cellRect.adjusted(0, iconSize + 8, 0, 0), Qt::AlignHCenter,
                          wrapToTwoLines(index.data().toString(), painter->fontMetrics(), cellRect.width() - 4));
        painter->restore();
    }
};

} // namespace

class AssetBrowser::FilterModel final : public QSortFilterProxyModel {
public:
    using QSortFilterProxyModel::QSortFilterProxyModel;

    std::optional<AssetKind> kind;
    SearchMatcher searchWords;

protected:
    bool filterAcceptsRow(int row, const QModelIndex& /*parent*/) const override {
        const AssetLibrary::Entry& entry = static_cast<AssetLibrary*>(sourceModel())->entry(row);
        return (kind ? entry.kind == *kind : entry.kind != AssetKind::Material) && searchWords.matches(entry.name);
    }
};

AssetBrowser::AssetBrowser()
    : filterModel_(new FilterModel{this}), toolbarLayout_(new QHBoxLayout),
      searchField_(createSearchField(tr("Search"))), gridView_(new QListView), progressBar_(new QProgressBar),
      hintLabel_(new QLabel) {
    gridView_->setAccessibleName(tr("Assets"));
    gridView_->setModel(filterModel_);
    gridView_->setItemDelegate(new ThumbnailDelegate{gridView_});
    gridView_->setFlow(QListView::LeftToRight);
    gridView_->setWrapping(true);
    gridView_->setResizeMode(QListView::Adjust);
    gridView_->setUniformItemSizes(true);
    gridView_->setMouseTracking(true);
    gridView_->setMinimumHeight(40);
    gridView_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    gridView_->setVerticalScrollMode(QListView::ScrollPerPixel);
    progressBar_->setRange(0, 0);
    progressBar_->setTextVisible(false);
    progressBar_->setFixedHeight(2);
    progressBar_->setAccessibleName(tr("Scanning for assets"));
    hintLabel_->setProperty("role", "hint");
    hintLabel_->setWordWrap(true);
    hintLabel_->setContentsMargins(6, 0, 6, 0);

    toolbarLayout_->setSpacing(4);
    toolbarLayout_->setContentsMargins(2, 0, 4, 0);
    toolbarLayout_->addWidget(searchField_, 1);
    auto* layout = new QVBoxLayout{this};
    layout->setContentsMargins(6, 2, 2, 0);
    layout->setSpacing(4);
    layout->addLayout(toolbarLayout_);
    layout->addWidget(hintLabel_);
    layout->addWidget(gridView_, 1);
    layout->addWidget(progressBar_);
    setFocusProxy(searchField_);

    connect(searchField_, &QLineEdit::textChanged, this, [this](const QString& query) {
        filterModel_->searchWords = SearchMatcher{query};
        filterModel_->invalidate();
        updateStatus();
    });
    connect(searchField_, &QLineEdit::returnPressed, this, [this] {
        if (filterModel_->rowCount() > 0) {
            Q_EMIT gridView_->activated(filterModel_->index(0, 0));
        }
    });
    new QShortcut{Qt::Key_Down, searchField_, this,
                  [this] {
                      gridView_->setFocus();
                      gridView_->setCurrentIndex(filterModel_->index(0, 0));
                  },
                  Qt::WidgetShortcut};
    updateStatus();
}

void AssetBrowser::setLibrary(AssetLibrary* library) {
    if (library_ != nullptr) {
        library_->disconnect(this);
    }
    library_ = library;
    filterModel_->setSourceModel(library);
    if (library != nullptr) {
        connect(library, &AssetLibrary::thumbnailReady, this, [this] { gridView_->viewport()->update(); });
        connect(library, &AssetLibrary::scanningChanged, this, &AssetBrowser::updateStatus);
    }
    updateStatus();
}

void AssetBrowser::setKind(std::optional<AssetKind> kind) {
    filterModel_->kind = kind;
    filterModel_->invalidate();
    updateStatus();
}

const AssetLibrary::Entry& AssetBrowser::getEntry(const QModelIndex& index) const {
    return library_->entry(filterModel_->mapToSource(index).row());
}

void AssetBrowser::updateStatus() {
    const bool isScanning = library_ != nullptr && library_->isScanning();
    const bool hasOnlyBuiltinAssets =
        library_ != nullptr && library_->rowCount() > 0 && !library_->entry(0).url.isLocalFile();
    progressBar_->setVisible(isScanning);
    hintLabel_->setText(
        filterModel_->rowCount() == 0 ? tr("Nothing matches.") : tr("Assets in the document's directory appear here."));
    hintLabel_->setVisible(
        library_ != nullptr && !isScanning && (filterModel_->rowCount() == 0 || hasOnlyBuiltinAssets));
}

void openAssetPicker(QWidget& owner, DocumentTab& tab, ValueKind kind,
                     const std::function<void(const QString&)>& onSelected) {
    auto* popup = new Popup{owner};
    popup->setFixedSize(4 * kAssetCellSize.width() + 30, 380);
    auto* browser = new AssetBrowser;
    browser->setLibrary(&AssetLibrary::getInstance(tab));
    browser->setKind(kind == ValueKind::Font ? AssetKind::Font
                                             : (kind == ValueKind::Material ? AssetKind::Material : AssetKind::Sprite));
    const auto selectAsset = [=](const QString& name) {
        popup->close();
        onSelected(name);
    };
    const auto selectIndex = [=](const QModelIndex& index) { selectAsset(browser->getEntry(index).name); };
    QObject::connect(&browser->gridView(), &QListView::clicked, popup, selectIndex);
    QObject::connect(&browser->gridView(), &QListView::activated, popup, selectIndex);

    auto* noneButton = new QPushButton{AssetBrowser::tr("None")};
    QObject::connect(noneButton, &QPushButton::clicked, popup, [=] { selectAsset({}); });
    auto* browseButton = new QPushButton{AssetBrowser::tr("Choose a File…")};
    QObject::connect(browseButton, &QPushButton::clicked, popup,
                     [=, &owner, directory = toQString(tab.document().storage->assets().getAssetDirectory().string())] {
                         popup->close();
                         auto* dialog = new QFileDialog{&owner, AssetBrowser::tr("Choose a File"), directory};
                         dialog->setAttribute(Qt::WA_DeleteOnClose);
                         dialog->setFileMode(QFileDialog::ExistingFile);
                         QObject::connect(dialog, &QFileDialog::fileSelected, &owner, onSelected);
                         dialog->open();
                     });
    auto* buttonLayout = new QHBoxLayout;
    buttonLayout->setContentsMargins(8, 0, 8, 0);
    buttonLayout->addWidget(noneButton);
    buttonLayout->addWidget(browseButton);
    auto* layout = new QVBoxLayout{popup};
    layout->setContentsMargins(0, 6, 0, 8);
    layout->addWidget(browser);
    layout->addLayout(buttonLayout);
    browser->setFocus();
    popup->open();
}

} // namespace easel::editor
