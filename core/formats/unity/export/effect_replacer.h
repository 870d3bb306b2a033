#pragma once

#include "document/scene_binding.h"
#include "formats/export/effect_baker.h"
#include "formats/unity/export/asset_exporter.h"

namespace easel::unity {

/// Replaces the effect components, which Unity does not have, by stock components that look the same at one screen
/// size.
class EffectReplacer {
public:
    EffectReplacer(Document& document, Vec2 screenSize, AssetExporter& assetExporter, ExportReport& report)
        : document_(document), screenSize_(screenSize), assetExporter_(assetExporter), report_(report) {}

    /// `copy` is the exported copy of `sourceNode`. Parents must be passed before their children.
    void replaceEffects(DocumentNodeId sourceNode, DocumentNode& copy);

private:
    /// Returns the laid-out scene, which is created on first use.
    SceneBinding& getBinding();
    void replaceShape(DocumentNodeId sourceNode, DocumentNode& copy);
    void replaceFlowLayout(DocumentNodeId sourceNode, DocumentComponent& group);

    Document& document_;
    Vec2 screenSize_;
    AssetExporter& assetExporter_;
    ExportReport& report_;
    std::optional<SceneBinding> binding_;
    EffectBaker baker_;
    std::map<DocumentNodeId, RectTransform> memberRects_;
};

} // namespace easel::unity
