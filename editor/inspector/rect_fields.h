#pragma once

#include <QWidget>

#include "inspector/property_editor.h"

class QGridLayout;

namespace easel::editor {

class AnchorPresetButton;
class ScrubLabel;

/// The top rows of the RectTransform section, as in Unity: the anchor presets, and fields labeled Pos X and Width if
/// the min and max anchors are equal, or Left and Right if they differ.
class RectFields final : public QWidget {
    Q_OBJECT

public:
    explicit RectFields(DocumentTab& tab);

    /// Call this before the first `refresh` and whenever the selection changes.
    void setTargets(std::span<const ObjectRef> transforms);
    void refresh();

private:
    /// Identifies a field. `isSecondRow` is true for the size, or for the right or bottom inset.
    struct FieldId {
        Axis axis;
        bool isSecondRow;
    };
    struct Cell {
        ScrubLabel* label;
        NumberField* field;
        const Targets* targets;
    };

    void addCell(QGridLayout& grid, int row, int column, const QString& name, NumberField* field,
                 const Targets& targets);
    NumberField* createField(FieldId fieldId);
    NumberField* createDepthField();
    QString getUndoDescription() const;
    /// Returns the RectTransform of the selected node at `index`, with driven values applied.
    RectTransform getEffectiveRect(std::size_t index) const;

    DocumentTab& tab_;
    std::vector<DocumentNodeId> nodes_;
    Targets positionTargets_;
    Targets sizeTargets_;
    Targets depthTargets_;
    /// For each axis, true if the min and max anchors of the last selected node differ.
    std::array<bool, 2> stretched_{};
    AnchorPresetButton* presetButton_;
    /// The order is X, Y, width, height, Z.
    std::vector<Cell> cells_;
};

} // namespace easel::editor
