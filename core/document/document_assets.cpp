// Keeps the assets in a `Document` current when image files or import settings change.

#include <ranges>

#include "document/assets/asset_values.h"
#include "document/document.h"

namespace easel {

void Document::refreshValueAssets(ValueKind kind, Value& value) const {
    visitAssets(kind, value, [this](ValueKind assetKind, AssetPtr& asset) {
        asset = storage->assets().getCurrentVersion(assetKind, asset);
    });
}

std::vector<const Property*> Document::refreshComponentAssets(DocumentComponent& component) const {
    std::vector<const Property*> changedProperties;
    if (!component.values) {
        return changedProperties;
    }
    for (const Property* property : component.values->type().properties()) {
        if (canContainAssets(property->kind)) {
            const Value previousValue = property->read(*component.values);
            Value value = previousValue;
            refreshValueAssets(property->kind, value);
            if (value != previousValue) {
                property->write(*component.values, value);
                changedProperties.push_back(property);
            }
        }
    }
    return changedProperties;
}

void Document::refreshAllAssets() {
    // The baseline is refreshed too, so that a writer finds no difference.
    for (auto& [node, originalNode] : baseline_.nodes) {
        for (DocumentComponent& component : originalNode.components) {
            if (!refreshComponentAssets(component).empty()) {
                nodeRevisions_[node] = ++revision_;
            }
        }
    }
    for (std::size_t index = 1; index < nodes_.size(); ++index) {
        const DocumentNodeId node = makeDocumentNodeId(index);
        for (const auto [slot, component] : std::views::enumerate(nodes_[node].components)) {
            for (const Property* property : refreshComponentAssets(component)) {
                nodeRevisions_[node] = ++revision_;
                notifyListeners(&DocumentListener::onValueChanged, {node, static_cast<Slot>(slot), property});
            }
        }
    }
}

bool Document::reloadImages(const std::set<std::filesystem::path>& paths) {
    // A warning about a file can be withdrawn only by parsing the document again.
    const std::vector<std::string> messages = warnings->getMessages();
    const auto reloadImage = [&](const std::filesystem::path& file) {
        const std::string name = (file.extension() == ".meta" ? file.stem() : file.filename()).string();
        return std::ranges::none_of(messages, [&](const std::string& message) { return message.contains(name); }) &&
               storage->assets().reloadImage(file);
    };
    const auto firstFailure = std::ranges::find_if_not(paths, reloadImage);
    if (firstFailure != paths.begin()) {
        refreshAllAssets();
    }
    return firstFailure == paths.end();
}

void Document::setSpriteBorder(const std::string& spriteName, Vec4 border) {
    storage->assets().setSpriteBorder(spriteName, border);
    refreshAllAssets();
}

} // namespace easel
