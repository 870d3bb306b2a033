#pragma once

#include "base/text_rope.h"
#include "document/storage/document_storage.h"
#include "formats/unity/project/asset_store.h"
#include "formats/unity/serialization_format.h"
#include "formats/unity/unity_id_allocator.h"
#include "formats/unity/unity_rules.h"

namespace easel::unity {

/// The Unity file format: the original text of a prefab or a scene, and the assets of its project.
class UnityStorage final : public DocumentStorage, private PrefabProvider {
public:
    UnityStorage(std::shared_ptr<const UnityFile> file, std::shared_ptr<AssetStore> assets, SerializationFormat format)
        : file_(std::move(file)), assets_(std::move(assets)), format_(std::move(format)),
          rules_(assets_->project().version(), format_), ids_(*file_, format_.hasShortIds) {}

    std::shared_ptr<DocumentStorage> clone() const override {
        return std::make_shared<UnityStorage>(file_, std::make_shared<AssetStore>(*assets_), format_);
    }
    TextRope serializeToRope(const Document& document, const std::filesystem::path& destination) const override;
    AssetProvider& assets() override { return *assets_; }
    const FormatRules& rules() const override { return rules_; }
    const IdAllocator& ids() const override { return ids_; }
    PrefabProvider& prefabs() override { return *this; }

private:
    void checkPrefabPath(const std::filesystem::path& path) override;
    std::unique_ptr<Document> readPrefab(const std::filesystem::path& path, std::string text) override;
    std::unique_ptr<Document> createEmptyPrefab(const std::filesystem::path& path) override;
    void registerPrefab(const std::filesystem::path& path) override;

    std::shared_ptr<const UnityFile> file_;
    std::shared_ptr<AssetStore> assets_;
    SerializationFormat format_;
    UnityRules rules_;
    UnityIdAllocator ids_;
};

} // namespace easel::unity
