#include <map>

#include "runtime/text/glyph_sheet.h"
#include "runtime/text/segmentation.h"
#include "runtime/text/sheet_rasterizer.h"
#include "runtime/text/text.h"
#include "runtime/text/text_mesh_pro.h"
#include "runtime/text/text_resources.h"
#include "support/checks.h"
#include "support/scenes.h"
#include "support/test_registry.h"

using namespace easel;
using namespace easel::test;

namespace {

/// The key of each asset is its name.
struct InMemoryTextResources final : TextResources {
    template <class T>
    static const T* findAsset(const std::map<std::string, T>& assets, const std::string& key) {
        return assets.contains(key) ? &assets.at(key) : nullptr;
    }

    const TextSettings& getSettings() const override { return settings; }
    std::string findKey(Kind /*kind*/, const std::string& name) const override { return name; }
    const Font* findFont(const std::string& key) const override { return findAsset(fonts, key); }
    const MaterialAsset* findMaterial(const std::string& /*key*/) const override { return nullptr; }
    const SpriteTable* findSprites(const std::string& key) const override { return findAsset(sprites, key); }
    const StyleSheet* findStyleSheet(const std::string& key) const override { return findAsset(styleSheets, key); }
    const CornerColors* findGradient(const std::string& key) const override { return findAsset(gradients, key); }

    TextSettings settings{.isPresent = true};
    std::map<std::string, Font> fonts;
    std::map<std::string, SpriteTable> sprites;
    std::map<std::string, StyleSheet> styleSheets;
    std::map<std::string, CornerColors> gradients;
};

/// Returns a sheet with one opaque glyph, which covers `quad`.
std::shared_ptr<const GlyphSheet> createSolidSheet(std::uint32_t glyph, const Box& quad) {
    return std::make_shared<const GlyphSheet>(GlyphSheet{
        .textures = {createSolidSprite(8, 8)->texture},
        .entries = {{glyph, {.texels = {{0, 0}, {8, 8}}, .quad = quad}}},
        .hasColor = true});
}

/// A Unity scene whose texts have the size 10 and the font `main`. Each character of that font is one em wide.
struct UnityTextFixture {
    explicit UnityTextFixture(std::u32string_view characters = U"A ") {
        scene.setSettings({.emulatesUnityBugs = true});
        scene.setTextResources(resources);
        addFont("main", characters, 1);
    }

    /// Adds or replaces a static font in which each of `characters` has `advance`.
    Font& addFont(const std::string& name, std::u32string_view characters, float advance) const {
        Font& font = resources->fonts[name];
        font.name = name;
        font.isStatic = true;
        font.table = FontTable{.ascent = 0.905F, .descent = 0.212F, .lineHeight = 1.15F, .boldSpacing = 0};
        for (const char32_t character : characters) {
            font.table->characters[character] = {character, advance};
        }
        return font;
    }

    /// Adds a sprite asset with a point size. Each sprite is named after its character.
    SpriteTable& addSprites(const std::string& name, std::u32string_view characters, float advance) const {
        SpriteTable& table = resources->sprites[name];
        table.face = FontTable{.ascent = 1, .lineHeight = 1};
        table.sheet = createSolidSheet(0, {{0, 0}, {1, 1}});
        for (const char32_t character : characters) {
            table.entries.push_back({toUtf8({&character, 1}), character, advance});
        }
        return table;
    }

    Font& getMainFont() const { return resources->fonts.at("main"); }

    TextMeshProUGUI& createText(const std::string& content, Vec2 size = {300, 300}) {
        return addConfiguredComponent<TextMeshProUGUI>(
            scene, addBox(scene, NodeId::Top, {0, 0}, size), [&](auto& text) {
                text.text = content;
                text.fontSize = 10;
                text.fontAsset = std::make_shared<const Font>(getMainFont());
                text.resourceKeys = std::make_shared<const TextResourceKeys>(keys);
            });
    }

