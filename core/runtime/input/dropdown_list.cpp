// Creates and lays out a Dropdown's open list.
#include "runtime/canvas/canvas.h"
#include "runtime/canvas/canvas_contexts.h"
#include "runtime/graphics/image.h"
#include "runtime/graphics/raycast_receiver.h"
#include "runtime/input/dropdown.h"
#include "runtime/input/graphic_raycaster.h"
#include "runtime/input/toggle.h"
#include "runtime/layout/layout_element.h"
#include "runtime/scene/scene.h"
#include "runtime/scene/transforms.h"
#include "runtime/text/text_graphic.h"

namespace easel {
namespace {

constexpr int kListSortingOrder = 30000;

using R = RectTransform;

/// Returns the node under `copyRoot` that corresponds to `node` under `originalRoot`, or `NodeId::None` if `node` is
/// not in that subtree.
NodeId findCorrespondingNode(const Hierarchy& tree, NodeId node, NodeId originalRoot, NodeId copyRoot) {
    if (node == NodeId::None || !tree.contains(originalRoot, node)) {
        return NodeId::None;
    }
    return node == originalRoot
               ? copyRoot
               : tree.children(
                     findCorrespondingNode(tree, tree.parent(node), originalRoot, copyRoot))[tree.siblingIndex(node)];
}

void addSortingCanvas(Scene& scene, NodeId node, NodeId owner, int sortingOrder) {
    const int sortingLayerId = scene.find<Canvas>(scene.contexts()[owner].sortingCanvas)->sortingLayerID;
    Canvas& canvas = scene.find<Canvas>(node) != nullptr ? *scene.find<Canvas>(node) : scene.add<Canvas>(node);
    canvas.set<&Canvas::overrideSorting>(true);
    canvas.set<&Canvas::sortingLayerID>(sortingLayerId);
    canvas.set<&Canvas::sortingOrder>(sortingOrder);
    if (scene.find<GraphicRaycaster>(node) == nullptr) {
        scene.add<GraphicRaycaster>(node);
    }
}

void setPropertyY(Scene& scene, NodeId node, const Property& property, float y) {
    const PropertyHandle handle{node, nullptr, &property};
    scene.set(handle, Vec2{std::get<Vec2>(scene.getAuthoredValue(handle)).x, y});
}

} // namespace

NodeId Dropdown::findTemplateItem() const {
    const Hierarchy& tree = scene().tree();
    NodeId item = itemText != NodeId::None ? itemText : itemImage;
    if (listTemplate == NodeId::None || item == NodeId::None || !tree.contains(listTemplate, item) ||
        tree.contains(listTemplate, node())) {
        return NodeId::None;
    }
    while (item != listTemplate && scene().find<Toggle>(item) == nullptr) {
        item = tree.parent(item);
    }
    return item != listTemplate ? item : NodeId::None;
}

void Dropdown::createList(NodeId templateItem) {
    Scene& ownerScene = scene();

    // The blocker covers the root canvas, so a click outside the list hits it and closes the list.
    R stretchedRect;
    stretchedRect.anchorMin = stretchedRect.sizeDelta = Vec2{0};
    stretchedRect.anchorMax = Vec2{1};
    blocker_ =
        ownerScene.createNode(ownerScene.contexts()[node()].root, {.name = "Blocker", .active = false}, stretchedRect);
    ownerScene.add<RaycastReceiver>(blocker_);
    ownerScene.add<LayoutElement>(blocker_).set<&LayoutElement::ignoreLayout>(true);
    auto& button = ownerScene.add<Button>(blocker_);
    button.set<&Selectable::navigation>(Navigation::None);
    button.onClick.connect([this] { hide(); });

    list_ = ownerScene.duplicate(listTemplate, ownerScene.tree().parent(listTemplate));
    ownerScene.set<&Node::name>(list_, "Dropdown List");
    ownerScene.set<&Node::active>(findCorrespondingNode(ownerScene.tree(), templateItem, listTemplate, list_), false);
    addSortingCanvas(ownerScene, blocker_, node(), kListSortingOrder - 1);
    addSortingCanvas(ownerScene, list_, node(), kListSortingOrder);
}

void Dropdown::populateItems(NodeId templateItem) {
    Scene& ownerScene = scene();
    const NodeId content =
        findCorrespondingNode(ownerScene.tree(), ownerScene.tree().parent(templateItem), listTemplate, list_);
    while (items_.size() < options.size()) {
        const int index = static_cast<int>(items_.size());
        items_.push_back(ownerScene.duplicate(templateItem, content));
        ownerScene.find<Toggle>(items_.back())->onValueChanged.connect([this, index](bool /*on*/) {
            setValue(index);
            hide();
        });
    }
    visibleItemCount_ = options.size();
    for (std::size_t index = 0; index < items_.size(); ++index) {
        const NodeId itemNode = items_[index];
        ownerScene.set<&Node::active>(itemNode, index < visibleItemCount_);
        if (index >= visibleItemCount_) {
            continue;
        }
        auto& toggle = *ownerScene.find<Toggle>(itemNode);
        toggle.set<&Toggle::isOn>(static_cast<int>(index) == getSelectedIndex());
        toggle.set<&Toggle::group>(NodeId::None);
        toggle.set<&Selectable::navigation>(Navigation::Explicit);
        toggle.set<&Selectable::selectOnUp>(index > 0 ? items_[index - 1] : NodeId::None);
        toggle.set<&Selectable::selectOnDown>(index + 1 < visibleItemCount_ ? items_[index + 1] : NodeId::None);
        if (auto* label = ownerScene.find<TextGraphic>(
                findCorrespondingNode(ownerScene.tree(), itemText, templateItem, itemNode))) {
            label->set(label->getTextProperty(), options[index].text);
        }
        if (auto* image =
                ownerScene.find<Image>(findCorrespondingNode(ownerScene.tree(), itemImage, templateItem, itemNode))) {
            image->set(getMemberProperty<&Image::sprite>(), options[index].sprite);
            image->set<&Component::enabled>(options[index].sprite != nullptr);
        }
    }
}

void Dropdown::layOutList(NodeId templateItem) {
    Scene& ownerScene = scene();
    const NodeId templateContent = ownerScene.tree().parent(templateItem);
    const float itemHeight = ownerScene.rect(templateItem).size().y;
    const float bottomMargin = ownerScene.localPosition(templateItem).y + ownerScene.rect(templateItem).low.y -
                               ownerScene.rect(templateContent).low.y;
    const float margins = ownerScene.rect(templateContent).size().y - itemHeight;
    const float contentHeight = itemHeight * static_cast<float>(visibleItemCount_) + margins;
    for (std::size_t index = 0; index < visibleItemCount_; ++index) {
        const float rowOffset =
            static_cast<float>(visibleItemCount_ - 1 - index) + ownerScene.rectTransform(templateItem).pivot.y;
        setPropertyY(ownerScene, items_[index], getMemberProperty<&R::anchorMin>(), 0);
        setPropertyY(ownerScene, items_[index], getMemberProperty<&R::anchorMax>(), 0);
        setPropertyY(ownerScene, items_[index], getMemberProperty<&R::sizeDelta>(), itemHeight);
        setPropertyY(ownerScene, items_[index], getMemberProperty<&R::anchoredPosition>(),
                     bottomMargin + itemHeight * rowOffset);
    }
    setPropertyY(ownerScene, findCorrespondingNode(ownerScene.tree(), templateContent, listTemplate, list_),
                 getMemberProperty<&R::sizeDelta>(), contentHeight);

    // The list shrinks to the height of its items, and opens upward if it would extend below the canvas.
    R rect = ownerScene.rectTransform(listTemplate);
    const float excessHeight = std::max(0.0F, ownerScene.rect(listTemplate).size().y - contentHeight);
    Box listRect = ownerScene.rect(listTemplate);
    listRect.low.y += excessHeight * rect.pivot.y;
    const Box canvasRect = ownerScene.rect(ownerScene.contexts()[node()].root);
    const bool opensUpward =
        ownerScene.transforms().localToRoot(listTemplate).mapBounds(listRect).low.y < canvasRect.low.y;
    setPropertyY(ownerScene, list_, getMemberProperty<&R::sizeDelta>(), rect.sizeDelta.y - excessHeight);
    setPropertyY(ownerScene, list_, getMemberProperty<&R::anchorMin>(),
                 opensUpward ? 1 - rect.anchorMax.y : rect.anchorMin.y);
    setPropertyY(ownerScene, list_, getMemberProperty<&R::anchorMax>(),
                 opensUpward ? 1 - rect.anchorMin.y : rect.anchorMax.y);
    setPropertyY(ownerScene, list_, getMemberProperty<&R::pivot>(), opensUpward ? 1 - rect.pivot.y : rect.pivot.y);
    setPropertyY(ownerScene, list_, getMemberProperty<&R::anchoredPosition>(),
                 opensUpward ? -rect.anchoredPosition.y : rect.anchoredPosition.y);
}

void Dropdown::forgetNodes(const std::function<bool(NodeId)>& isDestroyed) {
    Clickable::forgetNodes(isDestroyed);
    if (!isDestroyed(node()) && !isDestroyed(list_) && !isDestroyed(blocker_) &&
        std::ranges::none_of(items_, isDestroyed)) {
        return;
    }
    for (const NodeId generatedNode : {std::exchange(list_, NodeId::None), std::exchange(blocker_, NodeId::None)}) {
        if (generatedNode != NodeId::None && !isDestroyed(generatedNode)) {
            scene().destroyNode(generatedNode);
        }
    }
    items_.clear();
    expanded_ = false;
}

void Dropdown::setListVisible(bool visible) {
    expanded_ = visible;
    scene().set<&Node::active>(list_, visible);
    scene().set<&Node::active>(blocker_, visible);
}

} // namespace easel
