#include "gl/offscreen.h"
#include "runtime/graphics/masks.h"
#include "runtime/graphics/material_effects.h"
#include "runtime/graphics/rounded_rectangle.h"
#include "support/checks.h"
#include "support/scenes.h"
#include "support/test_registry.h"

using namespace easel;
using namespace easel::test;

class MaterialEffectsTest : public QObject {
    Q_OBJECT

    static constexpr Color32 kRedColor{255, 0, 0, 255};

    /// Adds an invisible soft mask that is 100 high, and whose vertices have `alpha`.
    static SoftMask& addSoftMask(Scene& scene, NodeId parent, float left, float width, std::uint8_t alpha) {
        const NodeId node = addImage(scene, parent, {left, 0}, {width, 100}, {255, 255, 255, alpha});
        scene.add<Mask>(node).set<&Mask::showMaskGraphic>(false);
        return scene.add<SoftMask>(node);
    }

    gl::RgbaImage renderScene(Scene& scene) {
        scene.update();
        return renderer_.render(scene.drawList(), 100, 100);
    }

    Vec4 renderPixel(Scene& scene, int x = 50, int y = 50) {
        const Color32 pixel = renderScene(scene).getPixel(x, y);
        return {pixel.r, pixel.g, pixel.b, pixel.a};
    }

    gl::OffscreenRenderer renderer_;

private Q_SLOTS:
    void colorFilterChangesTone() {
        Scene scene{{100, 100}};
        auto& filter = scene.add<ColorFilter>(addImage(scene, NodeId::Top, {0, 0}, {60, 100}, kRedColor));
        addImage(scene, NodeId::Top, {60, 0}, {40, 100}, kRedColor);
        // The luminance of red is 0.22.
        QCOMPARE(renderPixel(scene), Vec4(56, 56, 56, 255));
        QCOMPARE(renderPixel(scene, 80), Vec4(255, 0, 0, 255));
        filter.set<&ColorFilter::tone>(MaterialEffects::Tone::Sepia);
        QCOMPARE_LE(glm::distance(renderPixel(scene), Vec4(60, 41.5F, 24.1F, 255)), 1);
        filter.set<&ColorFilter::tone>(MaterialEffects::Tone::Negative);
        QCOMPARE(renderPixel(scene), Vec4(0, 255, 255, 255));
        filter.set<&ColorFilter::toneAmount>(0.2F);
        QCOMPARE(renderPixel(scene), Vec4(204, 51, 51, 255));
    }

    void colorFilterBlendsColor() {
        using enum MaterialEffects::Blend;
        Scene scene{{100, 100}};
        auto& filter = scene.add<ColorFilter>(addImage(scene, NodeId::Top, {0, 0}, {100, 100}, {100, 200, 50, 255}));
        filter.set<&ColorFilter::tone>(MaterialEffects::Tone::None);
        filter.set<&ColorFilter::color>({0.2F, 0.4F, 1, 1});
        for (const auto& [blend, expected] :
             {std::pair{Multiply, Vec4{20, 80, 50, 255}},
              {Add, {151, 255, 255, 255}},
              {Subtract, {49, 98, 0, 255}},
              {Replace, {51, 102, 255, 255}}}) {
            filter.set<&ColorFilter::blend>(blend);
            QCOMPARE(renderPixel(scene), expected);
        }
        filter.set<&ColorFilter::blendAmount>(0.2F);
        QCOMPARE(renderPixel(scene), Vec4(90, 180, 91, 255));
    }

    void colorFilterBlendsGraphicColorWithTexture() {
        Scene scene{{100, 100}};
        const NodeId node =
            addImage(scene, NodeId::Top, {0, 0}, {100, 100}, kRedColor, createSolidSprite(4, 4, 0, {0, 0, 255, 255}));
        addConfiguredComponent<ColorFilter>(scene, node, [](ColorFilter& filter) {
            filter.tone = MaterialEffects::Tone::None;
            filter.blend = MaterialEffects::Blend::Add;
            filter.useGraphicColor = true;
        });
        QCOMPARE(renderPixel(scene), Vec4(255, 0, 255, 255));
    }

