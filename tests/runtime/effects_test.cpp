#include "runtime/graphics/gradient.h"
#include "runtime/graphics/image.h"
#include "runtime/graphics/mesh_clipping.h"
#include "runtime/graphics/rounded_rectangle.h"
#include "runtime/graphics/shapes.h"
#include "runtime/layout/fitters.h"
#include "runtime/layout/flow_group.h"
#include "runtime/layout/layout_element.h"
#include "runtime/layout/safe_area.h"
#include "support/checks.h"
#include "support/scenes.h"
#include "support/test_registry.h"

using namespace easel;
using namespace easel::test;

namespace {

/// A Graphic of type `T` whose pivot is at its center.
template <class T>
struct GraphicFixture {
    explicit GraphicFixture(Vec2 size) : node(addBox(scene, NodeId::Top, {0, 0}, size)), graphic(scene.add<T>(node)) {
        scene.set<&RectTransform::pivot>(node, {0.5F, 0.5F});
    }

    Mesh buildMesh() {
        scene.update();
        return graphic.canvasRenderer().mesh.copyVertices();
    }

    /// Returns the color of the vertex at `position`, or `std::nullopt` if there is no such vertex.
    std::optional<Color32> findVertexColor(Vec2 position) {
        for (const Vertex& vertex : buildMesh()) {
            if (glm::distance(vertex.position, position) < 0.01F) {
                return vertex.color;
            }
        }
        return std::nullopt;
    }

    Scene scene;
    NodeId node;
    T& graphic;
};

/// A 100 x 100 group with a spacing of (10, 5), and members that prefer 40 x 20, 30 x 30 and 50 x 10.
struct FlowFixture {
    FlowFixture() {
        group.set<&FlowLayoutGroup::spacing>({10, 5});
        for (const Vec2 size : {Vec2{40, 20}, Vec2{30, 30}, Vec2{50, 10}}) {
            members.push_back(&addConfiguredComponent<LayoutElement>(scene, scene.createNode(node), [&](auto& element) {
                element.preferredWidth = size.x;
                element.preferredHeight = size.y;
            }));
        }
    }

    Vec4 computeMemberBox(std::size_t index) { return computeScreenBox(scene, members[index]->node()); }

    Scene scene;
    NodeId node = addBox(scene, NodeId::Top, {0, 0}, {100, 100});
    FlowLayoutGroup& group = scene.add<FlowLayoutGroup>(node);
    std::vector<LayoutElement*> members;
};

Color32 createGrayColor(std::uint8_t level) { return {level, level, level, 255}; }

/// Returns the integral of the alpha over the triangles of `mesh`.
float integrateAlpha(const Mesh& mesh) {
    const auto integrateTriangle = [](const Vertex& a, const Vertex& b, const Vertex& c) {
        const float area = std::abs(glm::determinant(glm::mat2{b.position - a.position, c.position - a.position})) / 2;
        return area * static_cast<float>(a.color.a + b.color.a + c.color.a) / (3 * 255);
    };
    float sum = 0;
    for (std::size_t index = 0; index < mesh.size(); index += 4) {
        sum += integrateTriangle(mesh[index], mesh[index + 1], mesh[index + 2]) +
               integrateTriangle(mesh[index + 2], mesh[index + 3], mesh[index]);
    }
    return sum;
}

/// Returns (left, bottom, right, top), rounded to two decimal places.
Vec4 computeMeshEdges(const Mesh& mesh) {
    const Box bounds = computeVertexBounds(mesh);
    return roundToHundredths(Vec4{bounds.low, bounds.high});
}

/// Each texture coordinate is one hundredth of the position.
Mesh createRectangleMesh(const Box& box, Color32 color = {}) {
    Mesh mesh;
    for (const Vec2 corner : box.getCorners()) {
        mesh.push_back({corner, corner / 100.0F, color});
    }
    return mesh;
}

} // namespace

class EffectsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void gradientAngleAccountsForAspectRatio() {
        GraphicFixture<Image> fixture{{200, 100}};
        auto& gradient = fixture.scene.add<Gradient>(fixture.node);
        QCOMPARE(fixture.findVertexColor({-100, -50}), createGrayColor(0));
        QCOMPARE(fixture.findVertexColor({-100, 50}), createGrayColor(255));
        gradient.set<&Gradient::angle>(45);
        // The positions in the gradient are 0.276 and 0.724.
        QCOMPARE(fixture.findVertexColor({-100, 50}), createGrayColor(70));
        QCOMPARE(fixture.findVertexColor({100, -50}), createGrayColor(185));
        gradient.set<&Gradient::ignoreAspectRatio>(true);
        gradient.set<&Gradient::offset>({0, 0.1F});
        QCOMPARE(fixture.findVertexColor({-100, 50}), createGrayColor(153));
    }

    void gradientSplitsMeshAtStops() {
        const auto createStop = [](float position, Vec4 color) {
            return NestedValue{ValueStruct{{{position}, {color}}}};
        };
        GraphicFixture<Image> fixture{{200, 100}};
        auto& gradient = addConfiguredComponent<Gradient>(fixture.scene, fixture.node, [&](Gradient& component) {
            component.stops.elements = {
                createStop(0, {0, 0, 0, 1}), createStop(0.25F, {1, 0, 0, 1}), createStop(1, {0, 0, 1, 1})};
        });
        QCOMPARE(fixture.findVertexColor({100, -25}), (Color32{255, 0, 0, 255}));
        QCOMPARE(fixture.findVertexColor({100, 50}), (Color32{0, 0, 255, 255}));
        QCOMPARE(integrateAlpha(fixture.buildMesh()), 200.0F * 100);
        gradient.set<&Gradient::subdivide>(false);
        QCOMPARE(fixture.buildMesh().size(), 4UZ);
    }

    void radialGradientStartsAtCenter() {
        GraphicFixture<Image> fixture{{240, 120}};
        fixture.scene.add<Gradient>(fixture.node).set<&Gradient::shape>(Gradient::Shape::Radial);
        QCOMPARE(fixture.findVertexColor({0, 0}), createGrayColor(0));
        QCOMPARE(fixture.findVertexColor({40, 0}), createGrayColor(85));
        QCOMPARE(fixture.findVertexColor({0, 40}), createGrayColor(170));
        QCOMPARE(fixture.findVertexColor({120, 60}), createGrayColor(255));
    }

    void cornerGradientBlendsWithVertexColor() {
        GraphicFixture<Image> fixture{{100, 100}};
        fixture.graphic.set<&Image::color>({0.2F, 0.2F, 0.2F, 1});
        auto& gradient = addConfiguredComponent<Gradient>(fixture.scene, fixture.node, [](Gradient& component) {
            component.shape = Gradient::Shape::Corners;
            component.topLeft = {1, 0, 0, 1};
            component.bottomRight = {0, 1, 0, 1};
        });
        QCOMPARE(fixture.findVertexColor({-50, 50}), (Color32{51, 0, 0, 255}));
        QCOMPARE(fixture.findVertexColor({50, -50}), (Color32{0, 51, 0, 255}));
        gradient.set<&Gradient::blend>(Gradient::Blend::Add);
        QCOMPARE(fixture.findVertexColor({-50, 50}), (Color32{255, 51, 51, 255}));
        gradient.set<&Gradient::blend>(Gradient::Blend::Replace);
        QCOMPARE(fixture.findVertexColor({-50, 50}), (Color32{255, 0, 0, 255}));
    }

    void cornerRadiiShrinkTogether() {
        RoundedRectangle shape;
        shape.topLeftRadius = 60;
        shape.bottomLeftRadius = 40;
        QCOMPARE(shape.computeRadii({200, 100}), Vec4(60, 16, 16, 40));
        QCOMPARE(shape.computeRadii({200, 50}), Vec4(30, 8, 8, 20));
        QCOMPARE(shape.computeRadii({19, 100}), Vec4(15, 4, 4, 10));
    }

    void roundedRectangleCoversExpectedArea() {
        // Rounding by r removes (4 - pi) * r * r. The tolerance allows for the chords of the arcs.
        constexpr float tolerance = 15;
        GraphicFixture<Image> fixture{{100, 100}};
        auto& shape = fixture.scene.add<RoundedRectangle>(fixture.node);
        QCOMPARE_LT(std::abs(integrateAlpha(fixture.buildMesh()) - 9780.2F), tolerance);
        shape.set<&RoundedRectangle::borderWidth>(6);
        shape.set<&RoundedRectangle::fillCenter>(false);
        // The hole is a square of 88, rounded by 10.
        QCOMPARE_LT(std::abs(integrateAlpha(fixture.buildMesh()) - (9780.2F - 7658.2F)), tolerance);
        shape.set<&RoundedRectangle::softness>(4);
        QCOMPARE(computeMeshEdges(fixture.buildMesh()), Vec4(-52, -52, 52, 52));
    }

    void polylineCapsExtendEnds() {
        GraphicFixture<Polyline> fixture{{100, 50}};
        fixture.graphic.set<&Polyline::thickness>(10);
        QCOMPARE(computeMeshEdges(fixture.buildMesh()), Vec4(-50, -5, 50, 5));
        fixture.graphic.set<&Polyline::squareCaps>(true);
        QCOMPARE(computeMeshEdges(fixture.buildMesh()), Vec4(-55, -5, 55, 5));
    }

    void polylineJoinsFillOuterCorner() {
        GraphicFixture<Polyline> fixture{{100, 100}};
        fixture.graphic.set<&Polyline::thickness>(10);
        fixture.graphic.set<&Polyline::relativeSize>(false);
        fixture.graphic.set<&Polyline::points>(ValueList{{{Vec2{0, 0}}, {Vec2{40, 0}}, {Vec2{40, 30}}}});
        QCOMPARE(integrateAlpha(fixture.buildMesh()), 400 + 300 + 12.5F);
        fixture.graphic.set<&Polyline::join>(Polyline::Join::Miter);
        QCOMPARE(integrateAlpha(fixture.buildMesh()), 400 + 300 + 25.0F);
        QVERIFY(fixture.findVertexColor({45, -5}).has_value());
        fixture.graphic.set<&Polyline::separateSegments>(true);
        QCOMPARE(computeMeshEdges(fixture.buildMesh()), Vec4(0, -5, 40, 5));
    }

    void circleDrawsDiscOrRing() {
        GraphicFixture<Circle> fixture{{200, 110}};
        fixture.graphic.set<&Circle::padding>(10);
        QCOMPARE(computeMeshEdges(fixture.buildMesh()), Vec4(-50, -50, 50, 50));
        QCOMPARE_LT(std::abs(integrateAlpha(fixture.buildMesh()) - 7854), 10);
        fixture.graphic.set<&Circle::fillCenter>(false);
        fixture.graphic.set<&Circle::thickness>(10);
        QCOMPARE_LT(std::abs(integrateAlpha(fixture.buildMesh()) - (7854 - 5027)), 10);
    }

    void arcStartsAtLeft() {
        GraphicFixture<Circle> fixture{{100, 100}};
        fixture.graphic.set<&Circle::arc>(0.25F);
        fixture.graphic.set<&Circle::progress>(0.5F);
        fixture.graphic.set<&Circle::progressColor>({0, 0, 0, 1});
        QCOMPARE(computeMeshEdges(fixture.buildMesh()), Vec4(-50, 0, 0, 50));
        QCOMPARE(fixture.findVertexColor({-50, 0}), createGrayColor(0));
        QCOMPARE(fixture.findVertexColor({0, 50}), createGrayColor(255));
        fixture.graphic.set<&Circle::clockwise>(false);
        QCOMPARE(computeMeshEdges(fixture.buildMesh()), Vec4(-50, -50, 0, 0));
    }

    void splittingPreservesAreaAndTextureCoordinates() {
        Mesh mesh = createRectangleMesh({{0, 0}, {100, 100}});
        splitMesh(mesh, {1, 0}, 100);
        QCOMPARE(mesh.size(), 4UZ);
        // Cutting off a corner leaves a triangle, and a pentagon that needs two quads.
        splitMesh(mesh, {1, 1}, 50);
        QCOMPARE(mesh.size(), 12UZ);
        QCOMPARE(integrateAlpha(mesh), 100.0F * 100);
        for (const Vertex& vertex : mesh) {
            QCOMPARE(roundToHundredths(vertex.uv * 100.0F), vertex.position);
        }
    }

    void coverageClipsMeshAndMultipliesAlpha() {
        const Mesh source = createRectangleMesh({{0, 0}, {100, 100}}, {255, 0, 0, 200});
        const Mesh mesh = multiplyByCoverage(source, createRectangleMesh({{60, -20}, {140, 30}}, {255, 255, 255, 51}));
        QCOMPARE(computeMeshEdges(mesh), Vec4(60, 0, 100, 30));
        for (const Vertex& vertex : mesh) {
            QCOMPARE(vertex.color, (Color32{255, 0, 0, 40}));
            QCOMPARE(roundToHundredths(vertex.uv * 100.0F), roundToHundredths(vertex.position));
        }
        QVERIFY(multiplyByCoverage(source, createRectangleMesh({{200, 0}, {300, 100}})).empty());
    }

    void flowWrapsMembers() {
        FlowFixture fixture;
        QCOMPARE(fixture.computeMemberBox(0), Vec4(0, 80, 40, 20));
        QCOMPARE(fixture.computeMemberBox(1), Vec4(50, 70, 30, 30));
        QCOMPARE(fixture.computeMemberBox(2), Vec4(0, 55, 50, 10));
        // The inner width of 45 also limits the width of the last member.
        fixture.group.set<&FlowLayoutGroup::padding>({5, 50, 2, 0});
        QCOMPARE(fixture.computeMemberBox(1), Vec4(5, 43, 30, 30));
        QCOMPARE(fixture.computeMemberBox(2), Vec4(5, 28, 45, 10));
    }

    void flowWrapsIntoColumns() {
        FlowFixture fixture;
        fixture.group.set<&FlowLayoutGroup::startAxis>(AxisY);
        fixture.group.set<&FlowLayoutGroup::padding>({0, 0, 0, 40});
        QCOMPARE(fixture.computeMemberBox(1), Vec4(0, 45, 30, 30));
        QCOMPARE(fixture.computeMemberBox(2), Vec4(50, 90, 50, 10));
    }

    void flowAlignsRowsAndMembers() {
        FlowFixture fixture;
        fixture.group.set<&FlowLayoutGroup::childAlignment>(Anchor::MiddleCenter);
        QCOMPARE(fixture.computeMemberBox(0), Vec4(10, 47.5F, 40, 20));
        QCOMPARE(fixture.computeMemberBox(2), Vec4(25, 27.5F, 50, 10));
        // A lower alignment stacks the rows upward and reverses each one.
        fixture.group.set<&FlowLayoutGroup::childAlignment>(Anchor::LowerLeft);
        QCOMPARE(fixture.computeMemberBox(0), Vec4(40, 0, 40, 20));
        QCOMPARE(fixture.computeMemberBox(1), Vec4(0, 0, 30, 30));
        QCOMPARE(fixture.computeMemberBox(2), Vec4(0, 35, 50, 10));
    }

    void flowExpandsGapsOrMembers() {
        FlowFixture fixture;
        fixture.group.set<&FlowLayoutGroup::expandSpacing>(true);
        QCOMPARE(fixture.computeMemberBox(1), Vec4(70, 70, 30, 30));
        fixture.group.set<&FlowLayoutGroup::childForceExpandWidth>(true);
        QCOMPARE(fixture.computeMemberBox(1), Vec4(60, 70, 40, 30));
        QCOMPARE(fixture.computeMemberBox(2), Vec4(0, 55, 100, 10));
        fixture.group.set<&FlowLayoutGroup::childForceExpandHeight>(true);
        QCOMPARE(fixture.computeMemberBox(0), Vec4(0, 70, 50, 30));
    }

    void flowHeightFollowsWrapping() {
        FlowFixture fixture;
        fixture.scene.add<ContentSizeFitter>(fixture.node).set<&ContentSizeFitter::verticalFit>(FitMode::PreferredSize);
        QCOMPARE(computeScreenBox(fixture.scene, fixture.node).w, 30.0F + 5 + 10);
        fixture.members[1]->set<&LayoutElement::preferredWidth>(70);
        QCOMPARE(computeScreenBox(fixture.scene, fixture.node).w, 20.0F + 5 + 30 + 5 + 10);
        QCOMPARE(fixture.computeMemberBox(1).x, 0.0F);
        // The three members and their gaps are now exactly 180 wide.
        fixture.scene.set<&RectTransform::sizeDelta>(fixture.node, {180, 100});
        QCOMPARE(computeScreenBox(fixture.scene, fixture.node).w, 30.0F);
        QCOMPARE(fixture.computeMemberBox(2).x - fixture.computeMemberBox(0).x, 130.0F);
    }

    void safeAreaAnchorsKeepOffsets() {
        Scene scene{{2436, 1125}};
        scene.setSettings({.safeAreaInsets = {132, 63, 100, 0}});
        const NodeId node = scene.createNode(NodeId::Top);
        scene.set<&RectTransform::sizeDelta>(node, {-20, -10});
        auto& anchors = scene.add<SafeAreaAnchors>(node);
        QCOMPARE(computeScreenBox(scene, node), Vec4(142, 68, 2184, 1052));
        anchors.set<&SafeAreaAnchors::horizontal>(false);
        QCOMPARE(computeScreenBox(scene, node), Vec4(10, 68, 2416, 1052));
        scene.setSettings({.safeAreaInsets = {132, 0, 100, 25}});
        QCOMPARE(computeScreenBox(scene, node), Vec4(10, 5, 2416, 1090));
    }
};

EASEL_REGISTER_TEST(EffectsTest)
#include "effects_test.moc"
