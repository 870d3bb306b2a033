#pragma once

#include <QWidget>

#include "assets/asset_library.h"
#include "document/edit/asset_edits.h"

class QHBoxLayout;
class QLabel;
class QLineEdit;
class QListView;
class QProgressBar;

namespace easel::editor {

/// Displays a search field and the thumbnails of an `AssetLibrary`.
class AssetBrowser final : public QWidget {
    Q_OBJECT

public:
    AssetBrowser();

    /// `library` may be null.
    void setLibrary(AssetLibrary* library);
    /// Filters the assets by `kind`. `std::nullopt` displays all kinds except materials.
    void setKind(std::optional<AssetKind> kind);
    /// The layout that contains the search field.
    QHBoxLayout& toolbarLayout() const { return *toolbarLayout_; }
    QListView& gridView() const { return *gridView_; }
    const AssetLibrary::Entry& getEntry(const QModelIndex& index) const;

private:
    class FilterModel;

    void updateStatus();

    AssetLibrary* library_ = nullptr;
    FilterModel* filterModel_;
    QHBoxLayout* toolbarLayout_;
    QLineEdit* searchField_;
    QListView* gridView_;
    QProgressBar* progressBar_;
    QLabel* hintLabel_;
};

/// Opens an asset picker. `onSelected` receives an asset name for `findAsset`, or an empty string if the user selects
/// None.
void openAssetPicker(QWidget& owner, DocumentTab& tab, ValueKind kind,
                     const std::function<void(const QString&)>& onSelected);

} // namespace easel::editor
