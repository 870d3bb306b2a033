#pragma once

#include <random>

#include "editor/support/editor_driver.h"
#include "support/files.h"

namespace easel::test {

/// Sends random input to the window through an `EditorDriver`. It responds to every dialog and uses only paths in
/// `homeDirectory`.
class MonkeyTester {
public:
    /// The tester opens one of `documents` whenever no document is open, and drops `assets` on the window.
    MonkeyTester(EditorDriver& driver, const TemporaryDirectory& homeDirectory,
                 std::vector<std::filesystem::path> documents, std::vector<std::filesystem::path> assets,
                 unsigned seed);

    /// Performs one random action and returns its description.
    QString performRandomAction();

private:
    int pickRandomIndex(qsizetype count) { return static_cast<int>(randomEngine_() % static_cast<unsigned>(count)); }
    template <class Items>
    auto pickRandomItem(const Items& items) {
        return *std::next(std::begin(items), pickRandomIndex(std::ssize(items)));
    }
    Qt::KeyboardModifiers pickRandomModifiers();
    QPoint pickRandomPoint(const QWidget& widget);
    DocumentNodeId pickRandomNode();

    QString exercisePopup(QWidget& popup);
    QString exerciseViewport();
    QString exerciseHierarchy();
    /// Drags with a key press either before the pointer moves or at the midpoint.
    QString performInterruptedDrag(QPoint from, QPoint to);
    QString exerciseControl();
    QString runRandomCommand();
    QString pressRandomKey();
    QString typeRandomText();
    QString modifyRandomFile();
    void respondToDialog(QWidget& dialog);
    void restoreMainWindow();

    EditorDriver& driver_;
    const TemporaryDirectory& homeDirectory_;
    std::vector<std::filesystem::path> documents_;
    std::vector<std::filesystem::path> assets_;
    std::mt19937 randomEngine_;
    QTimer dialogTimer_;
};

} // namespace easel::test
