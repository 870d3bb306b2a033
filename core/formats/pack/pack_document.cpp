#include "base/file_io.h"
#include "base/translation.h"
#include "document/document_builder.h"
#include "formats/pack/pack_format.h"
#include "pack/format.h"
#include "pack/pack.h"
#include "runtime/graphics/image.h"

namespace easel::pack {
namespace {

namespace fs = std::filesystem;

std::string getReadOnlyMessage() {
    return Core::tr("a pack is read-only. Edit the document that it was exported from");
}

/// Translates an error from the pack loader, which reports in English because a game has no translator. The details in
/// parentheses remain in English.
std::string translatePackError(const Error& error) {
    switch (error.code) {
    case Error::Code::NotAPack: return Core::tr("this is not an Easel pack");
    case Error::Code::Corrupt: return Core::tr("the pack is corrupt or truncated (%1)", error.location);
    case Error::Code::Unreadable:
    case Error::Code::NewerVersion: break;
    }
    return error.what();
}

[[noreturn]] void throwReadOnlyError() { throw EditError(getReadOnlyMessage()); }

class PackStorage final : public DocumentStorage, private AssetProvider, private FormatRules, private IdAllocator {
public:
    PackStorage(fs::path path, std::string bytes)
        : pack(std::make_shared<Pack>(std::move(bytes))), path_(std::move(path)) {}

    std::shared_ptr<DocumentStorage> clone() const override { return std::make_shared<PackStorage>(*this); }
    TextRope serializeToRope(const Document& /*document*/, const fs::path& /*destination*/) const override {
        throwReadOnlyError();
    }
    AssetProvider& assets() override { return *this; }
    const FormatRules& rules() const override { return *this; }
    const IdAllocator& ids() const override { return *this; }

    std::shared_ptr<const Pack> pack;

private:
    ValidationResult validateCapability(Capability /*capability*/) const override {
        return std::unexpected{getReadOnlyMessage()};
    }
    /// Returns the pack's own path: its assets are embedded, so no asset name may resolve to a file on disk.
    fs::path getAssetDirectory() const override { return path_; }
    AssetPtr findAsset(ValueKind /*kind*/, std::string_view /*name*/) override { throwReadOnlyError(); }
    void setSpriteBorder(const std::string& /*spriteName*/, Vec4 /*border*/) override { throwReadOnlyError(); }
    ObjectId generateId(std::string_view /*kind*/, ObjectId /*owner*/, unsigned /*attempt*/,
                        std::uint64_t /*randomBits*/) const override {
        throwReadOnlyError();
    }

    fs::path path_;
};

std::unique_ptr<Document> buildDocument(const std::shared_ptr<PackStorage>& format) {
    DocumentBuilder builder{format};
    std::vector<ObjectId> ids{0};
    std::vector<std::tuple<Object*, const Property*, DocumentNodeId>> references;
    format->pack->forEachNode(Hierarchy{}, NodeId::Top, [&](PackedNode& packedNode) {
        if (packedNode.id == 0) {
            throwCorruptionError("a node has no id");
        }
        DocumentNode node{.transformIdentity = {ids.emplace_back(packedNode.id)},
                          .gameObject = std::move(packedNode.gameObject),
                          .rect = packedNode.rect};
        for (std::unique_ptr<Component>& component : packedNode.components) {
            node.components.push_back({.values = std::move(component)});
        }
        node.visitReferences([&](Slot slot, const Property& property, DocumentNodeId target) {
            references.emplace_back(node.getValues(slot), &property, target);
        });
        builder.addNode(std::move(node));
        builder.attachNode(packedNode.id, ids[toNodeIndex(packedNode.parent)]);
    });
    for (const auto& [component, property, target] : references) {
        builder.addReference(*component, *property, ids[toNodeIndex(target)]);
    }
    return builder.finish();
}

} // namespace

std::unique_ptr<Document> readDocument(const fs::path& path, std::string bytes) {
    if (isLfsPointer(bytes)) {
        rejectLfsPointerOrConflict(path, bytes);
    }
    try {
        const auto format = std::make_shared<PackStorage>(path, std::move(bytes));
        std::unique_ptr<Document> document = buildDocument(format);
        document->path = resolveRealPath(path);
        document->settings = format->pack->mergeProjectSettings({});
        for (const std::string& name : format->pack->skipped()) {
            document->warnings->add(
                Core::tr("This version of Easel does not support the pack's %1, and skips it.", name));
        }
        return document;
    } catch (const std::runtime_error& error) {
        const auto* packError = dynamic_cast<const Error*>(&error);
        throw FileError(path, 0, packError != nullptr ? translatePackError(*packError) : error.what(),
                        Core::tr("Export the pack again with this version of Easel"));
    }
}

Vec2 toSourceUv(const Document& document, const Component& graphic, Vec2 uv) {
    const auto* format = dynamic_cast<const PackStorage*>(document.storage.get());
    const auto* image = format != nullptr ? dynamic_cast<const Image*>(&graphic) : nullptr;
    return image != nullptr && image->sprite ? format->pack->toSourceUv(*image->sprite, uv) : uv;
}

} // namespace easel::pack
