#include <ranges>

#include <QCoreApplication>
#include <QGridLayout>
#include <QMenu>
#include <QToolButton>

#include "document/emulation.h"
#include "i18n/terms.h"
#include "inspector/component_edits.h"
#include "inspector/number_field.h"
#include "inspector/rect_fields.h"
#include "inspector/section.h"
#include "runtime/input/selectable.h"
#include "theme/icons.h"
#include "widgets/plain_text.h"
#include "widgets/rich_label.h"

namespace easel::editor {
namespace {

using R = RectTransform;

class ObjectSection final : public Section {
    Q_DECLARE_TR_FUNCTIONS(Inspector)

public:
    ObjectSection(DocumentTab& tab, std::vector<ObjectRef> objects, const std::string& name)
        : Section(getDisplayName(name), getComponentIcon(name),
                  tab.document().node(objects.back().node).getType(objects.back().slot) != nullptr),
          tab_(tab), objects_(std::move(objects)) {
        const DocumentNode& node = tab.document().node(objects_.back().node);
        const Slot slot = objects_.back().slot;
        typeName_ = toQString(node.getType(slot) != nullptr ? node.getType(slot)->name() : name);
        driversLabel_->setProperty("role", "hint");
        driversLabel_->setObjectName(typeName_ + ".drivers");
        driversLabel_->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
        connect(driversLabel_, &QLabel::linkActivated, this,
                [this](const QString& link) { tab_.setSelection(makeDocumentNodeId(link.toULongLong())); });
        addFullWidthRow(driversLabel_);

        if (slot == kTransformSlot) {
            addTransformRows(node.rect.isPlainTransform);
        } else if (node.getType(slot) != nullptr) {
            addComponentRows(*node.getType(slot));
        }
        if (slot != kTransformSlot && node.getComponent(slot).unknownScriptName) {
            addUnknownScriptFields(node.getComponent(slot));
        }
        addMenuButton(getDisplayName(name));
    }

    void setTargets(const std::vector<ObjectRef>& objects) override {
        objects_ = objects;
        for (PropertyEditor* editor : findChildren<PropertyEditor*>()) {
            editor->setTargets(createTargets(objects_, *editor->targets().front().property));
        }
        for (NumberField* field : findChildren<NumberField*>()) {
            field->beginEdit();
        }
        if (rectFields_ != nullptr) {
            rectFields_->setTargets(objects_);
        }
    }

    void refresh() override {
        if (enabledEditor_ != nullptr) {
            enabledEditor_->refresh();
        }
        if (rectFields_ != nullptr) {
            rectFields_->refresh();
        }
        for (const auto& [label, editor] : rows_) {
            const bool isApplicable = std::ranges::any_of(editor->targets(), [&](const PropertyRef& target) {
                return target.property->isApplicable == nullptr ||
                       target.property->isApplicable(tab_.document().getObject(target));
            });
            label->setHidden(!isApplicable);
            editor->setHidden(!isApplicable);
            if (isApplicable) {
                label->setOverridden(isAnyOverridden(tab_, editor->targets()));
                editor->refresh();
            }
        }
        refreshUnknownScriptFields();
        updateDriversLabel();
    }

private:
    struct Row {
        ScrubLabel* label;
        PropertyEditor* editor;
    };

    PropertyEditor* createEditor(const Property& property) const {
        return PropertyEditor::create({tab_, createTargets(objects_, property), typeName_});
    }

    void addRow(const Property& property, const QString& text) {
        const Row row{addLabel(text), createEditor(property)};
        row.label->setObjectName(typeName_ + "." + toQString(property.name) + ".label");
        if (NumberField* numberField = row.editor->getSingleNumberField()) {
            row.label->setField(numberField);
        }
        installPropertyMenu(*row.label, tab_, row.editor->targets());
        gridLayout().addWidget(row.editor, gridLayout().rowCount() - 1, 1);
        rows_.push_back(row);
    }

    void addTransformRows(bool isPlainTransform) {
        if (isPlainTransform) {
            addRow(getMemberProperty<&R::localPosition>(), tr("Position"));
        } else {
            rectFields_ = new RectFields{tab_};
            rectFields_->setTargets(objects_);
            addFullWidthRow(rectFields_);
            addRow(getMemberProperty<&R::anchorMin>(), tr("Anchor Min"));
            addRow(getMemberProperty<&R::anchorMax>(), tr("Anchor Max"));
            addRow(getMemberProperty<&R::pivot>(), tr("Pivot"));
        }
        addRow(getMemberProperty<&R::localRotation>(), tr("Rotation"));
        addRow(getMemberProperty<&R::localScale>(), tr("Scale"));
    }

    void addComponentRows(const ObjectType& type) {
        enabledEditor_ = createEditor(getMemberProperty<&Component::enabled>());
        headerLayout().addWidget(enabledEditor_);
        std::vector<const Property*> properties{std::from_range, type.properties()};
        std::erase(properties, &getMemberProperty<&Component::enabled>());
        std::ranges::stable_sort(properties, {}, &Property::displayGroup);
        for (const Property* property : properties) {
            addRow(*property, getDisplayName(getShortPropertyName(*property)));
        }
    }

