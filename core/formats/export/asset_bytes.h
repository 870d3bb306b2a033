#pragma once

#include "document/document.h"
#include "runtime/graphics/texture.h"
#include "runtime/text/font.h"

struct hb_face_t; // NOLINT(readability-identifier-naming): the library's own name

namespace easel {

class FontFace;

struct AssetBytes {
    std::string bytes;
    /// The file extension, including the dot. It is derived from `bytes`, not from the source file's name.
    std::string extension;
};

/// Returns the path of the file that `asset` was loaded from, or `nullopt` for a built-in or missing asset.
std::optional<std::filesystem::path> findAssetFile(const Document& document, const Asset& asset);

struct AssetUse {
    /// The first node that uses `asset`.
    DocumentNodeId node;
    const Asset* asset;
};

/// Returns each texture and font that the document's UI uses, without duplicates. A sprite is listed as its texture.
std::vector<AssetUse> collectFileAssets(const Document& document);

/// Returns the source file of `texture` without metadata if its format is in `allowedExtensions` (`.png`, `.jpg`).
/// Otherwise encodes the pixels as PNG.
AssetBytes loadImageBytes(const Document& document, const Texture& texture,
                          std::initializer_list<std::string_view> allowedExtensions = {".png"});

/// Returns the font file of `font`, or of the installed fallback font if `font` is null or has no data.
AssetBytes loadFontBytes(const Font* font, bool bold = false, bool italic = false);
AssetBytes loadFontBytes(FontFace& face);
AssetBytes loadFontBytes(hb_face_t& face);

std::string toLowerAscii(std::string text);

/// Allocates names that are unique ignoring case, by appending `_2`, `_3` and so on.
class UniqueNameAllocator {
public:
    std::string allocateName(const std::string& stem, std::string_view extension = {});

private:
    /// Maps each allocated name, in lowercase, to the last numeric suffix that was tried for it.
    std::unordered_map<std::string, int> lastSuffixByName_;
};

/// Returns `assetName` without its directory and extension, with `_` replacing each character other than letters,
/// digits and `-`, so that every file system and engine accepts it.
std::string computeFileStem(std::string_view assetName);

/// Returns the stem of the asset directory for `destination`, as `computeFileStem` does. A non-ASCII stem is returned
/// unchanged, because directory names that collide get no numeric suffix.
std::string computeDirectoryStem(const std::filesystem::path& destination);

} // namespace easel
