#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include "analysis/diff/diff_page.h"
#include "analysis/drawn_meshes.h"
#include "analysis/explain.h"
#include "analysis/overdraw.h"
#include "analysis/raycast_probe.h"
#include "analysis/trace/chrome_trace.h"
#include "analysis/trace/frame_recorder.h"
#include "runtime/canvas/canvas.h"
#include "runtime/canvas/canvas_update_registry.h"
#include "runtime/graphics/canvas_group.h"
#include "runtime/graphics/image.h"
#include "runtime/graphics/masks.h"
#include "runtime/layout/fitters.h"
#include "runtime/layout/layout_element.h"
#include "runtime/layout/linear_group.h"
#include "runtime/text/text.h"
#include "support/checks.h"
#include "support/documents.h"
#include "support/easel_text.h"
#include "support/files.h"
#include "support/scenes.h"
#include "support/test_registry.h"
#include "support/unity_text.h"

using namespace easel;
using namespace easel::test;

namespace {

/// A root canvas with 200 images, and a nested canvas with one label.
struct HudFixture {
    HudFixture() {
        scene.add<Canvas>(root);
        scene.add<Canvas>(nestedCanvas);
        for (int index = 0; index < 200; ++index) {
            image = addImage(scene, root, {index * 4, 0}, {4, 4});
        }
        text = &addConfiguredComponent<Text>(scene, label, [](Text& component) { component.text = "0"; });
        scene.update();
    }

    Scene scene;
    NodeId root = scene.createNode(NodeId::Top, {.name = "Root"});
    NodeId nestedCanvas = scene.createNode(root, {.name = "Nested"});
    NodeId label = scene.createNode(nestedCanvas, {.name = "Label"});
    NodeId image = NodeId::None;
    Text* text = nullptr;
};

/// A horizontal layout group of width 500, whose two children have preferred widths of 100 and 150 and equal flexible
/// widths.
struct RowFixture {
    RowFixture() {
        scene.set<&Node::name>(row, "Row");
        group = &addConfiguredComponent<HorizontalLayoutGroup>(scene, row, [](auto& component) {
            component.childForceExpandWidth = false;
        });
        for (const auto& [node, width] : {std::pair{firstChild, 100.0F}, {secondChild, 150.0F}}) {
            LayoutElement element;
            element.minWidth = 50;
            element.preferredWidth = width;
            element.flexibleWidth = 1;
            scene.add(node, element);
            scene.add<Image>(node);
        }
        scene.update();
    }

    LayoutExplanation explainLayout(NodeId node, Axis axis) {
        scene.update();
        return easel::explainLayout(scene, node, axis);
    }

    Scene scene;
    NodeId row = addBox(scene, NodeId::Top, {0, 0}, {500, 60});
    NodeId firstChild = scene.createNode(row, {.name = "First"});
    NodeId secondChild = scene.createNode(row, {.name = "Second"});
    HorizontalLayoutGroup* group = nullptr;
};

std::string formatEventChain(const TracedFrame& frame, EventKind kind) {
    const auto eventIt = std::ranges::find(frame.events, kind, &TracedEvent::kind);
    std::string text;
    for (const std::size_t index : frame.getCauseChain(static_cast<std::size_t>(eventIt - frame.events.begin()))) {
        text += std::string{getEventKindName(frame.events.at(index).kind)} + " ";
    }
    return text;
}

std::string describeDifferences(const std::string& oldText, const std::string& newText,
                                std::string* htmlPage = nullptr) {
    const TemporaryDirectory tempDirectory;
    const std::string extension = oldText.starts_with(kUnityHeader) ? ".prefab" : ".easel";
    const DocumentFile oldFile{tempDirectory.write("a" + extension, oldText)};
    const DocumentFile newFile{tempDirectory.write("b" + extension, newText)};
    SceneBinding oldBinding{oldFile.document(), {800, 600}};
    SceneBinding newBinding{newFile.document(), {800, 600}};
    oldBinding.scene().update();
    newBinding.scene().update();
    const std::vector<Difference> differences = computeDiff(oldBinding, newBinding);
    if (htmlPage != nullptr) {
        *htmlPage = createDiffPage({"a", oldBinding, "Ma"}, {"<i>b", newBinding, "Man"}, "M", differences);
    }
    std::string text;
    for (const Difference& difference : differences) {
        text += difference.path + " " + describeDifference(difference) + "\n";
    }
    return text;
}

} // namespace

class DebuggingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void textEditInNestedCanvasRebatchesOnlyThatCanvas() {
        HudFixture hud;
        const FrameRecorder recorder{hud.scene};
        hud.scene.advance(1);
        hud.scene.update();
        QVERIFY(recorder.frames().empty());
        QVERIFY(recorder.currentFrame().events.empty());

        hud.text->set<&Text::text>("1");
        hud.scene.update();
        hud.scene.update();
        QCOMPARE(recorder.frames().size(), 1U);
        const TracedFrame& frame = recorder.frames().back();
        QCOMPARE(frame.groupEventsByCause().back().size(), 1U);
        QCOMPARE(formatEventChain(frame, EventKind::Rebatch),
                 "set setVerticesDirty updateGeometry setBatchesDirty rebatch ");
        QCOMPARE(frame.rebuiltNodes[RebuildFlag::Vertices], std::vector{hud.label});
        QCOMPARE(frame.rebuiltNodes[RebuildFlag::Rebatch], std::vector{hud.nestedCanvas});
        QVERIFY(frame.rebuiltNodes[RebuildFlag::Layout].empty());
    }

    void reparentEventsFollowUguiOrder() {
        HudFixture hud;
        const FrameRecorder recorder{hud.scene};
        hud.scene.setParent(hud.image, hud.nestedCanvas);
        std::string text;
        for (const TracedEvent& event : recorder.currentFrame().events) {
            if (event.node == hud.image && !getRebuildFlag(event.kind)) {
                text += std::string{getEventKindName(event.kind)} + "(" + formatEventDetail(hud.scene, event) + ") ";
            }
        }
        QCOMPARE(text, "setParent(Root to Nested) onBeforeTransformParentChanged() unregister(from Root) "
                       "onTransformParentChanged() cacheCanvas(Root to Nested) register(with Nested) setAllDirty() ");
    }

    void layoutTraceReportsUguiAndEaselNodeCounts() {
        Scene scene;
        const NodeId list = addBox(scene, NodeId::Top, {0, 0}, {500, 1000});
        scene.add<VerticalLayoutGroup>(list);
        LayoutElement* lastElement = nullptr;
        for (int rowIndex = 0; rowIndex < 50; ++rowIndex) {
            const NodeId rowNode = scene.createNode(list);
            scene.add<HorizontalLayoutGroup>(rowNode);
            scene.add<Image>(scene.createNode(rowNode));
            lastElement = &scene.add<LayoutElement>(scene.createNode(rowNode));
        }
        scene.update();
        const FrameRecorder recorder{scene};
        lastElement->set<&LayoutElement::preferredWidth>(100);
        scene.update();
        const TracedFrame& frame = recorder.frames().back();
        QCOMPARE(frame.rebuiltNodes[RebuildFlag::Layout], std::vector{list});
        QCOMPARE(frame.visitedNodeCount, 151U);
        // Easel recomputes only the row, its two cells, and the list, which checks whether the change affects its
        // layout.
        QCOMPARE(frame.recomputedNodes[RebuildFlag::Layout].size(), 4U);
        QCOMPARE(formatEventChain(frame, EventKind::UpdateGeometry),
                 "set queueLayoutRoot rebuildLayout onRectTransformDimensionsChange setVerticesDirty updateGeometry ");
    }

    void parentResizeRebuildsStretchedGroup() {
        Scene scene;
        const NodeId panel = addBox(scene, NodeId::Top, {0, 0}, {500, 500});
        const NodeId stretchedGroup = scene.createNode(panel, {}, {.anchorMin = Vec2{0}, .anchorMax = Vec2{1}});
        scene.add<VerticalLayoutGroup>(stretchedGroup);
        scene.update();
        const FrameRecorder recorder{scene};
        scene.set<&RectTransform::sizeDelta>(panel, {400, 400});
        scene.update();
        QCOMPARE(formatEventChain(recorder.frames().back(), EventKind::RebuildLayout),
                 "set queueLayoutRoot rebuildLayout ");
        QCOMPARE(recorder.frames().back().rebuiltNodes[RebuildFlag::Layout], std::vector{stretchedGroup});
    }

    void zoomRecomputesTextWithoutUguiRebuild() {
        HudFixture hud;
        const FrameRecorder recorder{hud.scene};
        hud.scene.setViewScale(4);
        hud.scene.update();
        QCOMPARE(recorder.frames().back().recomputedNodes[RebuildFlag::Vertices], std::vector{hud.label});
        QVERIFY(recorder.rebuildCounts().empty());
    }

    void pausedFrameStepsThroughPhases() {
        RowFixture fixture;
        const FrameRecorder recorder{fixture.scene};
        CanvasUpdateRegistry& registry = fixture.scene.updateRegistry();
        registry.setPaused(true);
        fixture.group->set<&LinearLayoutGroup::spacing>(50);
        fixture.scene.update();
        // Records the numbers of pending layout roots, meshes and canvases after each step.
        std::string pendingCounts;
        for (std::size_t step = 0; step < kPhaseCount; ++step) {
            const std::string_view phase = getPhaseName(registry.nextPhase());
            registry.step();
            const DirtyNodeLists dirtyNodes = collectDirtyNodes(fixture.scene);
            pendingCounts += std::string{phase} + " " + std::to_string(dirtyNodes[RebuildFlag::Layout].size()) +
                             std::to_string(dirtyNodes[RebuildFlag::Vertices].size()) +
                             std::to_string(dirtyNodes[RebuildFlag::Rebatch].size()) + ", ";
        }
        QCOMPARE(
            pendingCounts,
            "PreLayout 100, Layout 021, PostLayout 021, Cull 021, PreRender 001, LatePreRender 001, Batching 000, ");
        QCOMPARE(fixture.scene.rect(fixture.firstChild).size().x, 200.0F);
        QCOMPARE(recorder.frames().size(), 1U);
        QVERIFY(!fixture.scene.needsUpdate());
    }

    void editBetweenStepsIsApplied() {
        for (std::size_t stepCount = 0; stepCount < kPhaseCount; ++stepCount) {
            RowFixture fixture;
            auto& image = *fixture.scene.find<Image>(fixture.firstChild);
            CanvasUpdateRegistry& registry = fixture.scene.updateRegistry();
            registry.setPaused(true);
            image.set<&Image::color>({0, 1, 0, 1});
            for (std::size_t step = 0; step < stepCount; ++step) {
                registry.step();
            }
            image.set<&Image::color>({1, 0, 0, 1});
            while (fixture.scene.needsUpdate()) {
                registry.step();
            }
            QCOMPARE(fixture.scene.drawList().calls.at(0).geometry->vertices.at(0).color, (Color32{255, 0, 0, 255}));
        }
    }

    void timelineIsBoundedAndExportsChromeTrace() {
        HudFixture hud;
        const FrameRecorder recorder{hud.scene};
        for (int frameNumber = 1; frameNumber <= 400; ++frameNumber) {
            hud.text->set<&Text::text>(std::to_string(frameNumber));
            hud.scene.update();
        }
        QCOMPARE(recorder.frames().size(), FrameRecorder::kMaxFrames);
        QCOMPARE(recorder.frames().back().number, 400U);
        QCOMPARE(recorder.rebuildCounts().at(hud.label), 400);
        hud.scene.set<&Node::name>(hud.label, "a \"b\"");
        const QJsonArray events =
            QJsonDocument::fromJson(toChromeTrace(hud.scene, recorder.frames()).c_str())["traceEvents"].toArray();
        QCOMPARE(events[1]["name"].toString() + events[1]["ph"].toString(), "LayoutX");
        QCOMPARE(events[kPhaseCount]["args"]["node"].toString(), "a \"b\"");

        for (std::size_t editIndex = 0; editIndex < FrameRecorder::kMaxEventsPerFrame; ++editIndex) {
            hud.text->setVerticesDirty();
        }
        hud.scene.update();
        QCOMPARE(recorder.frames().back().events.size(), FrameRecorder::kMaxEventsPerFrame);
        QCOMPARE(recorder.frames().back().rebuiltNodes[RebuildFlag::Vertices], std::vector{hud.label});
    }

    void layoutExplanationContainsFormulas() {
        RowFixture fixture;
        QCOMPARE(fixture.explainLayout(fixture.firstChild, AxisX).sizeFormula,
                 "225 = preferred 100 (LayoutElement) + 1/2 of the 250 surplus in Row");
        QCOMPARE(fixture.explainLayout(fixture.firstChild, AxisY).sizeFormula, "60 = Row's 60 − padding 0");
        QCOMPARE(fixture.explainLayout(fixture.secondChild, AxisX).positionFormula,
                 "Cell at 225 from Row's left = padding 0 + 225 for 1 earlier cell + 1 × spacing 0");

        fixture.scene.set<&RectTransform::sizeDelta>(fixture.row, {175, 60});
        QCOMPARE(
            fixture.explainLayout(fixture.secondChild, AxisX).sizeFormula,
            "100 = min 50 (LayoutElement) + 50% of the way to preferred 150 (LayoutElement), since Row is 75 short");

        addConfiguredComponent<ContentSizeFitter>(fixture.scene, fixture.row, [](auto& fitter) {
            fitter.horizontalFit = FitMode::PreferredSize;
        });
        fixture.group->set<&LinearLayoutGroup::spacing>(10);
        QCOMPARE(fixture.explainLayout(fixture.row, AxisX).sizeFormula,
                 "260 = preferred 260 (HorizontalLayoutGroup), by ContentSizeFitter");
        QCOMPARE(fixture.explainLayout(fixture.row, AxisX).inputs.at(0),
                 "preferred 260 = padding 0 + First 100 + Second 150 + 1 × spacing 10");

        const NodeId halfWidthChild = fixture.scene.createNode(
            fixture.firstChild, {}, {.anchorMin = Vec2{0}, .anchorMax = {0.5F, 1}, .sizeDelta = {-10, 0}});
        QCOMPARE(fixture.explainLayout(halfWidthChild, AxisX).sizeFormula,
                 "40 = anchors 0 to 0.5 of First's 100 + sizeDelta -10");
    }

    void raycastProbeReportsRejectionReasons() {
        Scene scene;
        const auto addTestImage = [&](NodeId parent) -> Image& {
            return *scene.find<Image>(addImage(scene, parent, {0, 0}, {100, 100}));
        };
        const auto addContainer = [&](float sideLength) {
            return addBox(scene, NodeId::Top, {0, 0}, {sideLength, sideLength});
        };
        const NodeId hitNode = addTestImage(NodeId::Top).node();
        addTestImage(NodeId::Top).set<&Graphic::raycastTarget>(false);
        addTestImage(NodeId::Top).set<&Component::enabled>(false);
        addTestImage(NodeId::Top).set<&Graphic::raycastPadding>({60, 0, 0, 0});
        scene.set<&RectTransform::localRotation>(addTestImage(NodeId::Top).node(), {0, 1, 0, 0});
        addTestImage(scene.add<Canvas>(addContainer(100)).node());
        addTestImage(addConfiguredComponent<Canvas>(scene, addContainer(100), [](Canvas& canvas) {
                         canvas.enabled = false;
                     }).node());
        addTestImage(scene.add<RectMask2D>(addContainer(0)).node());
        addTestImage(scene.add<RectMask2D>(addContainer(10)).node());
        const NodeId group = addConfiguredComponent<CanvasGroup>(scene, addContainer(100), [](auto& component) {
                                 component.blocksRaycasts = false;
                             }).node();
        scene.set<&Node::name>(group, "Faded");
        addTestImage(group);

        QCOMPARE(raycastNodes(scene, {50, 50}), std::vector{hitNode});
        const std::vector<RaycastCandidate> candidates = probeRaycast(scene, {50, 50});
        std::string rejectionNames;
        for (const RaycastCandidate& candidate : candidates) {
            rejectionNames += std::string{getRejectionName(candidate.rejection)} + " ";
        }
        QCOMPARE(
            rejectionNames,
            "filtered filtered culled canvas-disabled no-raycaster reversed padding disabled not-raycast-target hit ");
        QCOMPARE(candidates.front().reason, "the CanvasGroup on 'Faded' does not block raycasts");
    }

    void overdrawCountsEachQuadPixelOnce() {
        Scene scene{{100, 50}};
        addImage(scene, NodeId::Top, {-20, -20}, {200, 200});
        addImage(scene, NodeId::Top, {10, 10}, {20, 25});
        scene.add<Mask>(addImage(scene, NodeId::Top, {25, 30}, {10, 10}));
        scene.update();
        const Overdraw overdraw = measureOverdraw(scene.drawList(), {100, 50});
        QCOMPARE(overdraw.average, (5000 + 500 + 2 * 100) / 5000.0);
        QCOMPARE(overdraw.peak, 4);
        QCOMPARE(Vec2{overdraw.peakPosition}, (Vec2{25, 34}));
    }

    void analysesMatchRuntimeOnCorpus() {
        if (!hasCorpus()) {
            QSKIP("the corpus is absent");
        }
        int singleTermFormulaCount = 0;
        for (const std::filesystem::path& path : listCorpusFiles()) {
            const DocumentFile file{path};
            SceneBinding binding{file.document(), {1920, 1080}};
            Scene& scene = binding.scene();
            scene.update();
            scene.tree().visitSubtree(NodeId::Top, [&](NodeId node) {
                const Vec2 point = scene.localToScreen(node).mapPoint(scene.rect(node).normalizedToPoint({0.3F, 0.6F}));
                std::vector<NodeId> probedNodes;
                for (const RaycastCandidate& candidate : probeRaycast(scene, point)) {
                    probedNodes.insert(probedNodes.end(), candidate.rejection == RaycastRejection::None ? 1 : 0,
                                       candidate.node);
                }
                QVERIFY2(probedNodes == raycastNodes(scene, point), path.c_str());
                for (const Axis axis : kAxes) {
                    // If the formula has a single term, the numbers on both sides of the equals sign must be equal.
                    static const QRegularExpression singleTermPattern{
                        "^(\\S+) = (?:min|preferred) (\\S+) \\([^)]*\\)(,|$)"};
                    const auto match = singleTermPattern.match(explainLayout(scene, node, axis).sizeFormula.c_str());
                    singleTermFormulaCount += match.hasMatch() ? 1 : 0;
                    QVERIFY2(std::abs(match.captured(1).toDouble() - match.captured(2).toDouble()) < 0.02,
                             path.c_str());
                }
            });
            for (const DrawnMesh& mesh : listDrawnMeshes(scene, createBatchReport(scene, BatchRange::Skip))) {
                const Geometry& geometry = *scene.drawList().calls.at(mesh.callIndex).geometry;
                QCOMPARE(geometry.vertices.at(4 * (mesh.firstQuad + std::size_t{mesh.quadCount}) - 1).uv,
                         scene.graphic(mesh.node)->canvasRenderer().mesh.copyVertices().back().uv);
            }
        }
        QCOMPARE_GT(singleTermFormulaCount, 0);
    }

    void diffIgnoresRenumberedIdsAndReportsRotations() {
        const EaselNode icon{"Icon", "", {"Image"}};
        const EaselNode oldRoot = createCanvasNode(
            {{"Row", "", {"HorizontalLayoutGroup", "Button 'targetGraphic': '3'"}, {icon, icon, icon, icon}}});
        for (const auto& [firstId, idStep] : {std::pair{2, 1}, {6, -1}, {900, 7}}) {
            EaselNode newRoot = oldRoot;
            EaselNode& row = newRoot.children[0];
            row.components[1] = "Button 'targetGraphic': '" + std::to_string(firstId + 2 * idStep) + "'";
            row.children[0].rect = "'sizeDelta': [0, 0], 'anchoredPosition': [7, 7]";
            row.children[1].rect = "'localRotation': [0, 0, 0.70710678, 0.70710678]";
            row.children[3].rect = "'localRotation': [0, 0, 0.25881905, 0.96592583]";
            QCOMPARE(describeDifferences(createEaselText(oldRoot), createEaselText(newRoot, firstId, idStep)),
                     "Canvas/Row/Icon RectTransform.localRotation: 0°, 0°, 0° → 0°, 0°, 90°\n"
                     "Canvas/Row/Icon RectTransform.localRotation: 0°, 0°, 0° → 0°, 0°, 30°\n");
        }
    }

    void diffReportsOneLinePerStructuralChange() {
        const EaselNode card{"Card", "", {"Image"}, {{"Art", "", {"RawImage"}}}};
        const EaselNode oldRoot = createCanvasNode(
            {{"A"},
             {"B", "", {"Mask"}},
             {"C", "", {}, {card}},
             {"Old", "", {"Text"}},
             {"Gone", "", {"Slider"}, {{"Child"}}}});
        const EaselNode newRoot = createCanvasNode(
            {{"B", "", {"Image"}, {card}}, {"C"}, {"New", "", {"Text"}}, {"A"}, {"Extra", "", {"Toggle"}, {{"Tick"}}}});
        QCOMPARE(describeDifferences(createEaselText(oldRoot), createEaselText(newRoot, 100)),
                 "Canvas/A reordered from position 1 to 4\nCanvas/B Image added\nCanvas/B Mask removed\n"
                 "Canvas/B/Card moved from Canvas/C/Card\nCanvas/New Node.name: \"Old\" → \"New\"\nCanvas/Extra "
                 "added\nCanvas/Gone removed\n");
    }

    void diffDetectsChangedOnClickMethod() {
        const auto createButtonPrefabText = [](const std::string& method, const std::string& extraFields = {}) {
            const std::string fields =
                "  m_OnClick:\n    m_PersistentCalls:\n      m_Calls:\n      - m_MethodName: " + method + "\n" +
                extraFields;
            return kUnityHeader +
                   formatUnityNode(
                       {.id = 10, .name = "Buy", .scripts = {{"4e29b1a8efbd4b44bb3f3716e73f07ff", fields}}});
        };
        QCOMPARE(
            describeDifferences(createButtonPrefabText("Pay"), createButtonPrefabText("Refund")),
            std::string{"Buy Button.m_OnClick.m_PersistentCalls.m_Calls.Array.data[0].m_MethodName: Pay → Refund\n"});
        QCOMPARE(describeDifferences(createButtonPrefabText("Pay"),
                                     createButtonPrefabText("Pay", "    m_TypeName: ButtonClickedEvent\n")),
                 std::string{});
    }

    void diffPageEscapesNamesAndText() {
        std::string htmlPage;
        describeDifferences(createEaselText({"<script>", "", {"Text"}}),
                            createEaselText({"<script>", "", {"Text 'text': '</td><img src=x>&amp;'"}}), &htmlPage);
        EASEL_VERIFY_NOT_CONTAINS(htmlPage, "<script");
        EASEL_VERIFY_NOT_CONTAINS(htmlPage, "<img src=x");
        EASEL_VERIFY_CONTAINS(htmlPage, "&#60;script&#62;");
        EASEL_VERIFY_CONTAINS(htmlPage, "&#60;/td&#62;&#60;img src=x&#62;&#38;amp;");
        for (const char* encodedImage : {"base64,TQ==\"", "base64,TWE=\"", "base64,TWFu\""}) {
            EASEL_VERIFY_CONTAINS(htmlPage, encodedImage);
        }
    }
};

EASEL_REGISTER_TEST(DebuggingTest)
#include "debugging_test.moc"
