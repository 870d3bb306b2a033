#include "base/file_io.h"
#include "document/edit/preserve_rects.h"
#include "document/edit/structure.h"
#include "document/prefab/instances.h"
#include "document/prefab/prefab_files.h"
#include "runtime/component_registry.h"
#include "runtime/graphics/image.h"
#include "runtime/input/button.h"
#include "runtime/layout/linear_group.h"
#include "runtime/text/text.h"
#include "support/checks.h"
#include "support/documents.h"
#include "support/overrides.h"
#include "support/test_registry.h"
#include "support/unity_text.h"

using namespace easel;
using namespace easel::test;
namespace fs = std::filesystem;

/// Each test runs twice: on a Unity project and on `.easel` files.
class InstancesTest : public QObject {
    Q_OBJECT

    static fs::path getAssetPath(const TemporaryDirectory& project, const std::string& name) {
        QFETCH_GLOBAL(QString, extension);
        return project / ("Assets/" + name + extension.toStdString());
    }

    DocumentNodeId findPageNode(std::string_view path) const { return findNode(document(), path); }
    Document& document() const { return page_->document(); }
    fs::path getButtonPath() const { return getAssetPath(*project_, "parts/Button"); }
    void applyCommand(Command command) const { command.apply(document()); }
    std::string getText(std::string_view node) const {
        return std::get<std::string>(getPropertyValue(*page_, node, "Text.text"));
    }
    PropertyRef getPropertyRef(std::string_view node, std::string_view name) const {
        return findProperty(document(), findPageNode(node), name).target;
    }

    void saveAndReload() {
        page_->save();
        page_.emplace(fs::path{page_->path()});
    }
    void editSourcePrefab(std::string_view node, std::string_view name, std::string_view value) const {
        DocumentFile source{getButtonPath()};
        setPropertyFromText(source, node, name, value);
        source.save();
    }
    void addChild(std::string_view parent, const std::string& name) const {
        Fragment fragment;
        fragment.addComponent<Image>(fragment.addNode(DocumentNodeId::Top, name));
        applyCommand(fragment.insertInto(document(), findPageNode(parent)).command);
    }

