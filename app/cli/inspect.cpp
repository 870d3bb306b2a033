
#include <format>

#include "formats/pack/pack_format.h"
#include "input_file.h"
#include "json_output.h"
#include "project/preview/reveal.h"
#include "runtime/canvas/canvas.h"
#include "runtime/graphics/graphic.h"

namespace easel::cli {
namespace {

Mesh buildGraphicMesh(Graphic& graphic) {
    Mesh mesh;
    graphic.buildMesh(mesh);
    return mesh;
}

Json createMeshJson(const Document& document, Graphic& graphic) {
    const Mesh mesh = buildGraphicMesh(graphic);
    Json::array_t vertices;
    vertices.reserve(mesh.size());
    for (const auto& [position, uv, color] : mesh) {
        const Vec2 sourceUv = pack::toSourceUv(document, graphic, uv);
        vertices.push_back(Json::array(
            {toShortestJsonNumber(position.x), toShortestJsonNumber(position.y), toShortestJsonNumber(sourceUv.x),
             toShortestJsonNumber(sourceUv.y), color.r, color.g, color.b, color.a}));
    }
    Json::array_t indices;
    for (std::size_t i = 0; i < mesh.size(); i += 4) {
        indices.append_range(std::array{i, i + 1, i + 2, i + 2, i + 3, i});
    }
    return {{"vertices", std::move(vertices)}, {"indices", std::move(indices)}};
}

Json createNodeJson(SceneBinding& binding, DocumentNodeId node, bool includeMesh) {
    constexpr std::size_t maxMemberCount = 7;
    Scene& scene = binding.scene();
    const NodeId sceneNode = binding.toScene(node);
    Json::object_t json;
    // An ordered object copies its values when it reallocates.
    json.reserve(maxMemberCount);
    json["id"] = toJsonId(binding.document(), node);
    json["path"] = binding.document().getNodePath(node);
    json["active"] = scene.isActive(sceneNode);
    if (scene.isActive(sceneNode)) {
        json["size"] = toJsonPair(scene.rect(sceneNode).size());
        json["corners"] = toJsonArray(scene.getScreenCorners(sceneNode), toJsonPair);
        if (Graphic* graphic = scene.graphic(sceneNode)) {
            json["culled"] = graphic->canvasRenderer().culled;
            if (includeMesh) {
                json["mesh"] = createMeshJson(binding.document(), *graphic);
            }
        }
    }
    return json;
}

std::string formatNodeText(SceneBinding& binding, DocumentNodeId node, bool includeMesh) {
    Scene& scene = binding.scene();
    const DocumentNode& documentNode = binding.document().node(node);
    const NodeId sceneNode = binding.toScene(node);
    std::string line = std::format("{:{}}{}  id:{}", "", 2 * (scene.tree().depth(sceneNode) - 1),
                                   escapeControlCharacters(documentNode.gameObject.name), documentNode.id());
    if (!scene.isActive(sceneNode)) {
        line += "  inactive";
    } else if (!documentNode.rect.isPlainTransform) {
        const Vec2 size = scene.rect(sceneNode).size();
        const Vec2 corner = scene.getScreenCorners(sceneNode)[0];
        line += std::format("  {:g} x {:g} at {:g}, {:g}", size.x, size.y, corner.x, corner.y);
    }
    if (Graphic* graphic = scene.graphic(sceneNode); graphic != nullptr && graphic->isLive()) {
        line += std::format("  {}{}", graphic->type().name(), graphic->canvasRenderer().culled ? " (culled)" : "");
        line += includeMesh ? std::format(", {} vertices", buildGraphicMesh(*graphic).size()) : "";
    }
    return line + "\n";
}

/// Returns the scale factor of the first active root canvas, or else that of the implicit canvas.
float findScaleFactor(const Scene& scene) {
    const Canvas* firstCanvas = nullptr;
    scene.tree().visitSubtree(NodeId::Top, [&](NodeId node) {
        firstCanvas = firstCanvas == nullptr && node != NodeId::Top && scene.isActive(node)
                          ? scene.find<Canvas>(node)
                          : firstCanvas;
    });
    return (firstCanvas != nullptr ? firstCanvas : scene.find<Canvas>(NodeId::Top))->view().scaleFactor;
}

std::string formatInspectJson(SceneBinding& binding, bool includeMesh,
                              std::span<const NodeApproximation> approximations) {
    const Document& document = binding.document();
    JsonArrayWriter writer{
        {{"screen", toJsonPair(binding.scene().screenSize())},
         {"scaleFactor", toShortestJsonNumber(findScaleFactor(binding.scene()))},
         {"approximations", toJsonApproximations(document, approximations)},
         {"pages", toJsonArray(findPages(binding),
                               [&](DocumentNodeId node) {
                                   return Json{{"id", toJsonId(document, node)}, {"path", document.getNodePath(node)}};
                               })},
         {"nodes", Json::array()}}};
    document.tree().visitSubtree(DocumentNodeId::Top, [&](DocumentNodeId node) {
        if (node != DocumentNodeId::Top && document.containsUi(node) && !document.node(node).rect.isPlainTransform) {
            writer.appendItem(createNodeJson(binding, node, includeMesh));
        }
    });
    return std::move(writer).finish();
}

std::string formatInspectText(SceneBinding& binding, bool includeMesh,
                              std::span<const NodeApproximation> approximations) {
    std::string text;
    binding.document().tree().visitSubtree(DocumentNodeId::Top, [&](DocumentNodeId node) {
        if (node != DocumentNodeId::Top && binding.document().containsUi(node)) {
            text += formatNodeText(binding, node, includeMesh);
        }
    });
    for (const auto& [node, approximation] : approximations) {
        text += escapeControlCharacters(
                    std::format("Approximated: {}: {}", binding.document().getNodePath(node), approximation.message)) +
                '\n';
    }
    return text;
}

} // namespace

std::string runInspect(const Arguments& arguments) {
    InputFile file{arguments};
    return (arguments.json ? formatInspectJson : formatInspectText)(
        file.getPreview(), arguments.includeMesh, listApproximations(file.getPreview(), !arguments.isAsSaved));
}

} // namespace easel::cli
