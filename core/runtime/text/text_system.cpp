#include "runtime/text/text_system.h"

#include <map>
#include <stdexcept>

#include <fontconfig/fontconfig.h>
#include <ft2build.h>
#include FT_FREETYPE_H

namespace easel {
namespace {

using PatternPtr = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;

PatternPtr createBuiltInPattern(bool bold, bool italic) {
    PatternPtr pattern{FcPatternCreate(), &FcPatternDestroy};
    FcPatternAddString(pattern.get(), FC_FAMILY, reinterpret_cast<const FcChar8*>("Liberation Sans"));
    FcPatternAddInteger(pattern.get(), FC_WEIGHT, bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR);
    FcPatternAddInteger(pattern.get(), FC_SLANT, italic ? FC_SLANT_ITALIC : FC_SLANT_ROMAN);
    FcPatternAddBool(pattern.get(), FC_OUTLINE, FcTrue);
    FcConfigSubstitute(nullptr, pattern.get(), FcMatchPattern);
    FcDefaultSubstitute(pattern.get());
    return pattern;
}

} // namespace

/// The installed fonts, in fontconfig's order of preference.
class TextSystem::InstalledFonts {
public:
    explicit InstalledFonts(FT_Library library) : library_(library) {}

    FontFace* findBuiltInFace(bool bold, bool italic) {
        FcResult result{};
        const PatternPtr match{
            FcFontMatch(nullptr, createBuiltInPattern(bold, italic).get(), &result), &FcPatternDestroy};
        return match ? openFace(match.get()) : nullptr;
    }

    FontFace* findFaceWithCharacter(char32_t character) {
        if (!sortedFonts_) {
            FcResult result{};
            sortedFonts_.reset(FcFontSort(nullptr, createBuiltInPattern(false, false).get(), FcTrue, nullptr, &result));
        }
        for (int rank = 0; sortedFonts_ && rank < sortedFonts_->nfont; ++rank) {
            FcCharSet* characters = nullptr;
            FcPatternGetCharSet(sortedFonts_->fonts[rank], FC_CHARSET, 0, &characters);
            if (FontFace* face =
                    FcCharSetHasChar(characters, character) != 0 ? openFace(sortedFonts_->fonts[rank]) : nullptr) {
                return face;
            }
        }
        return nullptr;
    }

private:
    FontFace* openFace(const FcPattern* font) {
        FcChar8* file = nullptr;
        int index = 0;
        if (FcPatternGetString(font, FC_FILE, 0, &file) != FcResultMatch) {
            return nullptr;
        }
        FcPatternGetInteger(font, FC_INDEX, 0, &index);
        const auto [entry, isNew] = faces_.try_emplace({reinterpret_cast<const char*>(file), index});
        if (isNew) {
            entry->second = FontFace::fromFile(library_, entry->first.first, index);
        }
        return entry->second.get();
    }

    FT_Library library_;
    std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)> sortedFonts_{nullptr, &FcFontSetDestroy};
    std::map<std::pair<std::string, int>, std::unique_ptr<FontFace>> faces_;
};

TextSystem::TextSystem() {
    if (FT_Init_FreeType(&library_) != 0) {
        throw std::runtime_error("failed to initialize FreeType");
    }
    installedFonts_ = std::make_unique<InstalledFonts>(library_);
}

TextSystem::~TextSystem() {
    loadedFaces_.clear();
    installedFonts_.reset();
    FT_Done_FreeType(library_);
}

FontFace& TextSystem::getFace(const Font* font, bool bold, bool italic) {
    font = font != nullptr && font->data ? font : &builtInOverrides_[getStyleIndex(bold, italic)];
    if (font->data) {
        const auto [entry, isNew] = loadedFaces_.try_emplace(font->data.get());
        if (isNew) {
            entry->second = {font->data, FontFace::fromData(library_, font->data)};
        }
        if (entry->second.second) {
            return *entry->second.second;
        }
    }
    FontFace*& builtInFace = builtInFaces_[getStyleIndex(bold, italic)];
    if (builtInFace == nullptr) {
        builtInFace = installedFonts_->findBuiltInFace(bold, italic);
    }
    if (builtInFace == nullptr) {
        throw std::runtime_error("no fallback for the built-in font is installed; install Liberation Sans");
    }
    return *builtInFace;
}

GlyphSource& TextSystem::getSheetRasterizer(const std::shared_ptr<const GlyphSheet>& sheet) {
    return sheetRasterizers_.try_emplace(sheet.get(), sheet).first->second;
}

void TextSystem::releaseSheets() {
    if (!sheetRasterizers_.empty()) {
        sheetRasterizers_.clear();
        atlas_.clear();
        if (colorAtlas_) {
            colorAtlas_->clear();
        }
    }
}

bool TextSystem::consumeAtlasInvalidation() {
    const bool isColorAtlasInvalid = colorAtlas_ && colorAtlas_->consumeInvalidation();
    return atlas_.consumeInvalidation() || isColorAtlasInvalid;
}

FontFace* TextSystem::findFallbackFace(char32_t character) {
    const auto [entry, isNew] = fallbackFaces_.try_emplace(character);
    if (isNew) {
        entry->second = installedFonts_->findFaceWithCharacter(character);
    }
    return entry->second;
}

} // namespace easel
