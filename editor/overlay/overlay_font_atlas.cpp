#include "overlay/overlay_font_atlas.h"

#include <array>
#include <cmath>

#include <QFile>
#include <QGuiApplication>
#include <QPainter>
#include <imgui.h>

namespace easel::editor {
namespace {

/// The distance from ascent to descent, which is ImGui's definition of font size.
constexpr double kOverlayLineHeight = 13;
constexpr double kFallbackFontSize = 12;
/// Extra vertical space for ideographs, which extend slightly beyond Inter's line height.
constexpr double kOverhang = 2;
/// The code point ranges of Latin, Greek, Cyrillic and punctuation.
constexpr std::array<ImWchar, 7> kGlyphRanges{0x20, 0x17F, 0x370, 0x45F, 0x2010, 0x2027, 0};

} // namespace

OverlayFontAtlas::OverlayFontAtlas(double pixelRatio) : pixelRatio_(pixelRatio) {
    QFile file{":/Inter-Medium.otf"};
    file.open(QIODevice::ReadOnly);
    interFontData_ = file.readAll();
}

void OverlayFontAtlas::requestGlyphs(const QString& text) {
    for (const QChar character : text) {
        if (character.isPrint() && ImGui::GetFont()->FindGlyphNoFallback(character.unicode()) == nullptr) {
            hasMissingGlyphs_ = fallbackCharacters_.insert(character.unicode()).second || hasMissingGlyphs_;
        }
    }
}

void OverlayFontAtlas::build() {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = 1;
    config.PixelSnapH = true;
    config.RasterizerMultiply = 1.15F;
    const int lineHeight = qRound(kOverlayLineHeight * pixelRatio_);
    ImFont* interFont = atlas.AddFontFromMemoryTTF(interFontData_.data(), static_cast<int>(interFontData_.size()),
                                                   static_cast<float>(lineHeight), &config, kGlyphRanges.data());

    QFont systemFont = QGuiApplication::font();
    systemFont.setPixelSize(qRound(kFallbackFontSize * pixelRatio_));
    systemFont.setStyleStrategy(QFont::NoSubpixelAntialias);
    const QFontMetrics metrics{systemFont};
    const int overhang = qRound(kOverhang * pixelRatio_);
    for (const char16_t character : fallbackCharacters_) {
        const int width = std::max(1, metrics.horizontalAdvance(QChar{character}));
        atlas.AddCustomRectFontGlyph(interFont, character, width, lineHeight + 2 * overhang, static_cast<float>(width),
                                     {0, static_cast<float>(-overhang)});
    }

    unsigned char* pixels = nullptr;
    QSize size;
    atlas.GetTexDataAsRGBA32(&pixels, &size.rwidth(), &size.rheight());
    QImage atlasImage{pixels, size.width(), size.height(), QImage::Format_RGBA8888};
    QPainter painter{&atlasImage};
    painter.setFont(systemFont);
    painter.setPen(Qt::white);
    for (const ImFontAtlasCustomRect& glyphRect : atlas.CustomRects) {
        if (glyphRect.Font != nullptr) {
            painter.setClipRect(glyphRect.X, glyphRect.Y, glyphRect.Width, glyphRect.Height);
            painter.drawText(glyphRect.X, glyphRect.Y + overhang + qRound(interFont->Ascent),
                             QChar{static_cast<char16_t>(glyphRect.GlyphID)});
        }
    }
    hasMissingGlyphs_ = false;
}

} // namespace easel::editor
