#include <future>

#include <QApplication>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QMenu>
#include <QPushButton>
#include <QRegularExpression>

#include "base/errors.h"
#include "editor/support/editor_driver.h"
#include "i18n/translator.h"
#include "overlay/overlay_painter.h"
#include "runtime/component_registry.h"
#include "support/easel_text.h"
#include "support/files.h"
#include "support/test_registry.h"

using namespace easel;
using namespace easel::test;
using editor::Translator;

class LanguageTest : public QObject {
    Q_OBJECT

    /// Returns the texts of the menus, labels, buttons and combo boxes in `window` that contain an English word and no
    /// Chinese.
    static QStringList findUntranslatedTexts(const QWidget& window) {
        QStringList texts;
        for (const QAction* action : window.findChildren<QAction*>()) {
            texts << action->text();
        }
        for (const QWidget* widget : window.findChildren<QWidget*>()) {
            if (qobject_cast<const QAbstractButton*>(widget) != nullptr ||
                qobject_cast<const QLabel*>(widget) != nullptr) {
                texts << widget->property("text").toString();
            }
            const auto* comboBox = qobject_cast<const QComboBox*>(widget);
            for (int row = 0; comboBox != nullptr && row < comboBox->count(); ++row) {
                texts << comboBox->itemText(row);
            }
            texts << widget->accessibleName() << widget->property("placeholderText").toString();
        }
        static const QRegularExpression untranslatedPattern{R"(^\P{Han}*[A-Z][a-z]{2}\P{Han}*$)"};
        static const QRegularExpression exemptPattern{R"(^(Easel|English|Godot .)$|\.easel|PreLayout)"};
        texts = texts.filter(untranslatedPattern);
        texts.removeIf([](const QString& text) { return text.contains(exemptPattern); });
        texts.removeDuplicates();
        return texts;
    }

private Q_SLOTS:
    void init() { editor::saveLanguageSetting("zh_CN"); }

    void firstSupportedLanguageIsSelected() {
        QCOMPARE(editor::findBestLanguage({"de-DE", "zh-Hans-CN", "en-US"}), "zh_CN");
        QCOMPARE(editor::findBestLanguage({"zh-SG"}), "zh_CN");
        QCOMPARE(editor::findBestLanguage({"en-GB", "zh-CN"}), "en");
        QCOMPARE(editor::findBestLanguage({"zh-TW", "C"}), "en");
    }

    void coreIsTranslatedOnAllThreadsWhileTranslatorExists() {
        const auto getErrorMessage = [] {
            return std::async(std::launch::async, [] { return QString{FileChangedError{"%2.easel"}.what()}; }).get();
        };
        {
            const Translator translator;
            QCOMPARE(getErrorMessage(), "%2.easel：文件打开后被其他程序修改过。请重新打开，或另存为其他名称。");
            QCOMPARE(Core::translateTerm("RectTransform"), "矩形变换");
            QCOMPARE(Core::translateTerm("PlayerHealth"), "PlayerHealth");
            QVERIFY(
                QDialogButtonBox{QDialogButtonBox::Cancel}.button(QDialogButtonBox::Cancel)->text().contains("取消"));
        }
        QVERIFY(getErrorMessage().startsWith("%2.easel: another program"));
    }

    void windowAndAllComponentsAreTranslated() {
        const Translator translator;
        const TemporaryDirectory directory;
        EaselNode page = createCanvasNode({});
        page.name = "页";
        for (const ObjectType* type : getComponentTypes()) {
            page.children.push_back({std::to_string(page.children.size()), "", {std::string{type->name()}}});
        }
        EditorDriver driver{directory.write("page.easel", createEaselText(page))};
        for (std::size_t index = 0; index < page.children.size(); ++index) {
            driver.click(driver.getRowPoint("页/" + std::to_string(index)));
            QCOMPARE(driver.tab().selection().size(), 1U);
            QCOMPARE(findUntranslatedTexts(driver.window()).join(" | "), "");
        }
    }

    void paletteMatchesEnglishCommandName() {
        const Translator translator;
        const TemporaryDirectory directory;
        EditorDriver driver{directory.write("page.easel", createEaselText(createCanvasNode({})))};
        driver.runCommand("Scroll View");
        QCOMPARE(driver.getChildNames("Canvas"), "滚动视图");
    }

    void languageSelectionIsPersisted() {
        const Translator translator;
        EditorDriver driver;
        driver.runCommand("English");
        QCOMPARE(editor::loadLanguageSetting(), "en");
        QCOMPARE(driver.getToastText(), "语言将在下次启动 Easel 时切换");
        driver.runCommand("System Default");
        QCOMPARE(editor::loadLanguageSetting(), "");
    }

    void overlayRendersGlyphsMissingFromInterFont() {
        EditorDriver driver;
        driver.pressKey(Qt::Key_N, kCtrl);
        QString character;
        driver.viewport().addOverlay([&](const editor::ToolContext& /*stage*/, editor::OverlayPainter& painter) {
            painter.fillShape(QRectF{100, 100, 40, 40}, Qt::black);
            painter.drawText({110, 110}, character, Qt::white);
        });
        // The Chinese numerals 1 to 3 consist of that number of horizontal strokes.
        for (const auto& [numeral, expectedStrokeCount] : {std::pair{"一", 1}, {"二", 2}, {"三", 3}}) {
            character = numeral;
            const QImage image = driver.viewport().grabFramebuffer();
            const auto isGlyphPixel = [&](int y) { return image.pixelColor(116, y).lightness() > 100; };
            int strokeCount = 0;
            for (int y = 104; y < 136; ++y) {
                strokeCount += isGlyphPixel(y) && !isGlyphPixel(y - 1) ? 1 : 0;
            }
            QCOMPARE(strokeCount, expectedStrokeCount);
        }
    }
};

EASEL_REGISTER_EDITOR_TEST(LanguageTest)

#include "language_test.moc"
