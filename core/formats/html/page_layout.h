#pragma once

#include "formats/html/css.h"

namespace easel::html {

/// The styles that position a node's element. If `cellStyle` is set, the element has a wrapper: a flex item, a grid
/// item or a size container.
struct ElementLayout {
    std::optional<Style> cellStyle;
    Style boxStyle;
};

/// Returns a style that scales the canvas `root` with the window, as its CanvasScaler does with the screen.
Style createRootCanvasStyle(ExportLayout& layout, NodeId root);

/// Positions `node` by its anchors, and by its AspectRatioFitter if it has one.
ElementLayout placeByAnchors(ExportLayout& layout, NodeId node);

/// If CSS can express the layout group of `node`, adds its declarations to `container` and returns each member's
/// layout. Otherwise returns an empty map.
std::map<NodeId, ElementLayout> placeMembers(ExportLayout& layout, NodeId node, Style& container);

/// Adds the scale and rotation of `node` to `style`.
void addTransform(const ExportLayout& layout, NodeId node, Style& style);

} // namespace easel::html
