#pragma once

#include "formats/html/css.h"
#include "formats/html/page_assets.h"

namespace easel {
class InputField;
class TextGraphic;
} // namespace easel

namespace easel::html {

/// Returns the declarations that apply the color of the image on `node`, multiplied by `tint`.
Style createColorStyle(const ExportLayout& layout, PageAssets& assets, NodeId node, Vec4 tint);

/// Returns an element of class `g` that draws `image` and fills the element of `node`.
std::string formatImageElement(ExportLayout& layout, PageAssets& assets, NodeId node, const ImageDescription& image,
                               Vec4 tint);
/// Returns an element of class `g` that contains the text, or an `input` or `textarea` if `field` is not null.
std::string formatTextElement(ExportLayout& layout, PageAssets& assets, TextGraphic& graphic, Vec4 tint,
                              const InputField* field);
/// Adds `characters` to the embedded font subset of `graphic`, so that the page can display them at runtime.
void addToFontSubset(ExportLayout& layout, PageAssets& assets, TextGraphic& graphic, std::string_view characters);

/// Adds the clipping of the Mask or RectMask2D on `node` to `style`. Returns the CSS classes that the element requires,
/// or an empty string.
std::string addMask(ExportLayout& layout, PageAssets& assets, NodeId node, Style& style);

} // namespace easel::html
