
#include <format>

#include "base/file_io.h"
#include "document/edit/structure.h"
#include "document/prefab/instances.h"
#include "document/prefab/prefab_files.h"
#include "support/checks.h"
#include "support/documents.h"
#include "support/test_registry.h"
#include "support/unity_text.h"

using namespace easel;
using namespace easel::test;

namespace {

const std::string kSourceGuid(32, 'd');
const std::string kModelGuid(32, 'e');
const std::string kCallsPathPrefix = "clicked.m_PersistentCalls.m_Calls.Array.";

UnityScript createReferencingScript(const std::string& fields) { return {std::string(32, 'c'), fields}; }

DocumentNodeId findNodeByPath(const DocumentFile& file, std::string_view path) {
    return findNode(file.document(), path);
}

std::string formatStrippedBlock(int classId, std::string_view className, int id) {
    return std::format("--- !u!{} &{} stripped\n{}:\n  m_CorrespondingSourceObject: {{fileID: {}, guid: {}, type: 3}}\n"
                       "  m_PrefabInstance: {{fileID: 500}}\n",
                       classId, id, className, id + 1000, kModelGuid);
}

/// Creates a scene with an instance of a model, whose bones have the file ids 501 and 502 and whose Animator has 503.
DocumentFile createSceneWithModel(const TemporaryDirectory& project, const std::string& extraBlocks) {
    writeAsset(project, "Hero.fbx", kModelGuid, "a model");
    return DocumentFile{project.write(
        "Assets/A.unity",
        kUnityHeader + formatUnityInstance(500, kModelGuid, 0, 1501, 501) + formatStrippedBlock(4, "Transform", 502) +
            formatStrippedBlock(95, "Animator", 503) + "--- !u!21 &50\nMaterial:\n  m_Name: Gold\n" + extraBlocks)};
}

/// Creates a page with a script (file id 12) and an instance of a card, whose script (file id 102) has an event with
/// the persistent calls `calls`.
DocumentFile createPageWithCard(const TemporaryDirectory& project, const std::string& calls,
                                const std::string& overrides) {
    const UnityScript eventScript =
        createReferencingScript("  clicked:\n    m_PersistentCalls:\n      m_Calls:" + calls);
    writeAsset(project, "Card.prefab", kSourceGuid,
               kUnityHeader + formatUnityNode({100, "Card", 0, {}, {eventScript}}));
    return DocumentFile{project.write(
        "Assets/Page.prefab",
        kUnityHeader + formatUnityNode({10, "Page", 0, {1000 ^ 100}, {createReferencingScript("")}}) +
            formatUnityInstance(1000, kSourceGuid, 10, 100, 1000 ^ 100, "\n" + overrides))};
}

std::string formatSourceOverride(int target, const std::string& path, const std::string& value,
                                 int objectReferenceId = 0) {
    return formatUnityOverride(target, kSourceGuid, path, value, objectReferenceId);
}

} // namespace

/// Tests that edits preserve references to objects that are not edited or that Easel does not load.
class UnityReferencesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void childOfModelBoneKeepsParent() {
        const TemporaryDirectory project;
        const std::string label = formatUnityNode({20, "Label", 502, {}, {}, 3});
        const DocumentFile file = createSceneWithModel(project, formatUnityNode({10, "Bar", 501}) + label);
        removeNodes(file.document(), std::array{findNodeByPath(file, "id:10")}).apply(file.document());
        EASEL_VERIFY_CONTAINS(file.serialize(), label);

        createPrefab(file.document(), findNodeByPath(file, "id:20"), project / "Assets/Label.prefab")
            .command.apply(file.document());
        EASEL_VERIFY_CONTAINS(file.serialize(), "m_TransformParent: {fileID: 502}");
    }

    void copyPreservesReferencesToUnloadedObjects() {
        const TemporaryDirectory project;
        const std::string fields = "  animator: {fileID: 503}\n  paint: {fileID: 50}\n";
        const DocumentFile file =
            createSceneWithModel(project, formatUnityNode({10, "Go", 0, {}, {createReferencingScript(fields)}, 1}));
        duplicateNodes(file.document(), std::array{findNodeByPath(file, "id:10")}).command.apply(file.document());
        QCOMPARE(QByteArray::fromStdString(file.serialize()).count(fields), 2);

        createPrefab(file.document(), findNodeByPath(file, "id:10"), project / "Assets/Go.prefab")
            .command.apply(file.document());
        EASEL_VERIFY_CONTAINS(readFile(project / "Assets/Go.prefab"), "  animator: {fileID: 0}\n");
        EASEL_VERIFY_CONTAINS(file.serialize(), "animator\n      value: \n      objectReference: {fileID: 503}\n");
        EASEL_VERIFY_CONTAINS(file.serialize(), "paint\n      value: \n      objectReference: {fileID: 50}\n");
    }

    void applyOverridePreservesRootOrder() {
        const TemporaryDirectory project;
        const std::string rootOrderOverride = formatSourceOverride(100, "m_RootOrder", "0");
        const DocumentFile file =
            createPageWithCard(project, " []\n", rootOrderOverride + formatSourceOverride(100, "m_LocalScale.x", "2"));
        applyOverride(file.document(), makePropertyRef<&RectTransform::localScale>(findNodeByPath(file, "Page/Card")))
            .command.apply(file.document());
        EASEL_VERIFY_CONTAINS(readFile(project / "Assets/Card.prefab"), "m_LocalScale: {x: 2,");
        EASEL_VERIFY_CONTAINS(file.serialize(), rootOrderOverride);
    }

    void eventCallWithExternalTargetIsNotPartiallyApplied() {
        const TemporaryDirectory project;
        const std::string call = "\n      - m_Target: {fileID: 102}\n        m_MethodName: Flip\n";
        const std::string target = formatSourceOverride(102, kCallsPathPrefix + "data[0].m_Target", "", 12);
        const std::string method = formatSourceOverride(102, kCallsPathPrefix + "data[0].m_MethodName", "Quit");
        const DocumentFile file = createPageWithCard(project, call, target + method);
        applyAllOverrides(file.document(), findNodeByPath(file, "Page/Card")).command.apply(file.document());
        EASEL_VERIFY_CONTAINS(readFile(project / "Assets/Card.prefab"), call);
        EASEL_VERIFY_CONTAINS(file.serialize(), target);
        EASEL_VERIFY_CONTAINS(file.serialize(), method);
    }

    void addedCallWithoutTargetUnpacksAsNullReference() {
        const TemporaryDirectory project;
        const DocumentFile file = createPageWithCard(
            project, " []\n",
            formatSourceOverride(102, kCallsPathPrefix + "size", "1") +
                formatSourceOverride(102, kCallsPathPrefix + "data[0].m_Target", ""));
        unpackInstance(file.document(), findNodeByPath(file, "Page/Card")).apply(file.document());
        EASEL_VERIFY_CONTAINS(file.serialize(), "- m_Target: {fileID: 0}\n");
    }
};

EASEL_REGISTER_TEST(UnityReferencesTest)
#include "unity_references_test.moc"
