#include <QJsonArray>
#include <QJsonDocument>
#include <QSignalSpy>
#include <QTabBar>
#include <QTreeWidget>

#include "base/file_io.h"
#include "debugger/debug_session.h"
#include "debugger/exploded_view.h"
#include "debugger/frame_chart.h"
#include "debugger/palette.h"
#include "editor/support/sample_editor_driver.h"
#include "support/test_registry.h"

using namespace easel;
using namespace easel::test;

namespace {

/// Formats the first column of the rows under `parent`, with the children of each row in brackets.
QString formatModelRows(const QAbstractItemModel& model, const QModelIndex& parent = {}) {
    QStringList rowTexts;
    for (int row = 0; row < model.rowCount(parent); ++row) {
        const QModelIndex index = model.index(row, 0, parent);
        rowTexts << index.data().toString() +
                        (model.hasChildren(index) ? " [" + formatModelRows(model, index) + "]" : "");
    }
    return rowTexts.join(", ");
}

class DebuggerDriver : public SampleEditorDriver {
public:
    using SampleEditorDriver::SampleEditorDriver;

    template <class T>
    T& findWidget(const char* name) {
        return *window().findChild<T*>(name);
    }
    QString getRowsText(const char* listName) { return formatModelRows(*findWidget<QTreeView>(listName).model()); }
    QString getLabelText(const char* labelName) { return findWidget<QLabel>(labelName).text(); }

    /// Returns the center of `column` in the first row whose first cell starts with `prefix`.
    QPoint getCellPoint(const char* listName, const QString& prefix, int column = 0) {
        auto& view = findWidget<QTreeView>(listName);
        const QModelIndex index =
            view.model()
                ->match(view.model()->index(0, 0), Qt::DisplayRole, prefix, 1, Qt::MatchStartsWith | Qt::MatchRecursive)
                .value(0);
        view.scrollTo(index);
        getControlPoint(listName);
        return mapToWindow(*view.viewport(), view.visualRect(index.siblingAtColumn(column)).center());
    }

    /// Opens the debugger tab whose shortcut is Alt+`key`, and zooms out so that the entire page is visible.
    void showDebuggerTab(Qt::Key key) {
        // Showing a tab schedules `changed`, which populates the tab.
        const QSignalSpy changedSpy{window().findChild<editor::DebugSession*>(), &editor::DebugSession::changed};
        pressKey(key, kAlt);
        QTRY_VERIFY(!changedSpy.empty());
        viewport().zoomTo(0.5F);
    }

    void setPropertyValue(std::string_view path, std::string_view property, std::string_view value) {
        const PropertyAddress address = findProperty(tab().document(), getNodeId(path), property);
        tab().applyEdit("Set", Command{}.setValue(address.target, parseValue(tab().document(), address, value)));
    }

    bool hasHierarchyBadge(RebuildFlag flag) {
        const QImage image = window().hierarchyView().viewport()->grab().toImage();
        const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
        return std::count(pixels, pixels + image.sizeInBytes() / 4, editor::getFlagColor(flag).rgb()) > 40;
    }
};

} // namespace

class DebuggerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void editFlashesNodeAndEventClickSelectsNode() {
        DebuggerDriver driver;
        driver.showDebuggerTab(Qt::Key_6);
        driver.pressKey(Qt::Key_F6);
        driver.getRowPoint("Page/Tile");
        driver.setPropertyValue("Page/Tile", "Image.color", "#000000");
        QVERIFY(driver.waitForPixelColor({690, 540}).red() > 10);
        QVERIFY(driver.hasHierarchyBadge(RebuildFlag::Vertices));
        QVERIFY(!driver.hasHierarchyBadge(RebuildFlag::Layout));
        QTRY_COMPARE(driver.waitForPixelColor({690, 540}), QColor{Qt::black});
        QCOMPARE(driver.getRowsText("events"),
                 "set (Image.color) [setVerticesDirty [updateGeometry [setBatchesDirty [rebatch]]]]");
        driver.click(driver.getCellPoint("events", "updateGeometry"));
        QCOMPARE(driver.getSelectedPaths(), "Page/Tile");

        auto& chart = driver.findWidget<editor::FrameChart>("frameChart");
        const TracedFrame colorChangeFrame = *chart.getCurrentFrame();
        driver.pressKey(Qt::Key_F6, kShift);
        driver.setPropertyValue("Page/Tile", "RectTransform.sizeDelta.x", "90");
        QTRY_VERIFY(driver.getRowsText("events").startsWith("set (RectTransform.sizeDelta)"));
        QVERIFY(driver.getLabelText("legend").contains("&nbsp;2&nbsp;"));
        driver.click(driver.mapToWindow(chart, chart.computeBarRect(colorChangeFrame).center()));
        QVERIFY(driver.getRowsText("events").startsWith("set (Image.color)"));

