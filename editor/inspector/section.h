#pragma once

#include <QFrame>

#include "inspector/property_editor.h"

class QGridLayout;
class QHBoxLayout;

namespace easel::editor {

class ScrubLabel;

/// A collapsible group of rows with a title. The expansion state is stored per title.
class Section : public QFrame {
    Q_OBJECT

public:
    Section(const QString& title, const QIcon& titleIcon, bool initiallyExpanded = true);

    /// Binds the section to other objects of the same type. Call `refresh` afterward.
    virtual void setTargets(const std::vector<ObjectRef>& /*objects*/) {}
    virtual void refresh() = 0;

protected:
    QHBoxLayout& headerLayout() const { return *headerLayout_; }
    QGridLayout& gridLayout() const { return *gridLayout_; }
    /// Starts a new row with a word-wrapped label.
    ScrubLabel* addLabel(const QString& text);
    /// Adds a row in which `widget` spans both columns.
    void addFullWidthRow(QWidget* widget);
    void addHint(const QString& text);

private:
    QHBoxLayout* headerLayout_;
    QGridLayout* gridLayout_;
};

/// Creates the section for `objects`: the same component, or the transform, of each selected node.
Section* createObjectSection(DocumentTab& tab, std::vector<ObjectRef> objects);
/// Creates the section that displays the selected node's min, preferred and flexible layout sizes.
Section* createLayoutSizesSection(DocumentTab& tab);

} // namespace easel::editor
