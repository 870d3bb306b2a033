#pragma once

#include <atomic>

#include <QAbstractListModel>
#include <QCache>
#include <QIcon>
#include <QThreadPool>
#include <QTimer>
#include <QUrl>

#include "session/document_tab.h"

class QOffscreenSurface;

namespace easel::editor {

enum class AssetKind : std::uint8_t { Sprite, Font, Material, Prefab };

/// Detects the asset kind from the extension of `path`, or from the contents of a `.asset` file.
std::optional<AssetKind> detectAssetKind(const QString& path);
/// Converts the URL of a dragged asset or file to the name that `AssetProvider::findAsset` accepts.
QString toAssetName(const QUrl& url);
/// Returns `name` without directory and extension, or the sprite name if it references a sprite sheet entry.
QString getShortAssetName(const QString& name);

/// The sprites, fonts, materials and prefabs available to a document: those in its directory or project, and the
/// built-in ones. Directories are scanned and thumbnails are rendered on a worker thread.
class AssetLibrary final : public QAbstractListModel {
    Q_OBJECT

public:
    struct Entry {
        AssetKind kind;
        QString name;
        QUrl url;
    };

    /// Returns the library of `tab`, which owns it. The first call creates it.
    static AssetLibrary& getInstance(DocumentTab& tab);
    ~AssetLibrary() override;

    const Entry& entry(int row) const { return entries_[static_cast<std::size_t>(row)]; }
    bool containsUrl(const QUrl& url) const { return std::ranges::contains(entries_, url, &Entry::url); }
    bool isScanning() const { return isScanning_ || batchTimer_.isActive(); }
    /// Loads an asset by its `findAsset` name. For a Unity document, a file outside the project is first imported into
    /// the document's directory. If an image is not imported as a sprite, prompts to change its import type. Throws
    /// `EditError` or `FileError`.
    AssetPtr loadAsset(ValueKind kind, const QString& name);
    /// Scans the directories again for added and removed files.
    void rescan();
    /// Adds `directory` to the scanned directories.
    void addDirectory(const QString& directory);
    /// Returns the cached thumbnail of `asset`, or an empty icon until `thumbnailReady` is emitted.
    QIcon getThumbnail(const AssetPtr& asset);

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(entries_.size());
    }
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return QAbstractListModel::flags(index) | Qt::ItemIsDragEnabled;
    }
    QStringList mimeTypes() const override { return {"text/uri-list"}; }
    QMimeData* mimeData(const QModelIndexList& indexes) const override;

Q_SIGNALS:
    void thumbnailReady();
    void scanningChanged();

private:
    explicit AssetLibrary(DocumentTab& tab);
    void resetFileList(const QStringList& files);
    void addFileBatch();
    void appendEntry(Entry entry);
    QIcon getThumbnail(const Entry& entry);
    void queueThumbnail(const QString& name, std::function<QImage()> render);

    DocumentTab& tab_;
    QStringList extraDirectories_;
    QStringList files_;
    /// The number of processed `files_`. Detecting sprite sheets needs the `DocumentStorage`, so files are processed in
    /// batches on the GUI thread.
    qsizetype addedFileCount_ = 0;
    QTimer batchTimer_;
    bool isScanning_ = false;
    std::vector<Entry> entries_;
    /// The capacity exceeds the number of thumbnails visible on the largest display.
    QCache<QString, QIcon> thumbnails_{2000};
    int lastPriority_ = 0;
    std::unique_ptr<QOffscreenSurface> surface_;
    std::atomic<bool> isShuttingDown_ = false;
    QThreadPool threadPool_;
};

} // namespace easel::editor
