
#include <format>

#include "base/file_io.h"
#include "base/user_directories.h"
#include "document/edit/structure.h"
#include "formats/unity/project/project.h"
#include "support/checks.h"
#include "support/documents.h"
#include "support/test_registry.h"
#include "support/unity_text.h"

using namespace easel;
using namespace easel::test;
namespace fs = std::filesystem;

namespace {

std::string formatGuid(int number) { return std::format("{:032}", number); }
std::string createEaselText(const std::string& nodes) {
    return "{\"format\": \"easel\", \"version\": 1, \"nodes\": [" + nodes + "]}";
}

/// Writes prefabs 0 to `maxLevel`, each with `instanceCount` instances of the previous one, and returns the path of the
/// last.
fs::path writeNestedPrefabs(const TemporaryDirectory& project, bool isUnity, int maxLevel, int instanceCount) {
    fs::path outermostPath;
    for (int level = 0; level <= maxLevel; ++level) {
        std::string text = isUnity ? kUnityHeader + formatUnityNode({10, "Root"}) : "{\"id\": \"1\"}";
        for (int instanceNumber = 1; level > 0 && instanceNumber <= instanceCount; ++instanceNumber) {
            text += isUnity ? formatUnityInstance(std::int64_t{1000} * instanceNumber, formatGuid(level - 1), 10, 10,
                                                  std::int64_t{1000} * instanceNumber + 1)
                            : std::format(",{{\"id\": \"{}\", \"parent\": \"1\", \"prefab\": \"{}.easel\"}}",
                                          instanceNumber + 1, level - 1);
        }
        outermostPath = writeAsset(project, std::format("{}.{}", level, isUnity ? "prefab" : "easel"),
                                   formatGuid(level), isUnity ? text : createEaselText(text));
    }
    return outermostPath;
}

fs::path writeNodeChain(const TemporaryDirectory& project, bool isUnity, int depth) {
    std::string text = isUnity ? kUnityHeader : "";
    for (std::int64_t level = 1; level <= depth; ++level) {
        text += isUnity ? formatUnityNode({level * 10, "N", (level - 1) * 10})
                        : std::format("{}{{\"id\": \"{}\"{}}}", level > 1 ? "," : "", level,
                                      level > 1 ? std::format(", \"parent\": \"{}\"", level - 1) : "");
    }
    return project.write(isUnity ? "Deep.prefab" : "Deep.easel", isUnity ? text : createEaselText(text));
}

/// Sets the modification time of `path` to `hours` ago, because the asset index does not trust very recent timestamps.
void backdateFile(const fs::path& path, int hours) {
    fs::last_write_time(path, fs::file_time_type::clock::now() - std::chrono::hours{hours});
}

void writeLargeProject(const TemporaryDirectory& project) {
    for (int i = 0; i < 1200; ++i) {
        project.write(std::format("Assets/{}/{}.png.meta", i / 100, i), "guid: " + formatGuid(i));
    }
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator{project / ""}) {
        backdateFile(entry.path(), 9);
    }
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT

    static void addFormatRows() {
        QTest::addColumn<bool>("isUnity");
        QTest::newRow("unity") << true;
        QTest::newRow("easel") << false;
    }

private Q_SLOTS:
    /// Expanding 10^9 nodes is not feasible, so the error shows that the nodes are counted before expansion.
    void prefabsOverNodeLimitAreRejectedBeforeExpansion_data() { addFormatRows(); }
    void prefabsOverNodeLimitAreRejectedBeforeExpansion() {
        QFETCH(bool, isUnity);
        const TemporaryDirectory project;
        EASEL_VERIFY_CONTAINS(captureLoadError(writeNestedPrefabs(project, isUnity, 9, 10)), "limit of 2,000,000");
        QCOMPARE(DocumentFile{writeNestedPrefabs(project, isUnity, 3, 10)}.document().tree().size(), 1U + 1111U);
    }

    void prefabNestingIsLimitedTo100Levels_data() { addFormatRows(); }
    void prefabNestingIsLimitedTo100Levels() {
        QFETCH(bool, isUnity);
        const TemporaryDirectory project;
        QCOMPARE(captureLoadError(writeNestedPrefabs(project, isUnity, 100, 1)), std::string{});
        EASEL_VERIFY_CONTAINS(captureLoadError(writeNestedPrefabs(project, isUnity, 101, 1)), "limit of 100 levels");
    }

    void nodeDepthIsLimitedTo1000Levels_data() { addFormatRows(); }
    void nodeDepthIsLimitedTo1000Levels() {
        QFETCH(bool, isUnity);
        const TemporaryDirectory project;
        EASEL_VERIFY_CONTAINS(captureLoadError(writeNodeChain(project, isUnity, 1001)), "limit of 1,000 levels");
        const DocumentFile file{writeNodeChain(project, isUnity, 1000)};
        Document& document = file.document();
        duplicateNodes(document, std::array{makeDocumentNodeId(2)}).command.apply(document);
        QCOMPARE(file.parseDocument(file.serialize())->tree().size(), 1U + 1999U);
        const Fragment leaf = Fragment::copyNodes(document, std::array{makeDocumentNodeId(1000)});
        EASEL_VERIFY_CONTAINS(captureErrorMessage<EditError>([&] {
                                  leaf.insertInto(document, makeDocumentNodeId(1000)).command.apply(document);
                              }),
                              "1,000 levels");
    }

