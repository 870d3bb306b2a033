#include "project/preview/preview_options.h"

#include "base/translation.h"
#include "document/raw_field_map.h"
#include "project/preview/preview_settings.h"
#include "project/preview/reveal.h"
#include "runtime/canvas/camera.h"

namespace easel {
namespace {

NodeId findMainCamera(const SceneBinding& binding) {
    NodeId mainCamera = NodeId::None;
    binding.scene().tree().visitSubtree(NodeId::Top, [&](NodeId node) {
        // Of several main cameras, the one with the greatest depth draws over the others.
        const Camera* camera = binding.scene().findLive<Camera>(node);
        if (camera != nullptr && binding.toDocument(node) != DocumentNodeId::None &&
            (mainCamera == NodeId::None || camera->depth > binding.scene().findLive<Camera>(mainCamera)->depth)) {
            const RawFieldMap fields{binding.document().node(binding.toDocument(node)).gameObjectIdentity};
            mainCamera = fields.find("m_TagString") != nullptr && fields.find("m_TagString")->text == "MainCamera"
                             ? node
                             : mainCamera;
        }
    });
    return mainCamera;
}

void applyHost(Scene& scene, const HostCanvas* host) {
    auto* scaler = scene.find<CanvasScaler>(NodeId::Top);
    if (scaler == nullptr && host == nullptr) {
        return;
    }
    scaler = scaler != nullptr ? scaler : &scene.add<CanvasScaler>(NodeId::Top);
    const CanvasScaler values = host != nullptr ? host->scaler : CanvasScaler{};
    for (const Property* property : scaler->type().properties()) {
        scaler->set(*property, property->read(values));
    }
}

} // namespace

std::optional<HostCanvas>
selectHostCanvas(const Document& document, std::span<const HostCanvas> hosts, const std::string& hostName) {
    std::string name = hostName;
    try {
        name = name.empty() && !hosts.empty() ? PreviewSettings{document}.readHostName() : name;
    } catch (const FileError& error) {
        document.warnings->add(Core::tr("%1 Its settings are not used.", error.what()));
    }
    if (const auto match = std::ranges::find_if(
            hosts, [&](const HostCanvas& host) { return std::ranges::contains(host.fileNames, name); });
        match != hosts.end()) {
        return HostCanvas{match->scaler, {name}};
    }
    const std::string message = Core::tr("'%1' has no screen-space canvas with a scaler that can host this file", name);
    if (!hostName.empty()) {
        throw EditError(message);
    }
    if (!name.empty()) {
        document.warnings->add(message + '.');
    }
    return hosts.empty() ? std::nullopt : std::optional{hosts.front()};
}

std::vector<std::string> applyPreviewOptions(SceneBinding& binding, const PreviewOptions& options) {
    Scene& scene = binding.scene();
    binding.clearOverrides();
    applyHost(scene, options.host && !options.isAsSaved ? &*options.host : nullptr);
    if (options.state) {
        applyPreviewState(binding, *options.state);
    }
    SceneSettings settings = scene.settings();
    settings.mainCamera =
        options.isAsSaved || options.showsWorldCanvasesFaceOn ? NodeId::None : findMainCamera(binding);
    settings.fitWorldCanvasesToScreen = settings.mainCamera == NodeId::None;
    if (settings != scene.settings()) {
        scene.setSettings(std::move(settings));
    }
    std::vector<std::string> notes;
    for (const ObjectId id : options.isAsSaved ? std::span<const ObjectId>{} : options.revealedNodes) {
        if (const ObjectRef object = binding.document().findObject(id);
            object && binding.toScene(object.node) != NodeId::None) {
            notes.append_range(revealNode(binding, object.node, options.movesRevealedNodes));
        }
    }
    return notes;
}

} // namespace easel
