#include <bit>

#include "base/file_io.h"
#include "base/translation.h"
#include "document/emulation.h"
#include "formats/export/dependency_report.h"
#include "formats/export/flatten_instances.h"
#include "formats/pack/asset_tables.h"
#include "formats/pack/pack_format.h"
#include "runtime/base/index_table.h"
#include "runtime/graphics/image.h"
#include "runtime/graphics/material_asset.h"
#include "runtime/text/text.h"
#include "runtime/text/text_mesh_pro.h"

namespace easel::pack {
namespace {

class Writer {
public:
    Writer(const Document& document, ExportReport& report) : document_(document), report_(report) {}

    std::string write() {
        const std::vector<DocumentNodeId> nodes = collectUiNodes(document_);
        for (const DocumentNodeId node : nodes) {
            nodeIndices_.emplace(node, static_cast<std::uint32_t>(nodeIndices_.size() + 1));
        }
        std::ranges::for_each(nodes, [this](DocumentNodeId node) { addNode(node); });

        // These are separate statements because argument evaluation order is unspecified and would affect the output
        // bytes.
        const AssetTables::TableOffsets assets = assets_.write(builder_, document_);
        const auto types = writeTypes();
        const auto nodeList = builder_.CreateVectorOfStructs(nodes_);
        const auto objects = builder_.CreateVectorOfStructs(objects_);
        const auto values = builder_.CreateVectorOfStructs(values_);
        const auto strings = builder_.CreateVectorOfStrings(strings_.collectKeys());
        const auto options = builder_.CreateVector(options_);
        const SceneSettings& settings = document_.settings;
        const auto layers = builder_.CreateVector(settings.sortingLayers);
        const auto nestedValues = nestedValues_.empty() ? 0 : builder_.CreateVectorOfStructs(nestedValues_);
        schema::FinishPackBuffer(
            builder_, schema::CreatePack(builder_, kVersion, kVersion, types, nodeList, objects, values, strings,
                                         options, assets.textures, assets.sprites, assets.fontFiles, assets.fonts,
                                         assets.materials, assets.builtInFaces, settings.linearColorSpace,
                                         settings.layoutGroupsReportMaxSize, layers, nestedValues));
        const std::string bytes{reinterpret_cast<const char*>(builder_.GetBufferPointer()), builder_.GetSize()};
        return bytes + computeChecksum(bytes);
    }

private:
    std::uint32_t getNodeIndex(DocumentNodeId node) const {
        return nodeIndices_.contains(node) ? nodeIndices_.at(node) : 0;
    }

    void addNode(DocumentNodeId id) {
        const DocumentNode& node = document_.node(id);
        const std::size_t firstIndex = objects_.size();
        addObject(id, RectTransform::staticType(), node.rect, nullptr);
        const auto addComponent = [&](const ComponentValues& values) {
            if (values) {
                addObject(id, values->type(), *values, values.get());
            }
        };
        if (needsEmulation(node)) {
            std::ranges::for_each(expandComponents(node), addComponent);
        } else {
            std::ranges::for_each(node.components, addComponent, &DocumentComponent::values);
        }
        nodes_.emplace_back(node.id(), getNodeIndex(document_.tree().parent(id)), strings_[node.gameObject.name],
                            static_cast<std::uint32_t>(objects_.size() - firstIndex), node.gameObject.active,
                            node.rect.isPlainTransform);
    }

    /// `component` is `object`, or null if that is a RectTransform.
    void addObject(DocumentNodeId id, const ObjectType& type, const Object& object, const Component* component) {
        const Object& defaults = defaults_.getDefault(type);
        const std::size_t firstIndex = values_.size();
        for (std::uint32_t index = 0; index < type.properties().size(); ++index) {
            const Property& property = *type.properties()[index];
            if (const Value value = property.read(object); value != property.read(defaults)) {
                const std::array<std::uint32_t, 4> words = encodeValue(id, property, value);
                values_.emplace_back(index, flatbuffers::span<const std::uint32_t, 4>{words.data(), words.size()});
            }
        }

        const auto* tmpText = dynamic_cast<const TextMeshProUGUI*>(component);
        objects_.emplace_back(
            static_cast<std::uint16_t>(types_[&type]), static_cast<std::uint16_t>(values_.size() - firstIndex),
            tmpText != nullptr && !tmpText->enableKerning);
        if (tmpText != nullptr) {
            if (tmpText->resourceKeys || tmpText->text.contains("<sprite") || tmpText->text.contains("<font") ||
                tmpText->text.contains("<style")) {
                report_.addNote(document_, id, ExportNote::Kind::Omitted,
                                Core::tr("The sprites, fonts, styles and gradient presets that the text references"));
            }
            addRequiredFaces(tmpText->fontAsset.get(), tmpText->fontStyle != 0, tmpText->text);
        } else if (const auto* text = dynamic_cast<const Text*>(component)) {
            addRequiredFaces(text->font.get(), text->fontStyle != Text::Style::Normal, text->text);
        } else if (const auto* image = dynamic_cast<const Image*>(component)) {
            if (image->sprite && image->imageType == ImageType::Tiled && image->sprite->texture->repeats &&
                !image->sprite->hasBorder()) {
                assets_.excludeFromAtlases(image->sprite);
            }
        }
    }

    /// Embeds the fallback faces if `font` is the built-in font, because they may not be installed on the player's
    /// machine.
    void addRequiredFaces(const Font* font, bool isStyled, const std::string& text) {
        const std::size_t faceCount = isStyled || text.contains('<') ? 4 : 1;
        for (std::size_t style = 0; style < faceCount && (font == nullptr || !font->data); ++style) {
            assets_.addBuiltInFace(style);
        }
    }

