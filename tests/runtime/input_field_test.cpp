#include "runtime/input/input_field.h"
#include "runtime/layout/fitters.h"
#include "runtime/text/text.h"
#include "runtime/text/text_mesh_pro.h"
#include "support/checks.h"
#include "support/input_fixture.h"
#include "support/test_registry.h"

using namespace easel;
using namespace easel::test;

namespace {

/// A 100 x 60 input field at the origin. Each digit is 11 pixels wide.
template <class FieldType, class TextType>
struct InputFieldFixture : InputFixture {
    InputFieldFixture() {
        label.fontSize = 20;
        field.template set<&InputField::textComponent>(label.node());
        field.template set<&InputField::placeholder>(placeholder.node());
        field.onEndEdit.connect([this](const std::string& text) { endEditValues.push_back(text); });
        click(field.node());
    }

    void pressKeys(std::initializer_list<Key> keys, bool shift = false) {
        for (const Key key : keys) {
            events.key(key, shift);
        }
        scene.update();
    }

    /// Returns the screen bounds of the Graphic that draws the caret and the selection.
    Box computeCaretBounds() {
        scene.update();
        const NodeId caret = scene.tree().children(field.node())[1];
        return scene.localToScreen(caret).mapBounds(scene.graphic(caret)->canvasRenderer().bounds);
    }

    FieldType& field = addControl<FieldType>({0, 0}, {100, 60});
    Text& placeholder = scene.add<Text>(addStretchedChild(field.node()));
    TextType& label = scene.add<TextType>(addStretchedChild(field.node()));
    std::vector<std::string> endEditValues;
};

using LegacyInputFieldFixture = InputFieldFixture<InputField, Text>;

} // namespace

class InputFieldTest : public QObject {
    Q_OBJECT

    template <class FieldType, class TextType>
    static void checkTypingAndSubmit() {
        InputFieldFixture<FieldType, TextType> fixture;
        int changeCount = 0;
        fixture.field.onValueChanged.connect([&](const std::string&) { ++changeCount; });
        QVERIFY(fixture.placeholder.enabled);
        fixture.events.text("<b>2345");
        fixture.pressKeys({Key::Left, Key::Backspace, Key::Home, Key::Delete});
        QCOMPARE(fixture.label.text, std::string{"b>235"});
        QVERIFY(!fixture.placeholder.enabled);
        QCOMPARE(changeCount, 3);

        fixture.pressKeys({Key::SelectAll});
        fixture.events.text("2345");
        fixture.click(Vec2{24, 50});
        QCOMPARE(std::round(fixture.computeCaretBounds().low.x), 22.0F);
        fixture.events.text("0");
        fixture.pressKeys({Key::Enter});
        QCOMPARE(fixture.endEditValues, std::vector<std::string>{"23045"});
        fixture.events.text("9");
        QCOMPARE(fixture.field.text, std::string{"23045"});
    }

private Q_SLOTS:
    void preferredSizeIsPreservedAfterSameWidthEdit() {
        LegacyInputFieldFixture fixture;
        const NodeId node = fixture.field.node();
        fixture.scene.add<ContentSizeFitter>(node).set<&ContentSizeFitter::horizontalFit>(FitMode::PreferredSize);
        fixture.field.set<&InputField::text>("12");
        QCOMPARE(computeScreenBox(fixture.scene, node).z, 22.0F);
        fixture.field.set<&InputField::text>("34");
        fixture.scene.set<&RectTransform::pivot>(node, {0, 0});
        QCOMPARE(computeScreenBox(fixture.scene, node).z, 22.0F);
    }

    void typingEditsAtCaretUntilEnter() {
        checkTypingAndSubmit<InputField, Text>();
        checkTypingAndSubmit<TmpInputField, TextMeshProUGUI>();
    }

    void escapeRestoresOriginalText() {
        LegacyInputFieldFixture fixture;
        fixture.events.text("old");
        fixture.click(Vec2{500, 500});
        fixture.click(fixture.field.node());
        QCOMPARE(fixture.field.getSelectedText(), std::string{"old"});
        fixture.events.text("new");
        fixture.pressKeys({Key::Escape});
        QCOMPARE(fixture.endEditValues, (std::vector<std::string>{"old", "old"}));
    }

