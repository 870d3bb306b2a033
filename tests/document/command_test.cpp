#include "document/edit/placement.h"
#include "runtime/graphics/graphic.h"
#include "support/checks.h"
#include "support/documents.h"
#include "support/files.h"
#include "support/test_registry.h"

using namespace easel;
using namespace easel::test;

namespace {

constexpr const char* kDropdown = R"({"format": "easel", "version": 1, "nodes": [{"id": 1, "name": "A", "components": [
    {"component": "Image"}, {"component": "Dropdown", "options": [{"text": "Low", "sprite": "builtin:Knob"}]}]}]})";

struct Fixture {
    DocumentNodeId findNodeByPath(std::string_view path) const { return findNode(file.document(), path); }

    std::array<Vec2, 4> computeCorners(DocumentNodeId id) {
        binding.scene().update();
        std::array<Vec2, 4> points = binding.scene().getScreenCorners(binding.toScene(id));
        std::ranges::transform(points, points.begin(), roundToHundredths<Vec2>);
        return points;
    }

    TemporaryDirectory tempDirectory;
    DocumentFile file{tempDirectory.write("a.easel", R"({"format": "easel", "version": 1, "nodes": [
        {"id": 1, "name": "Turned", "rectTransform": {"anchoredPosition": [90, 40], "localRotation": [0, 0, 0.258819, 0.965926], "localScale": [-2, 2, 1]}},
        {"id": 2, "name": "Stretched", "rectTransform": {"anchorMin": [0, 0], "anchorMax": [1, 0.5], "sizeDelta": [-20, 0], "pivot": [0.25, 1]}},
        {"id": 6, "name": "Tilted", "rectTransform": {"localRotation": [0, 0.258819, 0, 0.965926]}},
        {"id": 3, "name": "Row", "rectTransform": {"sizeDelta": [300, 50]}, "components": [{"component": "HorizontalLayoutGroup"}]},
        {"id": 4, "parent": 3, "name": "Cell", "rectTransform": {"sizeDelta": [0, 0]}},
        {"id": 5, "parent": 3, "name": "Cell"}]})")};
    SceneBinding binding{file.document(), {800, 600}};
};

} // namespace

class CommandTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void malformedValuesAreRejected() {
        const TemporaryDirectory tempDirectory;
        const DocumentFile file{tempDirectory.write("a.easel", kDropdown)};
        QVERIFY_THROWS_EXCEPTION(EditError, setPropertyFromText(file, "A", "Image.color", "255,0,0,255"));
        QVERIFY_THROWS_EXCEPTION(EditError, setPropertyFromText(file, "A", "RectTransform.localRotation.z", "45"));
        QVERIFY_THROWS_EXCEPTION(EditError, setPropertyFromText(file, "A", "Dropdown.options", R"(["a","b"])"));
    }

    void dropdownOptionKeepsSpriteAfterEdit() {
        const TemporaryDirectory tempDirectory;
        const DocumentFile file{tempDirectory.write("a.easel", kDropdown)};
        const auto hasSprite = [&](std::size_t index) {
            return std::get<OptionList>(getPropertyValue(file, "A", "Dropdown.options")).at(index).sprite != nullptr;
        };
        setPropertyFromText(file, "A", "Dropdown.options", "New\nLow");
        QVERIFY(!hasSprite(0));
        QVERIFY(hasSprite(1));
        setPropertyFromText(file, "A", "Dropdown.options", "New\nLowest");
        QVERIFY(!hasSprite(0));
        QVERIFY(hasSprite(1));
    }

    void removedNodeIsNotFoundById() {
        const Fixture fixture;
        Command{}.detachNode(fixture.findNodeByPath("id:4")).apply(fixture.file.document());
        QVERIFY_THROWS_EXCEPTION(EditError, fixture.findNodeByPath("id:4"));
    }

    void rejectedCommandLeavesDocumentUnchanged() {
        const Fixture fixture;
        const std::string originalText = serializeFile(fixture.file);
        Command command;
        command.setValue(makePropertyRef<&Node::name>(fixture.findNodeByPath("Row")), std::string{"New"})
            .moveNode(fixture.findNodeByPath("Turned"), fixture.findNodeByPath("Row"));
        command.setValue(makePropertyRef<&RectTransform::pivot>(fixture.findNodeByPath("Row")), Vec2{NAN, 0});
        QVERIFY_THROWS_EXCEPTION(EditError, command.apply(fixture.file.document()));
        QCOMPARE(serializeFile(fixture.file), originalText);
    }

    void setOnRemovedComponentIsRejected() {
        const Fixture fixture;
        for (const char* nodePath : {"Row", "Tilted"}) {
            Command command;
            command.setValue({fixture.findNodeByPath(nodePath), 0, &getMemberProperty<&Graphic::raycastTarget>()},
                             false);
            EASEL_VERIFY_CONTAINS(captureErrorMessage<EditError>([&] { command.apply(fixture.file.document()); }),
                                  "has been removed");
        }
    }

    void mergedCommandsUndoAndRedoAtomically() {
        const Fixture fixture;
        Document& document = fixture.file.document();
        const PropertyRef pivot = makePropertyRef<&RectTransform::pivot>(fixture.findNodeByPath("Row"));
        Command firstCommand;
        Command secondCommand;
        firstCommand.setValue(pivot, Vec2{0.1F}).apply(document);
        secondCommand.setValue(pivot, Vec2{0.2F}).apply(document);
        firstCommand.mergeWith(secondCommand);
        firstCommand.revert(document);
        QCOMPARE(std::get<Vec2>(document.getValue(pivot)), Vec2{0.5F});
        firstCommand.apply(document);
        QCOMPARE(std::get<Vec2>(document.getValue(pivot)), Vec2{0.2F});
    }

    void reparentPreservesScreenCorners_data() {
        QTest::addColumn<QString>("nodePath");
        QTest::addColumn<QString>("parent");
        QTest::newRow("into a mirrored, rotated parent") << "Stretched" << "Turned";
        QTest::newRow("into a tilted parent") << "Turned" << "Tilted";
        QTest::newRow("a mirrored node") << "Turned" << "Stretched";
        QTest::newRow("out of a group") << "id:4" << "Stretched";
    }

    void reparentPreservesScreenCorners() {
        QFETCH(QString, nodePath);
        QFETCH(QString, parent);
        Fixture fixture;
        const DocumentNodeId movedNode = fixture.findNodeByPath(nodePath.toStdString());
        const DocumentNodeId target = fixture.findNodeByPath(parent.toStdString());
        const std::array<Vec2, 4> originalCorners = fixture.computeCorners(movedNode);
        reparentNode(fixture.binding, movedNode, target).apply(fixture.file.document());
        QCOMPARE(fixture.file.document().tree().parent(movedNode), target);
        for (std::size_t corner = 0; corner < originalCorners.size(); ++corner) {
            QCOMPARE(fixture.computeCorners(movedNode)[corner], originalCorners[corner]);
        }
    }

    void resizeKeepsOppositeCornerFixed() {
        Fixture fixture;
        const DocumentNodeId resizedNode = fixture.findNodeByPath("Turned");
        const Vec2 fixedCorner = fixture.computeCorners(resizedNode)[0];
        resizeNode(fixture.binding, resizedNode, fixture.file.document().node(resizedNode).rect, {0, 0}, {30, -10})
            .apply(fixture.file.document());
        QCOMPARE(fixture.computeCorners(resizedNode)[0], fixedCorner);
        QCOMPARE(fixture.file.document().node(resizedNode).rect.sizeDelta, Vec2(130, 90));
    }

    void drivenValuesAreNeverWritten() {
        Fixture fixture;
        const std::string originalText = serializeFile(fixture.file);
        const DocumentNodeId cell = fixture.findNodeByPath("id:4");
        QCOMPARE(fixture.computeCorners(cell)[2], Vec2(400, 325));
        resizeNode(fixture.binding, cell, fixture.file.document().node(cell).rect, {5, 5}, {30, 30})
            .apply(fixture.file.document());
        QCOMPARE(serializeFile(fixture.file), originalText);
    }

    void ambiguousPathErrorListsIds() {
        const Fixture fixture;
        EASEL_VERIFY_CONTAINS(captureErrorMessage<EditError>([&] { fixture.findNodeByPath("Row/Cell"); }),
                              "id:4, id:5");
    }
};

EASEL_REGISTER_TEST(CommandTest)
#include "command_test.moc"
