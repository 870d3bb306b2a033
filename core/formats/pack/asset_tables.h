#pragma once

#include "document/document.h"
#include "pack/format.h"
#include "runtime/base/index_table.h"

namespace easel::pack {

/// Collects and serializes the assets that a pack's property values reference.
class AssetTables {
public:
    template <class Table>
    using TableVector = flatbuffers::Offset<flatbuffers::Vector<flatbuffers::Offset<Table>>>;
    struct TableOffsets {
        TableVector<schema::Texture> textures;
        TableVector<schema::Sprite> sprites;
        TableVector<schema::FontFile> fontFiles;
        TableVector<schema::Font> fonts;
        TableVector<schema::Material> materials;
        flatbuffers::Offset<flatbuffers::Vector<std::uint32_t>> builtInFaces;
    };

    /// Returns the one-based index of `asset`, adding it if necessary, or 0 if `asset` is null.
    std::uint32_t internAsset(ValueKind kind, const AssetPtr& asset) { return asset ? assets_[kind][asset] + 1 : 0; }
    /// Excludes `sprite`, whose texture must repeat. An atlas region cannot repeat.
    void excludeFromAtlases(const AssetPtr& sprite) { atlasExclusions_.insert(sprite.get()); }
    /// `style` is a bit mask: 1 for bold and 2 for italic.
    void addBuiltInFace(std::size_t style) { builtInFaces_.at(style) = true; }

    TableOffsets write(flatbuffers::FlatBufferBuilder& builder, const Document& document);

private:
    TableVector<schema::Sprite> writeSprites(flatbuffers::FlatBufferBuilder& builder);

    std::map<ValueKind, IndexTable<AssetPtr>> assets_;
    std::set<const Asset*> atlasExclusions_;
    std::array<bool, 4> builtInFaces_{};
};

} // namespace easel::pack
