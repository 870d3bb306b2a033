
#include <format>

#include "base/file_io.h"
#include "document/edit/structure.h"
#include "document/prefab/instances.h"
#include "runtime/component_registry.h"
#include "runtime/graphics/image.h"
#include "support/checks.h"
#include "support/documents.h"
#include "support/test_registry.h"
#include "support/unity_integrity.h"
#include "support/unity_text.h"

using namespace easel;
using namespace easel::test;
namespace fs = std::filesystem;

namespace {

const std::string kScriptGuid(32, 'c');
const std::string kCardGuid(32, 'd');

UnityScript createScript(const std::string& fields) { return {kScriptGuid, fields}; }

/// Returns a prefab whose root, Page, has the children Card and Other. Card's script references Card/Icon and Other;
/// Other's script references Icon.
std::string createPageText() {
    return kUnityHeader + formatUnityNode({10, "Page", 0, {20, 40}}) +
           formatUnityNode(
               {20, "Card", 10, {30}, {createScript("  price: 5\n  parts:\n  - {fileID: 31}\n  - {fileID: 40}\n")}}) +
           formatUnityNode({30, "Icon", 20}) +
           formatUnityNode({40, "Other", 10, {}, {createScript("  icon: {fileID: 30}\n")}, 1});
}

DocumentNodeId findFileNode(const DocumentFile& file, std::string_view path) { return findNode(file.document(), path); }

Insertion addImageNode(const DocumentFile& file, DocumentNodeId parent) {
    Fragment fragment;
    fragment.addComponent<Image>(fragment.addNode(DocumentNodeId::Top, "Picture"));
    Insertion insertion = fragment.insertInto(file.document(), parent);
    insertion.command.apply(file.document());
    return insertion;
}

/// Returns the concatenated top-level keys of the first block whose header or body contains `marker`.
std::string findBlockKeys(const std::string& text, const std::string& marker) {
    const std::size_t markerOffset = text.find(marker);
    if (markerOffset == std::string::npos) {
        return {};
    }
    const std::size_t blockOffset = text.rfind("\n--- ", markerOffset + 1);
    std::string keys;
    for (const QString& line :
         QString::fromStdString(text.substr(blockOffset, text.find("\n--- ", blockOffset + 1) - blockOffset))
             .split('\n')) {
        keys +=
            line.startsWith("  ") && line.size() > 2 && line[2].isLetter() ? line.section(':', 0, 0).toStdString() : "";
    }
    return keys;
}

std::string formatCardOverride(int target, const std::string& path, const std::string& value,
                               int objectReferenceId = 0) {
    return formatUnityOverride(target, kCardGuid, path, value, objectReferenceId);
}

fs::path writePageWithCard(const TemporaryDirectory& project, const std::string& fields, const std::string& overrides) {
    writeAsset(project, "Card.prefab", kCardGuid,
               kUnityHeader + formatUnityNode({100, "Card", 0, {200}, {createScript(fields)}}) +
                   formatUnityNode({200, "Icon", 100}));
    return project.write("Assets/Page.prefab",
                         kUnityHeader + formatUnityNode({10, "Page", 0, {1000 ^ 100}}) +
                             formatUnityInstance(1000, kCardGuid, 10, 100, 1000 ^ 100, overrides));
}

} // namespace

class UnityStructureTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void integrityCheckDetectsEachCorruptionKind() {
        QVERIFY(findIntegrityErrors(createPageText()).empty());
        for (const auto& [pattern, replacement] :
             {std::pair{"icon: {fileID: 30}", "icon: {fileID: 99}"},
              {"m_RootOrder: 1", "m_RootOrder: 0"},
              {"m_Father: {fileID: 20}", "m_Father: {fileID: 40}"},
              {"  - component: {fileID: 42}\n", ""},
              {"&42", "&22"}}) {
            QVERIFY2(!findIntegrityErrors(replaceAll(createPageText(), pattern, replacement)).empty(), pattern);
        }
    }

    void newNodeSerializationMatchesUnity() {
        const TemporaryDirectory project;
        const std::string originalText =
            kUnityHeader + replaceAll(formatUnityNode({10, "Page"}), "  m_RootOrder: 0\n", "");
        const DocumentFile file{project.write("Page.prefab", originalText)};
        const DocumentNode& node = file.document().node(addImageNode(file, findFileNode(file, "Page")).nodes.front());
        const std::string commonFields =
            "  m_ObjectHideFlags: 0\n  m_CorrespondingSourceObject: {fileID: 0}\n"
            "  m_PrefabInstance: {fileID: 0}\n  m_PrefabAsset: {fileID: 0}\n";
        // The expected fields are taken from the Unity 6 files in the corpus.
        const std::string expectedBlocks = std::format(
            "--- !u!1 &{1}\nGameObject:\n{0}  serializedVersion: 6\n  m_Component:\n  - component: {{fileID: {2}}}\n"
            "  - component: {{fileID: {3}}}\n  - component: {{fileID: {4}}}\n  m_Layer: 5\n  m_Name: Picture\n"
            "  m_TagString: Untagged\n  m_Icon: {{fileID: 0}}\n  m_NavMeshLayer: 0\n  m_StaticEditorFlags: 0\n  "
            "m_IsActive: 1\n"
            "--- !u!224 &{2}\nRectTransform:\n{0}  m_GameObject: {{fileID: {1}}}\n  m_LocalRotation: {{x: 0, y: 0, z: "
            "0, w: 1}}\n"
            "  m_LocalPosition: {{x: 0, y: 0, z: 0}}\n  m_LocalScale: {{x: 1, y: 1, z: 1}}\n  "
            "m_ConstrainProportionsScale: 0\n"
            "  m_Children: []\n  m_Father: {{fileID: 10}}\n  m_LocalEulerAnglesHint: {{x: 0, y: 0, z: 0}}\n"
            "  m_AnchorMin: {{x: 0.5, y: 0.5}}\n  m_AnchorMax: {{x: 0.5, y: 0.5}}\n  m_AnchoredPosition: {{x: 0, y: "
            "0}}\n"
            "  m_SizeDelta: {{x: 100, y: 100}}\n  m_Pivot: {{x: 0.5, y: 0.5}}\n"
            "--- !u!222 &{3}\nCanvasRenderer:\n{0}  m_GameObject: {{fileID: {1}}}\n  m_CullTransparentMesh: 1\n"
            "--- !u!114 &{4}\nMonoBehaviour:\n{0}  m_GameObject: {{fileID: {1}}}\n  m_Enabled: 1\n  m_EditorHideFlags: "
            "0\n"
            "  m_Script: {{fileID: 11500000, guid: {5}, type: 3}}\n  m_Name: \n  m_EditorClassIdentifier: \n"
            "  m_Material: {{fileID: 0}}\n  m_Color: {{r: 1, g: 1, b: 1, a: 1}}\n  m_RaycastTarget: 1\n"
            "  m_RaycastPadding: {{x: 0, y: 0, z: 0, w: 0}}\n  m_Maskable: 1\n  m_OnCullStateChanged:\n    "
            "m_PersistentCalls:\n"
            "      m_Calls: []\n  m_Sprite: {{fileID: 0}}\n  m_Type: 0\n  m_PreserveAspect: 0\n  m_FillCenter: 1\n"
            "  m_FillMethod: 4\n  m_FillAmount: 1\n  m_FillClockwise: 1\n  m_FillOrigin: 0\n  m_UseSpriteMesh: 0\n"
            "  m_PixelsPerUnitMultiplier: 1\n",
            commonFields, node.gameObjectIdentity.id, node.id(), node.getIdentity(0).id, node.getIdentity(1).id,
            kImageGuid);
        QCOMPARE(diffLines(replaceAll(originalText, "m_Children: []",
                                      std::format("m_Children:\n  - {{fileID: {}}}", node.id())) +
                               expectedBlocks,
                           file.serialize()),
                 std::string{});
    }

    void newObjectFieldsMatchFileSerializationFormat() {
        if (!hasCorpus()) {
            QSKIP("../shared/corpus is absent");
        }
        int comparedFileCount = 0;
        std::map<std::string, int> matchCounts;
        for (const fs::path& path : listCorpusFiles()) {
            const DocumentFile file{path, getCorpusProjectRoot(path)};
            const Document& document = file.document();
            DocumentNodeId referenceNode = DocumentNodeId::None;
            document.tree().visitSubtree(DocumentNodeId::Top, [&](DocumentNodeId currentId) {
                const DocumentNode& node = document.node(currentId);
                const bool isCandidate =
                    !node.transformIdentity.isInherited() && node.components.size() >= 2 &&
                    node.getComponent(0).getName() == "CanvasRenderer" && node.getComponent(1).getName() == "Image";
                referenceNode = isCandidate ? currentId : referenceNode;
            });
            if (referenceNode == DocumentNodeId::None) {
                continue;
            }
            const DocumentNodeId addedNode = addImageNode(file, referenceNode).nodes.front();
            const std::string text = replaceAll(file.serialize(), "\r", "");
            for (const auto& [slot, name] :
                 {std::pair{kGameObjectSlot, "GameObject"},
                  {kTransformSlot, "RectTransform"},
                  {0, "CanvasRenderer"},
                  {1, "Image"}}) {
                const auto getBlockKeys = [&, currentSlot = slot](DocumentNodeId node) {
                    return findBlockKeys(text, std::format("&{}\n", document.getIdentity({node, currentSlot}).id));
                };
                const std::string expectedKeys = getBlockKeys(referenceNode);
                QVERIFY2(!expectedKeys.empty(), path.c_str());
                matchCounts[name] += getBlockKeys(addedNode) == expectedKeys ? 1 : 0;
            }
            ++comparedFileCount;
        }
        // docs/unity.md states these counts. The mismatches are files from Unity versions that had an extra field or a
        // different field order.
        QCOMPARE(comparedFileCount, 178);
        QCOMPARE(matchCounts["GameObject"], 178);
        QCOMPARE(matchCounts["RectTransform"], 167);
        QCOMPARE(matchCounts["CanvasRenderer"], 178);
        QCOMPARE(matchCounts["Image"], 176);
    }

    void deleteClearsDanglingReferences() {
        const TemporaryDirectory project;
        const std::string settings =
            "--- !u!104 &2\nRenderSettings:\n  m_Sun: {fileID: 31}\n  m_Note: '{fileID: 31}'\n";
        const DocumentFile file{project.write("Page.unity", createPageText() + settings)};
        removeNodes(file.document(), std::array{findFileNode(file, "Page/Card/Icon")}).apply(file.document());
        QCOMPARE(
            file.serialize(),
            kUnityHeader + formatUnityNode({10, "Page", 0, {20, 40}}) +
                formatUnityNode(
                    {20, "Card", 10, {}, {createScript("  price: 5\n  parts:\n  - {fileID: 0}\n  - {fileID: 40}\n")}}) +
                formatUnityNode({40, "Other", 10, {}, {createScript("  icon: {fileID: 0}\n")}, 1}) +
                replaceAll(settings, "m_Sun: {fileID: 31}", "m_Sun: {fileID: 0}"));
    }

    void duplicateRemapsInternalAndKeepsExternalReferences() {
        const TemporaryDirectory project;
        const DocumentFile file{project.write("Page.prefab", createPageText())};
        duplicateNodes(file.document(), std::array{findFileNode(file, "Page/Card")}).command.apply(file.document());
        const ObjectId icon = file.document().node(findFileNode(file, "Page/Card (1)/Icon")).gameObjectIdentity.id;
        QVERIFY(icon != 31);
        EASEL_VERIFY_CONTAINS(file.serialize(),
                              std::format("  price: 5\n  parts:\n  - {{fileID: {}}}\n  - {{fileID: 40}}\n", icon));
        EASEL_VERIFY_CONTAINS(file.serialize(), "  price: 5\n  parts:\n  - {fileID: 31}\n  - {fileID: 40}\n");
        QCOMPARE(file.document().tree().siblingIndex(findFileNode(file, "Page/Card (1)")), 1U);
        QCOMPARE(findNewIntegrityErrors(createPageText(), file.serialize()), std::string{});
    }

    void pasteIntoAnotherFileClearsExternalReferences() {
        const TemporaryDirectory project;
        const DocumentFile sourceFile{project.write("Page.prefab", createPageText())};
        const DocumentFile destinationFile{project.write("Twin.prefab", createPageText())};
        Fragment::copyNodes(sourceFile.document(), std::array{findFileNode(sourceFile, "Page/Other")})
            .insertInto(destinationFile.document(), findFileNode(destinationFile, "Page/Card"))
            .command.apply(destinationFile.document());
        EASEL_VERIFY_CONTAINS(diffLines(createPageText(), destinationFile.serialize()), "+  icon: {fileID: 0}\n");
    }

    void scalarScriptFieldIsEditedInPlace() {
        const TemporaryDirectory project;
        const std::string originalText = replaceAll(createPageText(), "price: 5", "price: free");
        const DocumentFile file{project.write("Page.prefab", originalText)};
        setRawField(file.document(), findFileNode(file, "Page/Card"), 0, "price", "a: b # c").apply(file.document());
        QCOMPARE(diffLines(originalText, file.serialize()), std::string{"-  price: free\n+  price: 'a: b # c'\n"});
        QVERIFY_THROWS_EXCEPTION(
            EditError, std::ignore = setRawField(file.document(), findFileNode(file, "Page/Other"), 0, "icon", "7"));
    }

    void componentAddRemoveAndMoveChangeOnlyAffectedLines() {
        const TemporaryDirectory project;
        const std::string originalText =
            kUnityHeader +
            formatUnityNode({10, "A", 0, {}, {createScript("  one: 1\n"), createScript("  two: {fileID: 12}\n")}});
        const DocumentFile file{project.write("A.prefab", originalText)};
        Document& document = file.document();
        moveComponent(document, findFileNode(file, "A"), 0, 1).apply(document);
        QCOMPARE(file.serialize(), replaceAll(originalText, "{fileID: 12}\n  - component: {fileID: 13}",
                                              "{fileID: 13}\n  - component: {fileID: 12}"));
        removeComponent(document, findFileNode(file, "A"), 1).apply(document);
        EASEL_VERIFY_NOT_CONTAINS(file.serialize(), "12");
        EASEL_VERIFY_CONTAINS(file.serialize(), "  two: {fileID: 0}\n");

        addComponent(document, findFileNode(file, "A"), Image::staticType()).apply(document);
        QCOMPARE(document.node(findFileNode(file, "A")).getComponent(1).getName(), std::string{"CanvasRenderer"});
        EASEL_VERIFY_CONTAINS(captureErrorMessage<EditError>([&] {
                                  std::ignore = removeComponent(document, findFileNode(file, "A"), 1);
                              }),
                              "Image needs it");
        EASEL_VERIFY_CONTAINS(validateAdd(document, findFileNode(file, "A"), *findComponentType("Text")).error_or(""),
                              "only one Graphic");
    }

    void nonFiniteValuesAreRejectedExceptInRawFields() {
        const TemporaryDirectory project;
        const DocumentFile file{project.write(
            "A.prefab", kUnityHeader + formatUnityNode({10, "A", 0, {20}}) +
                            formatUnityNode({20, "B", 10, {}, {createScript("  reach: Infinity\n  mean: NaN\n")}}))};
        QVERIFY_THROWS_EXCEPTION(
            EditError, Command{}
                           .setValue(makePropertyRef<&RectTransform::pivot>(findFileNode(file, "A")), Vec2{NAN, 0})
                           .apply(file.document()));
        duplicateNodes(file.document(), std::array{findFileNode(file, "A/B")}).command.apply(file.document());
        QCOMPARE(QString::fromStdString(file.serialize()).count("  reach: Infinity\n  mean: NaN\n"), 2);
    }

    void unpackMergesOverridesIntoScriptArrays() {
        const TemporaryDirectory project;
        const DocumentFile file{writePageWithCard(
            project, "  slots:\n  - name: a\n    icon: {fileID: 200}\n  tags: []\n",
            "\n" + formatCardOverride(102, "slots.Array.size", "2") +
                formatCardOverride(102, "slots.Array.data[1].name", "no") +
                formatCardOverride(102, "slots.Array.data[0].icon", "", 10) +
                formatCardOverride(102, "slots.Array.data[7].name", "dead") +
                formatCardOverride(102, "tags.Array.size", "1") + formatCardOverride(102, "tags.Array.data[0]", "x") +
                formatCardOverride(101, "m_Name", "Gold"))};
        unpackInstance(file.document(), findFileNode(file, "Page/Gold")).apply(file.document());
        EASEL_VERIFY_CONTAINS(file.serialize(), "  slots:\n  - name: a\n    icon: {fileID: 10}\n  - name: no\n");
        EASEL_VERIFY_CONTAINS(file.serialize(), "  tags:\n  - x\n");
        EASEL_VERIFY_NOT_CONTAINS(file.serialize(), "dead");
        EASEL_VERIFY_NOT_CONTAINS(file.serialize(), "stripped");
        EASEL_VERIFY_NOT_CONTAINS(file.serialize(), kCardGuid);
        QVERIFY(findIntegrityErrors(file.serialize()).empty());
    }

    void unpackWithOverriddenPackedArrayIsRejected() {
        const TemporaryDirectory project;
        const DocumentFile file{writePageWithCard(
            project, "  flags: 01000100\n", "\n" + formatCardOverride(102, "flags.Array.data[0]", "0"))};
        EASEL_VERIFY_CONTAINS(captureErrorMessage<EditError>([&] {
                                  std::ignore = unpackInstance(file.document(), findFileNode(file, "Page/Card"));
                              }),
                              "flags.Array.data[0]");
    }

    void removingInstanceChildRequiresUnitySupport() {
        const TemporaryDirectory project;
        const fs::path path = writePageWithCard(project, "", " []\n");
        const DocumentFile file{path};
        removeNodes(file.document(), std::array{findFileNode(file, "Page/Card/Icon")}).apply(file.document());
        QCOMPARE(diffLines(readFile(path), file.serialize()),
                 "+    m_RemovedGameObjects:\n+    - {fileID: 201, guid: " + kCardGuid + ", type: 3}\n");

        const DocumentFile legacyFile{
            project.write("Assets/Old.prefab", replaceAll(readFile(path), "    m_AddedGameObjects: []\n", ""))};
        EASEL_VERIFY_CONTAINS(
            captureErrorMessage<EditError>([&] {
                removeNodes(legacyFile.document(), std::array{findFileNode(legacyFile, "Page/Card/Icon")})
                    .apply(legacyFile.document());
            }),
            "before 2022.2");
    }

    void unloadableOutputIsNotWritten() {
        const TemporaryDirectory project;
        const DocumentFile file{project.write("A.unity", kUnityHeader + formatUnityNode({10, "Only"}))};
        removeNodes(file.document(), std::array{findFileNode(file, "Only")}).apply(file.document());
        EASEL_VERIFY_CONTAINS(captureErrorMessage<FileError>([&] { file.serialize(); }), "would not open again");

        const DocumentFile malformedFile{
            project.write("B.prefab", kUnityHeader + replaceAll(formatUnityNode({10, "B"}), "y: 40}", "y:z 40}"))};
        setPropertyFromText(malformedFile, "B", "RectTransform.sizeDelta.y", "5");
        EASEL_VERIFY_CONTAINS(captureErrorMessage<FileError>([&] { malformedFile.serialize(); }),
                              "the edit cannot be applied");
    }

    void nonUiSceneContentIsPreserved() {
        const TemporaryDirectory project;
        const std::string nonUiBlock = "--- !u!29 &1\nOcclusionCullingSettings:\n  odd:   {a: 1,   b: [ ]}\n";
        const std::string sceneRootsBlock =
            "--- !u!1660057539 &9223372036854775807\nSceneRoots:\n  m_Roots:\n  - {fileID: 10}\n";
        const DocumentFile file{
            project.write("A.unity", kUnityHeader + nonUiBlock + formatUnityNode({10, "Old"}) + sceneRootsBlock)};
        const ObjectId id = file.document().node(addImageNode(file, DocumentNodeId::Top).nodes.front()).id();
        QVERIFY(id < (ObjectId{1} << 31U));
        QVERIFY(file.serialize().starts_with(kUnityHeader + nonUiBlock + formatUnityNode({10, "Old"})));
        QVERIFY(file.serialize().ends_with(sceneRootsBlock + std::format("  - {{fileID: {}}}\n", id)));
    }
};

EASEL_REGISTER_TEST(UnityStructureTest)
#include "unity_structure_test.moc"
