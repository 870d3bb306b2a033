#include "debugger/palette.h"

#include <QCoreApplication>
#include <QPainter>

#include "theme/theme.h"

namespace easel::editor {
namespace {

constexpr QColor kSkyBlue{0x56, 0xb4, 0xe9};
constexpr QColor kAmber{0xe6, 0x9f, 0x00};
constexpr QColor kOrchid{0xcc, 0x79, 0xa7};
constexpr QColor kGreen{0x00, 0x9e, 0x73};
constexpr QColor kYellow{0xf0, 0xe4, 0x42};
constexpr QColor kBlue{0x00, 0x72, 0xb2};
constexpr QColor kVermilion{0xd5, 0x5e, 0x00};
constexpr QColor kGray{0xb4, 0xb8, 0xc0};

QIcon renderIcon(const std::function<void(QPainter&, const QRectF&)>& paintCallback) {
    constexpr int iconSize = 16;
    QIcon result;
    for (const int pixelRatio : {1, 2}) {
        QPixmap pixmap{iconSize * pixelRatio, iconSize * pixelRatio};
        pixmap.setDevicePixelRatio(pixelRatio);
        pixmap.fill(Qt::transparent);
        {
            QPainter painter{&pixmap};
            painter.setRenderHint(QPainter::Antialiasing);
            paintCallback(painter, {1, 1, iconSize - 2, iconSize - 2});
        }
        result.addPixmap(pixmap);
        result.addPixmap(pixmap, QIcon::Selected);
    }
    return result;
}

} // namespace

QColor getFlagColor(RebuildFlag flag) {
    return std::array{kSkyBlue, kAmber, kOrchid, kGreen}[static_cast<std::size_t>(flag)];
}

QColor getPhaseColor(Phase phase) {
    return std::array{kBlue, kSkyBlue, kGray, kYellow, kAmber, kVermilion, kGreen}[static_cast<std::size_t>(phase)];
}

QColor getBatchColor(std::size_t batchIndex) {
    // The colors cycle through dark, light and medium lightness.
    constexpr std::array colors{
        QColor{0x12, 0x47, 0x73},
        kYellow,
        kGreen,
        QColor{0x6b, 0x2d, 0x5c},
        QColor{0xb5, 0xe2, 0xfa},
        kVermilion,
        QColor{0x33, 0x4a, 0x2a},
        QColor{0xff, 0xd0, 0x9a},
        kOrchid};
    return colors[batchIndex % colors.size()];
}

QString getFlagLetter(RebuildFlag flag) {
    constexpr std::array letters{QT_TRANSLATE_NOOP("Flag", "L"), QT_TRANSLATE_NOOP("Flag", "V"),
                                 QT_TRANSLATE_NOOP("Flag", "M"), QT_TRANSLATE_NOOP("Flag", "B")};
    return QCoreApplication::translate("Flag", letters[static_cast<std::size_t>(flag)]);
}

QString getFlagLabel(RebuildFlag flag) {
    constexpr std::array titles{QT_TRANSLATE_NOOP("Flag", "Layout"), QT_TRANSLATE_NOOP("Flag", "Vertices"),
                                QT_TRANSLATE_NOOP("Flag", "Material"), QT_TRANSLATE_NOOP("Flag", "Re-batch")};
    return QCoreApplication::translate("Flag", titles[static_cast<std::size_t>(flag)]);
}

void paintFlag(QPainter& painter, const QRectF& square, RebuildFlag flag, bool isPending) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(getFlagColor(flag));
    painter.setBrush(isPending ? QBrush{} : QBrush{getFlagColor(flag)});
    painter.drawRoundedRect(square.adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    QFont font = painter.font();
    font.setPixelSize(10);
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(isPending ? getTheme().text : kDarkTextColor);
    painter.drawText(square, Qt::AlignCenter, getFlagLetter(flag));
}

QIcon createFlagIcon(RebuildFlag flag, bool isPending) {
    return renderIcon([&](QPainter& painter, const QRectF& square) { paintFlag(painter, square, flag, isPending); });
}

QIcon createSwatchIcon(QColor color) {
    return renderIcon([&](QPainter& painter, const QRectF& square) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        painter.drawRoundedRect(square.adjusted(1, 1, -1, -1), 3, 3);
    });
}

} // namespace easel::editor
