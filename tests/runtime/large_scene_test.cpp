#include <format>
#include <random>

#include "runtime/canvas/canvas.h"
#include "runtime/canvas/canvas_contexts.h"
#include "runtime/canvas/compositor.h"
#include "runtime/graphics/image.h"
#include "runtime/graphics/masks.h"
#include "runtime/scene/transforms.h"
#include "support/checks.h"
#include "support/scenes.h"
#include "support/test_registry.h"

using namespace easel;
using namespace easel::test;
using NodeSequence = std::vector<NodeId>;

namespace {

/// A viewport with a RectMask2D over a tall grid of cards, each with two child images.
class CardGridFixture {
public:
    CardGridFixture(unsigned seed, int cardCount) : random_(seed) {
        scene.add<RectMask2D>(viewport);
        for (int index = 0; index < cardCount; ++index) {
            const NodeId card =
                addImage(scene, content, {110 * (index % 3), 70 * (index / 3)}, {100, 60}, {}, sprites_[0]);
            cards.push_back(card);
            for (unsigned childIndex = 0; childIndex < 2; ++childIndex) {
                cardChildren.push_back(addImage(
                    scene, card, {5 + 50 * childIndex, 5}, {40, 40}, {}, sprites_[random_() % (1 + seed % 3)]));
            }
        }
        scene.update();
    }

    void applyRandomEdit() {
        using RectType = RectTransform;
        const NodeId node = random_() % 2 == 0 ? pickRandomNode(cards) : pickRandomNode(cardChildren);
        const auto translateRandomly = [&](NodeId movedNode, Vec2 maxOffset) {
            scene.set<&RectType::anchoredPosition>(
                movedNode, scene.rectTransform(movedNode).anchoredPosition +
                               maxOffset * Vec2{generateSignedFloat(), generateSignedFloat()});
        };
        switch (random_() % 16) {
        case 0: scene.set<&RectType::anchoredPosition>(content, {50, 500 * generateSignedFloat() - 400}); break;
        case 1: translateRandomly(content, {3, 40}); break;
        case 2: translateRandomly(viewport, {10, 10}); break;
        case 3: translateRandomly(node, {300, 900}); break;
        case 4:
            scene.set<&RectType::sizeDelta>(node, {60 + 70 * generateSignedFloat(), 60 + 70 * generateSignedFloat()});
            break;
        case 5:
            scene.set<&RectType::localRotation>(
                random_() % 4 == 0 ? content : node, rotationFromEuler({0, 0, 40 * generateSignedFloat()}));
            break;
        case 6:
            scene.set<&RectType::localScale>(node, {2 * generateSignedFloat(), 2 * generateSignedFloat(), 1});
            break;
        case 7: scene.set<&Node::active>(node, !scene.node(node).active); break;
        case 8: scene.setParent(pickRandomNode(cardChildren), pickRandomNode(cards), 0); break;
        case 9: scene.setParent(pickRandomNode(cards), content, random_() % cards.size()); break;
        case 10: applyRandomSpecialCase(node); break;
        default: translateRandomly(node, {8, 8});
        }
    }

    Vec2 generatePoint() { return {200 + 220 * generateSignedFloat(), 150 + 170 * generateSignedFloat()}; }

    Scene scene{{400, 300}};
    NodeId viewport = addBox(scene, NodeId::Top, {20, 20}, {360, 260});
    NodeId content = addBox(scene, viewport, {0, 0}, {100, 100});
    NodeSequence cards;
    NodeSequence cardChildren;

private:
    float generateSignedFloat() { return static_cast<float>(random_() % 2001) / 1000 - 1; }
    NodeId pickRandomNode(const NodeSequence& nodes) { return nodes[random_() % nodes.size()]; }

    void applyRandomSpecialCase(NodeId node) {
        switch (random_() % 5) {
        case 0: scene.add<RectMask2D>(node); break;
        case 1: scene.add<Mask>(node); break;
        case 2:
            addConfiguredComponent<Canvas>(scene, node, [](Canvas& canvas) {
                canvas.overridePixelPerfect = canvas.pixelPerfect = true;
            });
            scene.add<GraphicRaycaster>(node);
            break;
        case 3: scene.set<&RectTransform::localPosition>(node, {0, 0, 5}); break;
        default: scene.find<Image>(node)->set<&Image::maskable>(false);
        }
    }

