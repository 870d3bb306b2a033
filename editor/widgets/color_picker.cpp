#include "widgets/color_picker.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QRegularExpression>
#include <QSettings>
#include <QToolButton>
#include <QVBoxLayout>

#include "runtime/text/rich_text.h"
#include "theme/theme.h"

namespace easel::editor {
namespace {

constexpr int kPickerWidth = 224;
constexpr qsizetype kMaxRecentColors = 9;

QColor convertToHsv(const QColor& color, float fallbackHue) {
    return QColor::fromHsvF(
        color.hsvHueF() < 0 ? fallbackHue : color.hsvHueF(), color.hsvSaturationF(), color.valueF(), color.alphaF());
}

} // namespace

QString formatHexColor(const QColor& color) {
    return (color.name() + (color.alpha() < 255 ? color.name(QColor::HexArgb).mid(1, 2) : QString{})).toUpper();
}

QColor parseTypedColor(QString text, int defaultAlpha) {
    text = text.trimmed();
    const QString digits = text.startsWith('#') ? text.mid(1) : text;
    if (const std::optional<Vec4> parts = parseColor("#" + digits.toStdString())) {
        const Color32 color = Color32::fromFloats(*parts);
        return {color.r, color.g, color.b, digits.size() % 4 == 0 ? color.a : defaultAlpha};
    }
    const QColor color{text};
    return color.isValid() ? applyAlpha(color, color.alpha() == 0 ? 0 : defaultAlpha) : color;
}

QBrush createCheckerboardBrush() {
    QImage tile{10, 10, QImage::Format_RGB32};
    tile.fill(QColor{0xc8, 0xcb, 0xd2});
    QPainter painter{&tile};
    painter.fillRect(0, 0, 5, 5, QColor{0x8d, 0x92, 0x9c});
    painter.fillRect(5, 5, 5, 5, QColor{0x8d, 0x92, 0x9c});
    painter.end();
    return QBrush{tile};
}

/// A gradient square that edits two color channels, or a strip that edits one. The arrow keys move its handle.
class ColorPicker::GradientArea final : public QWidget {
public:
    enum Kind : std::uint8_t { SaturationValue, Hue, Alpha };

    GradientArea(ColorPicker& picker, Kind kind, const QString& name) : picker_(picker), kind_(kind) {
        setFixedSize(kPickerWidth, kind == SaturationValue ? 150 : 14);
        setFocusPolicy(Qt::StrongFocus);
        setAccessibleName(name);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter{this};
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        const auto paintLayer = [&](const QBrush& brush) {
            painter.setBrush(brush);
            painter.drawRoundedRect(rect(), 6, 6);
        };
        const auto createGradient = [](QPointF end, const QColor& startColor, const QColor& endColor) {
            QLinearGradient linearGradient{{}, end};
            linearGradient.setStops({{0, startColor}, {1, endColor}});
            return linearGradient;
        };
        const QColor& color = picker_.color_;
        if (kind_ == SaturationValue) {
            paintLayer(createGradient({kPickerWidth, 0}, Qt::white, QColor::fromHsvF(color.hsvHueF(), 1, 1)));
            paintLayer(createGradient(QPoint{0, height()}, Qt::transparent, Qt::black));
        } else if (kind_ == Alpha) {
            paintLayer(createCheckerboardBrush());
            paintLayer(createGradient({kPickerWidth, 0}, applyAlpha(color, 0), applyAlpha(color, 255)));
        } else {
            QLinearGradient hueGradient{0, 0, kPickerWidth, 0};
            for (int stopIndex = 0; stopIndex <= 6; ++stopIndex) {
                hueGradient.setColorAt(stopIndex / 6.0, QColor::fromHsv(stopIndex * 60 % 360, 255, 255));
            }
            paintLayer(hueGradient);
        }
        const QPointF handleCenter{std::clamp(getHandlePosition().x() * width(), 7.0, width() - 7.0),
                                   std::clamp(getHandlePosition().y() * height(), 7.0, height() - 7.0)};
        painter.setBrush(Qt::NoBrush);
        painter.setPen({hasFocus() ? getTheme().accent : applyAlpha(Qt::black, 120), 4});
        painter.drawEllipse(handleCenter, 5, 5);
        painter.setPen({Qt::white, 2});
        painter.drawEllipse(handleCenter, 5, 5);
    }

    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override {
        setHandlePosition({event->position().x() / (width() - 1), event->position().y() / (height() - 1)});
    }

