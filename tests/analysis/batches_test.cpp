#include "analysis/batch_report.h"
#include "runtime/canvas/canvas.h"
#include "runtime/graphics/image.h"
#include "runtime/graphics/masks.h"
#include "runtime/text/text.h"
#include "support/checks.h"
#include "support/scenes.h"
#include "support/test_registry.h"

using namespace easel;
using namespace easel::test;

namespace {

/// Adds graphics to a scene at positions 100 units apart, so that graphics in different integer slots do not overlap.
struct BatchFixture {
    NodeId addImageInSlot(float slot, const std::shared_ptr<const Sprite>& sprite = nullptr,
                          NodeId parent = NodeId::Top) {
        return addImage(scene, parent, {100 * slot, 0}, {80, 80}, {}, sprite);
    }

    NodeId addTextInSlot(float slot) {
        const NodeId node = addBox(scene, NodeId::Top, {100 * slot, 0}, {80, 80});
        addConfiguredComponent<Text>(scene, node, [](Text& label) { label.text = "Label"; });
        return node;
    }

    template <class MaskType>
    NodeId addMaskedImage(float slot) {
        const NodeId node = std::is_same_v<MaskType, Mask> ? addImageInSlot(slot)
                                                           : addBox(scene, NodeId::Top, {100 * slot, 0}, {80, 80});
        scene.add<MaskType>(node);
        return addImageInSlot(0, nullptr, node);
    }

    /// Returns a sprite that has a separate texture, but that Unity would pack into the shared `atlas`.
    std::shared_ptr<const Sprite> createAtlasSprite() const {
        const std::shared_ptr<Sprite> sprite = createSolidSprite(4, 4);
        sprite->atlas = atlas;
        return sprite;
    }

    BatchReport computeReport() {
        scene.update();
        return createBatchReport(scene);
    }

    /// Returns the predicted batch count, or a range ("N to M") if the order of ties affects it.
    QString formatBatchCount() {
        const BatchReport batchReport = computeReport();
        return batchReport.minBatchCount == batchReport.maxBatchCount &&
                       batchReport.maxBatchCount == batchReport.batches.size()
                   ? QString::number(batchReport.maxBatchCount)
                   : QString{"%1 to %2"}.arg(batchReport.minBatchCount).arg(batchReport.maxBatchCount);
    }

    Scene scene;
    AssetPtr atlas = std::make_shared<Asset>();
};

} // namespace

/// The numbered cases reproduce scenes for which draw call counts measured in Unity have been published.
class BatchesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void batchBreakReportsSuggestedFix() {
        const auto getLastSuggestion = [](BatchFixture& fixture) {
            const BatchReport batchReport = fixture.computeReport();
            return suggestBatchFix(fixture.scene, batchReport, batchReport.batches.size() - 1);
        };
        const auto setNodeName = [](BatchFixture& fixture, NodeId node, const char* name) {
            fixture.scene.set<&Node::name>(node, name);
        };
        BatchFixture overlapFixture;
        overlapFixture.addImageInSlot(0);
        setNodeName(overlapFixture, overlapFixture.addTextInSlot(0), "Label");
        const NodeId badge = overlapFixture.addImageInSlot(0);
        setNodeName(overlapFixture, badge, "Badge");
        EASEL_VERIFY_CONTAINS(getLastSuggestion(overlapFixture),
                              "'Badge' could join draw call 1, but must be drawn after 'Label'");
        overlapFixture.scene.set<&RectTransform::anchoredPosition>(badge, {500, 0});
        QCOMPARE(overlapFixture.computeReport().batches.size(), 2U);

