#include "assets/asset_library.h"

#include <deque>

#include <QDir>
#include <QElapsedTimer>
#include <QMimeData>
#include <QOffscreenSurface>

#include "assets/thumbnails.h"
#include "base/file_io.h"
#include "document/assets/builtin_assets.h"
#include "formats/unity/project/asset_import.h"
#include "formats/unity/project/asset_store.h"
#include "theme/icons.h"
#include "widgets/confirmation_dialog.h"
#include "widgets/plain_text.h"

namespace easel::editor {
namespace {

/// These limits prevent scanning the entire disk for a document in the home directory.
constexpr qsizetype kMaxDirectoryCount = 5000;
constexpr qsizetype kMaxFileCount = 20000;

/// Classifies every `.asset` file as a font, so no file access is needed.
std::optional<AssetKind> getKindByExtension(const QString& path) {
    using enum AssetKind;
    static const std::map<QString, AssetKind> kinds{
        {"png", Sprite}, {"jpg", Sprite},   {"jpeg", Sprite},   {"tga", Sprite},  {"psd", Sprite},
        {"tif", Sprite}, {"tiff", Sprite},  {"ttf", Font},      {"otf", Font},    {"ttc", Font},
        {"asset", Font}, {"mat", Material}, {"prefab", Prefab}, {"easel", Prefab}};
    const auto it = kinds.find(path.section('.', -1).toLower());
    return it != kinds.end() ? std::optional{it->second} : std::nullopt;
}

QStringList findAssetFiles(const QStringList& roots, const std::atomic<bool>& isCanceled) {
    static const QStringList generatedDirectories{"Library", "Temp", "Logs", "obj", "node_modules"};
    QStringList files;
    QStringList directories = roots;
    for (qsizetype index = 0;
         index < std::min(directories.size(), kMaxDirectoryCount) && files.size() < kMaxFileCount && !isCanceled;
         ++index) {
        for (const QFileInfo& file : QDir{directories[index]}.entryInfoList(
                 QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name | QDir::IgnoreCase)) {
            if (!file.isDir() && detectAssetKind(file.absoluteFilePath())) {
                files += file.absoluteFilePath();
            } else if (file.isDir() && !file.isSymLink() && !generatedDirectories.contains(file.fileName()) &&
                       !file.fileName().endsWith('~')) {
                directories += file.absoluteFilePath();
            }
        }
    }
    files.removeDuplicates();
    std::ranges::stable_sort(files, {}, [](const QString& file) { return *getKindByExtension(file); });
    return files;
}

AssetPtr findThumbnailAsset(AssetProvider& source, const AssetLibrary::Entry& entry) {
    try {
        return source.findAsset(
            entry.kind == AssetKind::Font ? ValueKind::Font : ValueKind::Sprite, entry.name.toStdString());
    } catch (const unity::NotASpriteError&) {
        return source.findAsset(ValueKind::Texture, entry.name.toStdString());
    }
}

/// Returns the directories that a scan of the project root skips: `file:` packages, and hidden directories that contain
/// the document.
QStringList findExtraAssetDirectories(const Document& document) {
    const std::filesystem::path root = document.storage->assets().getAssetDirectory();
    QStringList directories;
    for (const std::string& name : unity::findAssetRoots(root)) {
        if (name.starts_with("..")) {
            directories += toQString((root / name).lexically_normal().string());
        }
    }
    for (std::filesystem::path directory = document.path.parent_path();
         isWithinDirectory(directory.parent_path(), resolveRealPath(root)) && directory.has_relative_path();
         directory = directory.parent_path()) {
        if (unity::isHiddenName(directory.filename())) {
            directories += toQString(directory.string());
        }
    }
    return directories;
}

QIcon getPlaceholderIcon(AssetKind kind) {
    static constexpr std::array iconNames{"image", "fonts", "circle-half", "box"};
    return getIcon(iconNames[static_cast<std::size_t>(kind)], &Theme::border);
}

} // namespace

std::optional<AssetKind> detectAssetKind(const QString& path) {
    // TextMeshPro font assets share the `.asset` extension with many other asset types.
    const bool isOtherAsset =
        path.endsWith(".asset", Qt::CaseInsensitive) && !unity::isFontAssetFile(path.toStdString());
    return isOtherAsset ? std::nullopt : getKindByExtension(path);
}

QString toAssetName(const QUrl& url) {
    return url.isLocalFile()
               ? url.toLocalFile() + (url.hasFragment() ? "#" + url.fragment(QUrl::FullyDecoded) : QString{})
               : url.toString();
}

QString getShortAssetName(const QString& name) {
    const QString fileName = name.section('/', -1);
    if (name.startsWith("builtin:") || fileName.contains('#')) {
        return fileName.mid(std::max(fileName.lastIndexOf('#'), fileName.indexOf(':')) + 1);
    }
    return fileName.contains('.') ? fileName.section('.', 0, -2) : fileName;
}

AssetLibrary& AssetLibrary::getInstance(DocumentTab& tab) {
    auto* library = tab.findChild<AssetLibrary*>({}, Qt::FindDirectChildrenOnly);
    return library != nullptr ? *library : *new AssetLibrary{tab};
}

AssetLibrary::AssetLibrary(DocumentTab& tab)
    : QAbstractListModel(&tab), tab_(tab), surface_(std::make_unique<QOffscreenSurface>()) {
    surface_->create();
    threadPool_.setMaxThreadCount(1);
    connect(&batchTimer_, &QTimer::timeout, this, &AssetLibrary::addFileBatch);
    connect(&tab, &DocumentTab::changed, this, [this](ChangeEvent event) {
        if (event.hasAny(ChangeType::Assets)) {
            thumbnails_.clear();
            Q_EMIT thumbnailReady();
        }
    });
    resetFileList({});
    rescan();
}

AssetLibrary::~AssetLibrary() {
    isShuttingDown_ = true;
    threadPool_.clear();
    threadPool_.waitForDone();
}

AssetPtr AssetLibrary::loadAsset(ValueKind kind, const QString& name) {
    AssetProvider& source = tab_.document().storage->assets();
    std::filesystem::path path = name.toStdString();
    const bool isImage = kind == ValueKind::Sprite || kind == ValueKind::Texture;
    if (tab_.file().format().isProjectBased && path.is_absolute() && QFileInfo{name}.isFile() &&
        detectAssetKind(name) == (isImage ? AssetKind::Sprite : AssetKind::Font) && !name.endsWith(".asset")) {
        const std::filesystem::path importedPath =
            unity::importIntoProject(path, isImage, source.getAssetDirectory(), tab_.file().path().parent_path());
        if (std::exchange(path, importedPath) != importedPath) {
            tab_.showStatus(tr("Copied into the project as %1")
                                .arg(toQString(importedPath.lexically_proximate(source.getAssetDirectory()).string())));
            rescan();
        }
    }
    try {
        return source.findAsset(kind, path.string());
    } catch (const unity::NotASpriteError& error) {
        const QString question =
            tr("%1 is not imported as a sprite, so an Image cannot use it. Change its Texture Type to Sprite (2D and "
               "UI)? This saves its .meta at once, and affects everything else that uses the texture.");
        if (!requestConfirmation({tr("Import as Sprite"),
                                  question.arg(toQString(error.path.filename().string())),
                                  tr("Import as Sprite"),
                                  {}})) {
            throw;
        }
        unity::writeSpriteImportType(error.path);
        return source.findAsset(kind, path.string());
    }
}

void AssetLibrary::addDirectory(const QString& directory) {
    extraDirectories_ += directory;
    rescan();
}

void AssetLibrary::rescan() {
    QStringList roots = extraDirectories_;
    if (!tab_.session().isUntitled()) {
        // A `.easel` document resolves asset names against its directory at load time, so scan its current directory
        // instead.
        roots.prepend(
            toQString((tab_.file().format().isProjectBased ? tab_.document().storage->assets().getAssetDirectory()
                                                           : tab_.file().path().parent_path())
                          .string()));
        if (tab_.file().format().isProjectBased) {
            roots += findExtraAssetDirectories(tab_.document());
        }
    }
    isScanning_ = true;
    Q_EMIT scanningChanged();
    threadPool_.start(
        [this, roots] {
            QMetaObject::invokeMethod(this, [this, files = findAssetFiles(roots, isShuttingDown_)] {
                isScanning_ = false;
                if (files != files_) {
                    resetFileList(files);
                }
                Q_EMIT scanningChanged();
            });
        },
        std::numeric_limits<int>::max());
}

void AssetLibrary::resetFileList(const QStringList& files) {
    beginResetModel();
    entries_.clear();
    endResetModel();
    files_ = files;
    addedFileCount_ = 0;
    batchTimer_.start();
}

void AssetLibrary::appendEntry(Entry entry) {
    beginInsertRows({}, rowCount(), rowCount());
    entries_.push_back(std::move(entry));
    endInsertRows();
}

void AssetLibrary::addFileBatch() {
    constexpr int timeSliceMs = 8;
    QElapsedTimer elapsedTimer;
    for (elapsedTimer.start(); addedFileCount_ < files_.size() && elapsedTimer.elapsed() < timeSliceMs;
         ++addedFileCount_) {
        const QString& file = files_[addedFileCount_];
        const AssetKind kind = *getKindByExtension(file);
        if (kind != AssetKind::Sprite) {
            if (file.toStdString() != tab_.document().path) {
                appendEntry({kind, file, QUrl::fromLocalFile(file)});
            }
            continue;
        }
        try {
            for (const std::string& spriteName :
                 tab_.document().storage->assets().listSpriteNames(file.toStdString())) {
                const QString name = toQString(spriteName);
                QUrl url = QUrl::fromLocalFile(file);
                if (!name.endsWith(url.fileName())) {
                    url.setFragment(name.section('#', -1), QUrl::DecodedMode);
                }
                appendEntry({kind, name, url});
            }
        } catch (const std::runtime_error&) {
            // List the file anyway. The error is reported when the asset is used.
            appendEntry({kind, file, QUrl::fromLocalFile(file)});
        }
    }
    if (addedFileCount_ == files_.size()) {
        for (const BuiltinAsset& builtin : getBuiltinAssets()) {
            const QString name = toQString(builtin.asset->name);
            appendEntry({builtin.kind == ValueKind::Font ? AssetKind::Font : AssetKind::Sprite, name, QUrl{name}});
        }
        batchTimer_.stop();
        Q_EMIT scanningChanged();
    }
}

void AssetLibrary::queueThumbnail(const QString& name, std::function<QImage()> render) {
    // The most recent request gets the highest priority, because its item is currently visible.
    threadPool_.start(
        [this, name, render = std::move(render)] {
            if (const QImage image = render(); !image.isNull()) {
                QMetaObject::invokeMethod(this, [this, name, image] {
                    const QPixmap pixmap = QPixmap::fromImage(image);
                    auto* thumbnail = new QIcon{pixmap};
                    thumbnail->addPixmap(pixmap, QIcon::Selected);
                    thumbnails_.insert(name, thumbnail);
                    Q_EMIT thumbnailReady();
                });
            }
        },
        ++lastPriority_);
}

QIcon AssetLibrary::getThumbnail(const AssetPtr& asset) {
    const QString name = toQString(asset->name);
    if (!thumbnails_.contains(name)) {
        thumbnails_.insert(name, new QIcon);
        queueThumbnail(name, [asset] { return editor::renderThumbnail(*asset); });
    }
    return *thumbnails_[name];
}

QIcon AssetLibrary::getThumbnail(const Entry& entry) {
    if (!thumbnails_.contains(entry.name)) {
        thumbnails_.insert(entry.name, new QIcon{getPlaceholderIcon(entry.kind)});
        try {
            if (entry.kind == AssetKind::Prefab) {
                queueThumbnail(entry.name, [this, path = entry.name.toStdString()] {
                    return renderPrefabThumbnail(path, *surface_);
                });
            } else if (entry.kind != AssetKind::Material) {
                const AssetPtr asset = findThumbnailAsset(tab_.document().storage->assets(), entry);
                queueThumbnail(entry.name, [asset] { return editor::renderThumbnail(*asset); });
            }
        } catch (const std::runtime_error&) {
            *thumbnails_[entry.name] = getIcon("exclamation-triangle-fill", &Theme::border);
        }
    }
    return *thumbnails_[entry.name];
}

QVariant AssetLibrary::data(const QModelIndex& index, int role) const {
    const Entry& rowEntry = entry(index.row());
    switch (role) {
    case Qt::DisplayRole: return getShortAssetName(rowEntry.name);
    case Qt::ToolTipRole: return escapeTooltip(rowEntry.name);
    // The thumbnail cache is populated lazily when a view first paints the item.
    case Qt::DecorationRole: return const_cast<AssetLibrary*>(this)->getThumbnail(rowEntry);
    default: return {};
    }
}

QMimeData* AssetLibrary::mimeData(const QModelIndexList& indexes) const {
    QList<QUrl> urls;
    for (const QModelIndex& index : indexes) {
        urls += entry(index.row()).url;
    }
    auto* data = new QMimeData;
    data->setUrls(urls);
    return data;
}

} // namespace easel::editor
