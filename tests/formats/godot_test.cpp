#include "base/file_io.h"
#include "formats/export_document.h"
#include "support/checks.h"
#include "support/export_fixture.h"
#include "support/test_registry.h"

using namespace easel;
using namespace easel::test;

class GodotTest : public QObject {
    Q_OBJECT

    ExportFixture fixture_;
    std::string output_;

    std::string runGodot(QStringList arguments, const QByteArray& stopMarker = {}) const {
        return runProgram("godot3-server", arguments << "--path" << (fixture_.directory() / "").c_str(),
                          fixture_.directory(), stopMarker);
    }

    /// Returns the section of `scene` (header line and properties) for the node named `quotedName`, or an empty string
    /// if there is none.
    static std::string findNodeSection(const std::string& scene, const std::string& quotedName) {
        const std::size_t start = std::min(scene.find("[node name=" + quotedName), scene.size());
        return scene.substr(start, scene.find("\n\n", start) - start);
    }

private slots:
    void initTestCase() {
        const TemporaryDirectory& directory = fixture_.directory();
        directory.write("jobs.json", fixture_.exportTestCases(".tscn", 3));
        directory.write("project.godot", "config_version=4\n");
        directory.write("measure.gd", readFile(getSourcePath("tests/formats/scripts/measure.gd")));
        directory.write("import.gd", readFile(getSourcePath("tests/formats/scripts/import.gd")));
        runGodot({"--editor", "--script", "import.gd"}, "IMPORTED");
        output_ = runGodot({"--script", "measure.gd"});
        fixture_.setResult(QByteArray::fromStdString(readFile(directory / "result.json")));
    }

    void scenesLoadWithoutErrors() {
        QVERIFY2(!output_.contains("ERROR") && !output_.contains("WARNING"), output_.c_str());
    }
    void rectanglesMatchAtExportSize() { fixture_.checkRectangles(false); }
    void unbakedRectanglesMatchAtAlternateSize() { fixture_.checkRectangles(true); }

    void controlsRespondToInput() {
        fixture_.checkControls();
        QCOMPARE(fixture_.result()["played"]["hovered"].toString(), "ff0000");
    }

    void namesAndTextAreEscaped() {
        QCOMPARE(fixture_.result()["read"]["text"].toString().toStdString(), ExportFixture::kInjectionString);
        QCOMPARE(fixture_.result()["read"]["name"].toString(), "a_]_ <_p><script>x()<_script><img src=x> &amp; '$____");
    }

    void groupsBecomeContainersOnlyIfLayoutMatches() {
        const std::string scene = readFile(fixture_.directory() / "showroom.tscn");
        EASEL_VERIFY_CONTAINS(scene, "type=\"HBoxContainer\" parent=\"Canvas/Row\"");
        QCOMPARE(joinNoteMessages(fixture_.getAllWidgetsReport(), "Canvas/Row", ExportNote::Kind::Baked),
                 std::string{});
        // uGUI distributes only the surplus width among flexible children, whereas Godot distributes the total width.
        QVERIFY(!scene.contains("Container\" parent=\"Canvas/Shared\""));
        EASEL_VERIFY_CONTAINS(
            joinNoteMessages(fixture_.getAllWidgetsReport(), "Canvas/Shared", ExportNote::Kind::Baked), "800x600");
        EASEL_VERIFY_CONTAINS(scene, "[node name=\"Cell_9\" type=\"ColorRect\" parent=\"Canvas/Grid/_Grid\"]");
    }

    void mouseFiltersFollowRaycastTargets() {
        const std::string scene = readFile(fixture_.directory() / "showroom.tscn");
        EASEL_VERIFY_CONTAINS(findNodeSection(scene, "\"Clipped\""), "mouse_filter = 2");
        EASEL_VERIFY_CONTAINS(findNodeSection(scene, "\"Faded\""), "mouse_filter = 0");
        EASEL_VERIFY_CONTAINS(findNodeSection(scene, "\"Caption\""), "mouse_filter = 1");

        const std::string layersScene = readFile(fixture_.directory() / "layers.tscn");
        EASEL_VERIFY_CONTAINS(findNodeSection(layersScene, "\"Buy\""), "mouse_filter = 0");
        EASEL_VERIFY_CONTAINS(findNodeSection(layersScene, "\"Unseen\""), "mouse_filter = 2");
    }

    void inactiveDialogKeepsLayoutContainer() {
        const std::string layersScene = readFile(fixture_.directory() / "layers.tscn");
        EASEL_VERIFY_CONTAINS(findNodeSection(layersScene, "\"Dialog\""), "visible = false");
        EASEL_VERIFY_CONTAINS(layersScene, "type=\"VBoxContainer\" parent=\"Canvas/Dialog\"");
    }

    /// Debian 12 does not package Godot 4, so the expected strings come from its class reference and file format
    /// documentation.
    void godot4OutputMatchesDocumentedSyntax() {
        const DocumentFile file{fixture_.directory() / "showroom.easel"};
        const TemporaryDirectory directory;
        exportDocument(file.document(), directory / "four.tscn", {{800, 600}});
        const std::string scene = readFile(directory / "four.tscn");
        for (const char* expected :
             {" format=3]", "[ext_resource type=\"Texture2D\" path=\"four_assets/builtin_UISprite.png\" id=\"1\"]",
              "texture = ExtResource(\"1\")", "type=\"FontFile\"", "type=\"TextureProgressBar\"",
              "layout_mode = 1\nanchors_preset = -1", "offset_left = 20.0", "rotation = -0.52359",
              "pivot_offset = Vector2(45, 25)", "clip_contents = true", "custom_minimum_size = Vector2(100, ",
              "theme_override_constants/separation = 10", "theme_override_constants/h_separation = 4",
              "theme_override_font_sizes/font_size = 24", "horizontal_alignment = 1", "button_pressed = true",
              "expand_mode = 1\nstretch_mode = 5", "vertical_scroll_mode = 3", "metadata/easel_id = \"1\""}) {
            QVERIFY2(scene.contains(expected), expected);
        }
        for (const char* godot3Token :
             {"\nmargin_", "\nrect_", "custom_constants", "custom_fonts", "custom_colors", "DynamicFont", "__meta__"}) {
            QVERIFY2(!scene.contains(godot3Token), godot3Token);
        }
    }
};

EASEL_REGISTER_TEST(GodotTest)
#include "godot_test.moc"
