#include <QRegularExpression>

#include "base/file_io.h"
#include "document/edit/fragment.h"
#include "document/edit/structure.h"
#include "document/prefab/instances.h"
#include "document/prefab/prefab_files.h"
#include "formats/unity/project/project.h"
#include "support/checks.h"
#include "support/corpus_checks.h"
#include "support/files.h"
#include "support/overrides.h"
#include "support/test_registry.h"
#include "support/unity_integrity.h"

using namespace easel;
using namespace easel::test;
namespace fs = std::filesystem;

namespace {

/// Returns true if the Unity file `text` has the prefab fields that Unity 2018.3 replaced.
bool predatesNestedPrefabs(const std::string& text) {
    return text.contains("\n  m_PrefabInternal:") && !text.contains("\n  m_PrefabInstance:");
}

/// Returns the prefab in `projectRoot` whose .meta file contains `guid`, independently of Easel's GUID index.
std::optional<fs::path> findPrefabByGuid(const fs::path& projectRoot, const std::string& guid) {
    for (const fs::path& path : fs::recursive_directory_iterator{projectRoot}) {
        if (const fs::path metaPath = path.string() + ".meta";
            path.extension() == ".prefab" && fs::exists(metaPath) && readFile(metaPath).contains("guid: " + guid)) {
            return path;
        }
    }
    return std::nullopt;
}

/// Returns true if the Unity file `text`, or a prefab nested in it, has an instance of a prefab that is not in
/// `projectRoot`.
bool referencesMissingPrefab(const std::string& text, const fs::path& projectRoot) {
    static const QRegularExpression sourcePattern{R"(m_(?:Source|Parent)Prefab: \{fileID: \d+, guid: (\w+))"};
    std::set<std::string> guids;
    for (const QRegularExpressionMatch& match : sourcePattern.globalMatch(QString::fromStdString(text))) {
        guids.insert(match.captured(1).toStdString());
    }
    return std::ranges::any_of(guids, [&](const std::string& guid) {
        const std::optional<fs::path> prefab = findPrefabByGuid(projectRoot, guid);
        return !prefab || referencesMissingPrefab(readFile(*prefab), projectRoot);
    });
}

bool containsPlaceholder(const Document& document, DocumentNodeId root) {
    bool hasPlaceholder = false;
    document.tree().visitSubtree(root, [&](DocumentNodeId node) {
        hasPlaceholder |= document.node(node).isPlaceholder;
    });
    return hasPlaceholder;
}

/// Returns a substring of the error message with which `createPrefab` must reject `root`, or an empty string if it must
/// succeed. `originalText` is the content of the file of `document`.
std::string predictCreatePrefabError(const Document& document, DocumentNodeId root, const std::string& originalText) {
    if (document.node(root).isInsideInstance()) {
        return "a part of a prefab instance cannot become a prefab";
    }
    if (predatesNestedPrefabs(originalText)) {
        return "saved before Unity 2018.3";
    }
    return containsPlaceholder(document, root) ? "is a placeholder for a missing prefab" : "";
}

/// Returns a substring of the error message with which `applyAllOverrides` must reject the instance at `root`, or an
/// empty string if it must succeed.
std::string predictApplyOverridesError(const Document& document, DocumentNodeId root) {
    if (document.node(root).isPlaceholder) {
        return "is missing. Restore it first";
    }
    // A random move can put an instance under another instance of the same prefab.
    const ObjectId rootInstanceId = document.node(root).transformIdentity.instanceId;
    const fs::path& prefabPath = document.instances().at(rootInstanceId)->sourcePrefab->path;
    bool hasCycle = false;
    document.tree().visitSubtree(root, [&](DocumentNodeId id) {
        const DocumentNode& node = document.node(id);
        if (node.isInstanceRoot && !node.isPlaceholder && node.transformIdentity.instanceId != rootInstanceId) {
            hasCycle |=
                document.instances().at(node.transformIdentity.instanceId)->sourcePrefab->containsFile(prefabPath);
        }
    });
    return hasCycle ? "the prefab would contain itself" : "";
}

} // namespace

class CorpusStructureTest : public QObject {
    Q_OBJECT

    /// Returns the path of `file` in a writable copy of its project. The copy contains only prefabs, scenes and .meta
    /// files.
    fs::path getWritableCopy(const fs::path& file) {
        const fs::path project = getCorpusProjectRoot(file);
        if (!fs::exists(copyDirectory_ / project.filename())) {
            for (const fs::directory_entry& entry : fs::recursive_directory_iterator{project}) {
                if (const fs::path extension = entry.path().extension();
                    extension == ".prefab" || extension == ".unity" || extension == ".meta") {
                    copyDirectory_.write(entry.path().lexically_relative(getCorpusPath()), readFile(entry.path()));
                }
            }
        }
        return copyDirectory_ / file.lexically_relative(getCorpusPath());
    }

    TemporaryDirectory copyDirectory_;
    unity::ProjectCache projectCache_;

private Q_SLOTS:
    void initTestCase() {
        if (!hasCorpus()) {
            QSKIP("../shared/corpus is absent");
        }
    }