    void softMaskMultipliesAlphaOfDescendants() {
        Scene scene{{100, 100}};
        SoftMask& mask = addSoftMask(scene, NodeId::Top, 0, 60, 102);
        addImage(scene, mask.node(), {0, 0}, {100, 100}, kRedColor);
        addImage(scene, NodeId::Top, {0, 0}, {20, 100}, kRedColor);
        QCOMPARE(renderPixel(scene), Vec4(255, 0, 0, 102));
        QCOMPARE(renderPixel(scene, 80), Vec4(0));
        QCOMPARE(renderPixel(scene, 10), Vec4(255, 0, 0, 255));

        // The alpha of 0.4 is halfway along the ramp, so the coverage is the square of 0.5 * 0.8.
        mask.set<&SoftMask::minAlpha>(0.2F);
        mask.set<&SoftMask::maxAlpha>(0.6F);
        mask.set<&SoftMask::opacity>(0.8F);
        mask.set<&SoftMask::exponent>(2);
        QCOMPARE(renderPixel(scene).a, 41.0F);
        mask.set<&SoftMask::useVertexAlpha>(false);
        QCOMPARE(renderPixel(scene).a, 163.0F);

        mask.set<&SoftMask::enabled>(false);
        QCOMPARE(renderPixel(scene), Vec4(255, 0, 0, 255));
        QCOMPARE(renderPixel(scene, 80), Vec4(0));
    }

    void nestedSoftMasksMultiply() {
        Scene scene{{100, 100}};
        const NodeId outerMask = addSoftMask(scene, NodeId::Top, 0, 100, 153).node();
        addImage(scene, addSoftMask(scene, outerMask, 0, 60, 85).node(), {0, 0}, {100, 100}, kRedColor);
        addImage(scene, outerMask, {0, 0}, {100, 20}, kRedColor);
        QCOMPARE(renderPixel(scene), Vec4(255, 0, 0, 51));
        QCOMPARE(renderPixel(scene, 80), Vec4(0));
        QCOMPARE(renderPixel(scene, 80, 10), Vec4(255, 0, 0, 153));
    }

    void overlappingSiblingSoftMasksAreIndependent() {
        Scene scene{{100, 100}};
        addImage(scene, addSoftMask(scene, NodeId::Top, 0, 60, 204).node(), {0, 0}, {100, 50}, kRedColor);
        addImage(scene, addSoftMask(scene, NodeId::Top, 40, 60, 51).node(), {-40, 50}, {100, 50}, kRedColor);
        QCOMPARE(renderPixel(scene, 50, 25).a, 204.0F);
        QCOMPARE(renderPixel(scene, 50, 75).a, 51.0F);
        QCOMPARE(renderPixel(scene, 80, 25).a, 0.0F);
        QCOMPARE(renderPixel(scene, 20, 75).a, 0.0F);
    }

    void roundedSquareCoversExpectedArea() {
        Scene scene{{100, 100}};
        scene.add<RoundedRectangle>(addImage(scene, NodeId::Top, {10, 10}, {80, 80}, kRedColor));
        float area = 0;
        for (const Color32 pixel : renderScene(scene).pixels) {
            area += pixel.toFloats().a;
        }
        // A radius of 16 removes (4 - pi) * 16 * 16. The tolerance allows for the chords of the arcs.
        QCOMPARE_LT(std::abs(area - (6400 - 219.8F)), 15);
        QCOMPARE(renderPixel(scene, 11, 11), Vec4(0));
        QCOMPARE(renderPixel(scene, 11, 50), Vec4(255, 0, 0, 255));
    }

    void roundedRectangleHasBorderAndIndependentCorners() {
        Scene scene{{100, 100}};
        const NodeId node = addImage(scene, NodeId::Top, {0, 0}, {100, 100}, kRedColor);
        auto& shape = addConfiguredComponent<RoundedRectangle>(scene, node, [](RoundedRectangle& component) {
            component.topRightRadius = 0;
            component.borderWidth = 6;
            component.borderColor = {0, 0, 1, 1};
        });
        QCOMPARE(renderPixel(scene, 2, 97), Vec4(0));
        QCOMPARE(renderPixel(scene, 97, 97), Vec4(0, 0, 255, 255));
        QCOMPARE(renderPixel(scene, 8), Vec4(255, 0, 0, 255));
        shape.set<&RoundedRectangle::fillCenter>(false);
        QCOMPARE(renderPixel(scene, 3), Vec4(255, 0, 0, 255));
        QCOMPARE(renderPixel(scene, 8), Vec4(0));
    }
};

EASEL_REGISTER_TEST(MaterialEffectsTest)
#include "material_effects_test.moc"
