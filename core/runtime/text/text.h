#pragma once

#include "runtime/layout/layout_group.h"
#include "runtime/text/text_graphic.h"

namespace easel {

/// Unity's legacy Text component, whose metrics are rounded to integer pixels.
class Text final : public TextGraphic {
public:
    enum class Style : std::uint8_t { Normal, Bold, Italic, BoldAndItalic };
    enum class HorizontalOverflow : std::uint8_t { Wrap, Overflow };
    enum class VerticalOverflow : std::uint8_t { Truncate, Overflow };

    std::string text;
    std::shared_ptr<const Font> font;
    Style fontStyle = Style::Normal;
    int fontSize = 14;
    float lineSpacing = 1;
    bool richText = true;
    Anchor alignment = Anchor::UpperLeft;
    HorizontalOverflow horizontalOverflow = HorizontalOverflow::Wrap;
    VerticalOverflow verticalOverflow = VerticalOverflow::Truncate;
    bool bestFit = false;
    int minSize = 10;
    int maxSize = 40;
    bool alignByGeometry = false;

    static const ObjectType& staticType();
    const ObjectType& type() const override { return staticType(); }

    const std::string& content() const override { return text; }
    Settings getComponentSettings() const override;
    bool hasFont() const override;
};

} // namespace easel