        const std::filesystem::path tracePath = driver.directory() / "trace.json";
        EditorDriver::acceptFileDialog(tracePath, [&] { driver.click(driver.getControlPoint("exportTraceButton")); });
        QVERIFY(QJsonDocument::fromJson(readFile(tracePath).c_str())["traceEvents"].toArray().size() > 14);
    }

    void pausedEditStaysQueuedUntilStepped() {
        DebuggerDriver driver;
        driver.showDebuggerTab(Qt::Key_6);
        const Vec2 gapPoint{960, 390};
        const QColor originalColor = driver.waitForPixelColor(gapPoint + Vec2{20, 0});
        driver.pressKey(Qt::Key_F7);
        driver.viewport().zoomTo(2);
        driver.waitForPixelColor({960, 540});
        driver.viewport().zoomTo(0.5F);
        driver.setPropertyValue("Page/Row", "HorizontalLayoutGroup.spacing", "100");
        QTRY_COMPARE(driver.getRowsText("queues"), "Layout queue (1) [Row], Graphic queue (0), Canvases to batch (0)");
        driver.pressKey(Qt::Key_F8);
        driver.pressKey(Qt::Key_F8);
        QCOMPARE(driver.getRowsText("queues"),
                 "Layout queue (0), Graphic queue (2) [Left, Right], Canvases to batch (1) [(screen)]");
        QCOMPARE(driver.waitForPixelColor(gapPoint + Vec2{20, 0}), originalColor);
        for (int phase = 2; phase < 7; ++phase) {
            driver.pressKey(Qt::Key_F8);
        }
        QVERIFY(!driver.tab().previewManager().getActivePreview().scene().needsUpdate());
        QVERIFY(driver.waitForPixelColor(gapPoint + Vec2{20, 0}).blue() < 200);

        // Deleting nodes that the paused frame still renders must be safe in every debug view.
        driver.pressKey(Qt::Key_F9);
        driver.click(driver.getRowPoint("Page/Row"));
        driver.pressKey(Qt::Key_Delete);
        driver.waitForPixelColor(gapPoint);
        driver.pressKey(Qt::Key_F7);
        QVERIFY(!driver.tab().previewManager().getActivePreview().scene().needsUpdate());
        QCOMPARE(driver.getChildNames("Page"), "Button,Tile");
    }

    void debuggerTracksPlayModeScene() {
        DebuggerDriver driver;
        driver.showDebuggerTab(Qt::Key_6);
        driver.pressKey(Qt::Key_P, kCtrl);
        driver.setPropertyValue("Page/Button", "Button.targetGraphic", "Page/Button");
        driver.pressKey(Qt::Key_F7);
        driver.hover(driver.getNodePoint("Page/Button"));
        QTRY_VERIFY(driver.findWidget<QTreeView>("queues").isVisible());
        driver.pressKey(Qt::Key_F7);
        driver.hover(driver.getNodePoint("Page/Button", {0.4F, 0.5F}));
        QTRY_COMPARE(driver.getRowsText("events"), "setTint [setBatchesDirty [rebatch]]");
        driver.pressKey(Qt::Key_F7);
        driver.pressKey(Qt::Key_P, kCtrl);
        QCOMPARE(driver.getRowsText("events"), "");
        QVERIFY(!driver.window().actionManager().findAction("pauseUpdates")->isChecked());
    }

    void batchesPanelColorsStepsAndMeasuresDrawCalls() {
        DebuggerDriver driver;
        driver.setPropertyValue("Page/Button/Label", "Text.text", "█");
        driver.setPropertyValue("Page/Button/Label", "Text.fontSize", "30");
        driver.showDebuggerTab(Qt::Key_7);
        QTRY_COMPARE(driver.getRowsText("drawCalls"),
                     "1  no texture [Button, Left, Right, Tile], 2  builtin:Font [Label]");
        const Vec2 glyphPoint{920, 692};
        driver.click(driver.getControlPoint("colorByBatchButton"));
        QCOMPARE(driver.waitForPixelColor({690, 540}).rgb(), editor::getBatchColor(0).rgb());
        QCOMPARE(driver.waitForPixelColor(glyphPoint).rgb(), editor::getBatchColor(1).rgb());
        driver.click(driver.getCellPoint("drawCalls", "1"));
        QCOMPARE(driver.waitForPixelColor(glyphPoint).rgb(), editor::getBatchColor(0).rgb());

        driver.pressKey(Qt::Key_6, kAlt);
        driver.pressKey(Qt::Key_F9, kShift);
        QVERIFY(driver.waitForPixelColor(glyphPoint).lightness() > driver.waitForPixelColor({690, 540}).lightness());
        QTRY_VERIFY(driver.getLabelText("legend").contains("average 0.03, peak 2"));
    }

    void explodedViewOrbitsAndPicksNodes() {
        DebuggerDriver driver;
        driver.pressKey(Qt::Key_F9, kCtrl);
        auto& view = driver.findWidget<editor::ExplodedView>("explodedView");
        const auto getMeshCenter = [&](const char* path) {
            view.grabFramebuffer();
            return view.findMeshCenter(driver.tab().getPreview().toScene(driver.getNodeId(path))).value().toPoint();
        };
        const QPoint tilePoint = getMeshCenter("Page/Tile");
        QCOMPARE(view.grabFramebuffer().pixelColor(tilePoint * view.devicePixelRatioF()), QColor{Qt::green});
        driver.drag(driver.mapToWindow(view, {50, 100}), driver.mapToWindow(view, {110, 120}));
        QVERIFY(getMeshCenter("Page/Tile") != tilePoint);
        QCOMPARE(driver.getSelectedPaths(), "");
        driver.click(driver.mapToWindow(view, getMeshCenter("Page/Button/Label")));
        QCOMPARE(driver.getSelectedPaths(), "Page/Button/Label");
    }

    void raycastProbeListsCandidatesAndEscapesNames() {
        DebuggerDriver driver;
        driver.setPropertyValue("Page/Button/Label", "Node.name", "<b>Label");
        driver.pressKey(Qt::Key_F4);
        driver.hover(driver.getNodePoint("Page/Button"));
        QVERIFY(QRegularExpression{"miss.*&lt;b&gt;Label.*not a raycast target.*hit.*the press is handled by Button"}
                    .match(driver.getLabelText("probeCard"))
                    .hasMatch());
        driver.pressKey(Qt::Key_F4);
        QVERIFY(driver.findWidget<QLabel>("probeCard").isHidden());
    }

    void inspectorExplainsLayoutSize() {
        DebuggerDriver driver;
        driver.click(driver.getRowPoint("Page/Row/Left"));
        QVERIFY(
            driver.getLabelText("whyThisSize").contains("200 = preferred 0 (Image) + 1/2 of the 400 surplus in Row"));
        driver.setPropertyValue("Page/Row", "HorizontalLayoutGroup.spacing", "100");
        QTRY_VERIFY(driver.getLabelText("whyThisSize").contains("150 = preferred 0 (Image) + 1/2 of the 300 surplus"));
    }

    void titleBarDisplaysAllTabs() {
        DebuggerDriver driver;
        driver.showDebuggerTab(Qt::Key_6);
        const auto* tabBar = driver.window().findChild<QTabBar*>("debuggerTabs");
        QTRY_VERIFY(tabBar->visibleRegion().boundingRect().contains(tabBar->tabRect(2).center()));
    }

    void problemsPanelUpdatesFixesAndSuppressesDiagnostics() {
        DebuggerDriver driver;
        driver.showDebuggerTab(Qt::Key_5);
        // The list is also empty before the first lint run, which sets this label when it finishes.
        QTRY_VERIFY(std::ranges::any_of(driver.window().findChildren<QLabel*>(), [](const QLabel* label) {
            return label->text().startsWith("No problems on") || label->text().startsWith("No errors or warnings");
        }));
        QCOMPARE(driver.getRowsText("problemList"), "");
        driver.setPropertyValue("Page/Tile", "RectTransform.sizeDelta", "900,900");
        driver.setPropertyValue("Page/Tile", "Image.color.a", "0");
        QTRY_VERIFY(driver.getRowsText("problemList").startsWith("The transparent Image of 'Tile' overlaps 'Button'"));
        driver.click(driver.getCellPoint("problemList", "The transparent"), {}, Qt::RightButton);
        driver.clickMenuItem("Suppress blocked-control on This Node");
        QCOMPARE(driver.getRowsText("problemList"), "");
        QVERIFY(std::filesystem::exists(driver.directory() / "easel-lint.json"));

        driver.setPropertyValue("Page/Button/Label", "Text.raycastTarget", "true");
        driver.click(driver.getControlPoint("showNotesButton"));
        QTRY_VERIFY(driver.getRowsText("problemList").contains("'Label' is a raycast target"));
        const int undoIndex = driver.getUndoIndex();
        driver.click(driver.getCellPoint("problemList", "'Label'", 2));
        QVERIFY(!driver.getPropertyValue<bool>("Page/Button/Label", "Text.raycastTarget"));
        QTRY_VERIFY(!driver.getRowsText("problemList").contains("'Label'"));
        driver.pressKey(Qt::Key_Z, kCtrl);
        QTRY_VERIFY(driver.getRowsText("problemList").contains("'Label'"));
        driver.click(driver.getControlPoint("fixAllButton"));
        QVERIFY(!driver.getPropertyValue<bool>("Page/Button/Label", "Text.raycastTarget"));
        QCOMPARE(driver.getUndoIndex(), undoIndex + 1);
    }
};

EASEL_REGISTER_EDITOR_TEST(DebuggerTest)

#include "debugger_test.moc"
