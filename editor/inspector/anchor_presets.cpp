#include "inspector/anchor_presets.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>

#include "document/edit/anchoring.h"
#include "theme/theme.h"
#include "widgets/popup.h"

namespace easel::editor {
namespace {

using enum AnchorPreset;

/// The first column and the first row are headers, whose cells set only one axis.
constexpr std::array kColumnPresets{Custom, Low, Center, High, Stretch};
constexpr std::array kRowPresets{Custom, High, Center, Low, Stretch};
constexpr int kPresetCellSize = 48;
constexpr QPoint kGridOrigin{62, 76};

QString getPresetName(AnchorPreset preset, Axis axis) {
    switch (preset) {
    case Low: return axis == AxisX ? AnchorPresetButton::tr("left") : AnchorPresetButton::tr("bottom");
    case Center: return axis == AxisX ? AnchorPresetButton::tr("center") : AnchorPresetButton::tr("middle");
    case High: return axis == AxisX ? AnchorPresetButton::tr("right") : AnchorPresetButton::tr("top");
    case Stretch: return AnchorPresetButton::tr("stretch");
    default: return AnchorPresetButton::tr("custom");
    }
}

/// Returns the selection's presets, with `Custom` on each axis where the selected nodes differ.
AnchorPresets computeSelectionPresets(const DocumentTab& tab) {
    const auto computeNodePresets = [&](DocumentNodeId node) {
        return findAnchorPresets(tab.document().node(node).rect);
    };
    AnchorPresets commonPresets = tab.selection().empty() ? AnchorPresets{} : computeNodePresets(tab.activeNode());
    for (const DocumentNodeId node : tab.selection()) {
        for (const Axis axis : kAxes) {
            commonPresets[axis] = computeNodePresets(node)[axis] == commonPresets[axis] ? commonPresets[axis] : Custom;
        }
    }
    return commonPresets;
}

/// Paints a preset icon: a parent, a child and the anchors. Shift in `modifiers` adds the pivot, and Alt moves the
/// child.
void paintPreset(QPainter& painter, const QRectF& parentRect, AnchorPresets presets, Qt::KeyboardModifiers modifiers) {
    const auto mapToParentRect = [&](Vec2 fraction) {
        return QPointF{parentRect.left() + fraction.x * parentRect.width(),
                       parentRect.bottom() - fraction.y * parentRect.height()};
    };
    Box childRect{Vec2{0.27F}, Vec2{0.73F}};
    Vec2 pivot{0.5F};
    for (const Axis axis : kAxes) {
        const Vec2 anchors = getPresetAnchors(presets[axis]);
        pivot[axis] = (anchors.x + anchors.y) / 2;
        if (modifiers.testFlag(Qt::AltModifier)) {
            childRect.low[axis] = anchors.x * 0.54F;
            childRect.high[axis] = 0.46F + anchors.y * 0.54F;
        }
    }
    painter.setPen(getTheme().dimText);
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(parentRect);
    painter.setPen(Qt::NoPen);
    painter.setBrush(applyAlpha(getTheme().dimText, 110));
    painter.drawRoundedRect(
        QRectF{mapToParentRect(childRect.low), mapToParentRect(childRect.high)}.normalized(), 1.5, 1.5);

    for (const Axis axis : kAxes) {
        const auto mapAxisPoint = [&](float mainFraction, float crossFraction) {
            return mapToParentRect(
                axis == AxisX ? Vec2{mainFraction, crossFraction} : Vec2{crossFraction, mainFraction});
        };
        if (presets[axis] == Stretch) {
            painter.setPen({getTheme().accent, 1.4});
            painter.drawLine(mapAxisPoint(0.06F, 0.5F), mapAxisPoint(0.94F, 0.5F));
            for (const auto& [arrowTip, arrowBase] : {std::pair{0.06F, 0.17F}, {0.94F, 0.83F}}) {
                painter.drawPolyline(QPolygonF{
                    {mapAxisPoint(arrowBase, 0.4F), mapAxisPoint(arrowTip, 0.5F), mapAxisPoint(arrowBase, 0.6F)}});
            }
        } else if (presets[axis] != Custom) {
            painter.setPen({colors::kAxisX, 1.4});
            painter.drawLine(mapAxisPoint(pivot[axis], 0), mapAxisPoint(pivot[axis], 1));
        }
    }
    painter.setPen(Qt::NoPen);
    if (presets[AxisX] != Custom && presets[AxisY] != Custom) {
        painter.setBrush(colors::kOrange);
        const Vec2 anchorsX = getPresetAnchors(presets[AxisX]);
        const Vec2 anchorsY = getPresetAnchors(presets[AxisY]);
        for (const Vec2 corner : Box{{anchorsX.x, anchorsY.x}, {anchorsX.y, anchorsY.y}}.getCorners()) {
            painter.drawEllipse(mapToParentRect(corner), 2.2, 2.2);
        }
    }
    if (modifiers.testFlag(Qt::ShiftModifier)) {
        painter.setPen({getTheme().text, 1.2});
        painter.setBrush(getTheme().accent);
        painter.drawEllipse(mapToParentRect(childRect.normalizedToPoint(pivot)), 3, 3);
    }
}

class PresetGrid final : public Popup {
public:
    PresetGrid(QWidget& owner, DocumentTab& tab)
        : Popup(owner), tab_(tab), modifiers_(QGuiApplication::keyboardModifiers()) {
        setObjectName("anchorPresets");
        setAccessibleName(AnchorPresetButton::tr("Anchor presets"));
        setFixedSize(kGridOrigin.x() + 5 * kPresetCellSize + 10, kGridOrigin.y() + 5 * kPresetCellSize + 10);
        setMouseTracking(true);
        const AnchorPresets currentPresets = computeSelectionPresets(tab);
        const auto findPresetIndex = [](const auto& presets, AnchorPreset preset) {
            return static_cast<int>(std::ranges::find(presets, preset) - presets.begin());
        };
        currentCell_ = {findPresetIndex(kColumnPresets, currentPresets[AxisX]),
                        findPresetIndex(kRowPresets, currentPresets[AxisY])};
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        Popup::paintEvent(event);
        QPainter painter{this};
        painter.setRenderHint(QPainter::Antialiasing);
        paintHeading(painter);
        for (int cellIndex = 1; cellIndex < 25; ++cellIndex) {
            const QPoint cell{cellIndex % 5, cellIndex / 5};
            const QRectF cellRect{kGridOrigin + cell * kPresetCellSize, QSizeF{kPresetCellSize, kPresetCellSize}};
            const bool isCurrent = getCellPresets(cell) == computeSelectionPresets(tab_);
            painter.setPen(Qt::NoPen);
            painter.setBrush(
                isCurrent ? getTheme().selection : (cell == currentCell_ ? getTheme().hover : QColor{Qt::transparent}));
            painter.drawRoundedRect(cellRect.adjusted(1, 1, -1, -1), 5, 5);
            painter.setOpacity(cell.x() == 0 || cell.y() == 0 ? 0.6 : 1);
            paintPreset(painter, cellRect.adjusted(8.5, 8.5, -9.5, -9.5), getCellPresets(cell), modifiers_);
            painter.setOpacity(1);
        }
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        currentCell_ = findCell(event->pos()).value_or(currentCell_);
        modifiers_ = event->modifiers();
        update();
    }

