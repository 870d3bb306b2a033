#include "gl/offscreen.h"
#include "runtime/canvas/camera.h"
#include "runtime/canvas/canvas.h"
#include "runtime/graphics/canvas_group.h"
#include "runtime/graphics/image.h"
#include "runtime/graphics/masks.h"
#include "runtime/text/text.h"
#include "support/checks.h"
#include "support/scenes.h"
#include "support/test_registry.h"

using namespace easel;
using namespace easel::test;

namespace {

constexpr Color32 kTransparent{0, 0, 0, 0};
constexpr Color32 kRed{255, 0, 0, 255};
constexpr Color32 kBlue{0, 0, 255, 255};

} // namespace

class RendererTest : public QObject {
    Q_OBJECT

    gl::RgbaImage renderScene(Scene& scene) {
        scene.update();
        return renderer_.render(scene.drawList(), 100, 100);
    }

    gl::OffscreenRenderer renderer_;

private Q_SLOTS:
    void translucentPixelsKeepStraightAlphaColor() {
        Scene scene{{100, 100}};
        addImage(scene, NodeId::Top, {0, 0}, {50, 20}, kBlue);
        const NodeId translucentNode = addImage(scene, NodeId::Top, {25, 0}, {50, 20}, kRed);
        addConfiguredComponent<CanvasGroup>(scene, translucentNode, [](auto& group) { group.alpha = 0.2F; });
        const gl::RgbaImage image = renderScene(scene);
        QCOMPARE(image.getPixel(10, 10), kBlue);
        QCOMPARE(image.getPixel(40, 10), (Color32{51, 0, 204, 255}));
        QCOMPARE(image.getPixel(60, 10), (Color32{255, 0, 0, 51}));
        QCOMPARE(image.getPixel(10, 90), kTransparent);
    }

    void texturesAreNotFlippedVertically() {
        Scene scene{{100, 100}};
        auto texture = std::make_shared<Texture>(*createSolidSprite(1, 2)->texture);
        texture->smooth = false;
        texture->pixels = [] { return Texture::Pixels{255, 0, 0, 255, 0, 0, 255, 255}; };
        const std::shared_ptr<Sprite> sprite = createSolidSprite(1, 2);
        sprite->texture = texture;
        scene.find<Image>(addImage(scene, NodeId::Top, {0, 0}, {100, 100}, {}))->set<&Image::sprite>(sprite);
        QCOMPARE(renderScene(scene).getPixel(50, 90), kRed);
        QCOMPARE(renderScene(scene).getPixel(50, 10), kBlue);
    }

    void unusedTexturesAreCachedUpToMemoryLimit() {
        static constexpr int textureSize = 4096;
        std::atomic<int> decodeCount = 0;
        Scene scene{{100, 100}};
        const auto addLargeImage = [&] {
            const std::shared_ptr<Sprite> sprite = createSolidSprite(textureSize, textureSize);
            auto texture = std::make_shared<Texture>(*sprite->texture);
            texture->smooth = false;
            texture->pixels = [&decodeCount] {
                ++decodeCount;
                return Texture::Pixels(std::size_t{4} * textureSize * textureSize, 255);
            };
            sprite->texture = texture;
            scene.find<Image>(addImage(scene, NodeId::Top, {0, 0}, {50, 50}, kRed))->set<&Image::sprite>(sprite);
        };
        const auto renderAgainAfterEmptyFrames = [&] {
            renderScene(scene);
            for (int frameIndex = 0; frameIndex < 100; ++frameIndex) {
                renderer_.render({}, 1, 1);
            }
            QCOMPARE(renderScene(scene).getPixel(10, 10), kRed);
        };
        // Four of these textures fill the 256 MiB texture cache.
        for (int count = 0; count < 4; ++count) {
            addLargeImage();
        }
        renderAgainAfterEmptyFrames();
        QCOMPARE(decodeCount.load(), 4);
        addLargeImage();
        renderAgainAfterEmptyFrames();
        QCOMPARE(decodeCount.load(), 10);
    }