    std::mt19937 random_;
    std::array<std::shared_ptr<const Sprite>, 3> sprites_{
        createSolidSprite(4, 4), createSolidSprite(4, 4), createSolidSprite(4, 4)};
};

Affine computeReferenceToRoot(const Scene& scene, NodeId node) {
    return node == NodeId::Top
               ? Affine{}
               : computeReferenceToRoot(scene, scene.tree().parent(node)) * scene.transforms().localToParent(node);
}

/// Returns the last node whose `culled` flag differs from the value computed from its rectangle and its ancestors'
/// masks, or `NodeId::None`.
NodeId findIncorrectlyCulledNode(const Scene& scene) {
    NodeId mismatchedNode = NodeId::None;
    scene.tree().visitSubtree(NodeId::Top, [&](NodeId node) {
        const Graphic* graphic = scene.graphic(node);
        if (graphic == nullptr || !graphic->isLive()) {
            return;
        }
        Box clip = Box::infinite();
        for (NodeId ancestor = scene.tree().parent(node); ancestor != NodeId::Top;
             ancestor = scene.tree().parent(ancestor)) {
            if (const Affine toRoot = computeReferenceToRoot(scene, ancestor);
                scene.findLive<RectMask2D>(ancestor) != nullptr) {
                clip = clip.intersected(
                    {toRoot.mapPoint(scene.rect(ancestor).low), toRoot.mapPoint(scene.rect(ancestor).high)});
            }
        }
        const bool isOutside =
            !clip.hasArea() || !clip.overlaps(computeReferenceToRoot(scene, node).mapBounds(scene.rect(node)));
        mismatchedNode =
            graphic->canvasRenderer().culled != (isOutside && graphic->isMaskable()) ? node : mismatchedNode;
    });
    return mismatchedNode;
}

/// Reference raycast that tests every Graphic. Returns the hit nodes, topmost first.
NodeSequence raycastBruteForce(const Scene& scene, Vec2 point) {
    NodeSequence hitNodes;
    scene.tree().visitSubtree(NodeId::Top, [&](NodeId node) {
        if (const Graphic* graphic = scene.graphic(node);
            graphic != nullptr && testRaycast(*graphic, point).rejection == RaycastRejection::None) {
            hitNodes.insert(hitNodes.begin(), node);
        }
    });
    return hitNodes;
}

std::string describeDrawList(const Scene& scene) {
    std::string description;
    for (const DrawCall& call : scene.drawList().calls) {
        description += std::format("{} at {} {} in {} {}:", static_cast<const void*>(call.texture),
                                   call.toRoot.origin.x, call.toRoot.origin.y, call.clip.low.y, call.clip.high.x);
        for (std::size_t index = 0; index < std::size_t{4} * call.quadCount; ++index) {
            const Vec3 position = call.geometry->vertices[std::size_t{4} * call.firstQuad + index].position + 0.0F;
            description += std::format(" {} {} {}", position.x, position.y, position.z);
        }
        description += "\n";
    }
    return description;
}

/// Copies every node of `scene` into a new scene and describes that scene's draw list.
std::string describeFreshCopy(const Scene& scene) {
    Scene freshScene{scene.screenSize()};
    const std::function<void(NodeId, NodeId)> copyChildren = [&](NodeId sourceParent, NodeId destinationParent) {
        for (const NodeId child : scene.tree().children(sourceParent)) {
            const NodeId copy = freshScene.createNode(destinationParent, scene.node(child), scene.rectTransform(child));
            for (const auto& component : scene.components(child)) {
                std::unique_ptr<Component> componentCopy = component->type().create();
                for (const Property* property : componentCopy->type().properties()) {
                    property->write(*componentCopy, property->read(*component));
                }
                freshScene.addComponent(copy, std::move(componentCopy));
            }
            copyChildren(child, copy);
        }
    };
    copyChildren(NodeId::Top, NodeId::Top);
    freshScene.update();
    return describeDrawList(freshScene);
}

} // namespace

