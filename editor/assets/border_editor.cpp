#include "assets/border_editor.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>
#include <qdrawutil.h>

#include "assets/asset_library.h"
#include "assets/thumbnails.h"
#include "document/edit/asset_edits.h"
#include "runtime/graphics/image.h"
#include "theme/theme.h"

namespace easel::editor {
namespace {

struct BorderTranslations {
    Q_DECLARE_TR_FUNCTIONS(BorderEditor)
};

/// The spin boxes for the left, bottom, right and top borders, in the order of `Sprite::border`.
using BorderSpinBoxes = std::array<QSpinBox*, 4>;

/// Displays the sprite with a draggable line for each border, next to stretched previews of it.
class SliceView final : public QWidget {
public:
    SliceView(const QImage& image, const BorderSpinBoxes& spinBoxes)
        : pixmap_(QPixmap::fromImage(image)), spinBoxes_(spinBoxes) {
        setObjectName("slices");
        setAccessibleName(BorderTranslations::tr("The sprite and its border"));
        setFixedSize(2 * kPaneSize + 12, kPaneSize);
        setMouseTracking(true);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter{this};
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(getTheme().screenBackground);
        for (const int left : {0, kPaneSize + 12}) {
            painter.drawRoundedRect(left, 0, kPaneSize, kPaneSize, 6, 6);
        }
        painter.setRenderHint(QPainter::SmoothPixmapTransform, computeZoom() < 3);
        painter.drawPixmap(computeSpriteRect(), pixmap_, pixmap_.rect());
        for (std::size_t side = 0; side < spinBoxes_.size(); ++side) {
            painter.setPen({colors::kAxisY, activeSide_ == side ? 2.0 : 1.0});
            painter.drawLine(computeBorderLine(side));
            painter.setBrush(Qt::white);
            painter.drawEllipse(computeBorderLine(side).p1(), 3.5, 3.5);
        }

        // A large sprite is scaled down so that the previews have space to stretch it.
        const double scale = std::min(1.0, 110.0 / std::max(pixmap_.width(), pixmap_.height()));
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        const QMargins sourceMargins{
            spinBoxes_[0]->value(), spinBoxes_[3]->value(), spinBoxes_[2]->value(), spinBoxes_[1]->value()};
        for (const QRect previewRect : {QRect{16, 16, kPaneSize - 32, 116},
                                        {16, 146, 116, kPaneSize - 162},
                                        {146, 146, kPaneSize - 162, kPaneSize - 162}}) {
            qDrawBorderPixmap(&painter, previewRect.translated(kPaneSize + 12, 0), sourceMargins * scale, pixmap_,
                              pixmap_.rect(), sourceMargins);
        }
    }

    void mousePressEvent(QMouseEvent* event) override { activeSide_ = findSide(event->position()); }

    void mouseMoveEvent(QMouseEvent* event) override {
        if (event->buttons() == Qt::NoButton) {
            activeSide_ = findSide(event->position());
            setCursor(!activeSide_ ? Qt::ArrowCursor : (*activeSide_ % 2 == 0 ? Qt::SplitHCursor : Qt::SplitVCursor));
            update();
        } else if (activeSide_) {
            const QRectF rect = computeSpriteRect();
            const QPointF position = event->position();
            const std::array borderWidths{position.x() - rect.left(), rect.bottom() - position.y(),
                                          rect.right() - position.x(), position.y() - rect.top()};
            spinBoxes_[*activeSide_]->setValue(qRound(borderWidths[*activeSide_] / computeZoom()));
        }
    }

private:
    static constexpr int kPaneSize = 320;

    double computeZoom() const { return (kPaneSize - 64.0) / std::max(pixmap_.width(), pixmap_.height()); }

    QRectF computeSpriteRect() const {
        const QSizeF size = QSizeF{pixmap_.size()} * computeZoom();
        return {QPointF{kPaneSize - size.width(), kPaneSize - size.height()} / 2, size};
    }

    /// Lines of opposite sides start at opposite ends, so that their handles stay separate when the lines coincide.
    QLineF computeBorderLine(std::size_t side) const {
        const QRectF rect = computeSpriteRect();
        const double borderWidth = spinBoxes_[side]->value() * computeZoom();
        const QRectF lineBounds = rect.adjusted(-14, -14, 14, 14);
        const std::array lines{
            QLineF{rect.left() + borderWidth, lineBounds.top(), rect.left() + borderWidth, lineBounds.bottom()},
            QLineF{lineBounds.left(), rect.bottom() - borderWidth, lineBounds.right(), rect.bottom() - borderWidth},
            QLineF{rect.right() - borderWidth, lineBounds.bottom(), rect.right() - borderWidth, lineBounds.top()},
            QLineF{lineBounds.right(), rect.top() + borderWidth, lineBounds.left(), rect.top() + borderWidth}};
        return lines[side];
    }

