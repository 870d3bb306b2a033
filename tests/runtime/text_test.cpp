#include <set>

#include "runtime/layout/fitters.h"
#include "runtime/text/text.h"
#include "runtime/text/text_mesh_pro.h"
#include "runtime/text/text_system.h"
#include "support/checks.h"
#include "support/scenes.h"
#include "support/test_registry.h"

using namespace easel;
using namespace easel::test;

namespace {

template <class T>
T& addText(Scene& scene, Vec2 size, const std::string& content, float fontSize = 20) {
    return addConfiguredComponent<T>(scene, addBox(scene, NodeId::Top, {0, 0}, size), [&](T& text) {
        text.text = content;
        text.fontSize = static_cast<decltype(text.fontSize)>(fontSize);
    });
}

std::size_t countGlyphs(TextGraphic& text) {
    text.scene().update();
    return text.canvasRenderer().mesh.size() / 4;
}

Box computeInkBounds(TextGraphic& text) {
    text.scene().update();
    Box box = Box::empty();
    for (const Vertex& vertex : text.canvasRenderer().mesh.copyVertices()) {
        box.encapsulate(vertex.position);
    }
    return box;
}

std::u32string stripMarkup(std::string_view text, TextDialect dialect) {
    return parseText(text, {}, dialect, true).characters;
}

std::vector<Glyph> shapeGlyphs(TextSystem& textSystem, std::string_view text) {
    return shapeText(parseText(text, {}, TextDialect::TextMeshPro, true), {.dialect = TextDialect::TextMeshPro}, {20},
                     textSystem)
        .glyphs;
}

} // namespace

