// Measures the editor's startup time and the CPU time of its gestures on 100,000 nodes.

#include <ctime>
#include <format>
#include <iostream>

#include <QApplication>
#include <QElapsedTimer>
#include <QProcess>

#include "bench/benchmark.h"
#include "editor/support/editor_driver.h"
#include "support/files.h"

using namespace easel;
using namespace easel::test;
using easel::bench::computeMedian;

namespace {

constexpr int kNodeCount = 100'000;
constexpr int kSampleCount = 11;
/// Exceeds the delay of all work that the editor defers after a gesture, except the full-quality render and the
/// autosave.
constexpr int kDeferredWorkMs = 120;

double getThreadCpuMs() {
    timespec cpuTime{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &cpuTime);
    return 1e3 * static_cast<double>(cpuTime.tv_sec) + static_cast<double>(cpuTime.tv_nsec) / 1e6;
}

void runEventLoop(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

/// Returns a document with one canvas that contains a dialog and `kNodeCount` content nodes, in rows or as anchored
/// tiles.
std::string createLargeDocumentText(bool useRowLayout) {
    std::string nodesText = R"({"id": 1, "name": "Canvas", "components": [{"component": "Canvas"}]},
{"id": 2, "parent": 1, "name": "Dialog", "rectTransform": {"anchoredPosition": [600, 0], "sizeDelta": [500, 600]}, "components": [{"component": "Image"}]},
{"id": 3, "parent": 2, "name": "Button", "rectTransform": {"sizeDelta": [300, 200]}, "components": [{"component": "Image", "color": "#2060e0"}, {"component": "Button"}]},
{"id": 4, "parent": 2, "name": "Title", "rectTransform": {"anchoredPosition": [0, 220]}, "components": [{"component": "TextMeshProUGUI", "text": "Title"}]},
{"id": 5, "parent": 1, "name": "Content", "rectTransform": {"anchoredPosition": [-400, 500], "pivot": [0.5, 1], "sizeDelta": [1000, 1000]}, "components": [)";
    const std::string groupProperties =
        R"("childControlWidth": true, "childControlHeight": true, "childForceExpandHeight": false)";
    nodesText +=
        useRowLayout
            ? R"({"component": "ContentSizeFitter", "verticalFit": "PreferredSize"}, {"component": "VerticalLayoutGroup", )" +
                  groupProperties + "}]}"
            : "]}";
    for (int index = 0; index < kNodeCount; ++index) {
        const int id = 10 + index;
        if (!useRowLayout) {
            nodesText += std::format(
                R"(,{{"id": {}, "parent": 5, "name": "Tile {}", "components": [{{"component": "Image"}}], "rectTransform": {{"anchoredPosition": [{}, {}], "sizeDelta": [18, 18]}}}})",
                id, index, index % 50 * 20 - 490, 490 - index / 50 * 20);
        } else if (index % 5 == 0) {
            nodesText += std::format(
                R"(,{{"id": {}, "parent": 5, "name": "Row {}", "components": [{{"component": "Image"}}, {{"component": "HorizontalLayoutGroup", {}}}]}})",
                id, index / 5, groupProperties);
        } else {
            nodesText += std::format(
                R"(,{{"id": {}, "parent": {}, "name": "Cell {}", "components": [{{"component": "Image"}}, {{"component": "LayoutElement", "preferredWidth": 80, "preferredHeight": 32}}]}})",
                id, id - index % 5, index);
        }
    }
    return R"({"format": "easel", "version": 1, "nodes": [)" + nodesText + "]}";
}

} // namespace

class EditorBenchmark : public QObject {
    Q_OBJECT

    /// Prints the CPU time of the GUI thread for `gesture` and all the painting that follows it.
    static void measureGesture(std::string_view name, const std::function<void(int)>& gesture,
                               const std::function<void(int)>& prepare = {}) {
        std::vector<double> samples;
        for (int sampleIndex = 0; sampleIndex < kSampleCount; ++sampleIndex) {
            if (prepare) {
                prepare(sampleIndex);
            }
            runEventLoop(sampleIndex == 0 || prepare ? 3 * kDeferredWorkMs : 0);
            const double startMs = getThreadCpuMs();
            gesture(sampleIndex);
            runEventLoop(kDeferredWorkMs);
            samples.push_back(getThreadCpuMs() - startMs);
        }
        std::cout << std::format("{:<8}{:<44}{:>8.1f}{:>8.1f}\n", QTest::currentDataTag(), name, computeMedian(samples),
                                 std::ranges::max(samples))
                  << std::flush;
    }

    static double measureProcessMs(const QString& program, const QStringList& arguments) {
        QElapsedTimer timer;
        timer.start();
        if (QProcess::execute(QCoreApplication::applicationDirPath() + "/" + program, arguments) != 0) {
            qFatal("%s failed", qPrintable(program));
        }
        return static_cast<double>(timer.nsecsElapsed()) / 1e6;
    }

private Q_SLOTS:
    void measureStartup() {
        const std::string file = (getSourcePath("resources/samples") / "shop.easel").string();
        std::vector<double> editorSamples;
        std::vector<double> bareWindowSamples;
        for (int sampleIndex = 0; sampleIndex < kSampleCount; ++sampleIndex) {
            editorSamples.push_back(
                measureProcessMs("editor-first-frame", {qEnvironmentVariable("EASEL_FILE", file.c_str())}));
            bareWindowSamples.push_back(measureProcessMs("bare-first-frame", {}));
        }
        std::cout << std::format("To the first frame: {:.0f} ms, and {:.0f} ms for a bare window: {:.1f} times\n",
                                 computeMedian(editorSamples), computeMedian(bareWindowSamples),
                                 computeMedian(editorSamples) / computeMedian(bareWindowSamples));
    }

    void measureGestures_data() {
        QTest::addColumn<bool>("useRowLayout");
        QTest::newRow("rows") << true;
        QTest::newRow("tiles") << false;
    }
    void measureGestures() {
        QFETCH(bool, useRowLayout);
        const TemporaryDirectory directory;
        EditorDriver driver{directory.write("large.easel", createLargeDocumentText(useRowLayout))};
        const auto findNode = [&](ObjectId id) { return driver.tab().document().findObject(id).node; };
        const std::array nodesToSelect{findNode(3), findNode(11), findNode(4), findNode(15)};
        std::cout << std::format("{:<52}{:>8}{:>8}\n", "ms of the window's thread", "median", "worst");

        measureGesture("select in the viewport", [&](int sampleIndex) {
            driver.click(driver.getViewportPoint(
                nodesToSelect[static_cast<std::size_t>(sampleIndex) % nodesToSelect.size()], {0.2F, 0.3F}));
        });
        measureGesture("select in the hierarchy", [&](int sampleIndex) {
            driver.click(driver.getHierarchyPoint(findNode(10 + 5 * sampleIndex)));
        });

        const QPoint dragStart = driver.getViewportPoint(findNode(3), {0.2F, 0.3F});
        driver.beginDrag(dragStart, dragStart - QPoint{0, 12});
        measureGesture("a drag step", [&](int sampleIndex) { driver.hover(dragStart - QPoint{9 * sampleIndex, 20}); });
        driver.releaseMouse(dragStart - QPoint{9 * kSampleCount, 20});
        QCOMPARE(driver.getUndoIndex(), 1);

        driver.tab().setSelection(findNode(11));
        // The inspector lays out its new sections asynchronously.
        QTest::qWait(200);
        driver.click(driver.getControlPoint(useRowLayout ? "LayoutElement.preferredHeight" : "RectTransform.height"));
        measureGesture("an inspector edit, of a height", [&](int /*turn*/) { driver.pressKey(Qt::Key_Up); });
        QCOMPARE(driver.getScreenBounds(findNode(11)).size().y,
                 static_cast<float>((useRowLayout ? 32 : 18) + kSampleCount));
        measureGesture("undo and redo of that",
                       [&](int sampleIndex) { driver.pressKey(sampleIndex % 2 == 0 ? Qt::Key_Z : Qt::Key_Y, kCtrl); });

        QPoint dropPosition;
        measureGesture(
            "re-parent", [&](int /*turn*/) { driver.releaseMouse(dropPosition); },
            [&](int sampleIndex) {
                driver.tab().undoStack().setIndex(driver.getUndoIndex() - std::min(sampleIndex, 1));
                driver.window().hierarchyView().scrollToTop();
                dropPosition = driver.getHierarchyPoint(findNode(2));
                driver.beginDrag(driver.getHierarchyPoint(findNode(10)), dropPosition);
            });
        QCOMPARE(driver.tab().tree().parent(findNode(10)), findNode(2));
        measureGesture("undo and redo of that",
                       [&](int sampleIndex) { driver.pressKey(sampleIndex % 2 == 0 ? Qt::Key_Z : Qt::Key_Y, kCtrl); });
        QCOMPARE(driver.tab().tree().parent(findNode(10)), findNode(5));

        const std::span<const DocumentNodeId> contentNodes = driver.tab().tree().children(findNode(5));
        measureGesture(
            "select 20,000",
            [&](int /*turn*/) { driver.tab().setSelection({contentNodes.begin(), contentNodes.begin() + 20'000}); },
            [&](int /*turn*/) { driver.tab().setSelection(findNode(3)); });
        driver.tab().setSelection(findNode(3));

        driver.pressKey(Qt::Key_F, kCtrl);
        const QString query = useRowLayout ? "cell 123 34" : "tile 123 34";
        measureGesture("a key in the search box", [&](int sampleIndex) { driver.typeText(query.mid(sampleIndex, 1)); });
        QVERIFY(driver.window().findChild<QAbstractItemView*>("hierarchyMatches")->model()->rowCount() > 0);

        driver.viewport().setFocus();
        runEventLoop(5000);
        const double startMs = getThreadCpuMs();
        runEventLoop(2000);
        std::cout << std::format(
            "{:<8}{:<44}{:>8.1f}\n", QTest::currentDataTag(), "two idle seconds", getThreadCpuMs() - startMs);
    }
};

int main(int argc, char** argv) {
    EditorBenchmark benchmark;
    return runEditorTest(benchmark, argc, argv);
}

#include "gestures.moc"
