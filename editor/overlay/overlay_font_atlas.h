#pragma once

#include <set>

#include <QByteArray>
#include <QString>

namespace easel::editor {

/// The font atlas of the current Dear ImGui context. It contains Inter, and fallback glyphs that Qt renders from system
/// fonts.
class OverlayFontAtlas {
public:
    explicit OverlayFontAtlas(double pixelRatio);

    /// Records the characters of `text` that are missing from the atlas.
    void requestGlyphs(const QString& text);
    bool hasMissingGlyphs() const { return hasMissingGlyphs_; }
    /// Rebuilds the atlas. Must be called between ImGui frames.
    void build();

private:
    double pixelRatio_;
    QByteArray interFontData_;
    std::set<char16_t> fallbackCharacters_;
    bool hasMissingGlyphs_ = false;
};

} // namespace easel::editor