    void nestedMasksIntersectAndRestoreStencil() {
        Scene scene{{100, 100}};
        const NodeId outerMask = addImage(scene, NodeId::Top, {0, 0}, {60, 60}, kBlue);
        const NodeId innerMask = addImage(scene, outerMask, {30, 30}, {60, 60}, {});
        scene.add<Mask>(outerMask);
        addConfiguredComponent<Mask>(scene, innerMask, [](Mask& mask) { mask.showMaskGraphic = false; });
        addImage(scene, innerMask, {-30, -30}, {100, 80}, kRed);
        // The stencil bits of the first mask must not affect a later mask.
        const NodeId laterMask = addImage(scene, NodeId::Top, {90, 90}, {10, 10}, kBlue);
        scene.add<Mask>(laterMask);
        addImage(scene, laterMask, {-90, -90}, {100, 100}, {0, 255, 0, 255});

        const gl::RgbaImage image = renderScene(scene);
        QCOMPARE(image.getPixel(45, 45), kRed);
        QCOMPARE(image.getPixel(10, 10), kBlue);
        QCOMPARE(image.getPixel(75, 75), kTransparent);
        QCOMPARE(image.getPixel(95, 95), (Color32{0, 255, 0, 255}));
    }

    void maskUsesSpriteAlpha() {
        Scene scene{{100, 100}};
        const NodeId mask = addImage(scene, NodeId::Top, {0, 0}, {100, 100}, {});
        scene.add<Mask>(mask);
        addImage(scene, mask, {0, 0}, {100, 100}, kRed);
        QCOMPARE(renderScene(scene).getPixel(50, 50), kRed);
        scene.find<Image>(mask)->set<&Image::sprite>(createSolidSprite(4, 4, 0, {255, 255, 255, 0}));
        QCOMPARE(renderScene(scene).getPixel(50, 50), kTransparent);
    }

    void rectMaskClipsAtExactPixel() {
        Scene scene{{100, 100}};
        const NodeId maskNode = addBox(scene, NodeId::Top, {20, 20}, {40, 40});
        auto& mask = scene.add<RectMask2D>(maskNode);
        const NodeId content = addImage(scene, maskNode, {-20, -20}, {100, 100}, kRed);
        mask.set<&RectMask2D::padding>({5, 0, 0, 0});
        QCOMPARE(renderScene(scene).getPixel(24, 30), kTransparent);
        QCOMPARE(renderScene(scene).getPixel(25, 30), kRed);
        scene.find<Image>(content)->set<&Image::maskable>(false);
        QCOMPARE(renderScene(scene).getPixel(5, 5), kRed);
    }

    void softnessFadesClippedEdge() {
        Scene scene{{100, 100}};
        const NodeId maskNode = addBox(scene, NodeId::Top, {10, 10}, {80, 80});
        addConfiguredComponent<RectMask2D>(scene, maskNode, [](auto& mask) { mask.softness = {42, 0}; });
        addImage(scene, maskNode, {-10, -10}, {100, 100}, kRed);
        const gl::RgbaImage image = renderScene(scene);
        QVERIFY(std::abs(image.getPixel(20, 50).a - 128) <= 1);
        QCOMPARE(image.getPixel(50, 10), kRed);
    }

    void linearColorSpaceBlendsLinearly() {
        Scene scene{{100, 100}};
        addImage(scene, NodeId::Top, {0, 0}, {100, 100}, {0, 0, 0, 255});
        addImage(scene, NodeId::Top, {0, 0}, {50, 100}, {255, 255, 255, 128});
        addImage(scene, NodeId::Top, {50, 0}, {50, 100}, {}, createSolidSprite(2, 2, 0, {90, 90, 90, 255}));
        QCOMPARE(int{renderScene(scene).getPixel(10, 10).r}, 128);
        scene.setSettings({.linearColorSpace = true});
        // A linear intensity of 0.5 is 188 in sRGB. Opaque pixels are unchanged.
        QVERIFY(std::abs(renderScene(scene).getPixel(10, 10).r - 188) <= 1);
        QVERIFY(std::abs(renderScene(scene).getPixel(90, 10).r - 90) <= 1);
    }