    void dragAndShiftKeySelectText() {
        LegacyInputFieldFixture fixture;
        fixture.events.text("234567");
        fixture.drag({12, 50}, {45, 50});
        QCOMPARE(fixture.field.getSelectedText(), std::string{"345"});
        QCOMPARE(fixture.computeCaretBounds().size().x, 33.0F);
        fixture.pressKeys({Key::End}, true);
        QCOMPARE(fixture.field.getSelectedText(), std::string{"34567"});
    }

    void backspaceDeletesGraphemeCluster() {
        LegacyInputFieldFixture fixture;
        fixture.events.text("ae\xCC\x81😀");
        fixture.pressKeys({Key::Backspace, Key::Backspace});
        QCOMPARE(fixture.field.text, std::string{"a"});
    }

    void contentTypeFiltersInput_data() {
        using enum InputField::Content;
        QTest::addColumn<int>("content");
        QTest::addColumn<QString>("input");
        QTest::addColumn<QString>("expected");
        const auto addRow = [](InputField::Content content, const char* input, const char* expected) {
            QTest::newRow(input) << static_cast<int>(content) << input << expected;
        };
        addRow(Standard, "one\nline", "oneline");
        addRow(IntegerNumber, "-1a-2.5", "-125");
        addRow(DecimalNumber, "1.2.3x", "1.23");
        addRow(Alphanumeric, "a b_1", "ab1");
        addRow(Name, "ada  o'NEIL3", "Ada O'Neil");
        addRow(EmailAddress, "a..b @c@d.e", "a.b@cd.e");
        addRow(Pin, "-12x34567890123", "123456789012");
    }

    void contentTypeFiltersInput() {
        QFETCH(int, content);
        QFETCH(QString, input);
        QFETCH(QString, expected);
        LegacyInputFieldFixture fixture;
        fixture.field.set<&InputField::contentType>(static_cast<InputField::Content>(content));
        fixture.field.set<&InputField::characterLimit>(12);
        fixture.events.text(input.toStdString());
        QCOMPARE(fixture.field.text, expected.toStdString());
    }

    void passwordIsMaskedAndNotCopyable() {
        LegacyInputFieldFixture fixture;
        fixture.field.set<&InputField::contentType>(InputField::Content::Password);
        fixture.events.text("sécret");
        fixture.pressKeys({Key::SelectAll});
        QCOMPARE(fixture.label.text, std::string{"******"});
        QCOMPARE(fixture.field.getSelectedText(), std::string{});
    }

    void longTextScrollsToKeepCaretVisible() {
        LegacyInputFieldFixture fixture;
        fixture.events.text("23456789023456789");
        QCOMPARE(fixture.computeCaretBounds().low.x, 100.0F);
        QCOMPARE(fixture.label.canvasRenderer().mesh.size(), 9U * 4);
        fixture.pressKeys({Key::Home});
        QCOMPARE(fixture.computeCaretBounds().low.x, 0.0F);
    }

    void multilineFieldHandlesEnterAndVerticalArrows() {
        LegacyInputFieldFixture fixture;
        fixture.field.set<&InputField::lineType>(InputField::LineType::MultiLineNewline);
        fixture.events.text("2345");
        fixture.pressKeys({Key::Enter});
        fixture.events.text("67");
        fixture.pressKeys({Key::Up});
        fixture.events.text("0");
        QCOMPARE(fixture.field.text, std::string{"23045\n67"});
    }

    void caretBlinkFollowsSceneTime() {
        LegacyInputFieldFixture fixture;
        const auto isCaretVisible = [&] {
            return !fixture.scene.graphic(fixture.scene.tree().children(fixture.field.node())[1])
                        ->canvasRenderer()
                        .mesh.empty();
        };
        fixture.advanceTime(0.5F);
        QVERIFY(isCaretVisible());
        fixture.advanceTime(0.2F);
        QVERIFY(!isCaretVisible());
        fixture.pressKeys({Key::Enter});
        fixture.advanceTime(0.1F);
        QVERIFY(!fixture.scene.isAnimating());
    }
};

EASEL_REGISTER_TEST(InputFieldTest)
#include "input_field_test.moc"
