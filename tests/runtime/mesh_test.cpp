#include "runtime/graphics/effects.h"
#include "runtime/graphics/image.h"
#include "support/checks.h"
#include "support/scenes.h"
#include "support/test_registry.h"

using namespace easel;
using namespace easel::test;

namespace {

template <class Configure>
Mesh buildImageMesh(Vec2 size, const Configure& configure) {
    Scene scene;
    const auto& image = addConfiguredComponent<Image>(scene, addBox(scene, NodeId::Top, {0, 0}, size), configure);
    scene.update();
    return image.canvasRenderer().mesh.copyVertices();
}

float computeArea(const Mesh& mesh) {
    float doubledArea = 0;
    for (std::size_t i = 0; i < mesh.size(); ++i) {
        const Vec2 from = mesh[i].position;
        const Vec2 to = mesh[i / 4 * 4 + (i + 1) % 4].position;
        doubledArea += to.x * from.y - from.x * to.y;
    }
    return std::round(doubledArea / 2);
}

} // namespace

class MeshTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void negativeSizeProducesEmptyMesh() {
        QVERIFY(buildImageMesh({-1, 10}, [](Image&) {}).empty());
    }

    void preserveAspectShrinksOneAxis() {
        const Mesh mesh = buildImageMesh({100, 100}, [](Image& image) {
            image.sprite = createSolidSprite(40, 10);
            image.preserveAspect = true;
        });
        QCOMPARE(mesh[0].position, Vec2(-50, -12.5F));
        QCOMPARE(mesh[2].position, Vec2(50, 12.5F));
    }

    void slicedBordersShrinkToFitAndKeepUv() {
        const Mesh mesh = buildImageMesh({10, 100}, [](Image& image) {
            image.sprite = createSolidSprite(40, 40, 10);
            image.imageType = ImageType::Sliced;
        });
        QCOMPARE(mesh.size(), 6U * 4);
        QCOMPARE(mesh[2].position, Vec2(0, -40));
        QCOMPARE(mesh[2].uv, Vec2(0.25F, 0.25F));
    }

    void lastTileIsCroppedWithUv() {
        const Mesh mesh = buildImageMesh({50, 20}, [](Image& image) {
            image.sprite = createSolidSprite(20, 20);
            image.imageType = ImageType::Tiled;
        });
        QCOMPARE(mesh.size(), 3U * 4);
        QCOMPARE(mesh[10].uv, Vec2(0.5F, 1));
    }

    void smallTilesAreScaledToStayUnderVertexLimit() {
        const Mesh mesh = buildImageMesh({4000, 4000}, [](Image& image) {
            image.sprite = createSolidSprite(2, 2);
            image.imageType = ImageType::Tiled;
        });
        QVERIFY(mesh.size() <= 65000);
        QVERIFY(mesh.size() > 50000);
        QVERIFY(std::abs(computeArea(mesh) / (4000 * 4000) - 1) < 0.001F);
    }

    void radialFillStartsAtOrigin() {
        const Mesh mesh = buildImageMesh({100, 100}, [](Image& image) {
            image.sprite = createSolidSprite(8, 8);
            image.imageType = ImageType::Filled;
            image.fillAmount = 0.375F;
        });
        // The fill runs clockwise from the bottom, and covers the lower left quadrant and half of the upper left
        // quadrant.
        QCOMPARE(computeArea(mesh), 3750.0F);
        QVERIFY(std::ranges::all_of(mesh, [](const Vertex& vertex) { return vertex.position.x <= 0.001F; }));
    }

    void meshEffectsAccumulateInComponentOrder() {
        Scene scene;
        const NodeId node = addBox(scene, NodeId::Top, {0, 0}, {10, 10});
        const auto& image =
            addConfiguredComponent<Image>(scene, node, [](Image& component) { component.color.a = 0.5F; });
        scene.add<Outline>(node);
        auto& shadow =
            addConfiguredComponent<Shadow>(scene, node, [](Shadow& component) { component.effectDistance = {10, 0}; });
        scene.update();
        const Mesh mesh = image.canvasRenderer().mesh.copyVertices();
        QCOMPARE(mesh.size(), 10U * 4);
        QCOMPARE(mesh.front().position, Vec2(6, -6));
        QCOMPARE(int{mesh.front().color.a}, 32);
        QCOMPARE(mesh.back().color, (Color32{255, 255, 255, 128}));

        shadow.set<&Component::enabled>(false);
        scene.update();
        QCOMPARE(image.canvasRenderer().mesh.size(), 5U * 4);
    }
};

EASEL_REGISTER_TEST(MeshTest)
#include "mesh_test.moc"