/// Compares the optimizations that skip subtrees or patch batches with brute-force results.
class LargeSceneTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void incrementalUpdatesMatchBruteForce() {
        int patchedFrameCount = 0;
        std::size_t hitCount = 0;
        for (unsigned seed = 0; seed < 40; ++seed) {
            CardGridFixture fixture{seed, 75};
            for (int step = 0; step < 100; ++step) {
                const std::string failureContext = std::format("seed {} step {}", seed, step);
                for (int editIndex = 0; editIndex <= step % 3; ++editIndex) {
                    fixture.applyRandomEdit();
                }
                fixture.scene.update();
                QVERIFY2(findIncorrectlyCulledNode(fixture.scene) == NodeId::None, failureContext.c_str());
                QVERIFY2(describeDrawList(fixture.scene) == describeFreshCopy(fixture.scene), failureContext.c_str());
                const Vec2 point = fixture.generatePoint();
                QVERIFY2(raycastNodes(fixture.scene, point) == raycastBruteForce(fixture.scene, point),
                         failureContext.c_str());
                hitCount += raycastNodes(fixture.scene, point).size();
                patchedFrameCount +=
                    fixture.scene.find<Canvas>(NodeId::Top)->batches().geometry->patches.empty() ? 0 : 1;
            }
        }
        QCOMPARE_GT(patchedFrameCount, 20);
        QCOMPARE_GT(hitCount, 300U);
    }

    void moveIsPatchedUnlessOverlapsChange() {
        Scene scene;
        const std::array sprites{createSolidSprite(4, 4), createSolidSprite(4, 4)};
        addImage(scene, NodeId::Top, {0, 0}, {50, 50}, {}, sprites[0]);
        addImage(scene, NodeId::Top, {100, 0}, {50, 50}, {}, sprites[1]);
        const NodeId movedNode = addImage(scene, NodeId::Top, {200, 0}, {50, 50}, {}, sprites[0]);
        const auto moveAndCountCalls = [&](float left) {
            scene.set<&RectTransform::anchoredPosition>(movedNode, {left + 25, 25});
            scene.update();
            return std::pair{scene.drawList().calls.size(), scene.drawList().calls[0].geometry->patches.size()};
        };
        using CallsAndPatches = std::pair<std::size_t, std::size_t>;
        scene.update();
        QCOMPARE(moveAndCountCalls(160), CallsAndPatches(2, 1));
        QCOMPARE(moveAndCountCalls(140), CallsAndPatches(3, 0));
        QCOMPARE(moveAndCountCalls(130), CallsAndPatches(3, 1));
        QCOMPARE(moveAndCountCalls(150), CallsAndPatches(2, 0));
    }

    void raycastFilterIsCachedUnlessTargetDependent() {
        struct CountingFilter final : Component, CanvasRaycastFilter {
            const ObjectType& type() const override { return Component::staticType(); }
            const CanvasRaycastFilter* asRaycastFilter() const override { return this; }
            bool judgesTargetsAlike() const override { return rejectedNode == NodeId::None; }
            bool isRaycastLocationValid(Vec2 /*screenPoint*/, const Graphic& target) const override {
                ++callCount;
                return target.node() != rejectedNode;
            }
            NodeId rejectedNode = NodeId::None;
            mutable int callCount = 0;
        };
        Scene scene;
        NodeSequence chain{addImage(scene, NodeId::Top, {0, 0}, {50, 50})};
        while (chain.size() < 100) {
            chain.insert(chain.begin(), addImage(scene, chain.front(), {0, 0}, {50, 50}));
            scene.add<Canvas>(chain.front());
            scene.add<GraphicRaycaster>(chain.front());
        }
        auto& filter = scene.add<CountingFilter>(chain[50]);
        QCOMPARE(raycastNodes(scene, {10, 10}), chain);
        QCOMPARE(filter.callCount, 1);

        filter.rejectedNode = chain[20];
        std::erase(chain, filter.rejectedNode);
        QCOMPARE(raycastNodes(scene, {10, 10}), chain);
    }
};

EASEL_REGISTER_TEST(LargeSceneTest)
#include "large_scene_test.moc"
