#include "base/file_io.h"
#include "document/assets/asset_files.h"
#include "document/edit/structure.h"
#include "formats/export/asset_bytes.h"
#include "formats/export/png.h"
#include "formats/export_document.h"
#include "formats/format_registry.h"
#include "runtime/graphics/graphic.h"
#include "runtime/graphics/vertex.h"
#include "support/checks.h"
#include "support/documents.h"
#include "support/export_checks.h"
#include "support/test_registry.h"
#include "support/unity_text.h"

using namespace easel;
using namespace easel::test;
namespace fs = std::filesystem;

namespace {

class Ripple final : public MeshModifier {
public:
    static const ObjectType& staticType() {
        static const ObjectType type = describe<Ripple, MeshModifier>("Ripple", {});
        return type;
    }
    const ObjectType& type() const override { return staticType(); }
    void modifyMesh(VertexHelper& /*mesh*/) const override {}
};

} // namespace

class ExportingTest : public QObject {
    Q_OBJECT

    static std::string encodePixelAsPng(Color32 color) { return encodePng(1, 1, std::as_bytes(std::span{&color, 1})); }

    static DocumentFile createImageDocument(const TemporaryDirectory& directory, const std::string& png) {
        directory.write("art/dot.png", png);
        return DocumentFile{directory.write(
            "page.easel",
            createEaselText(createCanvasNode({{"Dot", "", {"Image 'sprite': 'art/dot.png'", "Wobble 'speed': 2"}}})))};
    }

private slots:
    void repeatedExportDoesNotRewriteUnchangedFiles() {
        const TemporaryDirectory directory;
        const fs::path source = directory.write("showroom.easel", createEaselText(createAllWidgetsFixture()));
        for (const FileFormat* format : getExportFormats()) {
            const fs::path destination = directory / ("out" + format->extension);
            const ExportResult firstExport = exportDocument(DocumentFile{source}.document(), destination);
            for (const ExportedFile& file : firstExport.files) {
                fs::last_write_time(file.path, {});
            }
            exportDocument(DocumentFile{source}.document(), destination);
            for (const ExportedFile& file : firstExport.files) {
                QVERIFY2(readFile(file.path) == file.bytes, file.path.c_str());
                QVERIFY2(fs::last_write_time(file.path) == fs::file_time_type{}, file.path.c_str());
            }
        }
    }

    void unsupportedMeshEffectIsReported() {
        const TemporaryDirectory directory;
        const DocumentFile file{
            directory.write("page.easel", createEaselText(createCanvasNode({{"Name", "", {"Text", "Outline"}}})))};
        Document& document = file.document();
        const DocumentNodeId node =
            document.tree().children(document.tree().children(DocumentNodeId::Top).front()).front();
        addComponent(document, node, Ripple::staticType()).apply(document);
        for (const char* name : {"page.html", "page.tscn"}) {
            const std::vector<ExportNote> notes = exportDocument(document, directory / name).report.notes();
            QCOMPARE(std::ranges::count(notes, "Ripple is not exported.", &ExportNote::message), 1);
            QCOMPARE(std::ranges::count(notes, "Outline is not exported.", &ExportNote::message), 0);
        }
    }

    void exportToSameFormatCopiesAndKeepsDocumentPath() {
        const TemporaryDirectory directory;
        const DocumentFile file = createImageDocument(directory, encodePixelAsPng({}));
        fs::create_directory(directory / "sub");
        exportDocument(file.document(), directory / "sub/copy.easel");
        EASEL_VERIFY_CONTAINS(readFile(directory / "sub/copy.easel"), "../art/dot.png");
        QCOMPARE(file.document().path.filename().string(), std::string{"page.easel"});
    }

    void assetIsOverwrittenOnlyIfUnmodifiedSinceExport() {
        const TemporaryDirectory directory;
        const auto exportWithColor = [&](Color32 color) {
            return captureErrorMessage<FileError>([&] {
                exportDocument(createImageDocument(directory, encodePixelAsPng(color)).document(),
                               directory / "page.tscn");
            });
        };
        const fs::path unmanagedPath = directory.write("page_assets/dot.png", "the user's");
        QCOMPARE(exportWithColor({.r = 1}), std::string{});
        QCOMPARE(exportWithColor({.r = 2}), std::string{});
        QCOMPARE(readFile(unmanagedPath), std::string{"the user's"});
        const fs::path asset = directory / "page_assets/dot_2.png";
        QVERIFY(readFile(asset) == encodePixelAsPng({.r = 2}));

        directory.write("page_assets/dot_2.png", "retouched");
        EASEL_VERIFY_CONTAINS(exportWithColor({.r = 3}), "would overwrite");
        QCOMPARE(readFile(asset), std::string{"retouched"});
    }

    void lineEndingConversionDoesNotBlockReexport() {
        const TemporaryDirectory directory;
        const DocumentFile file = createImageDocument(directory, encodePixelAsPng({}));
        fs::create_directory(directory / "Assets");
        exportDocument(file.document(), directory / "Assets/page.prefab");
        const std::string exportedText = readFile(directory / "Assets/page.prefab");
        directory.write("Assets/page.prefab",
                        QByteArray::fromStdString(exportedText).replace("\n", "\r\n").toStdString());
        setPropertyFromText(file, "Canvas/Dot", "Node.name", "Spot");
        exportDocument(file.document(), directory / "Assets/page.prefab");
        EASEL_VERIFY_CONTAINS(readFile(directory / "Assets/page.prefab"), "m_Name: Spot");
    }