    Text& createLegacyText(const std::string& content, Vec2 size, const Font& font) {
        return addConfiguredComponent<Text>(scene, addBox(scene, NodeId::Top, {0, 0}, size), [&](Text& text) {
            text.text = content;
            text.font = std::make_shared<const Font>(font);
        });
    }

    /// Returns the preferred width, rounded to an integer.
    long measureWidth(const std::string& content) { return std::lround(createText(content).computePreferredWidth()); }

    std::string getVisibleText(const std::string& content) {
        return toUtf8(createText(content).getStyledText().characters);
    }

    Mesh buildMesh(TextGraphic& text) {
        scene.update();
        return text.canvasRenderer().mesh.copyVertices();
    }

    /// Returns the rounded distance from the left of the rectangle to the caret before each character.
    QList<long> computeCaretOffsets(TextGraphic& text) {
        scene.update();
        QList<long> offsets;
        for (const Box& caret : text.computeCaretBoxes()) {
            offsets.append(std::lround(caret.low.x - scene.rect(text.node()).low.x));
        }
        offsets.removeLast();
        return offsets;
    }

    /// Returns the number of characters in each line, including trailing spaces.
    QList<int> computeLineLengths(TextGraphic& text) {
        scene.update();
        const std::vector<Box> carets = text.computeCaretBoxes();
        QList<int> lengths;
        for (std::size_t index = 0; index + 1 < carets.size(); ++index) {
            if (index == 0 || carets[index].low.y != carets[index - 1].low.y) {
                lengths.append(0);
            }
            ++lengths.last();
        }
        return lengths;
    }

    std::shared_ptr<InMemoryTextResources> resources = std::make_shared<InMemoryTextResources>();
    TextResourceKeys keys{.sprites = "icons", .styleSheet = "styles"};
    Scene scene;
};

} // namespace

class UnityTextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void fallbacksAreSearchedInOrder() {
        // Each asset has one more character than its predecessor, and its advance identifies it.
        UnityTextFixture fixture;
        fixture.getMainFont().fallbackKeys = {"first", "second"};
        fixture.addFont("first", U"AB", 2).fallbackKeys = {"nested"};
        fixture.addFont("nested", U"ABC", 3).fallbackKeys = {"main", "first"};
        fixture.addFont("second", U"ABCD", 4);
        fixture.addSprites("icons", U"ABCDE", 5);
        fixture.addFont("global", U"ABCDEF", 6);
        fixture.addFont("default", U"ABCDEFG", 7);
        fixture.addSprites("defaultIcons", U"ABCDEFGH", 8);
        TextSettings& settings = fixture.resources->settings;
        settings.fallbackFontKeys = {"global"};
        settings.defaultFontKey = "default";
        settings.defaultSpritesKey = "defaultIcons";
        QCOMPARE(fixture.computeCaretOffsets(fixture.createText("ABCDEFGHA", {400, 100})),
                 (QList<long>{0, 10, 30, 60, 100, 150, 210, 280, 360}));

