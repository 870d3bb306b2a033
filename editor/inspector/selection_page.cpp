#include "inspector/selection_page.h"

#include <QPushButton>
#include <QVBoxLayout>

#include "inspector/instance_bar.h"
#include "inspector/section.h"
#include "theme/icons.h"

namespace easel::editor {
namespace {

/// Returns the slot of the component of `node` that has `name` and is preceded by `occurrenceIndex` components with
/// that name.
std::optional<Slot> findSlot(const DocumentNode& node, const std::string& name, int occurrenceIndex) {
    for (Slot slot = 0; slot < node.getEndSlot(); ++slot) {
        if (node.getComponent(slot).getName() == name && occurrenceIndex-- == 0) {
            return slot;
        }
    }
    return std::nullopt;
}

} // namespace

SelectionPage::SelectionPage(DocumentTab& tab)
    : tab_(tab), nameRow_(new QHBoxLayout), instanceBar_(new InstanceBar{tab}), sectionLayout_(new QVBoxLayout),
      layoutSizesSection_(createLayoutSizesSection(tab)) {
    nameRow_->setContentsMargins(12, 2, 12, 8);
    nameRow_->setSpacing(8);
    connect(instanceBar_, &InstanceBar::commandRequested, this, &SelectionPage::commandRequested);
    auto* button = new QPushButton{getIcon("plus-lg"), " " + tr("Add Component")};
    button->setObjectName("addComponent");
    button->setIconSize({12, 12});
    connect(button, &QPushButton::clicked, this, &SelectionPage::addRequested);
    addButton_ = button;
    auto* addRow = new QHBoxLayout;
    addRow->setContentsMargins(12, 6, 12, 12);
    addRow->addWidget(button);

    auto* layout = new QVBoxLayout{this};
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(nameRow_);
    layout->addWidget(instanceBar_);
    layout->addLayout(sectionLayout_);
    layout->addLayout(addRow);
    layout->addWidget(layoutSizesSection_);
}

std::vector<SelectionPage::SectionDescriptor> SelectionPage::collectSectionDescriptors() const {
    std::vector<SectionDescriptor> descriptors;
    if (tab_.selection().empty()) {
        return descriptors;
    }
    const Document& document = tab_.document();
    const DocumentNode& lastNode = document.node(tab_.activeNode());
    std::map<std::string, int> nameCounts;
    for (Slot slot = kTransformSlot; slot < lastNode.getEndSlot(); ++slot) {
        const bool isTransform = slot == kTransformSlot;
        SectionDescriptor descriptor{isTransform ? (lastNode.rect.isPlainTransform ? "Transform" : "RectTransform")
                                                 : lastNode.getComponent(slot).getName()};
        descriptor.occurrenceIndex = nameCounts[descriptor.name]++;
        descriptor.isUnknownScript = !isTransform && lastNode.getComponent(slot).unknownScriptName;
        for (const DocumentNodeId node : tab_.selection()) {
            const DocumentNode& selectedNode = document.node(node);
            const std::optional<Slot> matchingSlot =
                isTransform ? slot : findSlot(selectedNode, descriptor.name, descriptor.occurrenceIndex);
            if (matchingSlot && (isTransform ? selectedNode.rect.isPlainTransform == lastNode.rect.isPlainTransform
                                             : selectedNode.getType(*matchingSlot) == lastNode.getType(slot))) {
                descriptor.objects.push_back({node, *matchingSlot});
            }
        }
        // The CanvasRenderer that Unity adds for every Graphic has no editable properties, so it is skipped.
        if (descriptor.objects.size() == tab_.selection().size() && descriptor.name != "CanvasRenderer") {
            descriptors.push_back(std::move(descriptor));
        }
    }
    return descriptors;
}

void SelectionPage::refresh() {
    if (nodes_ != tab_.selection() || descriptors_ != collectSectionDescriptors()) {
        clearFieldFocus();
        nodes_ = tab_.selection();
        descriptors_ = collectSectionDescriptors();
        updateNameEditors();
        updateSections();
    }
    if (!nodes_.empty()) {
        instanceBar_->refresh();
        std::ranges::for_each(nameEditors_, &PropertyEditor::refresh);
        const bool hasSizes = nodes_.size() == 1 && !tab_.document().node(nodes_.front()).rect.isPlainTransform;
        layoutSizesSection_->setVisible(hasSizes);
        if (hasSizes) {
            layoutSizesSection_->refresh();
        }
    }
    for (Section* section : visibleSections_) {
        section->refresh();
        section->show();
    }
    setVisible(!nodes_.empty());
}

/// A field commits its pending text when it loses focus, which must happen before its targets change.
void SelectionPage::clearFieldFocus() {
    if (QWidget* focusedWidget = window()->focusWidget(); focusedWidget != nullptr && isAncestorOf(focusedWidget)) {
        focusedWidget->clearFocus();
    }
}

void SelectionPage::updateNameEditors() {
    std::vector<ObjectRef> objects;
    std::ranges::transform(nodes_, std::back_inserter(objects), [](DocumentNodeId node) {
        return ObjectRef{node, kGameObjectSlot};
    });
    const std::array properties{&getMemberProperty<&Node::active>(), &getMemberProperty<&Node::name>()};
    for (std::size_t index = 0; index < properties.size() && !objects.empty(); ++index) {
        Targets targets = createTargets(objects, *properties[index]);
        if (index < nameEditors_.size()) {
            nameEditors_[index]->setTargets(std::move(targets));
        } else {
            nameEditors_.push_back(PropertyEditor::create({tab_, std::move(targets), "Node"}));
            nameRow_->addWidget(nameEditors_.back(), static_cast<int>(index));
        }
    }
}

Section* SelectionPage::getOrCreateSection(const SectionDescriptor& descriptor) {
    if (descriptor.isUnknownScript) {
        return createObjectSection(tab_, descriptor.objects);
    }
    Section*& section = sectionCache_[{descriptor.name, descriptor.occurrenceIndex}];
    if (section == nullptr) {
        section = createObjectSection(tab_, descriptor.objects);
    } else {
        section->setTargets(descriptor.objects);
    }
    return section;
}

void SelectionPage::updateSections() {
    std::vector<Section*> sections;
    std::ranges::transform(descriptors_, std::back_inserter(sections), [this](const SectionDescriptor& descriptor) {
        return getOrCreateSection(descriptor);
    });
    if (sections == visibleSections_) {
        return;
    }
    for (Section* section : std::exchange(visibleSections_, sections)) {
        sectionLayout_->removeWidget(section);
        if (!std::ranges::contains(visibleSections_, section)) {
            section->hide();
        }
        if (std::ranges::none_of(sectionCache_, [&](const auto& entry) { return entry.second == section; })) {
            // Deletion is deferred because a control of `section` may be on the call stack.
            section->deleteLater();
        }
    }
    for (Section* section : visibleSections_) {
        sectionLayout_->addWidget(section);
    }
    updateTabOrder();
}

/// Qt's default tab order is the creation order, which differs from the display order of cached sections.
void SelectionPage::updateTabOrder() {
    QList<QWidget*> groups{nameEditors_.begin(), nameEditors_.end()};
    groups << instanceBar_ << QList<QWidget*>{visibleSections_.begin(), visibleSections_.end()} << addButton_
           << layoutSizesSection_;
    QWidget* previousControl = nullptr;
    for (QWidget* group : groups) {
        for (QWidget* control : QList{group} + group->findChildren<QWidget*>()) {
            if ((control->focusPolicy() & Qt::TabFocus) != 0 && control->focusProxy() == nullptr &&
                control->window() == window()) {
                if (previousControl != nullptr) {
                    setTabOrder(previousControl, control);
                }
                previousControl = control;
            }
        }
    }
}

} // namespace easel::editor
