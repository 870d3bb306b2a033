#pragma once

#include "runtime/scene/scene.h"

namespace easel {

// Text formatting helpers for analysis messages.

/// Rounds `number` to at most `decimalCount` decimal places.
std::string formatShortNumber(float number, int decimalCount = 2);
/// Formats `size` as, for example, `160 x 40`.
std::string formatShortSize(Vec2 size);
/// Formats `count` and `noun` as, for example, `1 node` or `2 nodes`. English only, so use it only for command-line
/// output.
std::string formatCount(std::size_t count, std::string_view noun);

/// Returns the node's name, or "the screen" for `NodeId::Top`.
std::string getNodeName(const Scene& scene, NodeId node);
/// Returns the result of `getNodeName` in quotes, for use in a sentence. `NodeId::Top` is not quoted.
std::string quoteNodeName(const Scene& scene, NodeId node);
/// Returns a description such as `the Mask on 'Panel'`.
std::string describeComponent(const Component& component);
/// Returns `text` in quotes, on one line, truncated to 48 characters.
std::string formatExcerpt(std::string_view text);

/// Returns `width` or `height`, translated to the user's language.
std::string getDimensionName(Axis axis);

} // namespace easel
