#include "document/emulation.h"

#include "base/translation.h"
#include "document/raw_field_map.h"
#include "runtime/component_registry.h"
#include "runtime/graphics/image.h"
#include "runtime/graphics/material_asset.h"
#include "runtime/graphics/raw_image.h"

namespace easel {
namespace {

constexpr float kPlaceholderAlpha = 0.12F;

/// Multiplies the alpha of a Graphic whose real appearance is unknown or empty.
class PreviewOpacity final : public MeshModifier {
public:
    float alpha = 0;

    static const ObjectType& staticType() {
        static const ObjectType type =
            describe<PreviewOpacity, MeshModifier>("PreviewOpacity", {declare<&PreviewOpacity::alpha>("alpha")});
        return type;
    }
    const ObjectType& type() const override { return staticType(); }
    void modifyMesh(VertexHelper& mesh) const override {
        for (Vertex& vertex : mesh.vertices()) {
            vertex.color = vertex.color * Vec4{1, 1, 1, alpha};
        }
    }
};

/// Draws a Graphic with the default material.
class DefaultMaterial final : public MaterialModifier {
public:
    static const ObjectType& staticType() {
        static const ObjectType type = describe<DefaultMaterial, MaterialModifier>("DefaultMaterial", {});
        return type;
    }
    const ObjectType& type() const override { return staticType(); }
    Material modifiedMaterial(Material material) const override {
        material.asset = nullptr;
        return material;
    }
};

const Graphic* findAuthoredGraphic(const DocumentNode& node) {
    for (const DocumentComponent& component : node.components) {
        if (component.values && component.values->type().isA(Graphic::staticType())) {
            return static_cast<const Graphic*>(component.values.get());
        }
    }
    return nullptr;
}

/// Returns true if `graphic` is an Image or a RawImage that is a solid rectangle with the default shader.
bool isSolidRectangle(const Graphic* graphic) {
    const auto* image = dynamic_cast<const Image*>(graphic);
    const auto* rawImage = dynamic_cast<const RawImage*>(graphic);
    return (image != nullptr && !image->sprite) || (rawImage != nullptr && !rawImage->texture);
}

bool hasUnsupportedMaterial(const Graphic* graphic) {
    return graphic != nullptr && graphic->material && !graphic->material->limitation.empty();
}

} // namespace

Component& NodeEmulation::getOrAddComponent(std::size_t scriptIndex, const ObjectType& type) {
    if (!type.traits().isExclusive) {
        return *entries.emplace_back(scriptIndex, type.create()).component;
    }
    const auto entry =
        std::ranges::find(entries, &type, [](const Entry& candidate) { return &candidate.component->type(); });
    // Libraries implement the exclusive effects in shaders, so they apply to the mesh before any Shadow copies it.
    return *(entry != entries.end() ? entry : entries.insert(entries.begin(), {0, type.create()}))->component;
}

bool needsEmulation(const DocumentNode& node) {
    return std::ranges::any_of(node.components,
                               [](const DocumentComponent& component) { return component.behavior != nullptr; }) ||
           hasUnsupportedMaterial(findAuthoredGraphic(node));
}

NodeEmulation emulateNode(const DocumentNode& node) {
    NodeEmulation emulation;
    for (std::size_t index = 0; index < node.components.size(); ++index) {
        if (const DocumentComponent& script = node.components[index];
            script.behavior &&
            (script.values ? script.values->enabled : RawFieldMap{script.identity}.getFloat("m_Enabled", 1) != 0)) {
            script.behavior->emulate(node, index, emulation);
        }
    }
    const Graphic* graphic = findAuthoredGraphic(node);
    if (emulation.replacesMaterial && graphic != nullptr && graphic->material) {
        emulation.getOrAddComponent(node.components.size(), DefaultMaterial::staticType());
    } else if (graphic != nullptr && hasUnsupportedMaterial(graphic) && !emulation.drawsNothing) {
        emulation.approximations.push_back({graphic->material->shaderName, graphic->material->limitation});
        emulation.hasUnknownAppearance = true;
    }
    if (emulation.drawsNothing || (emulation.hasUnknownAppearance && isSolidRectangle(graphic))) {
        static_cast<PreviewOpacity&>(emulation.getOrAddComponent(node.components.size(), PreviewOpacity::staticType()))
            .alpha = emulation.drawsNothing ? 0 : kPlaceholderAlpha;
    }
    return emulation;
}

std::vector<ComponentValues> expandComponents(const DocumentNode& node) {
    NodeEmulation emulation = needsEmulation(node) ? emulateNode(node) : NodeEmulation{};
    std::vector<ComponentValues> components;
    for (std::size_t index = 0; index < node.components.size(); ++index) {
        for (NodeEmulation::Entry& entry : emulation.entries) {
            if (entry.scriptIndex == index) {
                components.emplace_back(std::move(entry.component));
            }
        }
        if (node.components[index].values) {
            Component& copy = *components.emplace_back(node.components[index].values);
            if (auto* graphic = dynamic_cast<Graphic*>(&copy);
                graphic != nullptr &&
                (emulation.drawsNothing || (emulation.hasUnknownAppearance && isSolidRectangle(graphic)))) {
                graphic->color.a *= emulation.drawsNothing ? 0 : kPlaceholderAlpha;
            }
        }
    }
    return components;
}

} // namespace easel
