#include "runtime/text/text_mesh.h"

#include "runtime/graphics/mesh_clipping.h"
#include "runtime/text/glyph_atlas.h"

namespace easel {
namespace {

// Lengths are in ems.
constexpr float kLegacyBoldDilation = 0.02F;
constexpr float kLegacySlant = 0.21F;
constexpr float kDecorationThickness = 0.06F;
constexpr float kUnderlineHeight = -0.14F;
constexpr float kStrikethroughHeight = 0.26F;

/// Unhinted glyphs smaller than this pixel size are rasterized at twice the size, for finer subpixel positioning.
constexpr float kOversampleThreshold = 64;

enum class LayerKind : std::uint8_t { Underlay, Outline, Face };

/// The parameters of one drawing pass for one material.
struct Layer {
    /// Unset for the face layer, which uses the text's colors.
    std::optional<Vec4> color;
    float dilation = 0;
    float blur = 0;
    Vec2 offset{0};
};

const MaterialAsset& getStyleMaterial(const SizedStyle& style) {
    static const MaterialAsset defaultMaterial;
    return style.material != nullptr ? *style.material : defaultMaterial;
}

/// Returns `std::nullopt` if the material of `style` does not draw the layer.
std::optional<Layer> findLayer(const SizedStyle& style, LayerKind kind) {
    const MaterialAsset& material = getStyleMaterial(style);
    if (kind == LayerKind::Face) {
        return Layer{std::nullopt, material.dilation - material.outlineWidth};
    }
    if (kind == LayerKind::Outline && material.outlineWidth > 0 && !style.style.sprite) {
        return Layer{material.outlineColor, material.dilation + material.outlineWidth};
    }
    if (kind == LayerKind::Underlay && material.underlayColor.a > 0 && !style.style.sprite) {
        return Layer{material.underlayColor, material.dilation + material.underlayDilation, material.underlaySoftness,
                     material.underlayOffset};
    }
    return std::nullopt;
}

/// Moves `vertices` so that their bounds have the alignment of `appearance`.
void alignVertices(std::span<Vertex> vertices, const TextAppearance& appearance) {
    const Vec2 alignment{appearance.horizontalAlignment, 1 - 0.5F * static_cast<float>(appearance.verticalAnchor)};
    const Vec2 offset =
        appearance.box.normalizedToPoint(alignment) - computeVertexBounds(vertices).normalizedToPoint(alignment);
    for (Vertex& vertex : vertices) {
        vertex.position += glm::round(offset * appearance.magnification) / appearance.magnification;
    }
}

class TextPainter {
public:
    TextPainter(VertexHelper& mesh, const ShapedText& text, std::span<const Line> lines,
                const TextAppearance& appearance, GlyphAtlas& atlas)
        : mesh_(mesh), text_(text), lines_(lines), appearance_(appearance), atlas_(atlas),
          isLegacy_(text.typeface.dialect == TextDialect::Legacy) {}

    void paint() {
        for (const LayerKind kind : {LayerKind::Underlay, LayerKind::Outline, LayerKind::Face}) {
            if (std::ranges::any_of(text_.styles, [&](const SizedStyle& style) {
                    return findLayer(style, kind).has_value();
                })) {
                paintLayer(kind);
            }
        }
        if (appearance_.alignsByGeometry && !mesh_.vertices().empty()) {
            alignVertices(mesh_.vertices(), appearance_);
        }
    }

private:
    void paintLayer(LayerKind kind) {
        placeGlyphs(text_, lines_, appearance_, [&](const PlacedGlyph& placedGlyph) {
            const std::optional<Layer> layer = findLayer(text_.styles[placedGlyph.glyph.style], kind);
            if (placedGlyph.isVisible && layer) {
                paintGlyph(placedGlyph.glyph, placedGlyph.pen, *layer);
            }
            if (placedGlyph.isVisible && kind == LayerKind::Face) {
                paintDecorations(placedGlyph, *layer);
            }
        });
    }

    Vec4 computeColor(const SizedStyle& sizedStyle, const Layer& layer) const {
        const TextStyle& style = sizedStyle.style;
        Vec4 color = appearance_.color;
        if (style.color) {
            color = {Vec3{*style.color}, isLegacy_ ? style.color->a : std::min(style.color->a, color.a)};
        }
        color.a = std::min(color.a, style.alpha.value_or(1));
        if (style.sprite) {
            return {Vec3{style.spriteColor} * (style.tintsSprite ? Vec3{color} : Vec3{1}),
                    std::min(style.spriteColor.a, color.a)};
        }
        if (style.gradient != nullptr && !style.tintsGradient) {
            color = {1, 1, 1, color.a};
        }
        return layer.color ? *layer.color * Vec4{1, 1, 1, color.a} : color * getStyleMaterial(sizedStyle).faceColor;
    }

    /// Returns `nullptr` if the glyphs of `style` have no gradient in `layer`.
    const CornerColors* findGradient(const TextStyle& style, const Layer& layer) const {
        if (layer.color || (style.sprite && !style.tintsSprite)) {
            return nullptr;
        }
        return style.gradient != nullptr ? style.gradient : (style.color ? nullptr : &appearance_.gradient);
    }

