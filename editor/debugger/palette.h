#pragma once

#include <QIcon>

#include "analysis/trace/frame.h"
#include "runtime/graphics/vertex.h"

class QPainter;

namespace easel::editor {

// Flags and phases use the Okabe-Ito palette, which is color-blind safe. Each flag also has a letter.

QColor getFlagColor(RebuildFlag flag);
QColor getPhaseColor(Phase phase);
/// The colors of consecutive batches differ in both lightness and hue.
QColor getBatchColor(std::size_t batchIndex);
inline QColor toQColor(Color32 color) { return {color.r, color.g, color.b, color.a}; }
/// The color of text that is drawn on the colors above.
inline constexpr QColor kDarkTextColor{0x14, 0x15, 0x19};

QString getFlagLetter(RebuildFlag flag);
QString getFlagLabel(RebuildFlag flag);

/// Paints the letter of `flag` in `square`, which is outlined if `isPending` and filled otherwise.
void paintFlag(QPainter& painter, const QRectF& square, RebuildFlag flag, bool isPending);
QIcon createFlagIcon(RebuildFlag flag, bool isPending);
QIcon createSwatchIcon(QColor color);

} // namespace easel::editor
