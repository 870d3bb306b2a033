#include "inspector/rect_fields.h"

#include <QGridLayout>

#include "document/edit/anchoring.h"
#include "inspector/anchor_presets.h"
#include "inspector/component_edits.h"
#include "inspector/number_field.h"

namespace easel::editor {
namespace {

using R = RectTransform;

/// Returns the index of the inset on `axis` that a field displays. Left and Top are in the first row.
int getInsetIndex(Axis axis, bool isSecondRow) { return (axis == AxisX) == isSecondRow ? 1 : 0; }

} // namespace

RectFields::RectFields(DocumentTab& tab) : tab_(tab), presetButton_(new AnchorPresetButton{tab}) {
    auto* grid = new QGridLayout{this};
    grid->setContentsMargins(0, 0, 0, 4);
    grid->setHorizontalSpacing(6);
    grid->setVerticalSpacing(2);
    grid->addWidget(presetButton_, 0, 0, 4, 1, Qt::AlignLeft | Qt::AlignBottom);
    grid->setColumnMinimumWidth(0, kLabelWidth - 2);
    addCell(*grid, 0, 1, "x", createField({AxisX, false}), positionTargets_);
    addCell(*grid, 0, 2, "y", createField({AxisY, false}), positionTargets_);
    addCell(*grid, 2, 1, "width", createField({AxisX, true}), sizeTargets_);
    addCell(*grid, 2, 2, "height", createField({AxisY, true}), sizeTargets_);
    addCell(*grid, 0, 3, "z", createDepthField(), depthTargets_);

    auto* rawModeButton = new QToolButton;
    rawModeButton->setObjectName("RectTransform.raw");
    rawModeButton->setText(tr("Raw"));
    rawModeButton->setAccessibleName(tr("Raw edit mode"));
    rawModeButton->setToolTip(tr("Raw edit mode: changing an anchor or the pivot moves the rectangle"));
    rawModeButton->setProperty("role", "chip");
    rawModeButton->setCheckable(true);
    rawModeButton->setChecked(getRawEditMode());
    rawModeButton->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(rawModeButton, &QToolButton::toggled, this, [](bool checked) { getRawEditMode() = checked; });
    grid->addWidget(rawModeButton, 3, 3);
}

void RectFields::addCell(QGridLayout& grid, int row, int column, const QString& name, NumberField* field,
                         const Targets& targets) {
    const Cell cell{new ScrubLabel{{}}, field, &targets};
    field->setObjectName("RectTransform." + name);
    cell.label->setObjectName(field->objectName() + ".label");
    cell.label->setField(field);
    cell.label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    installPropertyMenu(*cell.label, tab_, targets);
    grid.addWidget(cell.label, row, column);
    grid.addWidget(field, row + 1, column);
    grid.setColumnStretch(column, column == 3 ? 3 : 4);
    cells_.push_back(cell);
}

void RectFields::setTargets(std::span<const ObjectRef> transforms) {
    nodes_ = tab_.selection();
    positionTargets_ = createTargets(transforms, getMemberProperty<&R::anchoredPosition>());
    sizeTargets_ = createTargets(transforms, getMemberProperty<&R::sizeDelta>());
    depthTargets_ = createTargets(transforms, getMemberProperty<&R::localPosition>());
}

RectTransform RectFields::getEffectiveRect(std::size_t index) const {
    R rect = tab_.document().node(nodes_[index]).rect;
    for (const Property* property : R::staticType().properties()) {
        property->write(rect, getEffectiveValue(tab_, {nodes_[index], PropertyRef::kNoComponent, property}));
    }
    return rect;
}

QString RectFields::getUndoDescription() const { return tr("Place %1").arg(tab_.getNodeName(nodes_)); }

NumberField* RectFields::createField(FieldId fieldId) {
    const Axis axis = fieldId.axis;
    const bool isSecondRow = fieldId.isSecondRow;
    const Targets& targets = isSecondRow ? sizeTargets_ : positionTargets_;
    const auto readValue = [=, this, &targets](std::size_t index) {
        return stretched_[axis] ? computeInsets(getEffectiveRect(index), axis)[getInsetIndex(axis, isSecondRow)]
                                : std::get<Vec2>(getEffectiveValue(tab_, targets[index]))[axis];
    };
    const auto isLocked = [=, this, &targets](std::size_t index) {
        return isDriven(tab_, targets[index], toPartMask(axis));
    };
    const auto writeValue = [=, this, &targets](std::size_t index, double number) {
        const R& originalRect = tab_.document().node(nodes_[index]).rect;
        if (stretched_[axis]) {
            Vec2 insets = computeInsets(getEffectiveRect(index), axis);
            insets[getInsetIndex(axis, isSecondRow)] = static_cast<float>(number);
            return placeNode(tab_.getPreview(), nodes_[index], originalRect, withInsets(originalRect, axis, insets));
        }
        Vec2 value = isSecondRow ? originalRect.sizeDelta : originalRect.anchoredPosition;
        value[axis] = static_cast<float>(number);
        return Command{}.setValue(targets[index], value);
    };
    return new NumberField{
        tab_, {targets, [this] { return getUndoDescription(); }, readValue, isLocked, writeValue}, {}};
}

NumberField* RectFields::createDepthField() {
    return new NumberField{
        tab_,
        {depthTargets_, [this] { return getUndoDescription(); },
         [this](std::size_t index) { return getValuePart(getEffectiveValue(tab_, depthTargets_[index]), 2); },
         [this](std::size_t index) { return isDriven(tab_, depthTargets_[index], toPartMask(2)); },
         [this](std::size_t index, double depth) {
             Value position = tab_.document().getValue(depthTargets_[index]);
             setValuePart(position, 2, depth);
             return Command{}.setValue(depthTargets_[index], position);
         }},
        {}};
}

void RectFields::refresh() {
    const R lastRect = getEffectiveRect(nodes_.size() - 1);
    stretched_ = {lastRect.anchorMin.x != lastRect.anchorMax.x, lastRect.anchorMin.y != lastRect.anchorMax.y};
    const std::array labels{
        stretched_[AxisX] ? tr("Left") : tr("Pos X"), stretched_[AxisY] ? tr("Top") : tr("Pos Y"),
        stretched_[AxisX] ? tr("Right") : tr("Width"), stretched_[AxisY] ? tr("Bottom") : tr("Height"), tr("Pos Z")};
    for (std::size_t index = 0; index < cells_.size(); ++index) {
        const Cell& cell = cells_[index];
        cell.label->setText(labels[index]);
        cell.label->setOverridden(isAnyOverridden(tab_, *cell.targets));
        cell.field->setAccessibleName(labels[index]);
        cell.field->refresh();
    }
    presetButton_->setEnabled(!isDriven(tab_, makePropertyRef<&R::anchorMin>(nodes_.back())));
    presetButton_->update();
}

} // namespace easel::editor