    void cutAndPasteAtSameIndexLeavesFileUnchanged_data() {
        addCorpusRows([fileIndex = 0](const fs::path&) mutable { return fileIndex++ % 4 == 0; });
    }
    void cutAndPasteAtSameIndexLeavesFileUnchanged() {
        QFETCH(QString, path);
        const fs::path source = path.toStdString();
        const DocumentFile file{source, getCorpusProjectRoot(source), {}, &projectCache_};
        Document& document = file.document();
        const std::string originalText = file.serialize();
        RandomEditGenerator generator{document, computeSeed(originalText)};
        for (int iteration = 0; iteration < 4; ++iteration) {
            const std::array nodes{generator.pickRandomNode()};
            if (nodes[0] == DocumentNodeId::None || !document.validateRemove(nodes[0]).has_value() ||
                (document.node(nodes[0]).transformIdentity.isInherited() && !document.node(nodes[0]).isInstanceRoot)) {
                continue;
            }
            const DocumentNodeId parent = document.tree().parent(nodes[0]);
            const std::size_t index = document.tree().siblingIndex(nodes[0]);
            const Fragment fragment = Fragment::copyForMove(document, nodes);
            removeNodes(document, nodes).apply(document);
            fragment.insertInto(document, parent, index).command.apply(document);
        }
        const std::string savedText = file.serialize();
        if (savedText == originalText) {
            return;
        }
        QCOMPARE(findNewIntegrityErrors(originalText, savedText), std::string{});
        QCOMPARE(formatTruncatedDiff(describeDocument(*file.parseDocument(originalText, {}, &projectCache_)),
                                     describeDocument(*file.parseDocument(savedText, {}, &projectCache_))),
                 std::string{});
        // An instance within a variant may gain a stripped block for its root, which Unity omits if nothing references
        // it.
        const auto omitStrippedBlocks = [](const std::string& text) {
            return QString::fromStdString(text)
                .remove(QRegularExpression{R"(--- !u!224 &\d+ stripped\s+\w+:\s*\n(  .*\n)+)"})
                .toStdString();
        };
        QCOMPARE(formatTruncatedDiff(omitStrippedBlocks(originalText), omitStrippedBlocks(savedText)), std::string{});
    }

    void applyAndCreatePrefabPreserveEffectiveValues_data() {
        addCorpusRows([](const fs::path&) { return true; });
    }
    void applyAndCreatePrefabPreserveEffectiveValues() {
        QFETCH(QString, path);
        const fs::path source = getWritableCopy(path.toStdString());
        const std::string originalText = readFile(source);
        const fs::path projectRoot = copyDirectory_ / getCorpusProjectRoot(path.toStdString()).filename();
        const DocumentFile file{source, projectRoot, {}, &projectCache_};
        Document& document = file.document();
        RandomEditGenerator generator{document, computeSeed(originalText)};
        std::vector<Command> history = applyRandomEdits(generator, document, 25, {});
        const DocumentNodeId instance =
            originalText.size() % 4 != 0 ? generator.pickRandomNode(true) : DocumentNodeId::None;
        DocumentNodeId root = instance != DocumentNodeId::None ? instance : generator.pickRandomNode();
        // If the edits removed every RectTransform, they are reverted until one exists.
        for (; root == DocumentNodeId::None && !history.empty(); history.pop_back()) {
            history.back().revert(document);
            root = generator.pickRandomNode();
        }
        if (root == DocumentNodeId::None) {
            QVERIFY(!hasLocalRectTransform(originalText));
            return;
        }
        const std::string expectedContents = describeSubtree(document, root);
        const std::string expectedError =
            instance != DocumentNodeId::None ? predictApplyOverridesError(document, root)
                                             : predictCreatePrefabError(document, root, originalText);
        QVERIFY(!containsPlaceholder(document, root) || referencesMissingPrefab(originalText, projectRoot));

        const fs::path newPrefab = source.string() + " made.prefab";
        PrefabEdit prefabEdit;
        const std::string errorMessage = captureErrorMessage<EditError>([&] {
            prefabEdit = instance != DocumentNodeId::None ? applyAllOverrides(document, root)
                                                          : createPrefab(document, root, newPrefab);
        });
        // The rows share the copy of the project, so each row restores it.
        const auto restoreGuard = qScopeGuard([&] {
            prefabEdit.fileWrite.undo();
            fs::remove(newPrefab);
            fs::remove(newPrefab.string() + ".meta");
        });
        if (!expectedError.empty()) {
            EASEL_VERIFY_CONTAINS(errorMessage, expectedError);
            QVERIFY(!fs::exists(newPrefab));
            return;
        }
        QCOMPARE(errorMessage, std::string{});
        prefabEdit.command.apply(document);
        QCOMPARE(findNewIntegrityErrors(prefabEdit.fileWrite.oldText.value_or(""), readFile(prefabEdit.fileWrite.path)),
                 std::string{});
        const std::string savedText = file.serialize();
        QCOMPARE(findNewIntegrityErrors(originalText, savedText), std::string{});
        // The reload does not use `projectCache_`, so that it must find a new prefab by its .meta file.
        const std::shared_ptr<Document> reloadedDocument = file.parseDocument(savedText);
        const DocumentNodeId reloadedRoot = reloadedDocument->findObject(document.node(root).id()).node;
        QVERIFY(reloadedRoot != DocumentNodeId::None);
        QVERIFY(reloadedDocument->node(reloadedRoot).isInstanceRoot);
        QCOMPARE(formatTruncatedDiff(expectedContents, describeSubtree(*reloadedDocument, reloadedRoot)),
                 std::string{});
        QVERIFY(expectedContents.contains(" outside\n") || !hasOverrides(*reloadedDocument, reloadedRoot));
    }
};

EASEL_REGISTER_TEST(CorpusStructureTest)
#include "corpus_structure_test.moc"
