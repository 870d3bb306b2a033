#include "assets/thumbnails.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>
#include <QOpenGLFunctions>
#include <QPainter>
#include <QPainterPath>
#include <QRawFont>

#include "document/edit/alignment.h"
#include "formats/document_file.h"
#include "gl/renderer.h"
#include "runtime/text/font.h"

namespace easel::editor {
namespace {

/// Both themes use this mid-gray background, because most UI sprites are white and many others are black.
constexpr QColor kTileColor{0x4b, 0x51, 0x60};
constexpr int kThumbnailMargin = 10;

QImage renderTile(const std::function<void(QPainter&, const QRectF&)>& paint) {
    QImage tile{kThumbnailSize, kThumbnailSize, QImage::Format_ARGB32_Premultiplied};
    tile.fill(Qt::transparent);
    QPainter painter{&tile};
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setPen(Qt::NoPen);
    painter.setBrush(kTileColor);
    painter.drawRoundedRect(tile.rect(), 12, 12);
    paint(painter, tile.rect().adjusted(kThumbnailMargin, kThumbnailMargin, -kThumbnailMargin, -kThumbnailMargin));
    return tile;
}

QImage renderTile(const QImage& image) {
    return renderTile([&](QPainter& painter, const QRectF& contentRect) {
        const QSize size = image.size().scaled(contentRect.size().toSize(), Qt::KeepAspectRatio).expandedTo({2, 2});
        painter.drawImage(contentRect.center().toPoint() - QPoint{size.width(), size.height()} / 2,
                          image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    });
}

QImage cropTexture(const Texture& texture, const Box& rect) {
    const Texture::Pixels pixels = texture.pixels();
    const QImage textureImage{pixels.data(), texture.width, texture.height, QImage::Format_RGBA8888};
    return textureImage.copy(
        qRound(rect.low.x), texture.height - qRound(rect.high.y), qRound(rect.size().x), qRound(rect.size().y));
}

QImage renderFontThumbnail(const Font& font) {
    const QRawFont rawFont = font.data ? QRawFont{QByteArray::fromStdString(*font.data), 60}
                                       : QRawFont::fromFont(QFont{"Liberation Sans", 45});
    const QList<quint32> glyphs = rawFont.isValid() ? rawFont.glyphIndexesForString("Aa") : QList<quint32>{};
    QPainterPath glyphPath;
    double penX = 0;
    for (const quint32 glyph : glyphs) {
        glyphPath.addPath(rawFont.pathForGlyph(glyph).translated(penX, 0));
        penX += rawFont.advancesForGlyphIndexes({glyph}).constFirst().x();
    }
    glyphPath.setFillRule(Qt::WindingFill);
    return renderTile([&](QPainter& painter, const QRectF& contentRect) {
        painter.fillPath(glyphPath.translated(contentRect.center() - glyphPath.boundingRect().center()), Qt::white);
    });
}

} // namespace

QImage extractSpriteImage(const Sprite& sprite) { return cropTexture(*sprite.texture, sprite.rect); }

QImage renderThumbnail(const Asset& asset) {
    if (const auto* sprite = dynamic_cast<const Sprite*>(&asset)) {
        return renderTile(extractSpriteImage(*sprite));
    }
    if (const auto* texture = dynamic_cast<const Texture*>(&asset)) {
        return renderTile(cropTexture(*texture, {Vec2{0}, texture->size()}));
    }
    const auto* font = dynamic_cast<const Font*>(&asset);
    return font != nullptr ? renderFontThumbnail(*font) : QImage{};
}

QImage renderPrefabThumbnail(const std::filesystem::path& path, QOffscreenSurface& surface) {
    constexpr float renderSize = 3 * kThumbnailSize;
    QOpenGLContext context;
    try {
        const DocumentFile file{path};
        SceneBinding preview{file.document(), {1920, 1080}};
        std::vector<DocumentNodeId> roots;
        std::ranges::copy_if(file.document().tree().children(DocumentNodeId::Top), std::back_inserter(roots),
                             [&](DocumentNodeId root) { return file.document().containsUi(root); });
        preview.scene().update();
        const Box bounds = computeScreenBounds(preview, roots);
        if (!bounds.hasArea() || !context.create() || !context.makeCurrent(&surface)) {
            return {};
        }
        const float scale = renderSize / std::max(bounds.size().x, bounds.size().y);
        preview.scene().setViewScale(scale);
        preview.scene().update();
        const QSize size = QSize{qRound(bounds.size().x * scale), qRound(bounds.size().y * scale)}.expandedTo({1, 1});
        QOpenGLFramebufferObject framebuffer{size, QOpenGLFramebufferObject::CombinedDepthStencil};
        framebuffer.bind();
        context.functions()->glClearColor(0, 0, 0, 0);
        context.functions()->glClear(GL_COLOR_BUFFER_BIT);
        gl::Renderer{}.draw(preview.scene().drawList(),
                            {Vec2{size.width(), size.height()}, scale, -bounds.low * scale});
        return renderTile(framebuffer.toImage());
    } catch (const std::exception&) {
        // The placeholder icon remains. The error is reported when the prefab is opened.
        return {};
    }
}

} // namespace easel::editor
