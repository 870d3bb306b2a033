#include "formats/unity/unity_storage.h"

#include "base/file_io.h"
#include "base/translation.h"
#include "document/assets/builtin_assets.h"
#include "formats/project_paths.h"
#include "formats/unity/project/meta_file.h"
#include "formats/unity/project/meta_text.h"
#include "formats/unity/reader.h"
#include "formats/unity/stored_block.h"
#include "formats/unity/writer/writer.h"

namespace easel::unity {

namespace fs = std::filesystem;

TextRope UnityStorage::serializeToRope(const Document& document, const fs::path& /*destination*/) const {
    if (document.baseline().nodes.empty() && document.baseline().children.empty() &&
        document.baseline().instances == document.instances()) {
        TextRope originalText;
        originalText.append(file_->text());
        return originalText;
    }
    return Writer{document, *file_, format_, *assets_}.write();
}

void UnityStorage::checkPrefabPath(const fs::path& path) {
    if (getLowercaseExtension(path) != ".prefab") {
        throw FileError(path, 0, Core::tr("a Unity file can use only a .prefab as a prefab"),
                        Core::tr("Specify a file name that ends in .prefab"));
    }
    const Project& project = assets_->project();
    const bool isKnown = fs::exists(path) && assets_->project().containsAsset(path);
    if (fs::exists(path) ? !isKnown : !project.isImportablePath(path)) {
        throw FileError(path, 0, Core::tr("this is not an asset of the project in %1", project.root().string()),
                        Core::tr("Keep it under Assets, with its .meta"));
    }
}

std::unique_ptr<Document> UnityStorage::readPrefab(const fs::path& path, std::string text) {
    assets_->addDependency(path);
    return readDocument(path, std::move(text), assets_);
}

std::unique_ptr<Document> UnityStorage::createEmptyPrefab(const fs::path& path) {
    SerializationFormat prefabFormat = format_;
    prefabFormat.isScene = prefabFormat.hasShortIds = false;
    prefabFormat.hasRootOrder = prefabFormat.unityVersion < SerializationFormat::V2022;
    const bool useCrLf = file_->text().find("\r\n") < file_->text().find('\n');
    auto document = std::make_unique<Document>();
    document->storage = std::make_shared<UnityStorage>(
        std::make_shared<UnityFile>(UnityFile::createEmpty(path, useCrLf)), assets_, std::move(prefabFormat));
    document->path = resolveRealPath(path);
    return document;
}

void UnityStorage::registerPrefab(const fs::path& path) {
    if (readAssetGuid(path).empty()) {
        writeNewMeta(path, formatPrefabMeta);
    }
    if (!assets_->project().containsAsset(path)) {
        throw FileError(getMetaPath(path), 0, Core::tr("it contains the GUID of another asset"),
                        Core::tr("Delete it, or choose another name"));
    }
}

} // namespace easel::unity