    std::optional<std::size_t> findSide(QPointF point) const {
        const auto computeDistance = [&](std::size_t side) {
            const QPointF offset = point - computeBorderLine(side).p1();
            return std::abs(side % 2 == 0 ? offset.x() : offset.y()) + offset.manhattanLength() / 1000;
        };
        const std::size_t nearestSide = std::ranges::min(std::array<std::size_t, 4>{0, 1, 2, 3}, {}, computeDistance);
        return computeDistance(nearestSide) <= 7 && point.x() < kPaneSize ? std::optional{nearestSide} : std::nullopt;
    }

    QPixmap pixmap_;
    BorderSpinBoxes spinBoxes_;
    std::optional<std::size_t> activeSide_;
};

/// Undoes a change of a sprite's border import setting. The change is already applied when this command is pushed.

void applyBorder(DocumentTab& tab, const AssetPtr& sprite, Vec4 border) {
    const Document& document = tab.document();
    std::vector<PropertyRef> spriteProperties;
    for (const DocumentNodeId node : tab.selection()) {
        for (Slot slot = 0; slot < document.node(node).getEndSlot(); ++slot) {
            const auto* image = dynamic_cast<const Image*>(document.node(node).getComponent(slot).values.get());
            if (image != nullptr && image->sprite && image->sprite->name == sprite->name) {
                spriteProperties.push_back({node, slot, &getMemberProperty<&Image::sprite>()});
            }
        }
    }
    tab.applyEdit(BorderTranslations::tr("Slice %1").arg(getShortAssetName(toQString(sprite->name))),
                  changeSpriteBorder(document, sprite, border, spriteProperties));
}

} // namespace

bool hasEditableBorder(const Asset& asset) { return !asset.missing && !isBuiltin(asset); }

void openBorderEditor(DocumentTab& tab, const AssetPtr& asset, QWidget& window) {
    const auto sprite = std::static_pointer_cast<const Sprite>(asset);
    auto* dialog = new QDialog{&window};
    dialog->setObjectName("borderEditor");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(
        BorderTranslations::tr("Nine-Slice Border of %1").arg(getShortAssetName(toQString(sprite->name))));

    const BorderSpinBoxes spinBoxes{new QSpinBox, new QSpinBox, new QSpinBox, new QSpinBox};
    auto* view = new SliceView{extractSpriteImage(*sprite), spinBoxes};
    auto* rowLayout = new QHBoxLayout;
    const std::array sideNames{BorderTranslations::tr("Left"), BorderTranslations::tr("Bottom"),
                               BorderTranslations::tr("Right"), BorderTranslations::tr("Top")};
    for (const int side : {0, 2, 3, 1}) {
        QSpinBox* spinBox = spinBoxes[static_cast<std::size_t>(side)];
        const int length = qRound(sprite->rect.size()[side % 2]);
        spinBox->setObjectName(QString{"border.%1"}.arg(side));
        spinBox->setAccessibleName(sideNames[static_cast<std::size_t>(side)]);
        spinBox->setButtonSymbols(QSpinBox::NoButtons);
        spinBox->setFixedWidth(52);
        spinBox->setRange(0, length - qRound(sprite->border[side ^ 2]));
        spinBox->setValue(qRound(sprite->border[side]));
        QObject::connect(spinBox, &QSpinBox::valueChanged, view, [=](int borderWidth) {
            spinBoxes[static_cast<std::size_t>(side ^ 2)]->setMaximum(length - borderWidth);
            view->update();
        });
        auto* label = new QLabel{spinBox->accessibleName()};
        label->setProperty("role", "label");
        rowLayout->addWidget(label);
        rowLayout->addWidget(spinBox);
        rowLayout->addSpacing(6);
    }
    auto* buttonBox = new QDialogButtonBox{QDialogButtonBox::Ok | QDialogButtonBox::Cancel};
    buttonBox->button(QDialogButtonBox::Ok)->setText(BorderTranslations::tr("Apply"));
    rowLayout->addWidget(buttonBox, 1);
    auto* hintLabel = new QLabel{
        BorderTranslations::tr("Drag the green lines. The corners keep their size; the edges and the middle stretch.")};
    hintLabel->setProperty("role", "hint");

    auto* layout = new QVBoxLayout{dialog};
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->setContentsMargins(16, 14, 16, 14);
    layout->setSpacing(12);
    layout->addWidget(hintLabel);
    layout->addWidget(view);
    layout->addLayout(rowLayout);
    QObject::connect(buttonBox, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttonBox, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, &tab, [&tab, sprite, spinBoxes] {
        const Vec4 border{spinBoxes[0]->value(), spinBoxes[1]->value(), spinBoxes[2]->value(), spinBoxes[3]->value()};
        if (border != sprite->border) {
            tab.runReportingErrors([&] { applyBorder(tab, sprite, border); });
        }
    });
    dialog->open();
}

} // namespace easel::editor