    void addUnknownScriptFields(const DocumentComponent& component) {
        constexpr std::size_t kMaxFieldRows = 500;
        const std::vector<RawField> fields = objects_.size() == 1 ? component.getRawFields() : std::vector<RawField>{};
        for (const RawField& field : fields | std::views::take(kMaxFieldRows)) {
            const QString path = toQString(field.path);
            addLabel(formatEnglishName(QString{path}
                                           .replace(".Array.data[", " [")
                                           .remove("m_")
                                           .replace('.', ' ')
                                           .replace('_', ' ')
                                           .trimmed()
                                           .toStdString()))
                ->setToolTip(escapeTooltip(path));
            auto* lineEdit = new QLineEdit;
            lineEdit->setObjectName(typeName_ + "." + path);
            lineEdit->setAccessibleName(path);
            lineEdit->setReadOnly(field.kind == RawField::Kind::Reference);
            lineEdit->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            forwardUndoShortcuts(*lineEdit);
            connect(lineEdit, &QLineEdit::editingFinished, this, [this, lineEdit, fieldPath = field.path] {
                if (lineEdit->isModified()) {
                    lineEdit->setModified(false);
                    editUnknownScriptField(tab_, objects_.front(), fieldPath, lineEdit->text());
                    refreshUnknownScriptFields(true);
                }
            });
            gridLayout().addWidget(lineEdit, gridLayout().rowCount() - 1, 1, Qt::AlignTop);
            unknownScriptFields_[field.path] = lineEdit;
        }
        if (component.behavior) {
            addEmulationHints(component);
            return;
        }
        addHint(component.values
                    ? tr("A script that extends %1. Easel preserves the script's fields but does not run it.")
                          .arg(getDisplayName(component.values->type().name()))
                    : tr("Easel preserves this component but does not run it."));
    }

    void addEmulationHints(const DocumentComponent& component) {
        NodeEmulation emulation;
        component.behavior->emulate(
            tab_.document().node(objects_.back().node), static_cast<std::size_t>(objects_.back().slot), emulation);
        for (const NodeEmulation::Entry& entry : emulation.entries) {
            addHint(tr("Previewed as %1.").arg(getDisplayName(entry.component->type().name())));
        }
        for (const Approximation& approximation : emulation.approximations) {
            addHint(toQString(approximation.message));
        }
    }

    /// Reading the fields parses the file's text, so it is skipped unless they changed or `force` is true.
    void refreshUnknownScriptFields(bool force = false) {
        if (unknownScriptFields_.empty()) {
            return;
        }
        const DocumentComponent& component =
            tab_.document().node(objects_.front().node).getComponent(objects_.front().slot);
        if (std::exchange(lastFieldChanges_, component.identity.changes) == component.identity.changes && !force) {
            return;
        }
        for (const RawField& field : component.getRawFields()) {
            if (const auto it = unknownScriptFields_.find(field.path); it != unknownScriptFields_.end()) {
                it->second->setText(toQString(field.text));
                it->second->setCursorPosition(0);
            }
        }
    }

    void addMenuButton(const QString& title) {
        auto* button = new QToolButton;
        button->setObjectName(typeName_ + ".menu");
        button->setAccessibleName(tr("Commands for %1").arg(title));
        button->setIcon(getIcon("three-dots"));
        button->setIconSize({13, 13});
        connect(button, &QToolButton::clicked, this, [this, button] {
            QMenu* menu = createContextMenu(*button);
            populateComponentMenu(*menu, tab_, objects_);
            menu->popup(button->mapToGlobal(QPoint{button->width() - menu->sizeHint().width(), button->height()}));
        });
        headerLayout().addSpacing(4);
        headerLayout().addWidget(button);
    }

    void updateDriversLabel() {
        const SceneBinding& preview = tab_.getPreview();
        QStringList links;
        for (const Property* property :
             tab_.document().node(objects_.back().node).getProperties(objects_.back().slot)) {
            if (const std::optional<DrivenValue> drivenValue =
                    preview.findDrivenValue(PropertyRef::fromObject(objects_.back(), *property))) {
                links += QString{"<a href='%1' style='text-decoration:none'>%2</a>"}
                             .arg(toNodeIndex(preview.toDocument(drivenValue->driver->node())))
                             .arg(tab_.describeDriver(*drivenValue->driver).toHtmlEscaped());
            }
        }
        links.removeDuplicates();
        driversLabel_->setText(tr("Driven by %1").arg(links.join(tr(" and "))));
        driversLabel_->setHidden(links.isEmpty());
    }

    DocumentTab& tab_;
    std::vector<ObjectRef> objects_;
    QString typeName_;
    QLabel* driversLabel_ = new RichLabel;
    PropertyEditor* enabledEditor_ = nullptr;
    RectFields* rectFields_ = nullptr;
    std::vector<Row> rows_;
    std::map<std::string, QLineEdit*> unknownScriptFields_;
    std::optional<std::vector<RawField>> lastFieldChanges_;
};

} // namespace

Section* createObjectSection(DocumentTab& tab, std::vector<ObjectRef> objects) {
    const std::string name = tab.document().node(objects.back().node).getTypeName(objects.back().slot);
    return new ObjectSection{tab, std::move(objects), name};
}

} // namespace easel::editor
