#include "formats/unity/export/asset_exporter.h"

#include <format>

#include "base/file_io.h"
#include "base/translation.h"
#include "document/assets/builtin_assets.h"
#include "formats/project_paths.h"
#include "formats/unity/project/meta_file.h"
#include "formats/unity/project/meta_text.h"
#include "runtime/text/text.h"

namespace easel::unity {
namespace {

namespace fs = std::filesystem;
using enum ExportNote::Kind;

ObjectId hashText(std::string_view text, std::uint64_t seed) { return mixName(mixIds(seed, text.size()), text); }

/// Returns the asset that is backed by a file: the texture of a sprite, or otherwise `asset` itself.
const Asset& getFileAsset(const Asset&& asset) = delete;
const Asset& getFileAsset(const Asset& asset) {
    const auto* sprite = dynamic_cast<const Sprite*>(&asset);
    return sprite != nullptr ? *sprite->texture : asset;
}

/// Returns the replacement for an asset that cannot be exported. A Text needs the built-in font, because it draws
/// nothing with a null font.
AssetPtr getFallbackAsset(const Property& property) {
    return &property == &getMemberProperty<&Text::font>() ? findBuiltinAsset(ValueKind::Font, "builtin:Font") : nullptr;
}

/// Returns true if an export wrote the file at `path`. That export may overwrite it, so no other export may reference
/// it.
bool isExportedCopy(const fs::path& path) {
    return path.parent_path().filename().string().ends_with("_assets") &&
           ExportManifest{path.parent_path().parent_path()}.findEntry(path) != nullptr;
}

bool hasSameImportSettings(const Asset& lhs, const Asset& rhs) {
    const auto* lhsSprite = dynamic_cast<const Sprite*>(&lhs);
    const auto* rhsSprite = dynamic_cast<const Sprite*>(&rhs);
    return lhsSprite == nullptr ||
           (lhsSprite->rect == rhsSprite->rect && lhsSprite->border == rhsSprite->border &&
            lhsSprite->pixelsPerUnit == rhsSprite->pixelsPerUnit &&
            lhsSprite->texture->alphaSource == rhsSprite->texture->alphaSource);
}

} // namespace

AssetExporter::AssetExporter(const Document& document, const fs::path& destination, AssetStore& store,
                             ExportResult& result)
    : document_(document), destination_(destination), store_(store), result_(result),
      allocator_(document, destination, computeDirectoryStem(destination) + "_assets") {}

bool AssetExporter::canOverwrite(const fs::path& path) const {
    return !fs::exists(path) || (fs::is_regular_file(path) &&
                                 (fs::is_empty(path) || allocator_.manifest().isExported(path, readFile(path))));
}

AssetPtr AssetExporter::exportAsset(DocumentNodeId node, const Property& property, ValueKind kind,
                                    const AssetPtr& asset) {
    const auto* font = dynamic_cast<const Font*>(asset.get());
    if (font != nullptr && !asset->missing && font->table.has_value() != (property.name == "fontAsset")) {
        result_.report.addNote(
            document_, node, Approximated,
            Core::tr("It has the default font instead of %1: TextMeshPro takes a font asset, and Text a font file",
                     asset->name));
        return getFallbackAsset(property);
    }
    const auto [entry, isNew] = resolutions_.try_emplace({kind, asset});
    if (isNew) {
        entry->second = resolveAsset(kind, asset);
    }
    if (const auto& note = entry->second.note) {
        result_.report.addNote(document_, node, note->first, note->second);
    }
    return entry->second.asset ? entry->second.asset : getFallbackAsset(property);
}

AssetPtr AssetExporter::findInProject(ValueKind kind, const fs::path& file, const Asset& asset) {
    if (!store_.project().containsAsset(file)) {
        return nullptr;
    }
    try {
        const fs::path indexedPath = *store_.project().findAssetPath(readAssetGuid(file));
        return store_.findAsset(kind, indexedPath.string() + asset.name.substr(getFileAsset(asset).name.size()));
    } catch (const EditError&) {
        return nullptr;
    }
}

AssetPtr AssetExporter::findIdenticalAsset(ValueKind kind, const fs::path& file, const Asset& asset) {
    if (!projectFilesByName_) {
        projectFilesByName_.emplace();
        for (fs::path& projectFile :
             store_.project().findFilesBySuffix({".png", ".jpg", ".jpeg", ".tga", ".psd", ".ttf", ".otf"})) {
            projectFilesByName_->emplace(projectFile.filename(), std::move(projectFile));
        }
    }
    const auto [first, last] = projectFilesByName_->equal_range(file.filename());
    for (auto it = first; it != last; ++it) {
        const fs::path& candidatePath = it->second;
        if (fs::is_regular_file(candidatePath) && readFile(candidatePath) == readFile(file) &&
            !isExportedCopy(candidatePath)) {
            if (AssetPtr projectAsset = findInProject(kind, candidatePath, asset);
                projectAsset && hasSameImportSettings(asset, *projectAsset)) {
                return projectAsset;
            }
        }
    }
    return nullptr;
}

AssetExporter::AssetResolution AssetExporter::resolveAsset(ValueKind kind, const AssetPtr& asset) {
    if (AssetPtr builtinAsset = findBuiltinAsset(kind, asset->name)) {
        return {builtinAsset};
    }
    if (asset->missing) {
        return {nullptr, {{Omitted, Core::tr("%1, which is missing", asset->name)}}};
    }
    if (const std::optional<fs::path> file = findAssetFile(document_, getFileAsset(*asset))) {
        if (const AssetPtr projectAsset = findInProject(kind, *file, *asset)) {
            return {projectAsset,
                    hasSameImportSettings(*asset, *projectAsset)
                        ? std::nullopt
                        : std::optional{std::pair{
                              Approximated, Core::tr("%1 keeps the border and scale of the project's import settings",
                                                     projectAsset->name)}}};
        }
        if (AssetPtr identicalAsset = findIdenticalAsset(kind, *file, *asset)) {
            return {identicalAsset};
        }
    }
    const auto* font = dynamic_cast<const Font*>(asset.get());
    if (kind == ValueKind::Material || (font != nullptr && (font->table || !font->data))) {
        return {nullptr, {{Omitted, Core::tr("%1, which is not in the project", asset->name)}}};
    }
    CopiedAsset& copiedAsset = getOrCreateCopy(getFileAsset(*asset));
    Reference reference{font != nullptr ? kFontFileId : kTextureId, copiedAsset.guid, kImportedAsset};
    if (const auto* sprite = dynamic_cast<const Sprite*>(asset.get())) {
        reference.fileId =
            sprite->name == sprite->texture->name ? kSingleSpriteId : hashText(getSheetEntryName(*sprite), 0);
        copiedAsset.sprites[reference.fileId] = sprite;
    }
    // Unity rewrites a .meta file when it imports the asset. The export does not overwrite it after that.
    if (!canOverwrite(getMetaPath(copiedAsset.path)) && fs::exists(copiedAsset.path)) {
        const AssetPtr projectAsset = findInProject(kind, copiedAsset.path, *asset);
        const std::string metaName = store_.project().getRelativeName(getMetaPath(copiedAsset.path));
        if (!projectAsset || !hasSameImportSettings(*asset, *projectAsset)) {
            store_.registerAsset(asset, projectAsset ? store_.getReference(projectAsset) : reference);
            return {asset,
                    {{Approximated, Core::tr("%1 has been changed and is not overwritten. Its sprite settings for %2 "
                                             "differ from the document's",
                                             metaName, asset->name)}}};
        }
        reference = store_.getReference(projectAsset);
    }
    store_.registerAsset(asset, std::move(reference));
    return {asset};
}

AssetExporter::CopiedAsset& AssetExporter::getOrCreateCopy(const Asset& fileAsset) {
    CopiedAsset*& copiedAsset = copiesByFile_[&fileAsset];
    if (copiedAsset == nullptr) {
        const auto* texture = dynamic_cast<const Texture*>(&fileAsset);
        const ExportedFile& exportedFile = result_.files.emplace_back(allocator_.allocateFile(
            fileAsset.name, texture != nullptr ? loadImageBytes(document_, *texture, {".png", ".jpg"})
                                               : loadFontBytes(static_cast<const Font*>(&fileAsset))));
        const fs::path& path = exportedFile.path;
        copiedAsset =
            copies_
                .emplace_back(std::make_unique<CopiedAsset>(CopiedAsset{
                    path, getOrGenerateGuid(path), texture != nullptr ? texture->shared_from_this() : nullptr}))
                .get();
    }
    return *copiedAsset;
}

std::string AssetExporter::getOrGenerateGuid(const fs::path& path) {
    std::string guid = readAssetGuid(path);
    // An existing .meta file keeps its GUID. A new GUID is a hash of the project-relative path, so that it is the same
    // for every export and machine. A hash that a moved file still uses is skipped.
    const std::string name = store_.project().getRelativeName(path);
    for (std::uint64_t attempt = 0; guid.empty(); attempt += 2) {
        guid = std::format("{:016x}{:016x}", hashText(name, attempt), hashText(name, attempt + 1));
        guid = store_.project().findAssetPath(guid) ? "" : guid;
    }
    return guid;
}

void AssetExporter::addMetaFiles() {
    for (const std::unique_ptr<CopiedAsset>& copiedAsset : copies_) {
        result_.files.push_back(
            {getMetaPath(copiedAsset->path),
             copiedAsset->texture ? formatImageMeta(copiedAsset->guid, *copiedAsset->texture, copiedAsset->sprites,
                                                    store_.project().version())
                                  : formatFontMeta(copiedAsset->guid),
             OverwritePolicy::Keep});
    }
    result_.files.push_back(
        {getMetaPath(destination_), formatPrefabMeta(getOrGenerateGuid(destination_)), OverwritePolicy::Keep});
}

} // namespace easel::unity
