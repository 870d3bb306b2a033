#pragma once

#include "inspector/property_editor.h"

class QMenu;

namespace easel::editor {

// Inspector commands other than setting values. Each reports errors through `tab`.

/// Adds a component of `type` to each selected node.
void addComponentToSelection(DocumentTab& tab, const ObjectType& type);
void editUnknownScriptField(DocumentTab& tab, ObjectRef component, const std::string& path, const QString& text);

bool isAnyOverridden(const DocumentTab& tab, const Targets& targets);

/// Creates a menu for `control` that deletes itself when it is closed.
QMenu* createContextMenu(QWidget& control);
/// Installs a context menu on `label` to reset the property and to revert or apply its override. `targets` must outlive
/// `label`.
void installPropertyMenu(QWidget& label, DocumentTab& tab, const Targets& targets);
/// Adds the component commands to `menu`. `objects` has the same component, or the transform, of each selected node.
void populateComponentMenu(QMenu& menu, DocumentTab& tab, const std::vector<ObjectRef>& objects);

} // namespace easel::editor
