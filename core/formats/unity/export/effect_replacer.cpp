#include "formats/unity/export/effect_replacer.h"

#include "base/translation.h"
#include "runtime/graphics/image.h"
#include "runtime/layout/flow_group.h"
#include "runtime/layout/layout_element.h"
#include "runtime/layout/layout_rebuilder.h"

namespace easel::unity {

SceneBinding& EffectReplacer::getBinding() {
    if (!binding_) {
        binding_.emplace(document_, screenSize_).scene().update();
    }
    return *binding_;
}

void EffectReplacer::replaceShape(DocumentNodeId sourceNode, DocumentNode& copy) {
    const std::shared_ptr<const Sprite> sprite =
        baker_.bakeNode(getBinding().scene(), getBinding().toScene(sourceNode));
    if (!sprite) {
        return;
    }
    DocumentComponent& graphic = *std::ranges::find_if(copy.components, [](const DocumentComponent& component) {
        return component.isA("Graphic");
    });
    auto image = std::make_unique<Image>();
    for (const Property* property : graphic.values->type().properties()) {
        if (image->type().hasProperty(*property) && MaskableGraphic::staticType().hasProperty(*property)) {
            property->write(*image, property->read(*graphic.values));
        }
    }
    const Property& spriteProperty = getMemberProperty<&Image::sprite>();
    spriteProperty.write(*image, assetExporter_.exportAsset(sourceNode, spriteProperty, ValueKind::Sprite, sprite));
    image->color = Vec4{1};
    // A sliced Image requests only the size of its borders from a layout group.
    image->imageType = ImageType::Sliced;
    graphic.values = std::unique_ptr<Component>{std::move(image)};
    std::erase_if(copy.components,
                  [](const DocumentComponent& component) { return EffectBaker::isBakeable(*component.values); });
    report_.addNote(document_, sourceNode, ExportNote::Kind::Baked,
                    Core::tr("The shape and its effects are exported as a sprite."));
}

void EffectReplacer::replaceFlowLayout(DocumentNodeId sourceNode, DocumentComponent& group) {
    Scene& scene = getBinding().scene();
    const NodeId node = getBinding().toScene(sourceNode);
    auto* sceneGroup = scene.findLive<FlowLayoutGroup>(node);
    if (sceneGroup == nullptr) {
        return;
    }
    for (const NodeId member : sceneGroup->members()) {
        RectTransform rect = document_.node(getBinding().toDocument(member)).rect;
        rect.anchorMin = rect.anchorMax = {0, 1};
        rect.setSizeAndPosition(scene.rect(node), scene.rect(member).size(), scene.localPosition(member));
        memberRects_[getBinding().toDocument(member)] = rect;
    }
    auto element = std::make_unique<LayoutElement>();
    element->minHeight = element->preferredHeight = scene.layout().getSizeRequest(node, AxisY).preferred;
    group.values = std::unique_ptr<Component>{std::move(element)};
    report_.addNote(document_, sourceNode, ExportNote::Kind::Baked,
                    Core::tr("The members of the flow layout are exported at fixed positions."));
}

void EffectReplacer::replaceEffects(DocumentNodeId sourceNode, DocumentNode& copy) {
    if (const auto rect = memberRects_.find(sourceNode); rect != memberRects_.end()) {
        copy.rect = rect->second;
    }
    if (std::ranges::any_of(copy.components, [](const DocumentComponent& component) {
            return EffectBaker::isBakeable(*component.values);
        })) {
        replaceShape(sourceNode, copy);
    }
    for (DocumentComponent& component : copy.components) {
        if (component.isA("FlowLayoutGroup")) {
            replaceFlowLayout(sourceNode, component);
        }
    }
}

} // namespace easel::unity
