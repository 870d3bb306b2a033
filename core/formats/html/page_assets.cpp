#include "formats/html/page_assets.h"

#include <format>

#include <glm/common.hpp>
#include <glm/vector_relational.hpp>
#include <hb-subset.h>

#include "base/markup.h"
#include "base/strings.h"
#include "formats/export/asset_bytes.h"
#include "formats/export/png.h"
#include "formats/html/css.h"
#include "runtime/text/font_face.h"

namespace easel::html {
namespace {

template <auto Destroy, class T>
auto toUniquePtr(T* pointer) {
    return std::unique_ptr<T, decltype(Destroy)>{pointer, Destroy};
}

/// Returns a font file with only the glyphs for `characters`, which makes a CJK font about 1,000 times smaller.
std::string createFontSubset(FontFace& face, const std::set<char32_t>& characters) {
    const auto input = toUniquePtr<&hb_subset_input_destroy>(hb_subset_input_create_or_fail());
    for (const char32_t character : characters) {
        hb_set_add(hb_subset_input_unicode_set(input.get()), character);
    }
    hb_subset_input_set_flags(input.get(), HB_SUBSET_FLAGS_NOTDEF_OUTLINE | HB_SUBSET_FLAGS_NO_HINTING);
    // Keep name IDs 0 to 14, which include the font's copyright and license.
    hb_set_add_range(hb_subset_input_set(input.get(), HB_SUBSET_SETS_NAME_ID), 0, 14);
    const auto subset =
        toUniquePtr<&hb_face_destroy>(hb_subset_or_fail(hb_font_get_face(face.getHarfBuzzFont()), input.get()));
    return (subset ? loadFontBytes(*subset) : loadFontBytes(face)).bytes;
}

std::string formatDataUrl(const AssetBytes& imageData) {
    return std::format("url(data:image/{};base64,{})", imageData.extension == ".jpg" ? "jpeg" : "png",
                       encodeBase64(imageData.bytes));
}

} // namespace

std::string PageAssets::registerImageClass(const ImageDescription& image, ImageUsage usage) {
    constexpr std::array properties{
        "background-image", "border-image-source", "mask-image", "-webkit-mask-box-image-source"};
    const Box textureBounds{Vec2{0}, image.texture->size()};
    const Box roundedRegion{glm::round(image.region.low), glm::round(image.region.high)};
    const Box region = image.isInsideTexture() && roundedRegion.hasArea() ? roundedRegion : textureBounds;
    // If opposite borders touch, CSS has no center to stretch, whereas a mesh stretches the boundary between them. One
    // row or column of pixels is duplicated in that case.
    const glm::bvec2 widen = glm::greaterThanEqual(image.computeBorderSize(), region.size());
    const std::string key =
        std::format("{} {}", static_cast<int>(usage),
                    joinStrings(std::array{region.low.x, region.low.y, region.high.x, region.high.y,
                                           widen.x ? image.border.x : -1, widen.y ? image.border.y : -1},
                                " "));
    const auto [entry, isNew] =
        imageClasses_.try_emplace({image.texture.get(), key}, std::format("p{}", imageClasses_.size()));
    if (isNew) {
        const bool asStencil = usage == ImageUsage::Mask || usage == ImageUsage::MaskSlices;
        const AssetBytes imageData =
            region == textureBounds && !glm::any(widen) && !asStencil
                ? loadImageBytes(document_, *image.texture, {".png", ".jpg"})
                : AssetBytes{encodeRegion(image, region, widen, asStencil), ".png"};
        addRule(std::format(".{}{{{}:{}}}", entry->second, properties[static_cast<std::size_t>(usage)],
                            formatDataUrl(imageData)));
    }
    return entry->second;
}

std::string PageAssets::encodeRegion(const ImageDescription& image, const Box& region, glm::bvec2 duplicateCenter,
                                     bool asStencil) {
    const Texture& texture = *image.texture;
    const auto [entry, isNew] = decodedPixels_.try_emplace(&texture);
    if (isNew) {
        entry->second = texture.pixels();
    }
    const glm::ivec2 size = glm::ivec2{region.size()} + glm::ivec2{duplicateCenter};
    const auto getSourceIndex = [&](int index, Axis axis) {
        const int duplicateOffset =
            duplicateCenter[axis] && index >= std::max(1, static_cast<int>(image.border[axis])) ? 1 : 0;
        return static_cast<std::size_t>(static_cast<int>(region.low[axis]) + index - duplicateOffset);
    };
    std::vector<Color32> pixels;
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const std::uint8_t* sourcePixel =
                &entry->second[4 * (getSourceIndex(y, AxisY) * static_cast<std::size_t>(texture.width) +
                                    getSourceIndex(x, AxisX))];
            pixels.push_back(asStencil ? Color32{.a = static_cast<std::uint8_t>(sourcePixel[3] > 0 ? 255 : 0)}
                                       : Color32{sourcePixel[0], sourcePixel[1], sourcePixel[2], sourcePixel[3]});
        }
    }
    return encodePng(size.x, size.y, std::as_bytes(std::span{pixels}));
}

std::string PageAssets::registerTintFilter(Vec3 tint) {
    const std::string name = "t" + formatCssColor({tint, 1}).substr(1);
    tints_.try_emplace(name, glm::clamp(tint, 0.0F, 1.0F));
    return "url(#" + name + ")";
}

std::string PageAssets::registerFontFamily(FontFace& face, std::u32string_view characters) {
    auto family = std::ranges::find(families_, &face, &FontFamily::face);
    if (family == families_.end()) {
        family = families_.insert(family, {&face});
    }
    family->characters.insert(characters.begin(), characters.end());
    return std::format("f{}", family - families_.begin());
}

std::string PageAssets::formatStyleSheet() const {
    std::string sheet;
    for (std::size_t index = 0; index < families_.size(); ++index) {
        FontFace& face = *families_[index].face;
        sheet += std::format("@font-face{{font-family:f{};ascent-override:{};descent-override:{};line-gap-override:0%;"
                             "src:url(data:font/ttf;base64,{})}}\n",
                             index, formatPercent(face.getAscent()), formatPercent(face.getDescent()),
                             encodeBase64(createFontSubset(face, families_[index].characters)));
    }
    return sheet + rules_;
}

std::string PageAssets::formatFilters() const {
    std::string svg = "<svg width=\"0\" height=\"0\" aria-hidden=\"true\">\n";
    for (const auto& [name, tint] : tints_) {
        svg += std::format(R"(<filter id="{}" color-interpolation-filters="sRGB">)"
                           R"(<feColorMatrix values="{} 0 0 0 0 0 {} 0 0 0 0 0 {} 0 0 0 0 0 1 0"/></filter>)"
                           "\n",
                           name, formatDecimal(tint.r), formatDecimal(tint.g), formatDecimal(tint.b));
    }
    return tints_.empty() ? "" : svg + "</svg>\n";
}

} // namespace easel::html