    void scenesUseSeparateAssetDirectories() {
        const TemporaryDirectory directory;
        exportDocument(createImageDocument(directory, encodePixelAsPng({.r = 1})).document(), directory / "商店.tscn");
        exportDocument(createImageDocument(directory, encodePixelAsPng({.r = 2})).document(), directory / "设置.tscn");
        QVERIFY(readFile(directory / "商店_assets/dot.png") == encodePixelAsPng({.r = 1}));
    }

    void prefabsUseSeparateAssetDirectories() {
        const TemporaryDirectory projectDirectory;
        fs::create_directory(projectDirectory / "Assets");
        const TemporaryDirectory shopDirectory;
        const TemporaryDirectory settingsDirectory;
        exportDocument(createImageDocument(shopDirectory, encodePixelAsPng({.r = 1})).document(),
                       projectDirectory / "Assets/商店.prefab");
        exportDocument(createImageDocument(settingsDirectory, encodePixelAsPng({.r = 2})).document(),
                       projectDirectory / "Assets/设置.prefab");
        const DocumentFile firstPrefab{projectDirectory / "Assets/商店.prefab"};
        const std::string sprite =
            std::get<AssetPtr>(getPropertyValue(firstPrefab, "Canvas/Dot", "Image.sprite"))->name;
        QVERIFY(readFile(projectDirectory / sprite) == encodePixelAsPng({.r = 1}));
    }

    void htmlExportReportsNodeBeyondBrowserDepthLimit() {
        const TemporaryDirectory directory;
        EaselNode nestedNode{"Leaf"};
        for (int level = 520; level > 1; --level) {
            nestedNode = {std::to_string(level), "", {}, {std::move(nestedNode)}};
        }
        const DocumentFile file{directory.write("deep.easel", createEaselText(createCanvasNode({nestedNode})))};
        const ExportResult result = exportDocument(file.document(), directory / "deep.html");
        QCOMPARE(result.report.notes().size(), 1U);
        QVERIFY(result.report.notes().front().path.ends_with("/500/501"));
    }

    void unknownScriptIsReported() {
        const TemporaryDirectory directory;
        const ExportResult result =
            exportDocument(createImageDocument(directory, encodePixelAsPng({})).document(), directory / "page.html");
        EASEL_VERIFY_CONTAINS(joinNoteMessages(result.report, "Canvas/Dot", ExportNote::Kind::Omitted), "Wobble");
    }

    void nonPngImageIsConvertedToPng() {
        const TemporaryDirectory directory;
        // A one-pixel TGA image in BGRA order, which is stored with a .png extension.
        const std::string tga{"\0\0\2\0\0\0\0\0\0\0\0\0\1\0\1\0\x20\x08\x01\x02\x03\x04", 22};
        exportDocument(createImageDocument(directory, tga).document(), directory / "page.tscn");
        QVERIFY(readFile(directory / "page_assets/dot.png").starts_with("\x89PNG"));
        QVERIFY((loadTexture(directory / "page_assets/dot.png", std::make_shared<Warnings>())->pixels() ==
                 Texture::Pixels{3, 2, 1, 4}));
    }

    void eventCallsAndPreservedFieldsAreReported() {
        const TemporaryDirectory project;
        const std::string onClickFields =
            "  m_OnClick:\n    m_PersistentCalls:\n      m_Calls:\n"
            "      - m_Target: {fileID: 11400000, guid: " +
            std::string(32, 'a') + ", type: 2}\n        m_MethodName: Raise\n";
        const DocumentFile file{project.write(
            "Assets/A.unity",
            kUnityHeader + formatUnityNode({10, "Go", 0, {}, {{"4e29b1a8efbd4b44bb3f3716e73f07ff", onClickFields}}}))};
        for (const FileFormat* format : getExportFormats()) {
            const ExportReport report =
                exportDocument(file.document(), project / ("Assets/out" + format->extension)).report;
            EASEL_VERIFY_CONTAINS(joinNoteMessages(report, "Go", ExportNote::Kind::Omitted),
                                  "The script calls in the events of the Button");
            QCOMPARE(joinNoteMessages(report, "", ExportNote::Kind::Omitted).contains("layers, tags"),
                     format->extension == ".prefab" || format->extension == ".easel");
        }
    }

    void tmpInputFieldExportSetsTextViewport() {
        const TemporaryDirectory directory;
        const EaselNode textArea{"Area", "", {"RectMask2D"}, {{"Text", "", {"TextMeshProUGUI"}}}};
        const DocumentFile file{directory.write(
            "page.easel",
            createEaselText(createCanvasNode({{"Field", "", {"TMP_InputField 'textComponent': '4'"}, {textArea}}})))};
        exportDocument(file.document(), directory / "page.prefab");
        EASEL_VERIFY_CONTAINS(readFile(directory / "page.prefab"), "m_TextViewport: {fileID: 3}");
    }

    void uniqueNamesAreCaseInsensitive() {
        UniqueNameAllocator names;
        std::string allocatedNames;
        for (const char* name : {"a", "a_2", "A", "a", "a_2"}) {
            allocatedNames += names.allocateName(name, ".png") + " ";
        }
        QCOMPARE(allocatedNames, std::string{"a.png a_2.png A_3.png a_4.png a_2_2.png "});
        QCOMPARE(computeFileStem("../up/we ird?.psd"), std::string{"we_ird_"});
        QCOMPARE(computeFileStem("art/剑：2.png"), std::string{"剑_2"});
    }
};

EASEL_REGISTER_TEST(ExportingTest)
#include "exporting_test.moc"
