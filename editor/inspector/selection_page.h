#pragma once

#include <QWidget>

#include "actions/action_id.h"
#include "session/document_tab.h"

class QHBoxLayout;
class QVBoxLayout;

namespace easel::editor {

class InstanceBar;
class PropertyEditor;
class Section;

/// Displays the name and the sections of a tab's selection. Creating styled widgets is slow, so each section type is
/// created once, cached, and hidden while no selected node needs it.
class SelectionPage final : public QWidget {
    Q_OBJECT

public:
    explicit SelectionPage(DocumentTab& tab);

    /// Updates the page from the selection and its values. Hides the page if the selection is empty.
    void refresh();
    /// Makes the next `refresh` rebuild the sections, whose raw fields may have changed.
    void invalidateSections() { descriptors_.clear(); }
    void clearFieldFocus();
    QWidget& addButton() const { return *addButton_; }

Q_SIGNALS:
    void addRequested();
    void commandRequested(easel::editor::ActionId id);

private:
    /// Describes one section: the same component, or the transform, of each selected node.
    struct SectionDescriptor {
        std::string name;
        /// The number of preceding components with the same `name` on the node.
        int occurrenceIndex = 0;
        std::vector<ObjectRef> objects;
        /// The section of an unknown script depends on that object's fields, so it is not cached.
        bool isUnknownScript = false;

        bool operator==(const SectionDescriptor&) const = default;
    };

    std::vector<SectionDescriptor> collectSectionDescriptors() const;
    void updateNameEditors();
    void updateSections();
    Section* getOrCreateSection(const SectionDescriptor& descriptor);
    void updateTabOrder();

    DocumentTab& tab_;
    QHBoxLayout* nameRow_;
    InstanceBar* instanceBar_;
    QVBoxLayout* sectionLayout_;
    QWidget* addButton_ = nullptr;
    Section* layoutSizesSection_;
    std::vector<DocumentNodeId> nodes_;
    std::vector<SectionDescriptor> descriptors_;
    std::vector<PropertyEditor*> nameEditors_;
    std::vector<Section*> visibleSections_;
    std::map<std::pair<std::string, int>, Section*> sectionCache_;
};

} // namespace easel::editor