    std::uint32_t registerAsset(DocumentNodeId node, ValueKind kind, const AssetPtr& asset) {
        if (asset && asset->missing && kind != ValueKind::Material) {
            report_.addNote(document_, node, ExportNote::Kind::Approximated,
                            Core::tr("%1 is missing, so its placeholder is packed", asset->name));
        }
        if (const auto* material = dynamic_cast<const MaterialAsset*>(asset.get());
            material != nullptr && material->shader) {
            report_.addNote(document_, node, ExportNote::Kind::Omitted,
                            Core::tr("The shader of the material %1", asset->name));
        }
        if (const auto* font = dynamic_cast<const Font*>(asset.get());
            font != nullptr && !font->fallbackKeys.empty() && reportedFonts_.insert(font).second) {
            report_.addNote(document_, node, ExportNote::Kind::Omitted,
                            Core::tr("The fallback fonts of %1", asset->name));
        }
        return assets_.internAsset(kind, asset);
    }

    std::array<std::uint32_t, 4> encodeValue(DocumentNodeId node, const Property& property, const Value& value) {
        if (const auto* asset = std::get_if<AssetPtr>(&value)) {
            return {registerAsset(node, property.kind, *asset)};
        }
        if (const auto* text = std::get_if<std::string>(&value)) {
            return {strings_[*text]};
        }
        if (std::holds_alternative<NodeId>(value)) {
            const DocumentNodeId target = getReferencedNode(value);
            return {getNodeIndex(target)};
        }
        if (const auto* options = std::get_if<OptionList>(&value)) {
            std::vector<flatbuffers::Offset<schema::Option>> items;
            for (const Option& option : *options) {
                items.push_back(schema::CreateOption(builder_, builder_.CreateString(option.text),
                                                     registerAsset(node, ValueKind::Sprite, option.sprite)));
            }
            options_.push_back(schema::CreateOptionsDirect(builder_, &items));
            return {static_cast<std::uint32_t>(options_.size() - 1)};
        }
        if (isCompound(property.kind)) {
            return encodeNestedValues(node, property, getNestedValues(value));
        }
        if (property.kind == ValueKind::Choice) {
            return {std::bit_cast<std::uint32_t>(property.toFileNumber(std::get<int>(value)))};
        }
        std::array<std::uint32_t, 4> words{};
        for (std::size_t part = 0; part < std::max<std::size_t>(1, getPartNames(property.kind).size()); ++part) {
            const double number = getValuePart(value, static_cast<int>(part));
            words[part] = toSchemaKind(property.kind) < schema::Kind::Float
                              ? std::bit_cast<std::uint32_t>(static_cast<int>(number))
                              : std::bit_cast<std::uint32_t>(static_cast<float>(number));
        }
        return words;
    }

    std::array<std::uint32_t, 4>
    encodeNestedValues(DocumentNodeId node, const Property& property, std::span<const NestedValue> values) {
        // The values of one list must be contiguous, so their own nested values are appended first.
        std::vector<schema::NestedValue> encodedValues;
        for (std::size_t index = 0; index < values.size(); ++index) {
            const Property& child = property.getChild(index);
            const std::array<std::uint32_t, 4> words = encodeValue(node, child, values[index].value);
            encodedValues.emplace_back(
                toSchemaKind(child.kind),
                schema::Value{strings_[std::string{child.name}],
                              flatbuffers::span<const std::uint32_t, 4>{words.data(), words.size()}});
        }
        nestedValues_.append_range(encodedValues);
        return {static_cast<std::uint32_t>(nestedValues_.size() - values.size()),
                static_cast<std::uint32_t>(values.size())};
    }

    AssetTables::TableVector<schema::Type> writeTypes() {
        std::vector<flatbuffers::Offset<schema::Type>> types;
        for (const ObjectType* type : types_.collectKeys()) {
            std::vector<flatbuffers::Offset<schema::Property>> properties;
            for (const Property* property : type->properties()) {
                properties.push_back(schema::CreateProperty(
                    builder_, builder_.CreateSharedString(std::string{property->name}), toSchemaKind(property->kind)));
            }
            types.push_back(schema::CreateTypeDirect(builder_, std::string{type->name()}.c_str(), &properties));
        }
        return builder_.CreateVector(types);
    }

    const Document& document_;
    ExportReport& report_;
    flatbuffers::FlatBufferBuilder builder_;
    std::unordered_map<DocumentNodeId, std::uint32_t> nodeIndices_;
    DefaultObjectCache defaults_;
    IndexTable<const ObjectType*> types_;
    IndexTable<std::string> strings_;
    AssetTables assets_;
    std::set<const Font*> reportedFonts_;
    std::vector<schema::Node> nodes_;
    std::vector<schema::Object> objects_;
    std::vector<schema::Value> values_;
    std::vector<schema::NestedValue> nestedValues_;
    std::vector<flatbuffers::Offset<schema::Options>> options_;
};

} // namespace

ExportResult exportPack(Document& document, const std::filesystem::path& destination,
                        const ExportOptions& /*options*/) {
    ExportResult result;
    reportNodesWithoutUi(document, result.report);
    reportScriptsAndEventCalls(document, result.report);
    reportNullFonts(document, result.report);
    reportExternalFiles(document, result.report);
    result.files.push_back({destination, Writer{document, result.report}.write()});
    if (result.files.back().bytes.size() > kMaxFileBytes) {
        throw FileError(destination, 0, Core::tr("the pack would be larger than the limit of 1 GiB"),
                        Core::tr("Split the screen, or scale its images down"));
    }
    return result;
}

} // namespace easel::pack
