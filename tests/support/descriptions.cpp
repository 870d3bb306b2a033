
#include <format>

#include "runtime/canvas/draw_list.h"
#include "runtime/canvas/graphic_registry.h"
#include "runtime/graphics/graphic.h"
#include "runtime/graphics/texture.h"
#include "runtime/input/graphic_raycaster.h"
#include "support/random_edits.h"

namespace easel::test {
namespace {

ObjectId getObjectId(const SceneBinding& binding, NodeId sceneNode) {
    return sceneNode == NodeId::None ? -1 : binding.document().node(binding.toDocument(sceneNode)).id();
}

std::string formatPoint(Vec2 point) { return std::format("({} {})", point.x + 0.0F, point.y + 0.0F); }

/// Excludes the texture coordinates of glyphs from the hash, because they depend on the order of insertion into the
/// atlas.
template <class Vertices>
std::size_t hashVertices(const Vertices& vertices, const Texture* texture) {
    std::string serializedVertices;
    for (const auto& [position, uv, color] : vertices) {
        const bool isGlyph = texture != nullptr && texture->format == Texture::Format::Alpha;
        serializedVertices += std::format("{}{} {} {} {} {}", formatPoint(position), isGlyph ? "" : formatPoint(uv),
                                          color.r, color.g, color.b, color.a);
    }
    return std::hash<std::string>{}(serializedVertices);
}

std::string describeNode(const SceneBinding& binding, NodeId node) {
    const Scene& scene = binding.scene();
    const std::array<Vec2, 4> corners = scene.getScreenCorners(node);
    std::string line = std::format(
        "node {} in {} active {} size {} corners {}{}{}", getObjectId(binding, node),
        getObjectId(binding, scene.tree().parent(node)), scene.isActive(node), formatPoint(scene.rect(node).size()),
        formatPoint(corners[0]), formatPoint(corners[1]), formatPoint(corners[2]));
    line += std::format(" registers {}", scene.graphicRegistry().getCanvasGraphics(node).size());
    if (const Graphic* graphic = scene.graphic(node)) {
        const CanvasRenderer& renderer = graphic->canvasRenderer();
        line += std::format(" canvas {} culled {} mesh {}", getObjectId(binding, graphic->canvas()), renderer.culled,
                            renderer.culled ? 0 : hashVertices(renderer.mesh.copyVertices(), renderer.texture.get()));
    }
    return line + "\n";
}

using ObjectNameFunction = std::function<std::string(ObjectRef)>;

std::string describeValue(const ObjectNameFunction& getObjectName, const Property& property, const Value& value) {
    if (const auto* stringValue = std::get_if<std::string>(&value)) {
        return *stringValue;
    }
    if (const auto* options = std::get_if<OptionList>(&value)) {
        std::string optionsText;
        for (const Option& option : *options) {
            optionsText += option.text + (option.sprite ? "=" + option.sprite->name : "") + ";";
        }
        return optionsText;
    }
    if (const auto* asset = std::get_if<AssetPtr>(&value)) {
        return *asset ? (*asset)->name : "none";
    }
    if (std::holds_alternative<NodeId>(value)) {
        const DocumentNodeId node = getReferencedNode(value);
        return getObjectName({node, kTransformSlot});
    }
    std::string partsText;
    for (int partIndex = 0; partIndex < std::max(1, static_cast<int>(getPartNames(property.kind).size()));
         ++partIndex) {
        partsText += std::format("{} ", getValuePart(value, partIndex) + 0.0);
    }
    return partsText;
}

std::string describeValues(const Document& document, DocumentNodeId id, const ObjectNameFunction& getObjectName) {
    const DocumentNode& node = document.node(id);
    std::string description =
        std::format("{} has {} children\n", getObjectName({id}), document.tree().children(id).size());
    for (Slot slot = kGameObjectSlot; slot < node.getEndSlot(); ++slot) {
        const std::string ownerLabel =
            getObjectName({id}) + (slot >= 0 ? std::format(" {} {}", slot, node.getComponent(slot).getName()) : "");
        description += ownerLabel + "\n";
        for (const Property* property : node.getProperties(slot)) {
            description += std::format("{}.{} {}\n", ownerLabel, property->name,
                                       describeValue(getObjectName, *property, property->read(*node.getValues(slot))));
        }
        // Raw values are listed only for unknown scripts, because a newly created component has no raw fields until it
        // is saved.
        const bool isScript = slot >= 0 && node.getComponent(slot).unknownScriptName &&
                              node.getComponent(slot).unknownScriptName != "CanvasRenderer";
        for (const RawField& field : slot >= 0 ? node.getComponent(slot).getRawFields() : std::vector<RawField>{}) {
            const ObjectRef target = field.isLocalReference() ? document.findObject(field.target) : ObjectRef{};
            if (target || (isScript && !field.isLocalReference() && field.text != "None")) {
                description +=
                    std::format("{} raw {} {}\n", ownerLabel, field.path, target ? getObjectName(target) : field.text);
            }
        }
    }
    return description;
}

} // namespace

std::string describeScene(SceneBinding& binding) {
    Scene& scene = binding.scene();
    scene.update();
    std::string description;
    scene.tree().visitSubtree(NodeId::Top, [&](NodeId node) {
        description += scene.rectTransform(node).isPlainTransform ? "" : describeNode(binding, node);
    });
    for (const DrawCall& call : scene.drawList().calls) {
        const auto vertices = std::span{call.geometry->vertices}.subspan(
            std::size_t{call.firstQuad} * 4, std::size_t{call.quadCount} * 4);
        description += std::format(
            "draw {} quads {} of '{}' stencil {} {} {} at {} clip {}{}\n", call.quadCount,
            hashVertices(vertices, call.texture), call.texture != nullptr ? call.texture->name : "",
            static_cast<int>(call.material.stencil), call.material.stencilDepth, call.material.writesColor,
            formatPoint((call.rootToScreen * call.toRoot).mapPoint({1, 1})), formatPoint(call.clip.low),
            formatPoint(call.clip.high));
    }
    std::vector<RaycastResult> hits;
    for (int pointIndex = 0; pointIndex < 2 * 8 * 8; ++pointIndex) {
        const Vec2 screenPoint = (Vec2{pointIndex % 8, pointIndex / 8 % 8} + 0.47F) / 8.0F * scene.screenSize();
        raycastAll(scene, screenPoint, hits, pointIndex < 8 * 8 ? RaycastMode::Game : RaycastMode::Editing);
        description += "hits " + formatPoint(screenPoint);
        for (const RaycastResult& hit : hits) {
            description += std::format(" {}", getObjectId(binding, hit.node));
        }
        description += "\n";
    }
    return description;
}

std::string describeDocument(const Document& document) {
    const ObjectNameFunction getObjectName = [&](ObjectRef object) {
        return object ? std::to_string(document.getIdentity(object).id) : "none";
    };
    std::string description;
    document.tree().visitSubtree(DocumentNodeId::Top, [&](DocumentNodeId id) {
        const DocumentNode& node = document.node(id);
        description += describeValues(document, id, getObjectName);
        description += std::format("{} root {} of '{}'\n", node.id(), node.isInstanceRoot, node.prefabName);
        for (Slot slot = kGameObjectSlot; slot < node.getEndSlot(); ++slot) {
            const SerializedIdentity& identity = node.getIdentity(slot);
            description += std::format(
                "{} is {} in {}\n", identity.id, node.isPlaceholder ? 0 : identity.sourceId, identity.instanceId);
        }
    });
    return description;
}

std::string describeSubtree(const Document& document, DocumentNodeId root) {
    std::map<DocumentNodeId, std::size_t> nodeIndices;
    document.tree().visitSubtree(root, [&](DocumentNodeId node) { nodeIndices.emplace(node, nodeIndices.size()); });
    const ObjectNameFunction getObjectName = [&](ObjectRef object) {
        if (!object) {
            return std::string{"none"};
        }
        return nodeIndices.contains(object.node) ? std::format("#{}/{}", nodeIndices[object.node], object.slot)
                                                 : "outside";
    };
    std::string description;
    document.tree().visitSubtree(root, [&](DocumentNodeId node) {
        description += describeValues(document, node, getObjectName);
    });
    return description;
}

} // namespace easel::test
