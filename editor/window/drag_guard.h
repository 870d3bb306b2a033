#pragma once

#include <QGuiApplication>

namespace easel::editor {

/// Blocks shortcuts while a mouse button is pressed, so that no action changes the document, selection or tool between
/// the press and the end of the drag.
class DragGuard final : public QObject {
public:
    explicit DragGuard(QObject* parent) : QObject(parent) { QCoreApplication::instance()->installEventFilter(this); }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const bool blocksShortcut =
            event->type() == QEvent::ShortcutOverride && QGuiApplication::mouseButtons() != Qt::NoButton;
        if (blocksShortcut) {
            event->accept();
        }
        return blocksShortcut;
    }
};

} // namespace easel::editor