    static const FontTable& getFontTable(const SizedStyle& style) {
        static const FontTable defaultTable;
        return style.font != nullptr && style.font->table ? *style.font->table : defaultTable;
    }

    GlyphRasterParameters
    computeRasterParameters(const Glyph& glyph, const SizedStyle& style, const Layer& layer) const {
        GlyphRasterParameters rasterParameters{
            .glyph = glyph.index, .pixelSize = style.emSize * appearance_.magnification};
        rasterParameters.hinted = isLegacy_ && appearance_.magnification == text_.typeface.pixelsPerUnit;
        if (!rasterParameters.hinted && rasterParameters.pixelSize < kOversampleThreshold) {
            rasterParameters.pixelSize *= 2;
        }
        rasterParameters.pixelSize = clampUnordered(std::round(rasterParameters.pixelSize), 1, atlas_.maxGlyphSize());

        float dilation = layer.dilation;
        if (style.style.bold && !style.isStyledTypeface && !(isLegacy_ && glyph.face->isBold())) {
            dilation += isLegacy_ ? kLegacyBoldDilation
                                  : getFontTable(style).boldWeight * getStyleMaterial(style).dilationPerWeight;
        }
        rasterParameters.dilation = clampUnordered(dilation, -0.5F, 0.5F) * rasterParameters.pixelSize;
        rasterParameters.blur = clampUnordered(layer.blur, 0, 0.5F) * rasterParameters.pixelSize;
        return rasterParameters;
    }

    void paintGlyph(const Glyph& glyph, Vec2 pen, const Layer& layer) {
        const SizedStyle& style = text_.styles[glyph.style];
        if (glyph.face == nullptr || !(style.emSize > 0)) {
            return;
        }
        const GlyphRasterParameters rasterParameters = computeRasterParameters(glyph, style, layer);
        const GlyphAtlas::Entry entry =
            atlas_.getOrAddGlyph(glyph.sheet != nullptr ? *glyph.sheet : *glyph.face, rasterParameters);
        if (!entry.box.hasArea()) {
            return;
        }
        float slant = 0;
        if (style.style.italic && !style.isStyledTypeface && !style.style.sprite &&
            !(isLegacy_ && glyph.face->isItalic())) {
            slant = isLegacy_ ? kLegacySlant : getFontTable(style).italicSlant;
        }
        const Vec2 origin = pen + glyph.offset + Vec2{0, style.baselineOffset} + layer.offset * style.emSize;
        const Vec4 color = computeColor(style, layer);
        const CornerColors* gradient = findGradient(style.style, layer);
        const Vec2 scale = Vec2{text_.fit.widthScale, 1} * (style.emSize / rasterParameters.pixelSize);
        const std::array<Vec2, 4> corners = entry.box.getCorners();
        const std::array<Vec2, 4> uvs = entry.uv.getCorners();
        for (std::size_t i = 0; i < corners.size(); ++i) {
            Vec2 point = corners[i] * scale;
            point.x += slant * (point.y - style.capHeight / 2);
            if (const float angle = glm::radians(style.style.rotation); angle != 0) {
                const Vec2 center = entry.box.center() * scale;
                point = center + glm::mat2{std::cos(angle), std::sin(angle), -std::sin(angle), std::cos(angle)} *
                                     (point - center);
            }
            mesh_.vertices().push_back(
                {origin + point, uvs[i], Color32::fromFloats(gradient != nullptr ? color * (*gradient)[i] : color)});
        }
    }

    void paintDecorations(const PlacedGlyph& placedGlyph, const Layer& layer) {
        const SizedStyle& style = text_.styles[placedGlyph.glyph.style];
        const auto paintRectangle = [&](float bottom, float top, Vec4 color) {
            mesh_.addQuad({placedGlyph.pen + Vec2{0, bottom}, placedGlyph.pen + Vec2{placedGlyph.width, top}},
                          {atlas_.getSolidUv(), atlas_.getSolidUv()}, Color32::fromFloats(color));
        };
        for (const auto& [isEnabled, height] : {std::pair{style.style.underline, kUnderlineHeight},
                                                std::pair{style.style.strikethrough, kStrikethroughHeight}}) {
            if (isEnabled) {
                paintRectangle(height * style.emSize, (height + kDecorationThickness) * style.emSize,
                               computeColor(style, layer));
            }
        }
        if (style.style.highlight) {
            paintRectangle(-style.descent, style.ascent, *style.style.highlight);
        }
    }

    VertexHelper& mesh_;
    const ShapedText& text_;
    std::span<const Line> lines_;
    const TextAppearance& appearance_;
    GlyphAtlas& atlas_;
    bool isLegacy_;
};

} // namespace

void addText(VertexHelper& mesh, const ShapedText& text, std::span<const Line> lines, const TextAppearance& appearance,
             GlyphAtlas& atlas) {
    if (!lines.empty()) {
        TextPainter{mesh, text, lines, appearance, atlas}.paint();
    }
}

} // namespace easel