    void mousePressEvent(QMouseEvent* event) override {
        if (const std::optional<QPoint> cell = findCell(event->pos())) {
            applyPreset(*cell, event->modifiers());
        } else {
            Popup::mousePressEvent(event);
        }
    }

    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override { close(); }
    void keyReleaseEvent(QKeyEvent* event) override { updateModifiers(*event); }

    void keyPressEvent(QKeyEvent* event) override {
        static const std::map<int, QPoint> keyOffsets{
            {Qt::Key_Left, {-1, 0}},
            {Qt::Key_Right, {1, 0}},
            {Qt::Key_Up, {0, -1}},
            {Qt::Key_Down, {0, 1}},
            {Qt::Key_Space, {}}};
        updateModifiers(*event);
        if (const auto offsetIt = keyOffsets.find(event->key()); offsetIt != keyOffsets.end()) {
            const QPoint targetCell = currentCell_ + offsetIt->second;
            applyPreset({std::clamp(targetCell.x(), 1, 4), std::clamp(targetCell.y(), 1, 4)}, event->modifiers());
        } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
            close();
        } else {
            Popup::keyPressEvent(event);
        }
    }

private:
    static AnchorPresets getCellPresets(QPoint cell) {
        return {kColumnPresets[static_cast<std::size_t>(cell.x())], kRowPresets[static_cast<std::size_t>(cell.y())]};
    }