        auto& text = fixture.createText("A");
        text.set<&TextMeshProUGUI::fontAsset>(nullptr);
        QCOMPARE(std::lround(text.computePreferredWidth()), 70);
    }

    void emojiFallbacksPrecedeFont() {
        UnityTextFixture fixture{U"A\U0001F600"};
        fixture.addSprites("emoji", U"A\U0001F600", 3);
        fixture.resources->settings.emojiFallbackKeys = {"emoji"};
        QCOMPARE(fixture.measureWidth("A\U0001F600"), 10 + 30);
    }

    void fallbackGlyphMakesLineTaller() {
        UnityTextFixture fixture;
        fixture.getMainFont().fallbackKeys = {"tall"};
        fixture.addFont("tall", U"B", 1).table->ascent = 2;
        QCOMPARE(std::lround(fixture.createText("A").computePreferredHeight(300)), 11);
        QCOMPARE(std::lround(fixture.createText("AB").computePreferredHeight(300)), 22);
    }

    void staticFontSubstitutesMissingCharacter() {
        UnityTextFixture fixture;
        fixture.getMainFont().table->characters[' '].advance = 0.3F;
        QCOMPARE(toUtf8(fixture.createText("ABAB").findMissingCharacters()), std::string{"B"});
        QCOMPARE(fixture.measureWidth("ABA"), 10 + 3 + 10);
        fixture.addFont("symbols", U"\u25A1", 4);
        fixture.resources->settings.fallbackFontKeys = {"symbols"};
        QCOMPARE(fixture.measureWidth("ABA"), 10 + 40 + 10);
        fixture.resources->settings.missingCharacter = 'A';
        QCOMPARE(fixture.measureWidth("ABA"), 10 + 10 + 10);
        fixture.getMainFont().isStatic = false;
        QVERIFY(fixture.createText("ABA").findMissingCharacters().empty());
    }

    void weightsSelectTypefaces() {
        UnityTextFixture fixture{U"AB"};
        fixture.addFont("bold", U"A", 2);
        fixture.addFont("italic", U"A", 3);
        fixture.getMainFont().weightKeys.resize(10);
        fixture.getMainFont().weightKeys[7] = {"bold", ""};
        fixture.getMainFont().weightKeys[4] = {"", "italic"};
        QCOMPARE(fixture.measureWidth("<b>A</b>"), 20);
        QCOMPARE(fixture.measureWidth("<font-weight=700>A"), 20);
        QCOMPARE(fixture.measureWidth("<i>A</i>"), 30);
        QCOMPARE(fixture.measureWidth("<font-weight=600>A"), 10);
        QCOMPARE(fixture.measureWidth("<b>B</b>"), 10);
    }

    void spriteWithoutPointSizeScalesToFontAscent() {
        UnityTextFixture fixture;
        fixture.getMainFont().table->ascent = 77.85F / 86;
        SpriteTable& sprites = fixture.addSprites("icons", U"x", 1);
        sprites.face.reset();
        sprites.sheet = createSolidSheet(0, {{0, 115.6F / 128 - 1}, {1, 115.6F / 128}});
        auto& text = fixture.createText("<sprite=0>");
        text.set<&TextMeshProUGUI::fontSize>(36);
        text.set<&TextMeshProUGUI::verticalAlignment>(TextMeshProUGUI::Vertical::Baseline);
        QCOMPARE(text.computePreferredWidth(), 32.59F);
        QCOMPARE(fixture.buildMesh(text).size(), 4UZ);
        // The quad is rounded outward to the pixels of the atlas.
        const Box bounds = text.canvasRenderer().mesh.computeBounds();
        const float baseline = fixture.scene.rect(text.node()).center().y;
        QCOMPARE_LT(std::abs(bounds.high.y - baseline - 29.43F), 1);
        QCOMPARE_LT(std::abs(baseline - bounds.low.y - 3.16F), 1);
    }

    void spriteTagSearchesAssets() {
        UnityTextFixture fixture;
        fixture.addSprites("icons", U"a", 2).fallbackKeys = {"extra"};
        fixture.addSprites("extra", U"b", 3).fallbackKeys = {"icons"};
        fixture.addSprites("defaultIcons", U"c", 4);
        fixture.resources->settings.defaultSpritesKey = "defaultIcons";
        fixture.resources->settings.missingSpriteCharacter = 'b';
        QCOMPARE(fixture.measureWidth("<sprite index=0>"), 20);
        QCOMPARE(fixture.measureWidth("<sprite name=\"b\">"), 30);
        QCOMPARE(fixture.measureWidth("<sprite name=\"c\">"), 40);
        QCOMPARE(fixture.measureWidth("<sprite name=\"absent\">"), 30);
        QCOMPARE(fixture.measureWidth("<sprite=\"defaultIcons\" index=0>"), 40);
    }

    void spriteIsWhiteUnlessTinted() {
        UnityTextFixture fixture;
        fixture.addSprites("icons", U"a", 1);
        auto& text = fixture.createText("<sprite=0><sprite=0 tint=1><sprite=0 color=#00ff00>");
        text.set<&TextMeshProUGUI::color>({1, 0, 0, 0.2F});
        const Mesh mesh = fixture.buildMesh(text);
        QCOMPARE(mesh.size(), 12UZ);
        QCOMPARE(mesh[0].color, (Color32{255, 255, 255, 51}));
        QCOMPARE(mesh[4].color, (Color32{255, 0, 0, 51}));
        QCOMPARE(mesh[8].color, (Color32{0, 255, 0, 51}));
    }

    void failedTagsAreShownAsText() {
        UnityTextFixture fixture;
        fixture.addSprites("icons", U"a", 1);
        for (const std::string tag : {"<sprite=1>", "<sprite=\"absent\" index=0>", "<font=\"absent\">",
                                      "<style=\"absent\">", "<gradient=\"absent\">", "<space=10%>", "<width=2em>"}) {
            QCOMPARE(fixture.getVisibleText(tag), tag);
        }
        QCOMPARE(fixture.getVisibleText("<link=\"id\">A</link>"), std::string{"A"});
    }

    void fontTagsNest() {
        UnityTextFixture fixture{U"AB"};
        fixture.addFont("wide", U"A", 2);
        auto& text = fixture.createText("<font=\"wide\">AB<font=\"default\">A</font>A</font>AA");
        QCOMPARE(fixture.computeCaretOffsets(text), (QList<long>{0, 20, 30, 40, 60, 70}));
    }

    void stylesExpandToDefinitions() {
        UnityTextFixture fixture;
        fixture.resources->styleSheets = {
            {"styles", {{"Title", 1, "[", "]"}}}, {"defaultStyles", {{"Title", 1, "(", ")"}, {"Quote", 2, "{", "}"}}}};
        fixture.resources->settings.defaultStyleSheetKey = "defaultStyles";
        QCOMPARE(fixture.getVisibleText("<style=\"TITLE\">A<style=\"Quote\">A</style></style>"), std::string{"[A{A}]"});
        fixture.keys.styleHashCode = 2;
        QCOMPARE(fixture.getVisibleText("A"), std::string{"{A}"});
    }

    void cyclicStyleSheetExpandsFinitely() {
        UnityTextFixture fixture;
        fixture.resources->styleSheets["styles"] = {
            {"a", 1, "x<style=b><style=b>", "</style><style=a></style>"}, {"b", 2, "x<style=a><style=a>", "</style>"}};
        std::string text = fixture.getVisibleText("<style=a>A</style>B");
        QCOMPARE_LT(text.size(), 1000UZ);
        QCOMPARE_GT(std::erase(text, 'x'), 1UZ);
        QCOMPARE(text, std::string{"AB"});
    }

    void spacingTagsMovePen() {
        UnityTextFixture fixture;
        const auto computeLastOffset = [&](const std::string& content) {
            return fixture.computeCaretOffsets(fixture.createText(content)).last();
        };
        QCOMPARE(computeLastOffset("A<space=15>A"), 25);
        QCOMPARE(computeLastOffset("A<size=20><space=2em>A"), 50);
        QCOMPARE(computeLastOffset("A<pos=50%>A"), 150);
        QCOMPARE(computeLastOffset("<margin=20>A"), 20);
        QCOMPARE(computeLastOffset("<margin=-20>A"), 0);
        QCOMPARE(computeLastOffset("<margin-left=10%>A\n</margin>A"), 0);
        QCOMPARE(computeLastOffset("<margin-right=20><align=right>A"), 270);
        QCOMPARE(computeLastOffset("<width=100><align=right>A"), 90);
        QCOMPARE(fixture.computeLineLengths(fixture.createText("<width=30>AAAAA")), (QList{3, 2}));
    }

    void rotateTagTurnsQuadAroundItsCenter() {
        UnityTextFixture fixture;
        const Mesh upright = fixture.buildMesh(fixture.createText("AA"));
        const Mesh rotated = fixture.buildMesh(fixture.createText("<rotate=90>A</rotate>A"));
        QCOMPARE(upright.size(), 8UZ);
        QCOMPARE(rotated.size(), 8UZ);
        const Vec2 center = (upright[0].position + upright[2].position) / 2.0F;
        const Vec2 offset = upright[0].position - center;
        QCOMPARE_LT(glm::distance(rotated[0].position, center + Vec2(-offset.y, offset.x)), 0.01F);
        QCOMPARE(rotated[4].position, upright[4].position);
    }

    void gradientTagReplacesOrMultipliesColor() {
        UnityTextFixture fixture;
        fixture.resources->gradients["sky"] = {Vec4{1}, Vec4{0, 0, 1, 1}, Vec4{0, 0, 1, 1}, Vec4{1}};
        auto& text = fixture.createText("<gradient=\"sky\">A</gradient><gradient=\"sky\" tint=1>A");
        text.set<&TextMeshProUGUI::color>({1, 0, 0.2F, 1});
        const Mesh mesh = fixture.buildMesh(text);
        QCOMPARE(mesh.size(), 8UZ);
        QCOMPARE(mesh[0].color, (Color32{255, 255, 255, 255}));
        QCOMPARE(mesh[1].color, (Color32{0, 0, 255, 255}));
        QCOMPARE(mesh[5].color, (Color32{0, 0, 51, 255}));
    }

    void autoSizeNarrowsBeforeShrinking() {
        UnityTextFixture fixture;
        fixture.addFont("main", U"A", 327.56F / 30 / 10);
        auto& text = fixture.createText("AAAAAAAAAA", {250, 100});
        fixture.scene.update();
        text.set<&TextMeshProUGUI::enableAutoSizing>(true);
        text.set<&TextMeshProUGUI::fontSizeMax>(30);
        QCOMPARE(text.computeFittedFontSize(), 22.85F);
        QCOMPARE_LT(std::abs(text.computePreferredWidth() - 327.56F), 0.02F);
        text.set<&TextMeshProUGUI::charWidthMaxAdj>(10);
        QCOMPARE(text.computeFittedFontSize(), 25.4F);
        text.set<&TextMeshProUGUI::charWidthMaxAdj>(50);
        QCOMPARE(text.computeFittedFontSize(), 30.0F);
        QCOMPARE_LT(std::abs(text.computeFit().widthScale - (1 - 0.237F)), 0.001F);
    }

    void autoSizeTightensBeforeShrinking() {
        // The two lines are 68.01 high at size 30.
        UnityTextFixture fixture;
        auto& text = fixture.createText("A\nA", {250, 62});
        fixture.scene.update();
        text.set<&TextMeshProUGUI::enableAutoSizing>(true);
        text.set<&TextMeshProUGUI::fontSizeMax>(30);
        QCOMPARE(text.computeFittedFontSize(), 27.3F);
        text.set<&TextMeshProUGUI::lineSpacingMax>(-50);
        QCOMPARE(text.computeFittedFontSize(), 30.0F);
        QCOMPARE_LT(std::abs(text.computeFit().lineGapOffset + 17.2F), 0.1F);
    }

    void linesBreakByTextMeshProRules_data() {
        QTest::addColumn<QString>("content");
        QTest::addColumn<QList<int>>("expectedLengths");
        QTest::newRow("space") << "A AAA" << QList{2, 3};
        QTest::newRow("hyphen") << "A-AAA" << QList{2, 3};
        QTest::newRow("hyphen after a space") << "A -AA" << QList{2, 3};
        QTest::newRow("no-break space") << "A A\u00A0A" << QList{2, 3};
        QTest::newRow("nobr") << "A <nobr>A A</nobr>" << QList{2, 3};
        QTest::newRow("long word") << "AAAAA" << QList{3, 2};
        QTest::newRow("after an ideograph") << "A漢AAA" << QList{2, 3};
        QTest::newRow("between ideographs") << "A 漢漢" << QList{3, 1};
        QTest::newRow("following character") << "漢漢漢。" << QList{2, 2};
        QTest::newRow("leading character") << "漢漢「漢" << QList{2, 2};
    }

    void linesBreakByTextMeshProRules() {
        QFETCH(QString, content);
        QFETCH(QList<int>, expectedLengths);
        UnityTextFixture fixture{U"A -\u00A0漢。「"};
        QCOMPARE(fixture.computeLineLengths(fixture.createText(content.toStdString(), {35, 100})), expectedLengths);
    }

    void hangulBreakingFollowsSettings() {
        UnityTextFixture fixture{U"한 "};
        QCOMPARE(fixture.computeLineLengths(fixture.createText("한 한한한", {35, 100})), (QList{3, 2}));
        fixture.resources->settings.breaksHangulAtSpaces = true;
        QCOMPARE(fixture.computeLineLengths(fixture.createText("한 한한한", {35, 100})), (QList{2, 3}));
    }

    void justifiedLineMayExceedWidth() {
        UnityTextFixture fixture;
        auto& text = fixture.createText("AAAAA AAAA", {96, 100});
        QCOMPARE(fixture.computeLineLengths(text), (QList{6, 4}));
        text.set<&TextMeshProUGUI::horizontalAlignment>(TextMeshProUGUI::Horizontal::Justified);
        QCOMPARE(fixture.computeLineLengths(text), QList<int>({10}));
    }

    void legacyTextBreaksOnlyAtSpaces() {
        UnityTextFixture fixture{U"漢 "};
        fixture.getMainFont().bitmapSize = 10;
        auto& text =
            fixture.createLegacyText("漢漢 " + toUtf8(std::u32string(18, U'漢')), {120, 100}, fixture.getMainFont());
        QCOMPARE(fixture.computeLineLengths(text), (QList{3, 12, 6}));
    }

    void charactersAreNeverReordered() {
        UnityTextFixture fixture{U"abc 12\u05D0\u05D1"};
        QCOMPARE(fixture.computeCaretOffsets(fixture.createText("\u05D0\u05D1")), (QList<long>{0, 10}));
        // The caret of a right-to-left character is at its right edge.
        auto& text = fixture.createText("abc 12");
        text.set<&TextMeshProUGUI::isRightToLeft>(true);
        QCOMPARE(fixture.computeCaretOffsets(text), (QList<long>{60, 50, 40, 30, 20, 10}));
        text.set<&TextMeshProUGUI::horizontalAlignment>(TextMeshProUGUI::Horizontal::Right);
        QCOMPARE(fixture.computeCaretOffsets(text).first(), 300);
    }

    void bestFitIgnoresWidthWithHorizontalOverflow() {
        UnityTextFixture fixture;
        auto& text = fixture.createLegacyText("2222", {120, 300}, Font{});
        fixture.scene.update();
        text.set<&Text::bestFit>(true);
        text.set<&Text::maxSize>(170);
        // A digit of Liberation Sans is 0.556 em wide, which rounds to 30 pixels at size 54 and to 31 at size 55.
        QCOMPARE(text.computeFittedFontSize(), 54.0F);
        text.set<&Text::horizontalOverflow>(Text::HorizontalOverflow::Overflow);
        QCOMPARE(text.computeFittedFontSize(), 170.0F);
    }

    void bitmapFontIgnoresStyleAndBestFit() {
        UnityTextFixture fixture;
        Font& font = fixture.addFont("digits", U"1", 1.66F);
        font.table->ascent = 0;
        font.bitmapSize = 100;
        font.sheet = createSolidSheet('1', {{0, -2.25F}, {1.66F, 0}});
        auto& text = fixture.createLegacyText("1", {300, 300}, font);
        text.set<&Text::fontStyle>(Text::Style::BoldAndItalic);
        text.set<&Text::bestFit>(true);
        QCOMPARE(text.computePreferredWidth(), 166.0F);
        QCOMPARE(fixture.buildMesh(text).size(), 4UZ);
        const Box bounds = text.canvasRenderer().mesh.computeBounds();
        const Box rect = fixture.scene.rect(text.node());
        QCOMPARE_LT(glm::distance(bounds.low, Vec2(rect.low.x, rect.high.y - 225)), 2.5F);
        QCOMPARE_LT(glm::distance(bounds.high, Vec2(rect.low.x + 166, rect.high.y)), 2.5F);

        font.isBitmapScalable = true;
        auto& scaledText = fixture.createLegacyText("1", {300, 300}, font);
        scaledText.set<&Text::fontSize>(50);
        QCOMPARE(scaledText.computePreferredWidth(), 83.0F);
    }

    void distanceFieldIsResampledAndDilated() {
        // The glyph is the square between the texel coordinates 10 and 30.
        const auto texture = std::make_shared<Texture>();
        texture->width = texture->height = 40;
        texture->format = Texture::Format::Alpha;
        texture->pixels = [] {
            Texture::Pixels pixels;
            for (int index = 0; index < 40 * 40; ++index) {
                const Vec2 offset = glm::abs(Vec2{glm::ivec2{index % 40, index / 40}} - 19.5F);
                const float depth = 10 - std::max(offset.x, offset.y);
                pixels.push_back(static_cast<std::uint8_t>(std::lround(255 * (0.5F + depth / 20))));
            }
            return pixels;
        };
        SheetRasterizer rasterizer{std::make_shared<const GlyphSheet>(GlyphSheet{
            .textures = {texture},
            .entries = {{1, {.texels = {{10, 10}, {30, 30}}, .quad = {{0, 0}, {1, 1}}}}},
            .distanceRange = 10})};
        const auto computeSideLength = [&](float dilation) {
            const GlyphBitmap bitmap = rasterizer.rasterize({.glyph = 1, .pixelSize = 40, .dilation = dilation});
            return std::sqrt(std::ranges::fold_left(bitmap.coverage, 0.0, std::plus{}) / 255);
        };
        QCOMPARE_LT(std::abs(computeSideLength(0) - 40), 0.2);
        QCOMPARE_LT(std::abs(computeSideLength(4) - 48), 0.2);
        QCOMPARE_LT(std::abs(computeSideLength(-4) - 32), 0.2);
        QVERIFY(rasterizer.rasterize({.glyph = 2, .pixelSize = 40}).coverage.empty());
    }

    void detectsTextThatRequiresShaping() {
        QVERIFY(!requiresShapingEngine(U"Play 漢字", false));
        // Two Arabic letters that join, and then their presentation forms.
        QVERIFY(requiresShapingEngine(U"\u0628\u0627", true));
        QVERIFY(!requiresShapingEngine(U"\uFE8E\uFE91", false));
        // A Devanagari consonant with a vowel sign.
        QVERIFY(requiresShapingEngine(U"\u0915\u093F", false));
        // A Hebrew word in logical order, and then in visual order.
        QVERIFY(requiresShapingEngine(U"\u05E9\u05DC\u05D5\u05DD", false));
        QVERIFY(!requiresShapingEngine(U"\u05E9\u05DC\u05D5\u05DD", true));
        QVERIFY(!requiresShapingEngine(U"\u05DD\u05D5\u05DC\u05E9", false));
    }
};

EASEL_REGISTER_TEST(UnityTextTest)
#include "unity_text_test.moc"