    std::optional<TemporaryDirectory> project_;
    std::optional<DocumentFile> page_;

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<QString>("extension");
        QTest::newRow("unity") << ".prefab";
        QTest::newRow("easel") << ".easel";
    }

    /// Creates Page with the children A and B, which are instances of a Button prefab that has a Label child.
    void init() {
        const fs::path path = getAssetPath(project_.emplace(), "Page");
        project_->write("Assets/parts/.keep", "");
        const std::string unityContents =
            kUnityHeader + replaceAll(formatUnityNode({10, "Page"}), "  m_RootOrder: 0\n", "");
        const std::string easelContents =
            "{\"format\": \"easel\", \"version\": 1, \"nodes\": [{\"id\": \"10\", \"name\": \"Page\"}]}";
        page_.emplace(writeAsset(*project_, path.filename(), std::string(32, 'e'),
                                 path.extension() == ".easel" ? easelContents : unityContents));

        Fragment fragment;
        const DocumentNodeId root = fragment.addNode(DocumentNodeId::Top, "A");
        fragment.addComponent<Image>(root);
        fragment.addComponent<Button>(root).targetGraphic = toStoredReference(root);
        fragment.addComponent<Text>(fragment.addNode(root, "Label")).text = "OK";
        applyCommand(fragment.insertInto(document(), findPageNode("Page")).command);
        applyCommand(createPrefab(document(), findPageNode("Page/A"), getButtonPath()).command);
        applyCommand(instantiatePrefab(document(), getButtonPath(), findPageNode("Page")).command);
        setPropertyFromText(*page_, "Page/Button", "Node.name", "B");
        saveAndReload();
    }

    void instancesInheritSourceChangesExceptOverrides() {
        setPropertyFromText(*page_, "Page/A/Label", "Text.text", "Play");
        setPropertyFromText(*page_, "Page/A/Label", "RectTransform.sizeDelta.x", "7");
        QVERIFY(isOverridden(document(), getPropertyRef("Page/A/Label", "Text.text")));
        QVERIFY(hasOverrides(document(), findPageNode("Page/A")));
        QVERIFY(!hasOverrides(document(), findPageNode("Page/B")));
        editSourcePrefab("Button/Label", "Text.text", "Yes");
        editSourcePrefab("Button/Label", "RectTransform.sizeDelta", "50,60");
        saveAndReload();
        QCOMPARE(getText("Page/A/Label"), std::string{"Play"});
        QCOMPARE(getText("Page/B/Label"), std::string{"Yes"});
        QCOMPARE(document().node(findPageNode("Page/A/Label")).rect.sizeDelta, Vec2(7, 60));
        QCOMPARE(getReferencedNode(getPropertyValue(*page_, "Page/B", "Button.targetGraphic")), findPageNode("Page/B"));
    }

    void overrideEqualToSourceValueIsPreserved() {
        setPropertyFromText(*page_, "Page/A/Label", "Text.text", "Play");
        editSourcePrefab("Button/Label", "Text.text", "Play");
        saveAndReload();
        setPropertyFromText(*page_, "Page/A/Label", "Text.fontSize", "20");
        editSourcePrefab("Button/Label", "Text.text", "Stop");
        saveAndReload();
        QCOMPARE(getText("Page/A/Label"), std::string{"Play"});
    }

    void revertRemovesOverrideFromFile() {
        const std::string originalText = page_->serialize();
        setPropertyFromText(*page_, "Page/A/Label", "Text.text", "Play");
        saveAndReload();
        applyCommand(revertOverride(document(), getPropertyRef("Page/A/Label", "Text.text")));
        QCOMPARE(diffLines(originalText, page_->serialize()), std::string{});
    }

    void addedAndRemovedObjectsPersistAndRevert() {
        addChild("Page/A/Label", "Badge");
        applyCommand(addComponent(document(), findPageNode("Page/A/Label"), *findComponentType("Shadow")));
        applyCommand(removeNodes(document(), std::array{findPageNode("Page/B/Label")}));
        applyCommand(removeComponent(document(), findPageNode("Page/B"),
                                     static_cast<std::size_t>(getPropertyRef("Page/B", "Image.color").componentIndex)));
        saveAndReload();
        QCOMPARE(document().node(findPageNode("Page/A/Label")).components.back().getName(), std::string{"Shadow"});
        QVERIFY(!document().node(findPageNode("Page/A/Label/Badge")).transformIdentity.isInherited());
        QVERIFY(document().tree().children(findPageNode("Page/B")).empty());
        QCOMPARE(getReferencedNode(getPropertyValue(*page_, "Page/B", "Button.targetGraphic")), DocumentNodeId::None);

        applyCommand(revertInstance(document(), findPageNode("Page/A")));
        applyCommand(revertInstance(document(), findPageNode("Page/B")));
        saveAndReload();
        QVERIFY(!hasOverrides(document(), findPageNode("Page/A")));
        QVERIFY(!hasOverrides(document(), findPageNode("Page/B")));
        QCOMPARE(getText("Page/B/Label"), std::string{"OK"});
        QCOMPARE(getReferencedNode(getPropertyValue(*page_, "Page/B", "Button.targetGraphic")), findPageNode("Page/B"));
        QVERIFY(!page_->serialize().contains("Badge"));
    }

    void applyUpdatesOtherInstancesExceptPlacement() {
        const std::string originalSourceText = readFile(getButtonPath());
        setPropertyFromText(*page_, "Page/A/Label", "Text.text", "Play");
        setPropertyFromText(*page_, "Page/A", "RectTransform.anchoredPosition", "30,40");
        addChild("Page/A", "Badge");
        setPropertyFromText(*page_, "Page/A", "Button.targetGraphic", "Page/A/Badge");
        PrefabEdit prefabEdit = applyAllOverrides(document(), findPageNode("Page/A"));
        applyCommand(std::move(prefabEdit.command));
        saveAndReload();
        QCOMPARE(getText("Page/B/Label"), std::string{"Play"});
        QCOMPARE(getReferencedNode(getPropertyValue(*page_, "Page/B", "Button.targetGraphic")),
                 findPageNode("Page/B/Badge"));
        QCOMPARE(document().node(findPageNode("Page/A")).rect.anchoredPosition, Vec2(30, 40));
        QCOMPARE(document().node(findPageNode("Page/B")).rect.anchoredPosition, Vec2(0, 0));
        EASEL_VERIFY_NOT_CONTAINS(page_->serialize(), "Play");
        EASEL_VERIFY_NOT_CONTAINS(page_->serialize(), "Badge");
        prefabEdit.fileWrite.undo();
        QCOMPARE(readFile(getButtonPath()), originalSourceText);
    }

    void applySingleOverrideKeepsOtherOverrides() {
        setPropertyFromText(*page_, "Page/A/Label", "Text.text", "Play");
        setPropertyFromText(*page_, "Page/A/Label", "Text.fontSize", "33");
        saveAndReload();
        applyCommand(applyOverride(document(), getPropertyRef("Page/A/Label", "Text.text")).command);
        saveAndReload();
        QCOMPARE(getText("Page/B/Label"), std::string{"Play"});
        QVERIFY(!page_->serialize().contains("Play"));
        QVERIFY(isOverridden(document(), getPropertyRef("Page/A/Label", "Text.fontSize")));
    }

    void externallyModifiedSourceIsNotOverwritten() {
        setPropertyFromText(*page_, "Page/A/Label", "Text.text", "Mine");
        editSourcePrefab("Button/Label", "Text.fontSize", "9");
        QVERIFY_THROWS_EXCEPTION(FileChangedError, applyAllOverrides(document(), findPageNode("Page/A")));
        QVERIFY_THROWS_EXCEPTION(FileError, createPrefab(document(), findPageNode("Page/B"), getButtonPath()));
        QVERIFY(!readFile(getButtonPath()).contains("Mine"));
    }

    void variantUnpacksToInstanceThenToRegularNodes() {
        const fs::path variantPath = getAssetPath(*project_, "Gold");
        createVariant(document(), getButtonPath(), variantPath);
        DocumentFile variant{variantPath};
        setPropertyFromText(variant, "Gold/Label", "Text.fontSize", "40");
        variant.save();
        applyCommand(instantiatePrefab(document(), variantPath, findPageNode("Page")).command);
        applyCommand(unpackInstance(document(), findPageNode("Page/Gold")));
        editSourcePrefab("Button/Label", "Text.text", "Yes");
        saveAndReload();
        QCOMPARE(getPrefabPath(document(), findPageNode("Page/Gold/Label")), resolveRealPath(getButtonPath()));
        QCOMPARE(getText("Page/Gold/Label"), std::string{"Yes"});

        applyCommand(unpackInstance(document(), findPageNode("Page/Gold")));
        editSourcePrefab("Button/Label", "Text.text", "No");
        saveAndReload();
        QCOMPARE(findInstanceRoot(document(), findPageNode("Page/Gold/Label")), DocumentNodeId::None);
        QCOMPARE(getText("Page/Gold/Label"), std::string{"Yes"});
        QCOMPARE(std::get<int>(getPropertyValue(*page_, "Page/Gold/Label", "Text.fontSize")), 40);
    }

    void duplicateKeepsPrefabLinkOnlyForInstanceRoot() {
        setPropertyFromText(*page_, "Page/A/Label", "Text.text", "Play");
        applyCommand(
            duplicateNodes(document(), std::array{findPageNode("Page/A"), findPageNode("Page/B/Label")}).command);
        saveAndReload();
        QVERIFY(document().node(findPageNode("Page/A (1)")).isInstanceRoot);
        QCOMPARE(getText("Page/A (1)/Label"), std::string{"Play"});
        QCOMPARE(findInstanceRoot(document(), findPageNode("Page/B/Label (1)")), DocumentNodeId::None);
    }

    void editsUnsupportedByUnityAreRejectedWithReason() {
        const auto captureEditError = [](const auto& edit) { return captureErrorMessage<EditError>(edit); };
        EASEL_VERIFY_CONTAINS(captureEditError([&] { reparentByPath(*page_, "Page/A/Label", "Page"); }),
                              "only be moved in that prefab");
        EASEL_VERIFY_CONTAINS(
            captureEditError([&] { std::ignore = moveComponent(document(), findPageNode("Page/A"), 0, 1); }),
            "keep their order");
        EASEL_VERIFY_CONTAINS(captureEditError([&] {
                                  createPrefab(document(), findPageNode("Page/A/Label"), getAssetPath(*project_, "X"));
                              }),
                              "Unpack");
        const DocumentFile source{getButtonPath()};
        EASEL_VERIFY_CONTAINS(
            captureEditError([&] {
                instantiatePrefab(source.document(), page_->path(), findNode(source.document(), "Button"));
            }),
            "contain itself");
        QVERIFY_THROWS_EXCEPTION(FileError, page_->saveAs(getButtonPath()));
    }

    void saveWithMissingSourcePreservesInstanceData() {
        setPropertyFromText(*page_, "Page/A/Label", "Text.text", "Play");
        addChild("Page/A/Label", "Badge");
        applyCommand(addComponent(document(), findPageNode("Page"), Button::staticType()));
        setPropertyFromText(*page_, "Page", "Button.targetGraphic", "Page/B/Label");
        page_->save();
        fs::rename(getButtonPath(), *project_ / "away");
        saveAndReload();
        QVERIFY(!document().warnings->getMessages().empty());
        setPropertyFromText(*page_, "Page", "Button.interactable", "false");
        addChild("Page", "New");
        fs::rename(*project_ / "away", getButtonPath());
        saveAndReload();
        QCOMPARE(getText("Page/A/Label"), std::string{"Play"});
        QCOMPARE(document().tree().children(findPageNode("Page/A/Label")).size(), 1U);
        QCOMPARE(getReferencedNode(getPropertyValue(*page_, "Page", "Button.targetGraphic")),
                 findPageNode("Page/B/Label"));
    }

    void childRectsArePreservedWhenGroupStopsDriving_data() {
        QTest::addColumn<int>("editKind");
        QTest::newRow("removed") << 0;
        QTest::newRow("disabled") << 1;
        QTest::newRow("no longer controls") << 2;
    }

    void childRectsArePreservedWhenGroupStopsDriving() {
        QFETCH(int, editKind);
        HorizontalLayoutGroup group;
        group.spacing = 20;
        applyCommand(addComponent(document(), findPageNode("Page"), group.type(), &group));
        setPropertyFromText(*page_, "Page", "RectTransform.sizeDelta", "420,50");
        const std::string originalText = page_->serialize();
        SceneBinding binding{document(), {420, 50}};
        binding.scene().update();
        QCOMPARE(page_->serialize(), originalText);

        Command command =
            editKind == 0
                ? removeComponent(document(), findPageNode("Page"), 0)
                : Command{}.setValue(getPropertyRef("Page", editKind == 1 ? "HorizontalLayoutGroup.enabled"
                                                                          : "HorizontalLayoutGroup.childControlWidth"),
                                     false);
        applyPreservingRects(command, document(), binding);
        binding.scene().update();
        const std::array<Vec2, 4> corners = binding.scene().getScreenCorners(binding.toScene(findPageNode("Page/B")));
        QCOMPARE(corners[0], Vec2(220, 0));
        QCOMPARE(corners[2], Vec2(420, 50));
        command.revert(document());
        QCOMPARE(page_->serialize(), originalText);
    }
};

EASEL_REGISTER_TEST(InstancesTest)
#include "instances_test.moc"