    void cameraRendersPerspectiveWithinViewportAndClipPlanes() {
        Scene scene{{100, 100}};
        const NodeId cameraNode = scene.createNode(NodeId::Top);
        auto& camera =
            addConfiguredComponent<Camera>(scene, cameraNode, [](Camera& component) { component.fieldOfView = 90; });
        const NodeId root = scene.createNode(NodeId::Top);
        addConfiguredComponent<Canvas>(scene, root, [&](Canvas& canvas) {
            canvas.renderMode = RenderMode::ScreenSpaceCamera;
            canvas.camera = cameraNode;
        });
        // The camera is 50 pixels from the canvas, so a node 50 pixels behind the canvas is projected at half its size.
        const NodeId card = addImage(scene, root, {0, 0}, {100, 100}, kRed);
        scene.set<&RectTransform::localPosition>(card, {0, 0, 50});
        QCOMPARE(renderScene(scene).getPixel(24, 50), kTransparent);
        QCOMPARE(renderScene(scene).getPixel(26, 50), kRed);
        camera.set<&Camera::farClipPlane>(150);
        QCOMPARE(renderScene(scene).getPixel(50, 50), kTransparent);

        scene.set<&RectTransform::localPosition>(card, Vec3{0});
        camera.set<&Camera::viewportRect>({0, 0, 0.5F, 1});
        QCOMPARE(renderScene(scene).getPixel(49, 50), kRed);
        QCOMPARE(renderScene(scene).getPixel(50, 50), kTransparent);
    }

    void colorChangeUploadsOnlyAffectedVertices() {
        Scene scene{{100, 100}};
        Graphic& left = *scene.graphic(addImage(scene, NodeId::Top, {0, 0}, {50, 100}, kRed));
        Graphic& right = *scene.graphic(addImage(scene, NodeId::Top, {50, 0}, {50, 100}, kRed));
        QCOMPARE(renderScene(scene).getPixel(75, 50), kRed);

        right.set<&Graphic::color>(kBlue.toFloats());
        QCOMPARE(renderScene(scene).getPixel(75, 50), kBlue);
        QCOMPARE(renderScene(scene).getPixel(25, 50), kRed);
        const auto& patches = scene.drawList().calls.at(0).geometry->patches;
        QCOMPARE(patches.size(), 1U);
        QVERIFY(patches[0].first == 4);
        QVERIFY(patches[0].count == 4);

        // The scene is updated twice between draws, so the renderer does not see the patches of the first update.
        left.set<&Graphic::color>(kBlue.toFloats());
        scene.update();
        right.set<&Graphic::color>(kRed.toFloats());
        QCOMPARE(renderScene(scene).getPixel(25, 50), kBlue);
        QCOMPARE(renderScene(scene).getPixel(75, 50), kRed);

        // A mesh is removed from its batch while it is transparent, and is added again when it becomes visible.
        left.set<&Graphic::color>(Vec4{0});
        QCOMPARE(renderScene(scene).getPixel(25, 50), kTransparent);
        QCOMPARE(scene.drawList().calls.at(0).quadCount, 1U);
        left.set<&Graphic::color>(kRed.toFloats());
        QCOMPARE(renderScene(scene).getPixel(25, 50), kRed);
    }

    void newGlyphsAreUploadedToTexture() {
        Scene scene{{100, 100}};
        auto& text =
            addConfiguredComponent<Text>(scene, addBox(scene, NodeId::Top, {0, 0}, {100, 100}), [](Text& component) {
                component.text = "O";
                component.fontSize = 80;
                component.alignment = Anchor::MiddleCenter;
                component.color = kRed.toFloats();
            });
        QCOMPARE(renderScene(scene).getPixel(50, 50), kTransparent);
        text.set<&Text::text>("I");
        QCOMPARE(renderScene(scene).getPixel(50, 50), kRed);
    }
};

EASEL_REGISTER_TEST(RendererTest)
#include "renderer_test.moc"
