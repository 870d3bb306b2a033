#include "formats/unity/project/project_text_resources.h"

#include "base/file_io.h"
#include "formats/project_paths.h"
#include "formats/unity/project/asset_store.h"
#include "runtime/text/segmentation.h"

namespace easel::unity {
namespace {

class ProjectTextResources final : public TextResources {
public:
    explicit ProjectTextResources(std::shared_ptr<Project> project) : project_(std::move(project)) {}

    const TextSettings& getSettings() const override {
        std::call_once(settingsFlag_, [this] {
            const std::vector<std::filesystem::path> files =
                project_->findFilesBySuffix({"Resources/TMP Settings.asset"});
            if (!files.empty()) {
                visitAsset(files.front(), [this](Yaml asset) { readSettings(asset); });
            }
        });
        return settings_;
    }

    std::string findKey(Kind kind, const std::string& name) const override {
        const std::string stem =
            "Resources/" + (getSettings().isPresent ? directories_[static_cast<std::size_t>(kind)] : "") + name;
        const std::scoped_lock lock{mutex_};
        const auto [entry, isNew] = keysByName_.try_emplace(stem);
        if (isNew) {
            const std::vector<std::filesystem::path> files =
                project_->findFilesBySuffix({stem + ".asset", stem + ".mat"});
            entry->second = files.empty() ? "" : readAssetGuid(files.front());
        }
        return entry->second;
    }

    const Font* findFont(const std::string& key) const override {
        const std::scoped_lock lock{mutex_};
        return findAsset<Font>(ValueKind::Font, {key.empty() ? 0 : kScriptableObjectId, key}).get();
    }

    const MaterialAsset* findMaterial(const std::string& key) const override {
        const std::scoped_lock lock{mutex_};
        return findAsset<MaterialAsset>(ValueKind::Material, {key.empty() ? 0 : kMaterialFileId, key}).get();
    }

    const SpriteTable* findSprites(const std::string& key) const override {
        return findCached(spriteTables_, key, [this](Yaml asset) -> std::optional<SpriteTable> {
            const auto texture = findAsset<Texture>(ValueKind::Texture, Reference::fromYaml(asset["spriteSheet"]));
            return texture ? std::optional{importSpriteTable(asset, texture)} : std::nullopt;
        });
    }

    const StyleSheet* findStyleSheet(const std::string& key) const override {
        return findCached(styleSheets_, key, [](Yaml asset) {
            StyleSheet sheet;
            for (const Yaml style : asset["m_StyleList"]) {
                sheet.push_back({std::string{style["m_Name"].text()}, static_cast<int>(style["m_HashCode"].toInteger()),
                                 std::string{style["m_OpeningDefinition"].text()},
                                 std::string{style["m_ClosingDefinition"].text()}});
            }
            return std::optional{sheet};
        });
    }

    const CornerColors* findGradient(const std::string& key) const override {
        return findCached(gradients_, key, [](Yaml asset) {
            const auto readColor = [&](std::string_view name) {
                return Vec4{asset[name]["r"].toFloat(), asset[name]["g"].toFloat(), asset[name]["b"].toFloat(),
                            asset[name]["a"].toFloat()};
            };
            return asset["topLeft"] ? std::optional{CornerColors{readColor("bottomLeft"), readColor("topLeft"),
                                                                 readColor("topRight"), readColor("bottomRight")}}
                                    : std::nullopt;
        });
    }

private:
    /// Requires `mutex_`.
    template <class T>
    std::shared_ptr<const T> findAsset(ValueKind kind, const Reference& reference) const {
        if (!assets_) {
            assets_.emplace(project_, std::make_shared<Warnings>());
        }
        const AssetPtr asset = assets_->resolveReference(kind, reference);
        return asset && !asset->missing ? std::static_pointer_cast<const T>(asset) : nullptr;
    }

    /// Calls `visitor` with the main object of the file at `path`. An unreadable file is treated as absent.
    static void visitAsset(const std::filesystem::path& path, const std::function<void(Yaml)>& visitor) {
        try {
            const UnityFile file{path, readFile(path)};
            YamlTree tree;
            if (const Block* block = file.find(kScriptableObjectId)) {
                visitor(file.parseBlock(*block, tree));
            }
        } catch (const FileError&) {
            return;
        }
    }

    template <class T, class Importer>
    const T* findCached(std::map<std::string, std::optional<T>>& cache, const std::string& key,
                        const Importer& import) const {
        const std::scoped_lock lock{mutex_};
        const auto [entry, isNew] = cache.try_emplace(key);
        if (const std::optional<std::filesystem::path> path =
                isNew && !key.empty() ? project_->findAssetPath(key) : std::nullopt) {
            visitAsset(*path, [&](Yaml asset) { entry->second = import(asset); });
        }
        return entry->second ? &*entry->second : nullptr;
    }

    void readCharacterSet(Yaml reference, std::u32string& characters) const {
        const std::string guid{reference["guid"].text()};
        const std::optional<std::filesystem::path> path = guid.empty() ? std::nullopt : project_->findAssetPath(guid);
        if (std::error_code ignoredError; path && std::filesystem::is_regular_file(*path, ignoredError)) {
            characters = toUtf32(readFile(*path));
        }
    }

    void readSettings(Yaml asset) const {
        const auto readGuid = [&](std::string_view key) { return std::string{asset[key]["guid"].text()}; };
        const auto missingCharacter = static_cast<char32_t>(asset["m_missingGlyphCharacter"].toInteger());
        settings_.isPresent = true;
        settings_.defaultFontKey = readGuid("m_defaultFontAsset");
        settings_.defaultSpritesKey = readGuid("m_defaultSpriteAsset");
        settings_.defaultStyleSheetKey = readGuid("m_defaultStyleSheet");
        settings_.fallbackFontKeys = readGuidList(asset["m_fallbackFontAssets"]);
        settings_.emojiFallbackKeys = readGuidList(asset["m_EmojiFallbackTextAssets"]);
        settings_.missingCharacter = missingCharacter != 0 ? missingCharacter : settings_.missingCharacter;
        settings_.missingSpriteCharacter = static_cast<char32_t>(asset["m_MissingCharacterSpriteUnicode"].toInteger());
        settings_.matchesMaterialPreset = asset["m_matchMaterialPreset"].toInteger(1) != 0;
        settings_.breaksHangulAtSpaces = asset["m_UseModernHangulLineBreakingRules"].toInteger() != 0;
        directories_ = {std::string{asset["m_defaultFontAssetPath"].text()},
                        std::string{asset["m_defaultSpriteAssetPath"].text()},
                        std::string{asset["m_defaultColorGradientPresetsPath"].text()}};
        readCharacterSet(asset["m_leadingCharacters"], settings_.leadingCharacters);
        readCharacterSet(asset["m_followingCharacters"], settings_.followingCharacters);
    }

    std::shared_ptr<Project> project_;
    mutable std::once_flag settingsFlag_;
    mutable TextSettings settings_;
    /// The directory under `Resources` for each `Kind`.
    mutable std::array<std::string, 3> directories_;
    mutable std::mutex mutex_;
    mutable std::optional<AssetStore> assets_;
    mutable std::map<std::string, std::string> keysByName_;
    mutable std::map<std::string, std::optional<SpriteTable>> spriteTables_;
    mutable std::map<std::string, std::optional<StyleSheet>> styleSheets_;
    mutable std::map<std::string, std::optional<CornerColors>> gradients_;
};

} // namespace

std::shared_ptr<const TextResources> createTextResources(std::shared_ptr<Project> project) {
    return std::make_shared<ProjectTextResources>(std::move(project));
}

} // namespace easel::unity
