#pragma once

#include "runtime/text/glyph_atlas.h"
#include "runtime/text/sheet_rasterizer.h"

namespace easel {

/// Owns a scene's loaded fonts and glyph atlas. FreeType objects cannot be shared between threads, so each scene has a
/// separate instance.
class TextSystem {
public:
    TextSystem();
    ~TextSystem();
    TextSystem(const TextSystem&) = delete;
    TextSystem& operator=(const TextSystem&) = delete;

    /// Returns the face of `font`. `bold` and `italic` apply only to the built-in font, which has separate faces for
    /// them.
    /// Throws `std::runtime_error` if the built-in font is required and no fonts are installed.
    FontFace& getFace(const Font* font, bool bold, bool italic);
    /// Uses `data` instead of an installed font for one face of the built-in font. Call this before any text is laid
    /// out.
    void setBuiltInFace(bool bold, bool italic, FontData data) {
        builtInOverrides_[getStyleIndex(bold, italic)].data = std::move(data);
    }
    /// Returns an installed font that contains `character`, or `nullptr` if there is none.
    FontFace* findFallbackFace(char32_t character);

    GlyphSource& getSheetRasterizer(const std::shared_ptr<const GlyphSheet>& sheet);
    /// Frees the rasterizers of sheets. Every text that uses one must then be shaped again.
    void releaseSheets();

    GlyphAtlas& atlas() { return atlas_; }
    /// Returns the atlas of the texts that contain sprites or bitmap glyphs. It is created on first use.
    GlyphAtlas& getColorAtlas() { return colorAtlas_ ? *colorAtlas_ : colorAtlas_.emplace(Texture::Format::Rgba); }
    /// Changes whenever either atlas is reset.
    std::uint32_t getAtlasGeneration() const {
        return atlas_.generation() + (colorAtlas_ ? colorAtlas_->generation() - 1 : 0);
    }
    /// Returns true if either atlas was reset since the last call.
    bool consumeAtlasInvalidation();

private:
    class InstalledFonts;

    static std::size_t getStyleIndex(bool bold, bool italic) { return (bold ? 1U : 0U) + (italic ? 2U : 0U); }

    FT_LibraryRec_* library_ = nullptr;
    std::unique_ptr<InstalledFonts> installedFonts_;
    std::unordered_map<const std::string*, std::pair<FontData, std::unique_ptr<FontFace>>> loadedFaces_;
    std::array<Font, 4> builtInOverrides_;
    std::array<FontFace*, 4> builtInFaces_{};
    std::unordered_map<char32_t, FontFace*> fallbackFaces_;
    std::unordered_map<const GlyphSheet*, SheetRasterizer> sheetRasterizers_;
    GlyphAtlas atlas_{Texture::Format::Alpha};
    std::optional<GlyphAtlas> colorAtlas_;
};

} // namespace easel
