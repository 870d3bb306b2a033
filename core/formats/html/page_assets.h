#pragma once

#include "formats/export/image_description.h"

namespace easel {
class FontFace;
} // namespace easel

namespace easel::html {

/// Collects the images, fonts and tint filters that a page uses, and embeds each once.
class PageAssets {
public:
    /// For the mask usages, the image is converted to a stencil: it is opaque wherever the source alpha is nonzero.
    enum class ImageUsage : std::uint8_t { Background, Slices, Mask, MaskSlices };

    explicit PageAssets(const Document& document) : document_(document) {}

    /// Returns a CSS class that applies `image.region` to an element, or the entire texture if the region extends
    /// outside it.
    std::string registerImageClass(const ImageDescription& image, ImageUsage usage);
    /// Returns a CSS filter value that multiplies colors by `tint`.
    std::string registerTintFilter(Vec3 tint);
    /// Returns the font family name of `face`, and adds `characters` to its embedded subset.
    std::string registerFontFamily(FontFace& face, std::u32string_view characters);
    void addRule(const std::string& rule) { rules_ += rule + "\n"; }

    std::string formatStyleSheet() const;
    /// Returns an `svg` element that defines the tint filters, or an empty string if there are none.
    std::string formatFilters() const;

private:
    struct FontFamily {
        FontFace* face;
        std::set<char32_t> characters;
    };

    std::string encodeRegion(const ImageDescription& image, const Box& region, glm::bvec2 duplicateCenter,
                             bool asStencil);

    const Document& document_;
    std::string rules_;
    std::map<std::pair<const Texture*, std::string>, std::string> imageClasses_;
    std::map<const Texture*, Texture::Pixels> decodedPixels_;
    std::map<std::string, Vec3> tints_;
    std::vector<FontFamily> families_;
};

} // namespace easel::html