/// The expected values use the metrics of Liberation Sans, which equal Arial's. In ems: digit advance 0.556, ascent
/// 0.905, descent 0.212, line height 1.149.
class TextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void legacyTextMeasuresInIntegerPixels() {
        Scene scene;
        auto& text = addText<Text>(scene, {500, 100}, "2345\n23");
        QCOMPARE(text.computePreferredWidth(), 4 * 11.0F);
        QCOMPARE(text.computePreferredHeight(500), 18.0F + 4 + 23);
    }

    void textMeshProMeasuresFromFontAssetTable() {
        auto font = std::make_shared<Font>();
        font->table = FontTable{
            .ascent = 1,
            .descent = 0.25F,
            .lineHeight = 1.5F,
            .characters = {{'A', {1, 2}}, {'V', {2, 1}}},
            .kerning = {{FontTable::makePairKey(1, 2), -0.5F}}};
        Scene scene;
        auto& text = addText<TextMeshProUGUI>(scene, {500, 100}, "AV\nA");
        text.set<&TextMeshProUGUI::fontAsset>(font);
        text.set<&TextMeshProUGUI::characterSpacing>(10);
        text.set<&TextMeshProUGUI::margin>({1, 2, 3, 4});
        QCOMPARE(text.computePreferredWidth(), 40 - 10 + 2 + 20 + 4 + 0.01F);
        QCOMPARE(text.computePreferredHeight(500), 25 + 30 + 6 + 0.01F);
    }

    void fitterUsesWrappedTextHeight() {
        Scene scene;
        auto& text = addText<Text>(scene, {100, 10}, "2222 2222 2222");
        addConfiguredComponent<ContentSizeFitter>(scene, text.node(), [](auto& fitter) {
            fitter.verticalFit = FitMode::PreferredSize;
        });
        QCOMPARE(computeScreenBox(scene, text.node()).w, 22.0F + 23);
        scene.set<&RectTransform::sizeDelta>(text.node(), {60, 10});
        QCOMPARE(computeScreenBox(scene, text.node()).w, 22.0F + 2 * 23);
    }

    void alignmentPositionsGlyphs() {
        Scene scene;
        auto& text = addText<Text>(scene, {200, 100}, "H");
        QVERIFY(computeInkBounds(text).high.x < -80);
        QVERIFY(computeInkBounds(text).low.y > 25);
        text.set<&Text::alignment>(Anchor::LowerRight);
        QVERIFY(computeInkBounds(text).low.x > 80);
        QVERIFY(computeInkBounds(text).high.y < -25);
    }

    void linesAreTruncatedUnlessOverflowIsEnabled() {
        Scene scene;
        auto& text = addText<Text>(scene, {100, 30}, "22\n22");
        QCOMPARE(countGlyphs(text), 2U);
        text.set<&Text::verticalOverflow>(Text::VerticalOverflow::Overflow);
        scene.set<&RectTransform::sizeDelta>(text.node(), {0, 0});
        QCOMPARE(countGlyphs(text), 4U);
    }

    void ellipsisReplacesOverflowingText() {
        Scene scene;
        auto& text = addText<TextMeshProUGUI>(scene, {66, 30}, "2222222222");
        text.set<&TextMeshProUGUI::overflowMode>(TextMeshProUGUI::OverflowMode::Truncate);
        QCOMPARE(countGlyphs(text), 5U);
        // The ellipsis is 1 em wide, so four digits fit before it.
        text.set<&TextMeshProUGUI::overflowMode>(TextMeshProUGUI::OverflowMode::Ellipsis);
        QCOMPARE(countGlyphs(text), 5U);
        QVERIFY(computeInkBounds(text).high.x > 26);
    }

    void bestFitAndAutoSizeFindLargestFittingSize() {
        Scene scene;
        auto& legacyText = addText<Text>(scene, {1000, 33}, "2");
        legacyText.set<&Text::bestFit>(true);
        auto& tmpText = addText<TextMeshProUGUI>(scene, {111.3F, 500}, "2222");
        tmpText.set<&TextMeshProUGUI::enableAutoSizing>(true);
        scene.update();
        QCOMPARE(legacyText.computeFittedFontSize(), 30.0F);
        QVERIFY(std::abs(tmpText.computeFittedFontSize() - 50) < 0.06F);
    }

    void invalidTagsRemainLiteralText() {
        using enum TextDialect;
        QVERIFY(stripMarkup("<b>a</b><color=red><size=9>b</size></color>", Legacy) == U"ab");
        QVERIFY(stripMarkup("<Faction> 1 < 2 > 0", Legacy) == U"<Faction> 1 < 2 > 0");
        QVERIFY(stripMarkup("<b>open", Legacy) == U"<b>open");
        QVERIFY(stripMarkup("<u>x</u>", Legacy) == U"<u>x</u>");
        QVERIFY(stripMarkup("<b>open<br><#f00><Faction>", TextMeshPro) == U"open\n<Faction>");
        QVERIFY(stripMarkup("<noparse><b></noparse><uppercase>é", TextMeshPro) == U"<b>É");
    }

    void richTextTagsSetColorAndSize() {
        Scene scene;
        auto& text = addText<Text>(scene, {500, 100}, "2<color=#ff000080><size=40>2</size></color>");
        QCOMPARE(text.computePreferredWidth(), 11.0F + 22);
        QCOMPARE(countGlyphs(text), 2U);
        QCOMPARE(text.canvasRenderer().mesh.copyVertices().back().color, (Color32{255, 0, 0, 128}));
    }

    void textMeshProTagsSetSpacingAndAlignment() {
        Scene scene;
        const auto measureWidth = [&](const char* content) {
            return std::round(addText<TextMeshProUGUI>(scene, {500, 100}, content).computePreferredWidth());
        };
        QCOMPARE(measureWidth("<mspace=2em>22</mspace>"), 80.0F);
        QCOMPARE(measureWidth("<cspace=10>22</cspace>"), 32.0F);
        QCOMPARE(measureWidth("<indent=30>2"), 41.0F);
        QCOMPARE(
            std::round(addText<TextMeshProUGUI>(scene, {500, 100}, "<line-height=50>2\n2").computePreferredHeight(500)),
            72.0F);
        QVERIFY(computeInkBounds(addText<TextMeshProUGUI>(scene, {500, 100}, "<align=right>2")).low.x > 230);
    }

    void escapeSequencesAreExpanded() {
        QCOMPARE(expandEscapes("a\\nb\\u00e9\\\\n\\q\\u12"), std::string{"a\nbé\\n\\q\\u12"});
        Scene scene;
        QCOMPARE(countGlyphs(addText<TextMeshProUGUI>(scene, {500, 100}, "2\\n2")), 2U);
        QCOMPARE(countGlyphs(addText<Text>(scene, {500, 100}, "2\\n2")), 4U);
    }

    void materialAddsUnderlayAndOutlineBehindFace() {
        auto material = std::make_shared<MaterialAsset>();
        material->outlineWidth = 0.05F;
        material->underlayColor = {0, 0, 1, 1};
        material->underlayOffset = {0.5F, 0};
        Scene scene;
        auto& text = addText<TextMeshProUGUI>(scene, {500, 200}, "I", 100);
        text.set<&TextMeshProUGUI::enableVertexGradient>(true);
        text.set<&TextMeshProUGUI::gradientTopLeft>({1, 0, 0, 1});
        text.set<&TextMeshProUGUI::sharedMaterial>(material);
        QCOMPARE(countGlyphs(text), 3U);
        const Mesh mesh = text.canvasRenderer().mesh.copyVertices();
        QCOMPARE(mesh[0].color, (Color32{0, 0, 255, 255}));
        QCOMPARE(mesh[4].color, (Color32{0, 0, 0, 255}));
        QCOMPARE(mesh[9].color, (Color32{255, 0, 0, 255}));
        // At the top of the glyph, the outline extends 5 units outward and the face is inset by 5 units.
        QVERIFY(std::abs(mesh[5].position.y - mesh[9].position.y - 10) <= 1);
        QVERIFY(std::abs(mesh[0].position.x - mesh[4].position.x - 55) <= 1);
    }

    void japaneseFallsBackAndBreaksBetweenCharacters() {
        TextSystem textSystem;
        const std::vector<Glyph> glyphs = shapeGlyphs(textSystem, "A日本。語");
        QVERIFY(glyphs[1].face != glyphs[0].face);
        QVERIFY(glyphs[1].index != 0);
        QVERIFY(glyphs[1].mayBreakAfter);
        QVERIFY2(!glyphs[2].mayBreakAfter, "a line must not start with an ideographic full stop");
    }

    void arabicJoinsAndRunsRightToLeft() {
        TextSystem textSystem;
        const std::vector<Glyph> joinedGlyphs = shapeGlyphs(textSystem, "ببب");
        const std::uint32_t isolatedGlyphIndex = shapeGlyphs(textSystem, "ب").front().index;
        QCOMPARE(
            (std::set{isolatedGlyphIndex, joinedGlyphs[0].index, joinedGlyphs[1].index, joinedGlyphs[2].index}).size(),
            4U);

        Scene scene;
        auto& text = addText<Text>(scene, {500, 100}, "A <color=red>א</color>ב");
        QCOMPARE(countGlyphs(text), 3U);
        const Mesh mesh = text.canvasRenderer().mesh.copyVertices();
        QCOMPARE(std::ranges::max(mesh, {}, [](const Vertex& vertex) { return vertex.position.x; }).color,
                 (Color32{255, 0, 0, 255}));
    }

    void zoomRerasterizesGlyphsWithoutLayoutChange() {
        Scene scene;
        auto& text = addText<Text>(scene, {60, 100}, "Some words to wrap");
        const auto getGlyphUvHeight = [&] {
            return text.canvasRenderer().mesh.copyVertices()[2].uv.y -
                   text.canvasRenderer().mesh.copyVertices()[0].uv.y;
        };
        const Box originalBounds = computeInkBounds(text);
        const float originalUvHeight = getGlyphUvHeight();
        const float height = text.computePreferredHeight(60);
        scene.setViewScale(8);
        const Box zoomedBounds = computeInkBounds(text);
        QVERIFY(getGlyphUvHeight() > 6 * originalUvHeight);
        QVERIFY(originalBounds.inset(Vec4{-0.5F}).contains(zoomedBounds.low));
        QVERIFY(originalBounds.inset(Vec4{2}).high.x < zoomedBounds.high.x);
        QCOMPARE(text.computePreferredHeight(60), height);
    }

    void atlasGrowthUpdatesExistingGlyphUvs() {
        Scene scene;
        auto& firstText = addText<Text>(scene, {500, 100}, "I");
        scene.update();
        const float widthInAtlas = firstText.canvasRenderer().mesh.copyVertices()[2].uv.x -
                                   firstText.canvasRenderer().mesh.copyVertices()[0].uv.x;
        addText<Text>(scene, {9000, 9000}, "ABCDEFGHJKLMNOPQRSTUVWXYZabcdefghijk", 280);
        scene.update();
        QCOMPARE(scene.textSystem().atlas().texture()->width, 2048);
        QCOMPARE(firstText.canvasRenderer().mesh.copyVertices()[2].uv.x -
                     firstText.canvasRenderer().mesh.copyVertices()[0].uv.x,
                 widthInAtlas / 2);
    }
};

EASEL_REGISTER_TEST(TextTest)
#include "text_test.moc"