    void fileOverNodeLimitIsRejectedBeforeParsing() {
        const TemporaryDirectory project;
        std::string nodes = "{}";
        for (int i = 0; i < 2'000'000; ++i) {
            nodes += ",{}";
        }
        EASEL_VERIFY_CONTAINS(captureLoadError(project.write("Wide.easel", createEaselText(nodes))),
                              "limit of 2,000,000");
    }

    void fileOverSizeLimitIsRejected() {
        const TemporaryDirectory project;
        const fs::path path = project.write("Huge.prefab", kUnityHeader);
        fs::resize_file(path, kMaxFileBytes + 1);
        EASEL_VERIFY_CONTAINS(captureLoadError(path), "limit of 1 GiB");
    }

    void imageOverWidthLimitIsNotDecoded() {
        const TemporaryDirectory project;
        // The header of a grayscale TGA image of 16,385 x 1 pixels.
        project.write("wide.tga", {"\0\0\3\0\0\0\0\0\0\0\0\0\x01\x40\1\0\10\0\0", 19});
        const DocumentFile file{project.write(
            "A.easel", createEaselText(
                           "{\"id\": \"1\", \"components\": [{\"component\": \"Image\", \"sprite\": \"wide.tga\"}]}"))};
        EASEL_VERIFY_CONTAINS(file.document().warnings->getMessages().at(0), "limit of 16,384 pixels");
    }

    void cyclicEaselPrefabIsRejected() {
        const TemporaryDirectory project;
        project.write("B.easel", createEaselText("{\"id\": \"1\", \"prefab\": \"A.easel\"}"));
        EASEL_VERIFY_CONTAINS(
            captureLoadError(project.write("A.easel", createEaselText("{\"id\": \"1\", \"prefab\": \"./B.easel\"}"))),
            "contains itself");
    }

    void guidsResolveInAssetsPackagesAndPackageCache() {
        const TemporaryDirectory project;
        const std::array<std::string, 4> names{
            "Assets/a", "Packages/p/b", "Library/PackageCache/q@1/c", "Library/Artifacts/d"};
        for (std::size_t index = 0; index < names.size(); ++index) {
            project.write(names[index] + ".meta", "guid: " + formatGuid(static_cast<int>(index)));
        }
        unity::Project assetIndex{project / ""};
        for (const int number : {0, 1, 2}) {
            QCOMPARE(assetIndex.findAssetPath(formatGuid(number)), project / names[static_cast<std::size_t>(number)]);
        }
        QVERIFY(!assetIndex.findAssetPath(formatGuid(3)));
    }

    void largeProjectIndexIsCachedExternallyAndInvalidated() {
        const TemporaryDirectory project;
        writeLargeProject(project);
        const auto findAssetPath = [&](int number) {
            return unity::Project{project / ""}.findAssetPath(formatGuid(number)).value_or("none");
        };
        QCOMPARE(findAssetPath(150), project / "Assets/1/150.png");
        QCOMPARE(std::distance(fs::directory_iterator{project / ""}, {}), 1);

        // Changes the GUID but restores the modification time, to check that the .meta file is not read again.
        const fs::path metaPath = project / "Assets/2/250.png.meta";
        const fs::file_time_type modificationTime = fs::last_write_time(metaPath);
        fs::last_write_time(project.write("Assets/2/250.png.meta", "guid: " + formatGuid(7000)), modificationTime);
        QCOMPARE(findAssetPath(7000), fs::path{"none"});

        fs::rename(project / "Assets/1/150.png.meta", project / "Assets/3/moved.png.meta");
        QCOMPARE(findAssetPath(150), project / "Assets/3/moved.png");
        backdateFile(project.write("Assets/4/450.png.meta", "guid: " + formatGuid(9000)), 5);
        QCOMPARE(findAssetPath(450), fs::path{"none"});
        QCOMPARE(findAssetPath(9000), project / "Assets/4/450.png");

        for (const fs::directory_entry& cacheFile : fs::directory_iterator{getCacheDirectory() / "projects"}) {
            fs::resize_file(cacheFile.path(), 100);
        }
        QCOMPARE(findAssetPath(7000), project / "Assets/2/250.png");
    }

    void initialScanReportsProgressAndIsCancelable() {
        const TemporaryDirectory project;
        writeLargeProject(project);
        const fs::path path =
            project.write("Assets/A.prefab", kUnityHeader + formatUnityNode({10, "A", 0, {}, {{formatGuid(5), ""}}}));
        std::vector<std::size_t> progressCounts;
        const auto cancelAtHalf = [&](std::size_t assetCount) { return progressCounts.emplace_back(assetCount) < 600; };
        QVERIFY_THROWS_EXCEPTION(CanceledError, DocumentFile(path, std::nullopt, cancelAtHalf));
        QCOMPARE_GT(progressCounts.size(), 1U);
        QCOMPARE_LT(progressCounts.back(), 1200U);
    }
};

EASEL_REGISTER_TEST(LimitsTest)
#include "limits_test.moc"
