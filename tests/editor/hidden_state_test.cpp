// Tests of the editor's previews of what a file saves hidden or leaves to the game.

#include <QMenu>

#include "base/file_io.h"
#include "editor/support/sample_editor_driver.h"
#include "hierarchy/hierarchy_model.h"
#include "support/easel_text.h"
#include "support/test_registry.h"
#include "support/unity_text.h"

using namespace easel;
using namespace easel::test;

namespace {

/// The center of the default 1920 x 1080 screen.
constexpr Vec2 kHiddenStateProbe{960, 540};

/// Writes a prefab whose root `Screen` has `rootScripts` and the inactive red Image `Dialog`, and returns its path.
std::filesystem::path writeDialogPrefab(const TemporaryDirectory& project, std::vector<UnityScript> rootScripts) {
    const UnityScript image{kImageGuid, "  m_Color: {r: 1, g: 0, b: 0, a: 1}\n"};
    project.write("ProjectSettings/ProjectVersion.txt", "m_EditorVersion: 2021.3.45f1\n");
    return writeAsset(
        project, "Screen.prefab", std::string(32, '1'),
        kUnityHeader + formatUnityNode({10, "Screen", 0, {20}, std::move(rootScripts)}) +
            replaceAll(formatUnityNode({20, "Dialog", 10, {}, {image}}), "m_IsActive: 1", "m_IsActive: 0"));
}

/// Returns a document with a white Image below a red, a green and a blue page, each at alpha 0.
std::string createPagedDocument() {
    const auto createPage = [](const std::string& name, const std::string& color) {
        const EaselNode icon{"Icon", "'anchoredPosition': [150, 150], 'sizeDelta': [20, 20]", {"Image"}, {}};
        return EaselNode{name,
                         "'sizeDelta': [400, 400]",
                         {"Image 'color': '" + color + "'", "CanvasGroup 'alpha': 0"},
                         {icon, icon}};
    };
    return createEaselText(createCanvasNode(
        {{"Base", "'sizeDelta': [500, 500]", {"Image"}, {}},
         createPage("Red", "#ff0000"),
         createPage("Green", "#00ff00"),
         createPage("Blue", "#0000ff")}));
}

/// Returns the full text of the reveal bar, whose label may be elided, or an empty string if the bar is hidden.
std::string getRevealBarText(EditorDriver& driver) {
    const auto& bar = *driver.window().findChild<QWidget*>("revealBar");
    return bar.isVisible() ? bar.toolTip().toStdString() : "";
}

} // namespace

class HiddenStateTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void hiddenPrefabIsRevealedOnOpening() {
        const TemporaryDirectory project;
        EditorDriver driver{writeDialogPrefab(project, {})};
        QCOMPARE(driver.waitForPixelColor(kHiddenStateProbe), QColor{Qt::red});
        EASEL_VERIFY_CONTAINS(getRevealBarText(driver), "is saved inactive");
        QVERIFY(!driver.window().isWindowModified());

        driver.click(driver.getControlPoint("resetRevealButton"));
        QCOMPARE_NE(driver.waitForPixelColor(kHiddenStateProbe), QColor{Qt::red});
        QCOMPARE(getRevealBarText(driver), "");
    }

    void revealShowsSelectedNodeWithoutModifyingDocument() {
        const TemporaryDirectory project;
        EditorDriver driver{writeDialogPrefab(project, {{kImageGuid, ""}})};
        const std::string originalText = driver.tab().file().serialize();
        QCOMPARE(getRevealBarText(driver), "");
        driver.click(driver.getRowPoint("Screen/Dialog"));
        EASEL_VERIFY_CONTAINS(getRevealBarText(driver), "is not visible");

        driver.click(driver.getControlPoint("revealButton"));
        // The selection's pivot handle covers the center.
        QCOMPARE(driver.waitForPixelColor(kHiddenStateProbe + Vec2{-70, 8}), QColor{Qt::red});
        QCOMPARE(driver.tab().undoStack().count(), 0);
        QCOMPARE(driver.tab().file().serialize(), originalText);
    }

    void pageCommandsCycleThroughPages() {
        SampleEditorDriver driver{createPagedDocument()};
        const auto stepToPage = [&](Qt::Key key) {
            driver.pressKey(key, kAlt);
            return driver.waitForPixelColor(kHiddenStateProbe + Vec2{-100, -60});
        };
        QCOMPARE(stepToPage(Qt::Key_PageDown), QColor{Qt::red});
        QCOMPARE(stepToPage(Qt::Key_PageDown), QColor{Qt::green});
        QCOMPARE(stepToPage(Qt::Key_PageUp), QColor{Qt::red});
        QCOMPARE(stepToPage(Qt::Key_PageUp), QColor{Qt::blue});
        QCOMPARE(driver.getSelectedPaths(), "Canvas/Blue");
        QCOMPARE(driver.tab().undoStack().count(), 0);
    }

    void approximatedNodeHasHierarchyTooltip() {
        const TemporaryDirectory project;
        const std::string guid(32, '4');
        writeAsset(project, "Wedge.cs", guid,
                   "using UnityEngine.UI;\nclass Wedge : Image {\n"
                   "    protected override void OnPopulateMesh(VertexHelper mesh) { AddWedge(mesh); }\n}\n");
        EditorDriver driver{writeDialogPrefab(project, {{guid, ""}})};
        const auto& model = dynamic_cast<const editor::HierarchyModel&>(*driver.window().hierarchyView().model());
        const auto getTooltip = [&](std::string_view path) {
            return model.toModelIndex(driver.getNodeId(path)).data(Qt::ToolTipRole).toString().toStdString();
        };
        EASEL_VERIFY_CONTAINS(getTooltip("Screen"), "The script Wedge");
        QCOMPARE(getTooltip("Screen/Dialog"), "");
    }

    void previewStateIsAppliedButNotSaved() {
        const TemporaryDirectory project;
        const std::filesystem::path path = writeDialogPrefab(project, {{kImageGuid, ""}});
        project.write("easel-project.json", replaceAll("{'states': {'Assets/Screen.prefab': {'Open': {'values': "
                                                       "{'id:20': {'Node.active': true, 'Image.color': '#0000ff'}}}}}}",
                                                       "'", "\""));
        const std::string originalText = readFile(path);
        EditorDriver driver{path};
        driver.window().findChild<QMenu*>("previewStates")->popup(driver.viewport().mapToGlobal(QPoint{50, 50}));
        driver.clickMenuItem("Open");
        QCOMPARE(driver.waitForPixelColor(kHiddenStateProbe), QColor{Qt::blue});
        EASEL_VERIFY_CONTAINS(getRevealBarText(driver), "Preview state: Open");
        QVERIFY(!driver.window().isWindowModified());
        QCOMPARE(driver.tab().file().serialize(), originalText);

        // An edit makes the save write the file.
        driver.click(driver.getRowPoint("Screen"));
        driver.submitFieldText("Node.name", "Menu");
        driver.pressKey(Qt::Key_S, kCtrl);
        QTRY_COMPARE(diffLines(originalText, readFile(path)), "-  m_Name: Screen\n+  m_Name: Menu\n");
    }
};

EASEL_REGISTER_EDITOR_TEST(HiddenStateTest)

#include "hidden_state_test.moc"