    void keyPressEvent(QKeyEvent* event) override {
        static const std::map<int, QPointF> keyOffsets{
            {Qt::Key_Left, {-0.01, 0}},
            {Qt::Key_Right, {0.01, 0}},
            {Qt::Key_Up, {0, -0.01}},
            {Qt::Key_Down, {0, 0.01}}};
        event->setAccepted(keyOffsets.contains(event->key()));
        if (event->isAccepted()) {
            setHandlePosition(getHandlePosition() + keyOffsets.at(event->key()));
        }
    }

private:
    QPointF getHandlePosition() const {
        const QColor& color = picker_.color_;
        return kind_ == SaturationValue ? QPointF{color.hsvSaturationF(), 1 - color.valueF()}
                                        : QPointF{kind_ == Hue ? color.hsvHueF() : color.alphaF(), 0.5};
    }

    void setHandlePosition(QPointF position) {
        const float x = std::clamp<float>(position.x(), 0, 1);
        const float y = std::clamp<float>(position.y(), 0, 1);
        const QColor& color = picker_.color_;
        picker_.setColor(QColor::fromHsvF(
            kind_ == Hue ? std::min(x, 0.9999F) : color.hsvHueF(),
            kind_ == SaturationValue ? x : color.hsvSaturationF(), kind_ == SaturationValue ? 1 - y : color.valueF(),
            kind_ == Alpha ? x : color.alphaF()));
    }

    ColorPicker& picker_;
    Kind kind_;
};

ColorPicker::ColorPicker(QWidget& owner, const QColor& color)
    : Popup(owner), color_(convertToHsv(color, 0)), hexField_(new QLineEdit{formatHexColor(color)}) {
    auto* layout = new QVBoxLayout{this};
    layout->setContentsMargins(10, 10, 10, 10);
    layout->setSpacing(9);
    layout->addWidget(new GradientArea{*this, GradientArea::SaturationValue, tr("Saturation and value")});
    layout->addWidget(new GradientArea{*this, GradientArea::Hue, tr("Hue")});
    layout->addWidget(new GradientArea{*this, GradientArea::Alpha, tr("Alpha")});
    layout->addWidget(hexField_);
    hexField_->setAccessibleName(tr("Hex"));
    connect(hexField_, &QLineEdit::textEdited, this, [this](const QString& text) {
        if (const QColor parsedColor = parseTypedColor(text, color_.alpha()); parsedColor.isValid()) {
            setColor(convertToHsv(parsedColor, color_.hsvHueF()));
        }
    });

    auto* recentLayout = new QHBoxLayout;
    recentLayout->setSpacing(5);
    for (const QString& hex : QSettings{}.value("recentColors").toStringList()) {
        const QColor recentColor = parseTypedColor(hex, 255);
        auto* button = new QToolButton;
        button->setFixedSize(20, 20);
        button->setStyleSheet(QString{"background: %1; border: 1px solid %2"}.arg(
            recentColor.name(QColor::HexArgb), getTheme().border.name()));
        button->setToolTip(hex);
        button->setAccessibleName(hex);
        connect(button, &QToolButton::clicked, this,
                [this, recentColor] { setColor(convertToHsv(recentColor, color_.hsvHueF())); });
        recentLayout->addWidget(button);
    }
    recentLayout->addStretch();
    layout->addLayout(recentLayout);
    hexField_->selectAll();
    hexField_->setFocus();
}

ColorPicker::~ColorPicker() {
    if (changed_) {
        QStringList recentColors = QSettings{}.value("recentColors").toStringList();
        recentColors.removeAll(formatHexColor(color_));
        recentColors.prepend(formatHexColor(color_));
        QSettings{}.setValue("recentColors", recentColors.mid(0, kMaxRecentColors));
    }
}

void ColorPicker::setColor(const QColor& color) {
    color_ = color;
    changed_ = true;
    if (!hexField_->hasFocus() || !hexField_->isModified()) {
        hexField_->setText(formatHexColor(color));
    }
    update();
    Q_EMIT colorChanged(color);
}

void ColorPicker::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        changed_ = false;
        Q_EMIT canceled();
    }
    if (event->key() == Qt::Key_Escape || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        close();
    }
}

} // namespace easel::editor
