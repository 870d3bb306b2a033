// Tests that a game or a project can add component types and file formats at run time.

#include <QScopeGuard>

#include "base/file_io.h"
#include "document/edit/structure.h"
#include "formats/export_document.h"
#include "formats/native/native_format.h"
#include "pack/pack.h"
#include "runtime/component_registry.h"
#include "runtime/graphics/image.h"
#include "runtime/scene/dynamic_component.h"
#include "runtime/scene/paths.h"
#include "support/checks.h"
#include "support/documents.h"
#include "support/files.h"
#include "support/test_registry.h"
#include "support/unity_text.h"

using namespace easel;
using namespace easel::test;

namespace {

class Inventory final : public Component {
public:
    int capacity = 4;
    NodeId slotTemplate = NodeId::None;
    ValueList items;

    static const ObjectType& staticType() {
        static const ObjectType type = describe<Inventory>(
            "Inventory",
            {declare<&Inventory::capacity>("capacity"), declare<&Inventory::slotTemplate>("slotTemplate"),
             declare<&Inventory::items>("items").withElement(
                 declareField("item", ValueKind::Struct)
                     .withMembers({declareField("name", ValueKind::String), declareField("tint", ValueKind::Color),
                                   declareField("prices", ValueKind::List)
                                       .withElement(declareField("price", ValueKind::Int))}))},
            {.isExclusive = true, .requiredTypeName = "Image", .initialize = [](Component& component) {
                 static_cast<Inventory&>(component).capacity = 9;
             }});
        return type;
    }
    const ObjectType& type() const override { return staticType(); }
};

constexpr const char* kInventoryDocument = R"({"format": "easel", "version": 1, "nodes": [
  {"id": 1, "name": "Bag", "components": [{"component": "Inventory", "capacity": 12, "slotTemplate": "2", "items": [
    {"name": "Sword", "tint": [1, 0, 0, 1], "prices": [80, 95]}, {"name": "Map"}]}]},
  {"id": 2, "parent": 1, "name": "Slot"}]})";

Value createItem(const std::string& name, Vec4 tint, const std::vector<NestedValue>& prices) {
    return ValueStruct{{{name}, {tint}, {ValueList{prices}}}};
}

} // namespace

class RegistryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { registerComponentType<Inventory>(); }
    void cleanup() { unregisterComponentType(Inventory::staticType()); }

    void registeredComponentLoadsFromPack() {
        const TemporaryDirectory directory;
        exportDocument(DocumentFile{directory.write("bag.easel", kInventoryDocument)}.document(),
                       directory / "bag.easelpack");

        Scene scene;
        const pack::Pack loadedPack = pack::Pack::fromFile(directory / "bag.easelpack");
        loadedPack.instantiate(scene);
        const Inventory& inventory = componentAt<Inventory>(scene, "Bag");
        QVERIFY(loadedPack.skipped().empty());
        QCOMPARE(inventory.capacity, 12);
        QVERIFY(inventory.slotTemplate == findPath(scene, "Bag/Slot"));
        const ValueList expectedItems{
            {{createItem("Sword", {1, 0, 0, 1}, {{80}, {95}})}, {createItem("Map", Vec4{0}, {})}}};
        QVERIFY(inventory.items == expectedItems);

        unregisterComponentType(Inventory::staticType());
        QCOMPARE(pack::Pack::fromFile(directory / "bag.easelpack").skipped(), std::vector<std::string>{"Inventory"});
    }

    void listOfStructsIsValidatedAndSaved() {
        const TemporaryDirectory directory;
        DocumentFile file{directory.write("bag.easel", kInventoryDocument)};
        const PropertyRef items =
            findProperty(file.document(), findNode(file.document(), "Bag"), "Inventory.items").target;
        const Value newItems = ValueList{{{createItem("Key", {0, 0, 1, 1}, {{7}})}}};
        Command{}.setValue(items, newItems).apply(file.document());
        QVERIFY_THROWS_EXCEPTION(EditError, Command{}.setValue(items, ValueList{{{5}}}).apply(file.document()));
        file.save();
        QVERIFY(getPropertyValue(DocumentFile{file.path()}, "Bag", "Inventory.items") == newItems);
        EASEL_VERIFY_CONTAINS(
            captureLoadError(directory.write("typo.easel", replaceAll(kInventoryDocument, "prices", "prizes"))),
            "an object with the keys name, tint, prices");
    }

    void traitsApplyToAddComponent() {
        const TemporaryDirectory directory;
        const DocumentFile file{directory.write("bag.easel", kInventoryDocument)};
        Document& document = file.document();
        const DocumentNodeId slot = findNode(document, "Bag/Slot");
        addComponent(document, slot, Inventory::staticType()).apply(document);
        QCOMPARE(document.node(slot).components.front().getName(), std::string{"Image"});
        QCOMPARE(std::get<int>(getPropertyValue(file, "Bag/Slot", "Inventory.capacity")), 9);
        EASEL_VERIFY_CONTAINS(validateAdd(document, slot, Inventory::staticType()).error_or(""), "only one Inventory");
        QVERIFY_THROWS_EXCEPTION(EditError, std::ignore = removeComponent(document, slot, 0));
    }

    void unityFileRejectsRegisteredComponent() {
        const TemporaryDirectory project;
        const DocumentFile file{project.write("Assets/a.prefab", kUnityHeader + formatUnityNode({10, "Root"}))};
        EASEL_VERIFY_CONTAINS(
            validateAdd(file.document(), findNode(file.document(), "Root"), Inventory::staticType()).error_or(""),
            "Unity has no component Inventory");
    }

    void dynamicTypeLoadsFromPack() {
        std::string name = "Wobble";
        const DynamicComponentType wobble{
            name, {{declareField("speed", ValueKind::Float), 2.0F}, {declareField("label", ValueKind::String)}}};
        name.assign(name.size(), 'x');
        registerComponentType(wobble.type());
        const auto registration = qScopeGuard([&] { unregisterComponentType(wobble.type()); });
        const TemporaryDirectory directory;
        const DocumentFile file{directory.write("a.easel", R"({"format": "easel", "version": 1, "nodes": [
          {"id": 1, "name": "Root", "components": [{"component": "Wobble", "label": "left"}]}]})")};
        exportDocument(file.document(), directory / "a.easelpack");

        Scene scene;
        const NodeId root = pack::Pack::fromFile(directory / "a.easelpack").instantiate(scene).front();
        const Component* component = scene.find(root, wobble.type());
        QVERIFY(component != nullptr);
        QCOMPARE(std::get<float>(wobble.type().find("speed")->read(*component)), 2.0F);
        QCOMPARE(std::get<std::string>(wobble.type().find("label")->read(*component)), std::string{"left"});
    }

    void invalidRegistrationThrows() {
        const DynamicComponentType duplicate{"Image", {}};
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, registerComponentType(duplicate.type()));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, registerComponentType(Graphic::staticType()));
        QVERIFY_THROWS_EXCEPTION(
            std::invalid_argument,
            declareField("targets", ValueKind::List).withElement(declareField("target", ValueKind::Node)));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, registerFileFormat({.extension = ".easel"}));
    }

    void registeredFormatIsReadAndExported() {
        // A file of this format contains only the name of the root node.
        registerFileFormat(
            {.extension = ".root",
             .getTitle = [] { return "Root name"; },
             .read =
                 [](const std::filesystem::path& path, const std::string& name, const ReadOptions&) {
                     return native::readDocument(path, replaceAll(kInventoryDocument, "Bag", name));
                 },
             .generateExport =
                 [](Document& document, const std::filesystem::path& destination, const ExportOptions&) {
                     return ExportResult{
                         {{destination,
                           document.node(document.tree().children(DocumentNodeId::Top).front()).gameObject.name}}};
                 }});
        const TemporaryDirectory directory;
        exportDocument(DocumentFile{directory.write("bag.easel", kInventoryDocument)}.document(),
                       directory / "out.root");
        QCOMPARE(readFile(directory / "out.root"), std::string{"Bag"});
        QCOMPARE(std::get<int>(getPropertyValue(
                     DocumentFile{directory.write("in.ROOT", "Chest")}, "Chest", "Inventory.capacity")),
                 12);
    }
};

EASEL_REGISTER_TEST(RegistryTest)
#include "registry_test.moc"
