#include <nlohmann/json.hpp>

#include "base/file_io.h"
#include "document/edit/structure.h"
#include "document/emulation.h"
#include "document/scene_binding.h"
#include "formats/unity/emulation/script_mapping.h"
#include "formats/unity/project/project.h"
#include "runtime/graphics/gradient.h"
#include "runtime/graphics/material_effects.h"
#include "runtime/graphics/rounded_rectangle.h"
#include "runtime/graphics/shapes.h"
#include "runtime/layout/flow_group.h"
#include "runtime/layout/safe_area.h"
#include "support/checks.h"
#include "support/documents.h"
#include "support/test_registry.h"
#include "support/unity_text.h"

using namespace easel;
using namespace easel::test;

namespace {

constexpr const char* kUiGradientGuid = "29a488aaa16f707479c065ca1ca3c37d";
constexpr const char* kRoundedCornersGuid = "adb30198aa32dd140b5750692dd48104";
constexpr Vec4 kScriptRed{1, 0, 0, 1};
constexpr Vec4 kScriptBlue{0, 0, 1, 1};

/// Each of `fields` is a line of YAML, in which `RED` and `BLUE` stand for colors.
UnityScript createScriptWithFields(const std::string& guid, const std::vector<std::string>& fields) {
    std::string text;
    for (const std::string& field : fields) {
        text += "  " + field + "\n";
    }
    return {guid, replaceAll(replaceAll(text, "RED", "{r: 1, g: 0, b: 0, a: 1}"), "BLUE", "{r: 0, g: 0, b: 1, a: 1}")};
}

/// A Unity project with C# files and a prefab of one node.
struct ScriptProjectFixture {
    /// Returns the GUID of the new file `name`.cs.
    std::string addSource(const std::string& name, const std::string& source) {
        std::string guid = std::format("{:c>32}", ++sourceCount);
        writeAsset(directory, name + ".cs", guid, source);
        return guid;
    }

    unity::ScriptAncestry resolveAncestry(const std::string& name) const {
        unity::Project project{(directory / "Assets").parent_path()};
        return project.classes().getAncestry(directory / ("Assets/" + name + ".cs"));
    }

    /// Returns the class in the file `name`.cs and its base classes, separated by spaces.
    std::string formatAncestry(const std::string& name) const {
        const unity::ScriptAncestry ancestry = resolveAncestry(name);
        std::string text;
        for (const std::string& className : ancestry.classNames) {
            text += className + ' ';
        }
        return text + ancestry.unityBase;
    }

    DocumentFile openPrefab(const std::vector<UnityScript>& scripts) const {
        return DocumentFile{
            directory.write("Assets/Page.prefab", kUnityHeader + formatUnityNode({10, "Page", 0, {}, scripts}))};
    }

    NodeEmulation emulateScripts(const std::vector<UnityScript>& scripts) const {
        const DocumentFile file = openPrefab(scripts);
        return emulateNode(file.document().node(findNode(file.document(), "Page")));
    }

    /// Returns the component that reproduces `scripts`. Fails the test unless that is exactly one `T`.
    template <class T>
    std::unique_ptr<T> emulateComponent(const std::vector<UnityScript>& scripts) const {
        NodeEmulation emulation = emulateScripts(scripts);
        if (emulation.entries.size() != 1 || &emulation.entries.front().component->type() != &T::staticType()) {
            QTest::qFail(
                std::format("expected one {} among {} components", T::staticType().name(), emulation.entries.size())
                    .c_str(),
                __FILE__, __LINE__);
            return std::make_unique<T>();
        }
        return std::unique_ptr<T>{static_cast<T*>(emulation.entries.front().component.release())};
    }

    template <class T>
    std::unique_ptr<T> emulateComponent(const std::string& guid, const std::vector<std::string>& fields) const {
        return emulateComponent<T>({createScriptWithFields(guid, fields)});
    }

    /// Returns the emulated radii in a square of 100, clockwise from the top left.
    Vec4 emulateRadii(const std::vector<UnityScript>& scripts) const {
        return roundToHundredths(emulateComponent<RoundedRectangle>(scripts)->computeRadii({100, 100}));
    }

    TemporaryDirectory directory;
    int sourceCount = 0;
};

} // namespace

class ScriptsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void baseClassesResolveThroughSeveralLevels() {
        ScriptProjectFixture project;
        project.addSource("Icon", "public class Icon : Badge<int> { void Awake() {} }");
        project.addSource("Badge", "public class Badge<T> : Widget, UnityEngine.UI.ILayoutElement {}");
        project.addSource("Widget",
                          "class Widget : UnityEngine.UI.Image { void OnPopulateMesh(VertexHelper h) { h.Clear(); } }");
        QCOMPARE(project.formatAncestry("Icon"), std::string{"Icon Badge Widget Image"});
        const unity::ScriptAncestry ancestry = project.resolveAncestry("Icon");
        QVERIFY(ancestry.interfaces.contains("ILayoutElement"));
        QCOMPARE(ancestry.methods, (std::set<std::string>{"Awake", "OnPopulateMesh"}));
        QVERIFY(ancestry.clearsMesh);
        QCOMPARE(ancestry.files.size(), 3UZ);
    }

    void namespacesSelectBaseClass() {
        ScriptProjectFixture project;
        project.addSource("Shop/Widget", "namespace Shop { class Widget : Button {} }");
        project.addSource("Hud/Widget", "namespace Hud;\nclass Widget : Slider {}");
        project.addSource("Nested", "namespace Shop.Cards { class Nested : Widget {} }");
        project.addSource("Imported", "using Hud;\nclass Imported : Widget {}");
        project.addSource("Text", "namespace Shop { class Text : MonoBehaviour {} }");
        project.addSource("Label", "using UnityEngine.UI;\nclass Label : Text {}");
        QCOMPARE(project.formatAncestry("Nested"), std::string{"Nested Widget Button"});
        QCOMPARE(project.formatAncestry("Imported"), std::string{"Imported Widget Slider"});
        QCOMPARE(project.formatAncestry("Label"), std::string{"Label Text"});
    }

    void qualifiedNamesSelectBaseClass() {
        ScriptProjectFixture project;
        project.addSource("Shop/Widget", "namespace Shop { class Widget : Button {} }");
        project.addSource("Hud/Widget", "namespace Hud { class Widget : Slider {} }");
        project.addSource("Card", "class Card : Shop.Widget {}");
        project.addSource("Bar", "class Bar : Hud.Widget {}");
        QCOMPARE(project.formatAncestry("Bar"), std::string{"Bar Widget Slider"});
        QCOMPARE(project.formatAncestry("Card"), std::string{"Card Widget Button"});
    }

    void partialClassesAreMerged() {
        ScriptProjectFixture project;
        project.addSource("Card", "partial class Card { void Awake() {} }");
        project.addSource("Card.Mesh", "partial class Card : Image { void ModifyMesh(VertexHelper h) {} }");
        project.addSource("Row", "partial class Row {}");
        project.addSource("Generated", "partial class Row : Toggle {}");
        QCOMPARE(project.formatAncestry("Card"), std::string{"Card Image"});
        QCOMPARE(project.resolveAncestry("Card").methods, (std::set<std::string>{"Awake", "ModifyMesh"}));
        QCOMPARE(project.formatAncestry("Row"), std::string{"Row Toggle"});
    }

    void aliasesAreReplaced() {
        ScriptProjectFixture project;
        project.addSource("Photo", "using Base = UnityEngine.UI.RawImage;\nclass Photo : Base {}");
        QCOMPARE(project.formatAncestry("Photo"), std::string{"Photo RawImage"});
    }

    void firstPossibleConditionalBranchIsRead() {
        ScriptProjectFixture project;
        project.addSource("Glow",
                          "#if false\nclass Glow : Text {\n#elif UNITY_5_3_OR_NEWER\nclass Glow : BaseMeshEffect {\n"
                          "#else\nclass Glow : BaseVertexEffect {\n#endif\nvoid ModifyMesh(VertexHelper h) {} }");
        QCOMPARE(project.formatAncestry("Glow"), std::string{"Glow BaseMeshEffect"});
        QVERIFY(project.resolveAncestry("Glow").methods.contains("ModifyMesh"));
    }

    void baseClassIsFoundInDifferentlyNamedFile() {
        ScriptProjectFixture project;
        project.addSource("Icon", "class Icon : Widget {}");
        project.addSource("Common", "class Other : Text {}\nclass Widget : Image {}");
        QCOMPARE(project.formatAncestry("Icon"), std::string{"Icon Widget Image"});
    }

    void inheritanceCycleHasNoUnityBase() {
        ScriptProjectFixture project;
        project.addSource("First", "class First : Second {}");
        project.addSource("Second", "class Second : First {}");
        project.addSource("Self", "class Self : Self {}");
        const unity::ScriptAncestry ancestry = project.resolveAncestry("First");
        QCOMPARE(ancestry.files.size(), 2UZ);
        QCOMPARE(ancestry.unityBase, std::string{});
        QCOMPARE(project.formatAncestry("Self"), std::string{"Self "});
    }

    void scriptAboveSizeLimitIsClassifiedByFields() {
        ScriptProjectFixture project;
        const std::string guid = project.addSource("Huge", "class Huge : Text {}" + std::string(3UZ << 20U, '\n'));
        QVERIFY(project.resolveAncestry("Huge").classNames.empty());
        const DocumentFile file = project.openPrefab(
            {createScriptWithFields(guid, {"m_RaycastTarget: 1", "m_Sprite: {fileID: 0}", "m_FillMethod: 4"})});
        QVERIFY(file.document().node(findNode(file.document(), "Page")).components.at(0).isA("Image"));
    }

    void builtInMappingsAreValid() {
        QVERIFY(!unity::getBuiltInMappings().empty());
        for (const auto& mapping : unity::getBuiltInMappings()) {
            QCOMPARE(captureErrorMessage<std::invalid_argument>([&] { unity::validateMapping(mapping); }),
                     std::string{});
        }
    }

    void twoColorGradientsAreMapped() {
        const ScriptProjectFixture project;
        auto gradient = project.emulateComponent<Gradient>(
            kUiGradientGuid, {"m_color1: RED", "m_color2: BLUE", "m_angle: 45", "m_ignoreRatio: 1"});
        QCOMPARE(gradient->startColor, kScriptBlue);
        QCOMPARE(gradient->endColor, kScriptRed);
        QCOMPARE(gradient->angle, 45.0F);
        QVERIFY(gradient->ignoreAspectRatio);

        gradient = project.emulateComponent<Gradient>(
            "3fb48d82dc0e94a2b9246d17d04f8748", {"m_Direction: 0", "m_Color1: RED", "m_Color2: BLUE", "m_Rotation: 30",
                                                 "m_Offset1: 0.25", "m_Offset2: 0.5", "m_GradientStyle: 2"});
        QCOMPARE(gradient->startColor, kScriptBlue);
        QCOMPARE(gradient->angle, -90.0F);
        QCOMPARE(gradient->offset, Vec2(0.5F, 0.25F));
        QCOMPARE(gradient->bounds, Gradient::Bounds::Quad);
        QVERIFY(!gradient->clamp);

        // Old releases of UI Extensions save these fields without a leading underscore.
        gradient = project.emulateComponent<Gradient>(
            "0671953a9c649e5438e4d961d1983915", {"gradientMode: 0", "gradientDir: 1", "vertex1: RED", "vertex2: BLUE"});
        QCOMPARE(gradient->endColor, kScriptRed);
        QCOMPARE(gradient->angle, -90.0F);
        QCOMPARE(gradient->bounds, Gradient::Bounds::Vertices);
    }

    void cornerGradientIsMapped() {
        const auto gradient = ScriptProjectFixture{}.emulateComponent<Gradient>(
            "e91321310d01dd24ebfc8b4b17c50cf5", {"m_topLeftColor: RED", "m_bottomRightColor: BLUE"});
        QCOMPARE(gradient->shape, Gradient::Shape::Corners);
        QCOMPARE(gradient->topLeft, kScriptRed);
        QCOMPARE(gradient->bottomRight, kScriptBlue);
    }

    void gradientKeysBecomeStops() {
        const auto gradient = ScriptProjectFixture{}.emulateComponent<Gradient>(
            "45facfdc6a639f041b007c036dc527b8",
            {"_gradientType: 0", "_blendMode: 1", "_offset: 0.5", "_zoom: 2", "_effectGradient:", "  key0: RED",
             "  key1: BLUE", "  ctime0: 0", "  ctime1: 65535", "  atime0: 0", "  atime1: 13107", "  m_NumColorKeys: 2",
             "  m_NumAlphaKeys: 2"});
        QCOMPARE(gradient->angle, 90.0F);
        QCOMPARE(gradient->blend, Gradient::Blend::Add);
        QCOMPARE(gradient->scale, 2.0F);
        QCOMPARE(gradient->offset.y, -0.375F);
        QCOMPARE(gradient->stops.elements.size(), 3UZ);
        const std::span<const NestedValue> stop = getNestedValues(gradient->stops.elements[1].value);
        QCOMPARE(std::get<float>(stop[0].value), 0.2F);
        QCOMPARE(roundToHundredths(std::get<Vec4>(stop[1].value)), Vec4(0.8F, 0, 0.2F, 1));
    }

    void roundedCornersAreMapped() {
        const ScriptProjectFixture project;
        QCOMPARE(project.emulateRadii({createScriptWithFields(kRoundedCornersGuid, {"radius: 40"})}), Vec4(40));
        QCOMPARE(project.emulateRadii(
                     {createScriptWithFields(kRoundedCornersGuid, {"material: {fileID: 0}", "radius: 40"})}),
                 Vec4(20));
        QCOMPARE(project.emulateRadii(
                     {createScriptWithFields("109c41f08973846429af681aea0a30c4", {"r: {x: 1, y: 2, z: 3, w: 4}"})}),
                 Vec4(1, 2, 3, 4));
    }

    void proceduralImageCombinesWithModifier() {
        ScriptProjectFixture project;
        const UnityScript image =
            createScriptWithFields("41f1c5417c9d7ab4b84e531f83f60a4b", {"borderWidth: 3", "falloffDistance: 2"});
        const auto shape = project.emulateComponent<RoundedRectangle>({image});
        QCOMPARE(shape->borderWidth, 3.0F);
        QCOMPARE(shape->softness, 2.0F);
        QVERIFY(!shape->fillCenter);
        QCOMPARE(project.emulateRadii({image}), Vec4(0));

        const auto createModifier = [](const std::vector<std::string>& fields) {
            return createScriptWithFields(std::string(32, 'd'), fields);
        };
        QCOMPARE(project.emulateRadii({image, createModifier({"radius: {x: 1, y: 2, z: 3, w: 4}"})}), Vec4(1, 2, 3, 4));
        QCOMPARE(project.emulateRadii({createModifier({"radius: 8"}), image}), Vec4(8));
        QCOMPARE(project.emulateRadii({image, createModifier({"radius: 8", "side: 2"})}), Vec4(8, 0, 0, 8));
        QCOMPARE(
            project.emulateRadii({image, {project.addSource("RoundModifier", "class RoundModifier : Modifier {}")}}),
            Vec4(50));
        QVERIFY(project.emulateScripts({createModifier({"radius: 8"})}).entries.empty());
    }

    void softMaskIsMapped() {
        const ScriptProjectFixture project;
        const std::string guid = "385b7d1277b6c4007a84c065696e0f8c";
        auto mask =
            project.emulateComponent<SoftMask>(guid, {"m_ShowMaskGraphic: 0", "m_Softness: 0.5", "m_Alpha: 0.75"});
        QCOMPARE(Vec4(mask->minAlpha, mask->maxAlpha, mask->opacity, mask->exponent), Vec4(0, 0.5F, 0.75F, 2));
        mask = project.emulateComponent<SoftMask>(
            guid, {"m_MaskingMode: 0", "m_SoftnessRange:", "  m_Min: 0.25", "  m_Max: 0.75"});
        QCOMPARE(Vec2(mask->minAlpha, mask->maxAlpha), Vec2(0.25F, 0.75F));
        QVERIFY(project.emulateScripts({createScriptWithFields(guid, {"m_MaskingMode: 1"})}).entries.empty());
        const NodeEmulation maskable = project.emulateScripts({{"97bc2ebab6563400c95b036136d26ea6"}});
        QVERIFY(maskable.entries.empty() && maskable.approximations.empty());
    }

    void uiEffectIsMapped() {
        const ScriptProjectFixture project;
        const std::string version4Guid = "f8b2ed11d675446c5a49da1ea296d490";
        auto filter = project.emulateComponent<ColorFilter>(
            version4Guid, {"m_EffectMode: 2", "m_EffectFactor: 0.5", "m_ColorMode: 1", "m_ColorFactor: 0.25"});
        QCOMPARE(filter->tone, MaterialEffects::Tone::Sepia);
        QCOMPARE(filter->blend, MaterialEffects::Blend::Replace);
        QCOMPARE(Vec2(filter->toneAmount, filter->blendAmount), Vec2(0.5F, 0.25F));
        QVERIFY(filter->useGraphicColor);

        filter = project.emulateComponent<ColorFilter>(
            "938fce054c42f40a3969e27a88d9bdd8", {"m_ToneFilter: 3", "m_ColorFilter: 3", "m_Color: RED"});
        QCOMPARE(filter->tone, MaterialEffects::Tone::Negative);
        QCOMPARE(filter->blend, MaterialEffects::Blend::Subtract);
        QCOMPARE(filter->color, kScriptRed);

        const NodeEmulation blurred = project.emulateScripts({createScriptWithFields(version4Guid, {"m_BlurMode: 1"})});
        QCOMPARE(blurred.approximations.size(), 1UZ);
        EASEL_VERIFY_CONTAINS(blurred.approximations.front().message, "m_BlurMode");
    }

    void layoutScriptsAreMapped() {
        const ScriptProjectFixture project;
        const auto group = project.emulateComponent<FlowLayoutGroup>(
            "558b109da67a27b4686138b955f3a7e8",
            {"m_Padding:", "  m_Left: 1", "  m_Right: 2", "  m_Top: 3", "  m_Bottom: 4", "m_ChildAlignment: 4",
             "SpacingX: 5", "SpacingY: 6", "ExpandHorizontalSpacing: 1", "ChildForceExpandHeight: 1"});
        QCOMPARE(group->padding, RectOffset(1, 2, 3, 4));
        QCOMPARE(group->childAlignment, Anchor::MiddleCenter);
        QCOMPARE(group->spacing, Vec2(5, 6));
        QVERIFY(group->expandSpacing && group->childForceExpandHeight && !group->childForceExpandWidth);

        const auto anchors = project.emulateComponent<SafeAreaAnchors>(
            "c97afc556caea1c44969477eb7ddec74", {"ConformX: 1", "ConformY: 0"});
        QVERIFY(anchors->horizontal && !anchors->vertical);
    }

    void primitivesAreMapped() {
        const ScriptProjectFixture project;
        const auto line = project.emulateComponent<Polyline>(
            "5b33b2e663e78774c9f0c9af55018725", {"m_Color: RED", "m_points:", "- {x: 1, y: 2}", "- {x: 3, y: 4}",
                                                 "lineThickness: 7", "relativeSize: 0", "lineCaps: 1", "LineJoins: 1"});
        QCOMPARE(line->color, kScriptRed);
        QCOMPARE(line->points, (ValueList{{{Vec2{1, 2}}, {Vec2{3, 4}}}}));
        QCOMPARE(line->thickness, 7.0F);
        QCOMPARE(line->join, Polyline::Join::Miter);
        QVERIFY(line->squareCaps && !line->relativeSize);

        const auto circle = project.emulateComponent<Circle>(
            "8185cad1aa202d04ebb9e14ffa533a87", {"Arc: 0.75", "ArcInvert: 0", "ArcRotation: 90", "ArcSteps: 12",
                                                 "Fill: 0", "Thickness: 8", "Progress: 0.5", "ProgressColor: BLUE"});
        QCOMPARE(Vec4(circle->arc, circle->startAngle, circle->thickness, circle->progress), Vec4(0.75F, 90, 8, 0.5F));
        QCOMPARE(circle->segmentCount, 12);
        QCOMPARE(circle->progressColor, kScriptBlue);
        QVERIFY(!circle->clockwise && !circle->fillCenter);
    }

    void projectMappingAppliesToSubclassesAndOverridesBuiltInOne() {
        ScriptProjectFixture project;
        project.addSource("Rounder", "class Rounder : MonoBehaviour {}");
        const std::string guid = project.addSource("CardRounder", "class CardRounder : Rounder {}");
        project.directory.write(
            "easel-project.json",
            replaceAll("{'scripts': [{'class': 'Rounder', 'guids': ['" + std::string{kRoundedCornersGuid} +
                           "'], 'components': ["
                           "{'type': 'RoundedRectangle', 'values': {'topLeftRadius|topRightRadius': {'multiply': "
                           "['$radius', 2]},"
                           "'bottomRightRadius|bottomLeftRadius': 1}}]}]}",
                       "'", "\""));
        QCOMPARE(project.emulateRadii({createScriptWithFields(guid, {"radius: 5"})}), Vec4(10, 10, 1, 1));
        QCOMPARE(project.emulateRadii({createScriptWithFields(kRoundedCornersGuid, {"radius: 6"})}),
                 Vec4(12, 12, 1, 1));
    }

    void absentFieldOfProjectMappingIsAnApproximation() {
        ScriptProjectFixture project;
        const std::string guid = project.addSource("Rounder", "class Rounder : MonoBehaviour {}");
        project.directory.write(
            "easel-project.json", R"({"scripts": [{"class": "Rounder", "components": [{"type": "RoundedRectangle",
        "values": {"topLeftRadius": "$radios", "topRightRadius": "$other|radius", "borderWidth": "$width|=0"}}]}]})");
        const DocumentFile file = project.openPrefab({{kImageGuid}, createScriptWithFields(guid, {"radius: 5"})});
        const NodeEmulation emulation = emulateNode(file.document().node(findNode(file.document(), "Page")));
        QCOMPARE(emulation.approximations.size(), 1UZ);
        EASEL_VERIFY_CONTAINS(emulation.approximations.front().message, "has no saved field radios, which");
    }

    void malformedProjectMappingIsReported_data() {
        QTest::addColumn<QString>("mapping");
        QTest::addColumn<QString>("expectedWarning");
        const QString prefix = "{'class': 'Rounder', 'components': [{'type': ";
        QTest::newRow("syntax") << prefix << "not valid JSON";
        QTest::newRow("component") << prefix + "'Sparkle'}]}" << "Sparkle";
        QTest::newRow("property") << prefix + "'Gradient', 'values': {'tilt': 1}}]}" << "tilt";
        QTest::newRow("operator") << prefix + "'Gradient', 'values': {'angle': {'power': [1, 2]}}}]}" << "power";
        QTest::newRow("no components") << "{'class': 'Rounder'}" << "components";
        QTest::newRow("not an object") << "7" << "is not used";
    }

    void malformedProjectMappingIsReported() {
        QFETCH(QString, mapping);
        QFETCH(QString, expectedWarning);
        const ScriptProjectFixture project;
        project.directory.write(
            "easel-project.json", replaceAll("{'scripts': [" + mapping.toStdString() + "]}", "'", "\""));
        const UnityScript script = createScriptWithFields(kRoundedCornersGuid, {"radius: 6"});
        const DocumentFile file = project.openPrefab({script});
        std::string warnings;
        for (const std::string& message : file.document().warnings->getMessages()) {
            warnings += message;
        }
        EASEL_VERIFY_CONTAINS(warnings, "easel-project.json");
        EASEL_VERIFY_CONTAINS(warnings, expectedWarning.toStdString());
        QCOMPARE(project.emulateRadii({script}), Vec4(6));
    }

    void editingMappedFieldUpdatesSceneAndSavesOneLine() {
        const ScriptProjectFixture project;
        DocumentFile file = project.openPrefab(
            {{kImageGuid}, createScriptWithFields(kUiGradientGuid, {"m_color1: RED", "m_color2: BLUE", "m_angle: 0"})});
        const std::string originalText = readFile(file.path());
        const DocumentNodeId node = findNode(file.document(), "Page");
        SceneBinding binding{file.document(), {800, 600}};
        const auto computeBottomLeftColor = [&] {
            binding.scene().update();
            return binding.scene()
                .graphic(binding.toScene(node))
                ->canvasRenderer()
                .mesh.copyVertices()
                .at(0)
                .color.toFloats();
        };
        QCOMPARE(computeBottomLeftColor(), kScriptBlue);
        setRawField(file.document(), node, 1, "m_angle", "180").apply(file.document());
        QCOMPARE(computeBottomLeftColor(), kScriptRed);
        file.save();
        QCOMPARE(diffLines(originalText, readFile(file.path())), std::string{"-  m_angle: 0\n+  m_angle: 180\n"});
    }
};

EASEL_REGISTER_TEST(ScriptsTest)
#include "scripts_test.moc"