    static std::optional<QPoint> findCell(QPoint position) {
        const QPoint gridPosition = position - kGridOrigin;
        return QRect{0, 0, 5 * kPresetCellSize, 5 * kPresetCellSize}.contains(gridPosition)
                   ? std::optional{QPoint{gridPosition.x() / kPresetCellSize, gridPosition.y() / kPresetCellSize}}
                   : std::nullopt;
    }

    void paintHeading(QPainter& painter) const {
        QFont boldFont = font();
        boldFont.setWeight(QFont::DemiBold);
        painter.setFont(boldFont);
        painter.setPen(getTheme().text);
        painter.drawText(12, 22, accessibleName());
        painter.setFont(font());
        painter.setPen(modifiers_.testFlag(Qt::ShiftModifier) ? getTheme().prefabText : getTheme().dimText);
        painter.drawText(12, 42, AnchorPresetButton::tr("Shift: also set pivot"));
        painter.setPen(modifiers_.testFlag(Qt::AltModifier) ? getTheme().prefabText : getTheme().dimText);
        painter.drawText(width() / 2, 42, AnchorPresetButton::tr("Alt: also set position"));
        painter.setPen(getTheme().label);
        for (int cellIndex = 1; cellIndex < 5; ++cellIndex) {
            painter.drawText(
                QRect{kGridOrigin.x() + cellIndex * kPresetCellSize, kGridOrigin.y() - 16, kPresetCellSize, 16},
                Qt::AlignCenter, getPresetName(getCellPresets({cellIndex, 0})[AxisX], AxisX));
            painter.drawText(
                QRect{0, kGridOrigin.y() + cellIndex * kPresetCellSize, kGridOrigin.x() - 2, kPresetCellSize},
                Qt::AlignRight | Qt::AlignVCenter, getPresetName(getCellPresets({0, cellIndex})[AxisY], AxisY));
        }
    }

    void updateModifiers(const QKeyEvent& event) {
        if (event.key() == Qt::Key_Shift || event.key() == Qt::Key_Alt) {
            modifiers_.setFlag(event.key() == Qt::Key_Shift ? Qt::ShiftModifier : Qt::AltModifier,
                               event.type() == QEvent::KeyPress);
            update();
        }
    }

    void applyPreset(QPoint cell, Qt::KeyboardModifiers modifiers) {
        currentCell_ = cell;
        Command command;
        for (const DocumentNodeId node : tab_.selection()) {
            command.append(
                applyAnchorPresets(tab_.getPreview(), node, getCellPresets(cell), modifiers.testFlag(Qt::ShiftModifier),
                                   modifiers.testFlag(Qt::AltModifier)));
        }
        tab_.applyEdit(AnchorPresetButton::tr("Set Anchors of %1").arg(tab_.getNodeName(tab_.selection())),
                       std::move(command));
        update();
    }

    DocumentTab& tab_;
    Qt::KeyboardModifiers modifiers_;
    QPoint currentCell_;
};

} // namespace

AnchorPresetButton::AnchorPresetButton(DocumentTab& tab) : tab_(tab) {
    setObjectName("RectTransform.presets");
    setAccessibleName(tr("Anchor presets"));
    setToolTip(tr("Anchor presets: how the rectangle is anchored to its parent"));
    setProperty("role", "field");
    setFocusPolicy(Qt::StrongFocus);
    setFixedSize(96, 86);
    connect(this, &QToolButton::clicked, this, [this] { (new PresetGrid{*this, tab_})->open(); });
}

void AnchorPresetButton::paintEvent(QPaintEvent* event) {
    QToolButton::paintEvent(event);
    QPainter painter{this};
    painter.setRenderHint(QPainter::Antialiasing);
    const AnchorPresets presets = isEnabled() ? computeSelectionPresets(tab_) : AnchorPresets{};
    paintPreset(painter, {width() / 2.0 - 23.5, 11.5, 46, 46}, presets, {});
    QFont smallFont = font();
    smallFont.setPixelSize(11);
    painter.setFont(smallFont);
    painter.setPen(getTheme().dimText);
    const QString name =
        presets[AxisX] == presets[AxisY] && (presets[AxisX] == Custom || presets[AxisX] == Stretch)
            ? getPresetName(presets[AxisX], AxisX)
            : tr("%1, %2").arg(getPresetName(presets[AxisY], AxisY), getPresetName(presets[AxisX], AxisX));
    painter.drawText(rect().adjusted(0, 62, 0, -4), Qt::AlignCenter, isEnabled() ? name : tr("driven"));
}

} // namespace easel::editor
