#pragma once

#include <QLabel>
#include <QLineEdit>

#include "document/property_path.h"
#include "hierarchy/hierarchy_view.h"
#include "support/checks.h"
#include "viewport/viewport.h"
#include "window/main_window.h"

namespace easel::test {

inline constexpr Qt::KeyboardModifier kShift = Qt::ShiftModifier;
inline constexpr Qt::KeyboardModifier kCtrl = Qt::ControlModifier;
inline constexpr Qt::KeyboardModifier kAlt = Qt::AltModifier;

/// Drives a real `MainWindow` with simulated input. Every event is sent to the top-level window, so Qt itself resolves
/// the widget under the pointer, the focus widget and shortcuts.
class EditorDriver {
public:
    /// If `file` is empty, no document is opened.
    explicit EditorDriver(const std::filesystem::path& file = {});

    editor::MainWindow& window() { return window_; }
    editor::DocumentTab& tab() const { return *window_.currentTab(); }
    editor::Viewport& viewport() const { return window_.viewport(); }
    DocumentNodeId getNodeId(std::string_view path) const;
    /// Returns the paths of the selected nodes, joined by commas.
    QString getSelectedPaths() const;
    const RectTransform& getRectTransform(std::string_view path) const {
        return tab().document().node(getNodeId(path)).rect;
    }
    /// Returns the authored value of `property`, which is named as on the command line.
    template <class T>
    T getPropertyValue(std::string_view path, std::string_view property) const {
        return std::get<T>(tab().document().getValue(findProperty(tab().document(), getNodeId(path), property).target));
    }
    /// Returns the names of the children of the node at `path`, joined by commas.
    QString getChildNames(std::string_view path) const;
    int getUndoIndex() const { return tab().undoStack().index(); }
    /// Returns the text of the last error or status message.
    QString getToastText() const { return window_.findChild<QLabel*>("toast")->text(); }
    /// Returns the node's bounding box in game screen coordinates.
    Box getScreenBounds(DocumentNodeId node) const;
    Box getScreenBounds(std::string_view path) const { return getScreenBounds(getNodeId(path)); }

    // The following functions return points in window coordinates.

    QPoint getViewportPoint(Vec2 screenPoint) const;
    QPoint getViewportPoint(DocumentNodeId node, Vec2 fraction = Vec2{0.5F}) const {
        return getViewportPoint(getScreenBounds(node).normalizedToPoint(fraction));
    }
    QPoint getNodePoint(std::string_view path, Vec2 fraction = Vec2{0.5F}) const {
        return getViewportPoint(getNodeId(path), fraction);
    }
    /// Returns the position of the viewport handle `name`.
    QPoint getHandlePoint(const QString& name) const;
    QPoint getRowPoint(std::string_view path, double fraction = 0.5) const {
        return getHierarchyPoint(getNodeId(path), fraction);
    }
    /// Maps `point` from `widget`, which may be a popup, to the window.
    QPoint mapToWindow(const QWidget& widget, QPoint point) const {
        return window_.mapFromGlobal(widget.mapToGlobal(point));
    }
    /// Expands the ancestors of `node` and returns a point in its hierarchy row, at `fraction` of the row's height.
    QPoint getHierarchyPoint(DocumentNodeId node, double fraction = 0.5) const;
    /// Scrolls the control `objectName` into view and returns a point inside it.
    QPoint getControlPoint(const QString& objectName) const;
    QLineEdit& getLineEdit(const QString& name) const { return *window_.findChild<QLineEdit*>(name); }

    void hover(QPoint position);
    void click(QPoint position, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void doubleClick(QPoint position);
    /// Presses `button` at `from` and moves to `to` in steps, without releasing the button.
    void beginDrag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {},
                   Qt::MouseButton button = Qt::LeftButton);
    void drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void releaseMouse(QPoint position, Qt::MouseButton button = Qt::LeftButton);
    void pressKey(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Clicks the field `objectName` and replaces its text with `text`.
    void replaceFieldText(const QString& objectName, const QString& text);
    /// Calls `replaceFieldText` and then presses Return.
    void submitFieldText(const QString& objectName, const QString& text);
    void typeText(const QString& text);
    /// Runs a command by typing `query` into the command palette.
    void runCommand(const QString& query);
    /// Clicks the item `itemText` of the open menu.
    void clickMenuItem(const QString& itemText);
    /// Simulates dropping `urls` from the desktop or the assets panel.
    void dropUrls(const QList<QUrl>& urls, QPoint position);
    /// Enters `path` in the file dialog that `action` opens, and accepts the dialog.
    static void acceptFileDialog(const std::filesystem::path& path, const std::function<void()>& action);
    /// Accepts or cancels each confirmation dialog that `action` opens. Returns their text, or an empty string if none
    /// opened.
    static std::string handleConfirmationDialog(bool accept, const std::function<void()>& action);

    /// Returns the viewport's color at `screenPoint`, in game screen coordinates. `waitForPixelColor` waits for
    /// textures to load; `getPixelColor` does not.
    QColor waitForPixelColor(Vec2 screenPoint) const;
    QColor getPixelColor(Vec2 screenPoint) const;

private:
    editor::MainWindow window_;
};

/// Makes each slow operation block until it finishes, so that a test does not depend on the speed of the machine.
void disableProgressDialogs();

/// Runs `test` with the same application setup as the editor's `main`, and with temporary settings directories.
int runEditorTest(QObject& test, int argc, char** argv);

template <class TestClass>
int runEditorTest(int argc, char** argv) {
    TestClass test;
    return runEditorTest(test, argc, argv);
}

} // namespace easel::test

#define EASEL_REGISTER_EDITOR_TEST(TestClass) EASEL_REGISTER_TEST_MAIN(TestClass, easel::test::runEditorTest<TestClass>)
