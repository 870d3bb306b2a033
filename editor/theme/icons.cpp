#include "theme/icons.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

#include "runtime/component_registry.h"

namespace easel::editor {
namespace {

class ThemedIconEngine final : public QIconEngine {
public:
    ThemedIconEngine(QString name, QColor Theme::* color) : name_(std::move(name)), color_(color) {}

    QIconEngine* clone() const override { return new ThemedIconEngine{name_, color_}; }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const bool isHighlighted = color_ == &Theme::label && (mode == QIcon::Selected || state == QIcon::On);
        const QColor color = isHighlighted ? getTheme().text : getTheme().*color_;
        const double opacity = mode == QIcon::Disabled ? 0.35 : 1;
        const QString cacheKey = QString{"%1 %2 %3 %4"}.arg(name_, color.name()).arg(size.width()).arg(opacity);
        QPixmap iconPixmap;
        if (!size.isEmpty() && !QPixmapCache::find(cacheKey, &iconPixmap)) {
            QFile file{":/icons/" + name_ + ".svg"};
            file.open(QIODevice::ReadOnly);
            const int sideLength = std::min(size.width(), size.height());
            iconPixmap = QPixmap{sideLength, sideLength};
            iconPixmap.fill(Qt::transparent);
            QPainter painter{&iconPixmap};
            painter.setOpacity(opacity);
            // `QLineEdit` draws its icons at a fixed size that is too large for the search icon.
            const double margin = name_ == "search" ? sideLength / 8.0 : 0;
            QSvgRenderer{file.readAll().replace("currentColor", color.name().toLatin1())}.render(
                &painter, QRectF{iconPixmap.rect()}.adjusted(margin, margin, -margin, -margin));
            painter.end();
            QPixmapCache::insert(cacheKey, iconPixmap);
        }
        return iconPixmap;
    }

private:
    QString name_;
    QColor Theme::* color_;
};

} // namespace

QIcon getIcon(const QString& name, QColor Theme::* color) { return QIcon{new ThemedIconEngine{name, color}}; }

QIcon getComponentIcon(std::string_view componentName) {
    const ObjectType* type = componentName == RectTransform::staticType().name() ? &RectTransform::staticType()
                                                                                 : findComponentType(componentName);
    if (type != nullptr && !type->traits().iconName.empty()) {
        return getIcon(QString::fromUtf8(type->traits().iconName));
    }
    // These two have no type of their own.
    if (componentName == "Transform") {
        return getIcon("arrows-move");
    }
    return getIcon(componentName == "CanvasRenderer" ? "square" : "braces");
}

} // namespace easel::editor