        BatchFixture clipFixture;
        clipFixture.addImageInSlot(0);
        setNodeName(clipFixture, clipFixture.addMaskedImage<RectMask2D>(1), "Item");
        const NodeId bar = clipFixture.addImageInSlot(2);
        setNodeName(clipFixture, bar, "Bar");
        QCOMPARE(getLastSuggestion(clipFixture),
                 "'Bar' would join draw call 1 if it came before 'Item' in the hierarchy");
        clipFixture.scene.setParent(bar, NodeId::Top, 0);
        QCOMPARE(clipFixture.computeReport().batches.size(), 2U);
    }

    void case1ThreeTexturesUseThreeBatches() {
        BatchFixture fixture;
        for (const float slot : {0.0F, 1.0F, 2.0F}) {
            fixture.addImageInSlot(slot, createSolidSprite(4, 4));
        }
        QCOMPARE(fixture.formatBatchCount(), "3");
        QCOMPARE(fixture.computeReport().batches[1].reason, BreakReason::DifferentTexture);
    }

    void case2SharedAtlasUsesOneBatch() {
        BatchFixture fixture;
        for (const float slot : {0.0F, 0.5F, 2.0F}) {
            fixture.addImageInSlot(slot, fixture.createAtlasSprite());
        }
        QCOMPARE(fixture.formatBatchCount(), "1");
        QCOMPARE(fixture.scene.drawList().calls.size(), 3U);
    }

    void case3And4ImagesAndTextsBatchByDepth() {
        BatchFixture fixture;
        NodeId label = NodeId::None;
        for (const float slot : {0.0F, 1.0F, 2.0F}) {
            fixture.addImageInSlot(slot, fixture.createAtlasSprite());
            label = fixture.addTextInSlot(slot);
        }
        QCOMPARE(fixture.formatBatchCount(), "2");
        fixture.addImageInSlot(2, fixture.createAtlasSprite());
        QCOMPARE(fixture.formatBatchCount(), "3");
        QCOMPARE(fixture.computeReport().batches[2].breakingNode, label);
        QCOMPARE(fixture.computeReport().batches[2].reason, BreakReason::DifferentA8TextureUsage);
    }

    void case5StencilMaskAddsTwoBatches() {
        BatchFixture stencilFixture;
        stencilFixture.addMaskedImage<Mask>(0);
        QCOMPARE(stencilFixture.formatBatchCount(), "3");
        BatchFixture rectMaskFixture;
        rectMaskFixture.addMaskedImage<RectMask2D>(0);
        QCOMPARE(rectMaskFixture.formatBatchCount(), "1");
    }

    void case6And7MasksBatchOnlyIfDisjoint() {
        BatchFixture disjointFixture;
        disjointFixture.addMaskedImage<Mask>(0);
        disjointFixture.addMaskedImage<Mask>(1);
        QCOMPARE(disjointFixture.formatBatchCount(), "3");
        disjointFixture.addImageInSlot(2);
        QCOMPARE(disjointFixture.formatBatchCount(), "4");

        BatchFixture overlapFixture;
        overlapFixture.addMaskedImage<Mask>(0);
        overlapFixture.addMaskedImage<Mask>(0.5F);
        QCOMPARE(overlapFixture.formatBatchCount(), "6");
    }

    void case8NonCoplanarGraphicsPreventReordering() {
        BatchFixture fixture;
        const std::array materials{std::make_shared<MaterialAsset>(), std::make_shared<MaterialAsset>()};
        std::vector<NodeId> nodes;
        for (std::size_t i = 0; i < 6; ++i) {
            nodes.push_back(fixture.addImageInSlot(static_cast<float>(i)));
            fixture.scene.graphic(nodes[i])->set<&Graphic::material>(materials[i % 2]);
        }
        QCOMPARE(fixture.formatBatchCount(), "2");
        for (std::size_t i = 1; i < 6; i += 2) {
            fixture.scene.set<&RectTransform::localPosition>(nodes[i], {0, 0, 1});
        }
        QCOMPARE(fixture.formatBatchCount(), "6");
        QCOMPARE(fixture.computeReport().batches[2].reason, BreakReason::NotCoplanarWithCanvas);

        for (const NodeId node : nodes) {
            fixture.scene.graphic(node)->set<&Graphic::material>(nullptr);
        }
        QCOMPARE(fixture.formatBatchCount(), "1");
    }

    void case9And10TiesYieldBatchCountRange() {
        BatchFixture maskFixture;
        maskFixture.addImageInSlot(0);
        maskFixture.addMaskedImage<Mask>(0);
        maskFixture.addMaskedImage<Mask>(1);
        QCOMPARE(maskFixture.formatBatchCount(), "4 to 7");

        BatchFixture tieFixture;
        tieFixture.addImageInSlot(0);
        tieFixture.addTextInSlot(1);
        tieFixture.addImageInSlot(1);
        QCOMPARE(tieFixture.formatBatchCount(), "2 to 3");
    }

    void clippedGraphicsBatchOnlyWithEqualClipRects() {
        BatchFixture fixture;
        fixture.addMaskedImage<RectMask2D>(0);
        const NodeId secondMask = fixture.scene.tree().parent(fixture.addMaskedImage<RectMask2D>(0));
        QCOMPARE(fixture.formatBatchCount(), "1");
        fixture.scene.find<RectMask2D>(secondMask)->set<&RectMask2D::padding>(Vec4{1});
        QCOMPARE(fixture.computeReport().batches.at(1).reason, BreakReason::DifferentClipRect);
        fixture.addImageInSlot(0);
        QCOMPARE(fixture.computeReport().batches.at(2).reason, BreakReason::DifferentRectClipping);
    }

    void invisibleGraphicsProduceNoBatches() {
        BatchFixture fixture;
        fixture.scene.graphic(fixture.addImageInSlot(0))->set<&Graphic::color>({1, 1, 1, 0});
        addImage(fixture.scene, NodeId::Top, {0, 0}, {0, 50});
        QCOMPARE(fixture.formatBatchCount(), "0");
    }

    void nestedCanvasBreaksBatches() {
        BatchFixture fixture;
        const NodeId root = fixture.scene.createNode(NodeId::Top);
        fixture.scene.add<Canvas>(root);
        fixture.addImageInSlot(0, nullptr, root);
        const NodeId nestedCanvas = fixture.addImageInSlot(1, nullptr, root);
        fixture.scene.add<Canvas>(nestedCanvas);
        fixture.addImageInSlot(2, nullptr, root);
        QCOMPARE(fixture.formatBatchCount(), "3");
        for (const std::size_t index : {1U, 2U}) {
            QCOMPARE(fixture.computeReport().batches[index].reason, BreakReason::CanvasInjectionIndex);
            QCOMPARE(fixture.computeReport().batches[index].breakingNode, nestedCanvas);
        }
    }

    void overlappingAlternatingTexturesKeepDrawOrder() {
        BatchFixture fixture;
        const std::array sprites{createSolidSprite(4, 4), createSolidSprite(4, 4)};
        for (std::size_t i = 0; i < 10000; ++i) {
            fixture.addImageInSlot(0, sprites[i % 2]);
        }
        QCOMPARE(fixture.formatBatchCount(), "10000");
    }
};

EASEL_REGISTER_TEST(BatchesTest)
#include "batches_test.moc"
