#include "base/file_io.h"
#include "base/translation.h"
#include "document/assets/builtin_assets.h"
#include "formats/export/asset_bytes.h"
#include "formats/export/asset_file_allocator.h"
#include "formats/export/flatten_instances.h"
#include "formats/native/native_format.h"
#include "formats/native/native_storage.h"
#include "runtime/text/text_mesh_pro.h"

namespace easel::native {
namespace {

namespace fs = std::filesystem;
using enum ExportNote::Kind;

/// Converts a document to `.easel`. Images and fonts are referenced at their original paths, so that an export back to
/// their project finds them.
class Converter {
public:
    Converter(const Document& document, const fs::path& destination)
        : document_(document), destination_(destination),
          convertedDocument_(readDocument(destination, serializeEmptyDocument())),
          allocator_(document, destination, computeDirectoryStem(destination) + "_fonts") {}

    ExportResult run() {
        reportNodesWithoutUi(document_, result_.report);
        reportScriptsAndEventCalls(document_, result_.report);
        reportNullFonts(document_, result_.report);
        convertedDocument_->settings = document_.settings;
        flattenInstances(
            document_, *convertedDocument_, DocumentNodeId::None,
            {std::bind_front(&Converter::prepareNode, this), std::bind_front(&Converter::importAsset, this)},
            result_.report);
        result_.files.push_back(
            {destination_, convertedDocument_->storage->serialize(*convertedDocument_, destination_)});
        return std::move(result_);
    }

private:
    void prepareNode(DocumentNodeId sourceNode, DocumentNode& node) {
        std::map<std::string, unsigned> componentCounts;
        for (DocumentComponent& component : node.components) {
            component.identity.id =
                computeDefaultComponentId(node.id(), component.getName(), componentCounts[component.getName()]++);
            if (const auto* label = dynamic_cast<const TextMeshProUGUI*>(component.values.get());
                label != nullptr && !label->enableKerning) {
                result_.report.addNote(
                    document_, sourceNode, Approximated, Core::tr("The text is exported with kerning enabled"));
            }
        }
    }

    AssetPtr importAsset(DocumentNodeId node, const Property& /*property*/, ValueKind kind, const AssetPtr& asset) {
        if (findBuiltinAsset(kind, asset->name)) {
            return findBuiltinAsset(kind, asset->name);
        }
        if (kind == ValueKind::Material || asset->missing) {
            result_.report.addNote(document_, node, Omitted,
                                   asset->missing ? Core::tr("%1, which is missing", asset->name)
                                                  : Core::tr("%1, a material", asset->name));
            // Return null rather than a placeholder: both have the same layout.
            return nullptr;
        }
        if (const auto* font = dynamic_cast<const Font*>(asset.get()); font != nullptr && font->table) {
            result_.report.addNote(
                document_, node, Approximated,
                Core::tr("The text uses the metrics of the font file, not the tables of %1", font->name));
            return font->data ? exportFontFile(*font) : nullptr;
        }
        const auto* sprite = dynamic_cast<const Sprite*>(asset.get());
        if (!findAssetFile(document_, sprite != nullptr ? *sprite->texture : *asset)) {
            throw FileError(document_.path, 0, Core::tr("%1 has no file that a document can reference", asset->name),
                            Core::tr("Export the original source document instead"));
        }
        if (const auto* texture = sprite != nullptr ? sprite->texture.get() : dynamic_cast<const Texture*>(asset.get());
            texture != nullptr && texture->alphaSource != Texture::AlphaSource::Input) {
            result_.report.addNote(
                document_, node, Approximated,
                Core::tr("%1 uses the alpha channel of its file and ignores its Alpha Source setting", asset->name));
        }
        return convertedDocument_->storage->assets().importAsset(kind, asset, document_.storage->assets());
    }

    /// Writes out the font file that is embedded in a font asset, since `.easel` can reference only font files.
    AssetPtr exportFontFile(const Font& font) {
        AssetPtr& exportedFont = exportedFonts_[font.data];
        if (!exportedFont) {
            const ExportedFile& file =
                result_.files.emplace_back(allocator_.allocateFile(font.name, loadFontBytes(&font)));
            const auto fontReference = std::make_shared<Font>();
            fontReference->name = file.path.lexically_relative(destination_.parent_path()).generic_string();
            exportedFont = fontReference;
        }
        return exportedFont;
    }

    const Document& document_;
    fs::path destination_;
    std::unique_ptr<Document> convertedDocument_;
    ExportResult result_;
    AssetFileAllocator allocator_;
    std::map<FontData, AssetPtr> exportedFonts_;
};

} // namespace

ExportResult exportDocument(Document& document, const fs::path& destination, const ExportOptions& /*options*/) {
    return Converter{document, destination}.run();
}

} // namespace easel::native
