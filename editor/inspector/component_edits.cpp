#include "inspector/component_edits.h"

#include <QCoreApplication>
#include <QMenu>

#include "actions/removal_prompt.h"
#include "assets/asset_library.h"
#include "document/edit/asset_edits.h"
#include "document/edit/structure.h"
#include "document/inheritance.h"
#include "document/prefab/instances.h"
#include "document/prefab/prefab_files.h"
#include "formats/unity/emulation/script_mapping.h"
#include "i18n/terms.h"
#include "runtime/component_registry.h"
#include "widgets/plain_text.h"

namespace easel::editor {
namespace {

struct ComponentTranslations {
    Q_DECLARE_TR_FUNCTIONS(Inspector)
};

/// The copied property values of a component or transform. They can be pasted into any open document.
struct ComponentClipboard {
    const ObjectType* type = nullptr;
    std::map<const Property*, Value> values;
    std::shared_ptr<DocumentStorage> source;
};

ComponentClipboard& getComponentClipboard() {
    static ComponentClipboard clipboard;
    return clipboard;
}

/// Calls `createCommand` for each of `items` and applies the results as one undo step.
template <class Items, class CommandFactory>
void applyToItems(DocumentTab& tab, const QString& description, const Items& items,
                  const CommandFactory& createCommand) {
    tab.runReportingErrors([&] {
        Command command;
        for (const auto& item : items) {
            command.append(createCommand(item));
        }
        tab.applyEdit(description, std::move(command));
    });
}

Value getDefaultValue(const Document& document, const PropertyRef& target) {
    if (target.componentIndex == PropertyRef::kNoComponent) {
        return target.property->read(RectTransform{});
    }
    return target.property->read(
        *createComponent(document, *document.node(target.node).getType(target.componentIndex)));
}

Command setAllProperties(const Document& document, ObjectRef object,
                         const std::function<std::optional<Value>(const PropertyRef&)>& getValue) {
    Command command;
    for (const Property* property : document.node(object.node).getProperties(object.slot)) {
        if (const std::optional<Value> value = getValue(PropertyRef::fromObject(object, *property))) {
            command.setValue(PropertyRef::fromObject(object, *property), *value);
        }
    }
    return command;
}

/// Returns the clipboard's value of `property`, or `std::nullopt` if it references a node that is not in this document.
std::optional<Value> getPasteValue(const DocumentTab& tab, const Property& property) {
    const Value& value = getComponentClipboard().values.at(&property);
    if (std::holds_alternative<NodeId>(value) &&
        (getComponentClipboard().source != tab.document().storage || !tab.containsUiNode(getReferencedNode(value)))) {
        return std::nullopt;
    }
    return importValue(tab.document().storage->assets(), property, value, getComponentClipboard().source->assets());
}

void addClipboardCommands(QMenu& menu, DocumentTab& tab, const std::vector<ObjectRef>& objects, const QString& title) {
    const Document& document = tab.document();
    const ObjectType* type = document.node(objects.back().node).getType(objects.back().slot);
    menu.addAction(ComponentTranslations::tr("Copy"),
                   [&document, type, object = objects.back()] {
                       getComponentClipboard() = {type, {}, document.storage};
                       for (const Property* property : type->properties()) {
                           getComponentClipboard().values[property] =
                               document.getValue(PropertyRef::fromObject(object, *property));
                       }
                   })
        ->setEnabled(type != nullptr);
    menu.addAction(ComponentTranslations::tr("Paste Values"),
                   [=, &tab] {
                       applyToItems(tab, ComponentTranslations::tr("Paste into %1").arg(title), objects,
                                    [&](ObjectRef object) {
                                        return setAllProperties(tab.document(), object, [&](const PropertyRef& target) {
                                            return getPasteValue(tab, *target.property);
                                        });
                                    });
                   })
        ->setEnabled(type != nullptr && getComponentClipboard().type == type);
    menu.addAction(
            ComponentTranslations::tr("Paste as New Component"),
            [=, &tab] {
                applyToItems(
                    tab,
                    ComponentTranslations::tr("Paste %1").arg(getDisplayName(getComponentClipboard().type->name())),
                    objects, [&](ObjectRef object) {
                        const std::unique_ptr<Component> component = getComponentClipboard().type->create();
                        for (const Property* property : getComponentClipboard().type->properties()) {
                            property->write(*component, getPasteValue(tab, *property).value_or(NodeId::None));
                        }
                        return addComponent(tab.document(), object.node, *getComponentClipboard().type,
                                            component.get());
                    });
            })
        ->setEnabled(getComponentClipboard().type != nullptr &&
                     getComponentClipboard().type != &RectTransform::staticType());
}

void addOverrideCommands(QMenu& menu, DocumentTab& tab, const Targets& targets, const QString& name) {
    menu.addAction(ComponentTranslations::tr("Revert %1").arg(name), [=, &tab] {
        applyToItems(tab, ComponentTranslations::tr("Revert %1").arg(name), targets, [&](const PropertyRef& target) {
            return isOverridden(tab.document(), target) ? revertOverride(tab.document(), target) : Command{};
        });
    });
    const Document& document = tab.document();
    const DocumentNodeId instanceRoot = findInstanceRoot(document, targets.back().node);
    menu.addAction(escapeMenuText(ComponentTranslations::tr("Apply %1 to %2")
                                      .arg(name, getShortAssetName(toQString(document.node(instanceRoot).prefabName)))),
                   [=, &tab] {
                       tab.session().applyPrefabEdit(
                           ComponentTranslations::tr("Apply %1").arg(name),
                           [&](Document& currentDocument) { return applyOverride(currentDocument, targets.back()); });
                   })
        ->setEnabled(targets.size() == 1);
}

/// Returns the slot of the next component in `direction` (-1 or 1) that the inspector displays, or `std::nullopt` if
/// there is none.
std::optional<Slot> findAdjacentSlot(const DocumentNode& node, Slot slot, int direction) {
    for (slot += direction; slot >= 0 && slot < node.getEndSlot(); slot += direction) {
        if (node.getComponent(slot).getName() != "CanvasRenderer") {
            return slot;
        }
    }
    return std::nullopt;
}

Task<> removeComponents(DocumentTab& tab, QString title, std::vector<ObjectRef> objects) {
    if (co_await confirmRemoval(tab, title, std::set{std::from_range, objects})) {
        applyToItems(tab, ComponentTranslations::tr("Remove %1").arg(title), objects, [&](ObjectRef object) {
            return removeComponent(tab.document(), object.node, static_cast<std::size_t>(object.slot));
        });
    }
}

void addStructureCommands(QMenu& menu, DocumentTab& tab, const std::vector<ObjectRef>& objects, const QString& title) {
    const Document& document = tab.document();
    menu.addSeparator();
    for (const int direction : {-1, 1}) {
        const auto findTargetSlot = [&document, direction](ObjectRef object) {
            return findAdjacentSlot(document.node(object.node), object.slot, direction);
        };
        menu.addAction(
                direction < 0 ? ComponentTranslations::tr("Move Up") : ComponentTranslations::tr("Move Down"),
                [=, &tab] {
                    applyToItems(tab, ComponentTranslations::tr("Move %1").arg(title), objects, [&](ObjectRef object) {
                        return moveComponent(tab.document(), object.node, static_cast<std::size_t>(object.slot),
                                             static_cast<std::size_t>(*findTargetSlot(object)));
                    });
                })
            ->setEnabled(
                std::ranges::all_of(objects, [&](ObjectRef object) { return findTargetSlot(object).has_value(); }));
    }
    menu.addSeparator();
    menu.addAction(ComponentTranslations::tr("Remove"),
                   [=, &tab] { tab.awaitReportingErrors(removeComponents(tab, title, objects)); });
}

} // namespace

void addComponentToSelection(DocumentTab& tab, const ObjectType& type) {
    applyToItems(tab, ComponentTranslations::tr("Add %1").arg(getDisplayName(type.name())), tab.selection(),
                 [&](DocumentNodeId node) { return addComponent(tab.document(), node, type); });
}

void editUnknownScriptField(DocumentTab& tab, ObjectRef component, const std::string& path, const QString& text) {
    applyToItems(tab, ComponentTranslations::tr("Change %1").arg(toQString(path)), std::array{component},
                 [&](ObjectRef object) {
                     return setRawField(tab.document(), object.node, static_cast<std::size_t>(object.slot), path,
                                        text.toStdString());
                 });
}

bool isAnyOverridden(const DocumentTab& tab, const Targets& targets) {
    return std::ranges::any_of(targets, [&](const PropertyRef& target) {
        return isOverridden(tab.document(), target) && !isDefaultOverride(tab.document(), target);
    });
}

QMenu* createContextMenu(QWidget& control) {
    // The window owns the menu because the menu's commands can destroy `control`.
    auto* menu = new QMenu{control.window()};
    menu->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(&control, &QObject::destroyed, menu, &QWidget::close);
    return menu;
}

void installPropertyMenu(QWidget& label, DocumentTab& tab, const Targets& targets) {
    label.setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(&label, &QWidget::customContextMenuRequested, &label, [&label, &tab, &targets](QPoint position) {
        const QString name = getDisplayName(targets.front().property->name);
        QMenu* menu = createContextMenu(label);
        if (isAnyOverridden(tab, targets)) {
            addOverrideCommands(*menu, tab, targets, name);
            menu->addSeparator();
        }
        menu->addAction(ComponentTranslations::tr("Reset %1").arg(name), [=, &tab] {
            applyToItems(tab, ComponentTranslations::tr("Reset %1").arg(name), targets, [&](const PropertyRef& target) {
                return assignValue(tab.document(), target, getDefaultValue(tab.document(), target));
            });
        });
        menu->popup(label.mapToGlobal(position));
    });
}

namespace {

/// The mapping is saved in the project's settings file, whose change reloads the document.
void addPreviewAsMenu(QMenu& menu, DocumentTab& tab, ObjectRef script) {
    QMenu& submenu = *menu.addMenu(ComponentTranslations::tr("Preview As"));
    const auto addTypeAction = [&](const QString& text, const ObjectType* type) {
        return submenu.addAction(text, [&tab, script, type] {
            tab.runReportingErrors([&] {
                unity::saveSuggestedMapping(tab.document().storage->assets().getAssetDirectory(),
                                            tab.document().node(script.node).getComponent(script.slot), type);
            });
        });
    };
    for (const char* name : {"Gradient", "RoundedRectangle", "ColorFilter", "SoftMask", "Shadow", "Outline",
                             "FlowLayoutGroup", "Polyline", "Circle", "SafeAreaAnchors"}) {
        addTypeAction(getDisplayName(name), findComponentType(name))->setObjectName(QString{"previewAs"} + name);
    }
    submenu.addSeparator();
    addTypeAction(ComponentTranslations::tr("Remove Mapping"), nullptr);
}

} // namespace

void populateComponentMenu(QMenu& menu, DocumentTab& tab, const std::vector<ObjectRef>& objects) {
    const Document& document = tab.document();
    const DocumentNode& node = document.node(objects.back().node);
    const Slot slot = objects.back().slot;
    const QString title = getDisplayName(slot == kTransformSlot ? "RectTransform" : node.getComponent(slot).getName());
    menu.addAction(
            ComponentTranslations::tr("Reset"),
            [=, &tab] {
                applyToItems(tab, ComponentTranslations::tr("Reset %1").arg(title), objects, [&](ObjectRef object) {
                    return setAllProperties(tab.document(), object, [&](const PropertyRef& target) {
                        return getDefaultValue(tab.document(), target);
                    });
                });
            })
        ->setEnabled(node.getType(slot) != nullptr);
    if (node.getIdentity(slot).isInherited()) {
        QMenu& overridesMenu = *menu.addMenu(ComponentTranslations::tr("Overrides"));
        overridesMenu.addAction(ComponentTranslations::tr("Revert All"), [=, &tab] {
            applyToItems(tab, ComponentTranslations::tr("Revert %1").arg(title), objects,
                         [&](ObjectRef object) { return revertOverrides(tab.document(), object); });
        });
        for (const Property* property : node.getProperties(slot)) {
            if (const Targets targets{PropertyRef::fromObject(objects.back(), *property)};
                objects.size() == 1 && isAnyOverridden(tab, targets)) {
                overridesMenu.addSeparator();
                addOverrideCommands(overridesMenu, tab, targets, getDisplayName(property->name));
            }
        }
    }
    if (slot >= 0 && node.getComponent(slot).unknownScriptName && tab.document().storage->assets().isProjectBased()) {
        addPreviewAsMenu(menu, tab, objects.back());
    }
    menu.addSeparator();
    addClipboardCommands(menu, tab, objects, title);
    if (slot != kTransformSlot) {
        addStructureCommands(menu, tab, objects, title);
    }
}

} // namespace easel::editor
