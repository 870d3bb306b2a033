#include "document/edit/asset_edits.h"
#include "document/edit/structure.h"
#include "document/prefab/instances.h"
#include "formats/export/png.h"
#include "runtime/graphics/image.h"
#include "support/checks.h"
#include "support/documents.h"
#include "support/easel_text.h"
#include "support/files.h"
#include "support/test_registry.h"

using namespace easel;
using namespace easel::test;

/// Each `.easel` file has separate image import settings. The sprites in an edited document must equal those loaded
/// from the saved file.
class ImageSettingsTest : public QObject {
    Q_OBJECT

    static inline const std::string kImage = "Image 'sprite': 'frame.png'";

    static float getLeftBorder(const DocumentFile& file, std::string_view node) {
        return static_cast<const Sprite&>(*std::get<AssetPtr>(getPropertyValue(file, node, "Image.sprite"))).border.x;
    }

    static void checkBorders(DocumentFile& file, const std::map<std::string, float>& expectedBorders) {
        file.save();
        const DocumentFile reloadedFile{file.path()};
        for (const auto& [node, border] : expectedBorders) {
            QCOMPARE(getLeftBorder(file, node), border);
            QCOMPARE(getLeftBorder(reloadedFile, node), border);
        }
    }

    static void setFrameBorder(const DocumentFile& file, float border) {
        Document& document = file.document();
        changeSpriteBorder(document, document.storage->assets().findAsset(ValueKind::Sprite, "frame.png"), Vec4{border})
            .apply(document);
    }

    /// Creates page.easel with `components` on its root and, in the same directory, card.easel, whose Icon has a sprite
    /// border of 9.
    DocumentFile createPage(std::vector<std::string> components) const {
        const std::vector<std::byte> pixels(std::size_t{4} * 32 * 32);
        directory_->write("frame.png", encodePng(32, 32, pixels));
        DocumentFile card{directory_->write("card.easel", createEaselText({"Card", "", {}, {{"Icon", "", {kImage}}}}))};
        setFrameBorder(card, 9);
        card.save();
        return DocumentFile{directory_->write("page.easel", createEaselText({"Page", "", std::move(components)}))};
    }

    DocumentNodeId instantiateCard(const DocumentFile& file) const {
        Document& document = file.document();
        instantiatePrefab(document, *directory_ / "card.easel", findNode(document, "Page")).command.apply(document);
        return findNode(document, "Page/Card");
    }

    std::optional<TemporaryDirectory> directory_;

private Q_SLOTS:
    void init() { directory_.emplace(); }

    void instanceKeepsPrefabBorder() {
        DocumentFile file = createPage({kImage});
        instantiateCard(file);
        setFrameBorder(file, 4);
        checkBorders(file, {{"Page", 4}, {"Page/Card/Icon", 9}});
    }

    void copiedOrUnpackedNodeUsesDocumentBorder() {
        DocumentFile file = createPage({kImage});
        Document& document = file.document();
        const DocumentNodeId card = instantiateCard(file);
        Fragment::copyNodes(document, std::array{findNode(document, "Page/Card/Icon")})
            .insertInto(document, findNode(document, "Page"))
            .command.apply(document);
        unpackInstance(document, card).apply(document);
        checkBorders(file, {{"Page", 0}, {"Page/Icon", 0}, {"Page/Card/Icon", 0}});
    }

    void unpackImportsBorderOfNewImage() {
        DocumentFile file = createPage({});
        unpackInstance(file.document(), instantiateCard(file)).apply(file.document());
        checkBorders(file, {{"Page/Card/Icon", 9}});
    }

    void duplicatePreservesMissingAssetReference() {
        const DocumentFile file{directory_->write(
            "page.easel", createEaselText({"Page", "", {}, {{"Icon", "", {"Image 'sprite': 'gone.asset'"}}}}))};
        Document& document = file.document();
        duplicateNodes(document, std::array{findNode(document, "Page/Icon")}).command.apply(document);
        QCOMPARE(QByteArray::fromStdString(file.serialize()).count("gone.asset"), 2);
    }

    void pasteImportsBorderAfterThumbnailLookup() {
        DocumentFile file = createPage({});
        Document& document = file.document();
        document.storage->assets().findAsset(ValueKind::Sprite, "frame.png");
        const DocumentFile card{*directory_ / "card.easel"};
        Fragment::copyNodes(card.document(), std::array{findNode(card.document(), "Card/Icon")})
            .insertInto(document, findNode(document, "Page"))
            .command.apply(document);
        checkBorders(file, {{"Page/Icon", 9}});
    }
};

EASEL_REGISTER_TEST(ImageSettingsTest)
#include "image_settings_test.moc"
