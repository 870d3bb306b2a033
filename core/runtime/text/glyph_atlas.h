#pragma once

#include "runtime/graphics/texture.h"
#include "runtime/text/font_face.h"

namespace easel {

/// A texture of rasterized glyphs. When it is full, it is cleared and enlarged, and every text mesh must be rebuilt.
class GlyphAtlas {
public:
    /// Enough rebuild attempts for the atlas to reach its maximum size and then reduce the maximum glyph size.
    static constexpr int kMaxRetries = 6;

    struct Entry {
        /// The bounds in pixels, relative to the pen position. The box has no area if the glyph is blank.
        Box box;
        Box uv;
    };

    explicit GlyphAtlas(Texture::Format format);
    ~GlyphAtlas();
    GlyphAtlas(const GlyphAtlas&) = delete;
    GlyphAtlas& operator=(const GlyphAtlas&) = delete;

    /// Removes all entries. Call it before a source is destroyed.
    void clear();
    Entry getOrAddGlyph(GlyphSource& source, const GlyphRasterParameters& rasterParameters);
    /// Returns the texture coordinates of a fully opaque texel, used for underlines.
    Vec2 getSolidUv() const;
    const std::shared_ptr<Texture>& texture() const { return texture_; }

    /// Entries remain valid while the generation is unchanged.
    std::uint32_t generation() const { return generation_; }
    /// Returns true if the atlas was reset since the last call.
    bool consumeInvalidation();

    /// Returns the maximum raster size in pixels. Larger text is scaled up from a bitmap of this size.
    float maxGlyphSize() const { return maxGlyphSize_; }
    void resetMaxGlyphSize() { maxGlyphSize_ = kMaxGlyphSize; }

private:
    static constexpr float kMaxGlyphSize = 384;

    struct Key {
        const GlyphSource* source;
        GlyphRasterParameters rasterParameters;

        bool operator==(const Key&) const = default;
    };
    struct KeyHash {
        std::size_t operator()(const Key& key) const;
    };
    struct Packer;

    void resetTexture(int sideLength);
    void growAndInvalidate();
    void writeBitmap(const GlyphBitmap& bitmap, glm::ivec2 corner);
    std::optional<glm::ivec2> allocateRect(int width, int height);

    std::shared_ptr<Texture::Pixels> pixels_;
    std::shared_ptr<Texture> texture_;
    std::unique_ptr<Packer> packer_;
    std::unordered_map<Key, Entry, KeyHash> entries_;
    std::uint32_t generation_ = 0;
    bool invalidated_ = false;
    bool rebuildingAll_ = false;
    float maxGlyphSize_ = kMaxGlyphSize;
};

} // namespace easel
