#include "analysis/approximations.h"

#include "base/translation.h"
#include "document/raw_field_map.h"
#include "runtime/canvas/camera.h"
#include "runtime/graphics/material_asset.h"
#include "runtime/text/text_mesh_pro.h"

namespace easel {
namespace {

void appendAssetApproximations(const Graphic& graphic, std::vector<Approximation>& approximations) {
    for (const Property* property : graphic.type().properties()) {
        // `emulateNode` reports the material of a Graphic, because a script may replace it.
        const bool isListed = isAsset(property->kind) && property != &getMemberProperty<&Graphic::material>();
        const AssetPtr asset = isListed ? std::get<AssetPtr>(property->read(graphic)) : nullptr;
        if (!asset || (asset->missing && property->kind == ValueKind::Material)) {
            continue;
        }
        if (asset->missing) {
            approximations.push_back(
                {asset->name, Core::tr("%1 cannot be loaded, so a substitute is drawn.", asset->name)});
        } else if (!asset->limitation.empty()) {
            approximations.push_back({asset->name, asset->limitation});
        }
    }
}

void appendTextApproximations(TextGraphic& text, std::vector<Approximation>& approximations) {
    for (const std::string& tag :
         text.content().contains('<') ? text.getStyledText().ignoredTags : std::vector<std::string>{}) {
        approximations.push_back(
            {'<' + tag + '>', Core::tr("The tag <%1> has no effect, or its asset is not in the project.", tag)});
    }
    using Mode = TextMeshProUGUI::OverflowMode;
    if (const auto* label = dynamic_cast<const TextMeshProUGUI*>(&text);
        label != nullptr && (label->overflowMode == Mode::Page || label->overflowMode == Mode::Linked)) {
        approximations.push_back(
            {"overflowMode", Core::tr("Only the part of the text that fits in its own rectangle is drawn.")});
    }
}

bool isUnsupportedRenderer(const std::string& name, bool drawsSprites) {
    static const std::set<std::string_view> names{
        "LineRenderer",        "MeshRenderer", "ParticleSystemRenderer",
        "SkinnedMeshRenderer", "SortingGroup", "SpriteMask",
        "SpriteShapeRenderer", "Terrain",      "TilemapRenderer",
        "TrailRenderer",       "UIDocument",   "VideoPlayer"};
    return names.contains(name) || (!drawsSprites && name == "SpriteRenderer");
}

void appendRendererApproximations(const Document& document, DocumentNodeId node, bool drawsSprites,
                                  std::set<std::string>& reportedNames, std::vector<NodeApproximation>& result) {
    for (const DocumentComponent& component : document.node(node).components) {
        if (component.unknownScriptName && isUnsupportedRenderer(*component.unknownScriptName, drawsSprites) &&
            reportedNames.insert(component.getName()).second) {
            result.push_back(
                {node, {component.getName(), Core::tr("No %1 of this file is drawn.", component.getName())}});
        } else if (const auto* camera =
                       component.unknownScriptName ? nullptr : dynamic_cast<const Camera*>(component.values.get());
                   camera != nullptr && camera->enabled && !camera->orthographic &&
                   RawFieldMap{component.identity}.getFloat("m_ClearFlags") == 1) {
            result.push_back({node, {"Skybox", Core::tr("The camera's skybox is not drawn.")}});
        }
    }
    for (const DocumentNodeId child : document.tree().children(node)) {
        if (document.node(child).gameObject.active) {
            appendRendererApproximations(document, child, drawsSprites, reportedNames, result);
        }
    }
}

} // namespace

std::vector<Approximation> listNodeApproximations(SceneBinding& binding, DocumentNodeId node) {
    const DocumentNode& documentNode = binding.document().node(node);
    const NodeId sceneNode = binding.toScene(node);
    if (documentNode.isPlaceholder) {
        return {{documentNode.prefabName,
                 Core::tr("The instance of %1 is empty, because that is a model or cannot be loaded.",
                          documentNode.prefabName)}};
    }
    if (sceneNode == NodeId::None) {
        return {};
    }
    std::vector<Approximation> approximations =
        needsEmulation(documentNode) ? emulateNode(documentNode).approximations : std::vector<Approximation>{};
    if (const Graphic* graphic = binding.scene().graphic(sceneNode); graphic != nullptr && graphic->enabled) {
        appendAssetApproximations(*graphic, approximations);
        if (auto* text = binding.scene().find<TextGraphic>(sceneNode)) {
            appendTextApproximations(*text, approximations);
        }
    }
    return approximations;
}

std::vector<NodeApproximation> listApproximations(SceneBinding& binding, bool drawsSprites) {
    const Document& document = binding.document();
    std::vector<NodeApproximation> result;
    document.tree().visitSubtree(DocumentNodeId::Top, [&](DocumentNodeId node) {
        for (Approximation& approximation : listNodeApproximations(binding, node)) {
            result.push_back({node, std::move(approximation)});
        }
    });
    std::set<std::string> reportedNames;
    appendRendererApproximations(document, DocumentNodeId::Top, drawsSprites, reportedNames, result);
    std::ranges::stable_sort(result, [&](const NodeApproximation& a, const NodeApproximation& b) {
        return a.node != b.node && document.tree().precedes(a.node, b.node);
    });
    return result;
}

} // namespace easel
