#pragma once

#include <cstddef>

// Declares the subset of Yoga's C API that the benchmark uses, so that it compiles without Yoga's headers. An incorrect
// constant would be detected, because every run compares Yoga's rectangles with Easel's.

struct YGNode;
struct YGConfig;

namespace yoga {
inline constexpr int kLeftToRight = 1;
inline constexpr int kColumn = 0;
inline constexpr int kRow = 2;
inline constexpr int kAlignStart = 1;
inline constexpr int kAllEdges = 8;
inline constexpr int kAllGutters = 2;
} // namespace yoga

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {
YGConfig* YGConfigNew();
void YGConfigFree(YGConfig* config);
void YGConfigSetPointScaleFactor(YGConfig* config, float factor);
YGNode* YGNodeNewWithConfig(const YGConfig* config);
void YGNodeFreeRecursive(YGNode* node);
void YGNodeInsertChild(YGNode* node, YGNode* child, std::size_t index);
std::size_t YGNodeGetChildCount(const YGNode* node);
void YGNodeCalculateLayout(YGNode* node, float width, float height, int direction);
void YGNodeStyleSetFlexDirection(YGNode* node, int direction);
void YGNodeStyleSetAlignItems(YGNode* node, int align);
void YGNodeStyleSetPadding(YGNode* node, int edge, float length);
void YGNodeStyleSetGap(YGNode* node, int gutter, float length);
void YGNodeStyleSetWidth(YGNode* node, float width);
void YGNodeStyleSetHeight(YGNode* node, float height);
void YGNodeStyleSetFlexGrow(YGNode* node, float grow);
void YGNodeStyleSetFlexBasis(YGNode* node, float basis);
float YGNodeLayoutGetLeft(const YGNode* node);
float YGNodeLayoutGetTop(const YGNode* node);
float YGNodeLayoutGetWidth(const YGNode* node);
float YGNodeLayoutGetHeight(const YGNode* node);
}
// NOLINTEND(readability-identifier-naming)
