#include "actions/creation.h"

#include <QCoreApplication>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "assets/asset_library.h"
#include "document/edit/asset_edits.h"
#include "document/edit/placement.h"
#include "document/prefab/instances.h"
#include "runtime/canvas/canvas.h"
#include "runtime/canvas/canvas_contexts.h"
#include "runtime/graphics/image.h"
#include "runtime/input/scroll_rect.h"
#include "runtime/input/selectable.h"
#include "runtime/layout/fitters.h"
#include "runtime/layout/layout_element.h"
#include "runtime/layout/layout_rebuilder.h"
#include "runtime/text/text.h"
#include "viewport/inline_text_editor.h"

namespace easel::editor {
namespace {

struct CreationTranslations {
    Q_DECLARE_TR_FUNCTIONS(Create)
};

/// Returns the scale of the root canvas of `parent` relative to 1920 x 1080, rounded to a multiple of 0.25 so that
/// widget sizes stay round.
float computeWidgetScale(const DocumentTab& tab, DocumentNodeId parent) {
    const Scene& scene = tab.getPreview().scene();
    const NodeId root = scene.contexts()[tab.getPreview().toScene(parent)].root;
    const Vec2 size = root != NodeId::Top ? scene.rect(root).size() : Vec2{1080};
    return std::clamp(std::round(4 * std::min(size.x, size.y) / 1080) / 4, 0.25F, 4.0F);
}

std::string generateUniqueName(const DocumentTab& tab, DocumentNodeId parent, const std::string& baseName) {
    std::set<std::string_view> siblingNames;
    for (const DocumentNodeId child : tab.tree().children(parent)) {
        siblingNames.insert(tab.document().node(child).gameObject.name);
    }
    std::string name = baseName;
    for (int suffix = 1; siblingNames.contains(name); ++suffix) {
        name = baseName + " (" + std::to_string(suffix) + ")";
    }
    return name;
}

void moveToScreenPoint(DocumentTab& tab, DocumentNodeId node, Vec2 point, DocumentTab::GestureId gestureId) {
    const SceneBinding& preview = tab.getPreview();
    const Scene& scene = preview.scene();
    const NodeId sceneNode = preview.toScene(node);
    const ScreenMap parentToScreen = scene.localToScreen(scene.tree().parent(sceneNode));
    const std::optional<Vec2> currentCenter =
        parentToScreen.unprojectPoint(scene.localToScreen(sceneNode).mapPoint(scene.rect(sceneNode).center()));
    if (const std::optional<Vec2> targetCenter = parentToScreen.unprojectPoint(point); currentCenter && targetCenter) {
        const Vec2 offset{std::round(targetCenter->x - currentCenter->x),
                          std::round(targetCenter->y - currentCenter->y)};
        tab.applyEdit({}, moveNode(preview, node, tab.document().node(node).rect, offset), gestureId);
    }
}

template <class T>
T* findComponent(DocumentNode& node) {
    const auto it = std::ranges::find_if(node.components, [](const DocumentComponent& component) {
        return component.isA(T::staticType().name());
    });
    return it != node.components.end() ? static_cast<T*>(it->values.get()) : nullptr;
}

/// Clamps the size of the new `node` to that of `parent`, and darkens its text if the parent has a light background.
void adaptToParent(const DocumentTab& tab, DocumentNodeId parent, DocumentNode& node) {
    const Scene& scene = tab.getPreview().scene();
    const NodeId sceneNode = tab.getPreview().toScene(parent);
    const Vec2 availableSize = glm::floor(scene.rect(sceneNode).size());
    const auto* group = scene.findLive<LayoutGroup>(sceneNode);
    for (const Axis axis : kAxes) {
        // No clamping is needed if a layout group controls the node's size or the parent fits its content.
        if (availableSize[axis] > 0 &&
            (group == nullptr || (!group->setsSize(axis) && !scene.layout().isSelfSized(sceneNode, axis)))) {
            node.rect.sizeDelta[axis] = std::min(node.rect.sizeDelta[axis], availableSize[axis]);
        }
    }
    const auto* background = scene.findLive<Image>(sceneNode);
    auto* text = findComponent<Text>(node);
    if (text != nullptr && background != nullptr && (!background->sprite || isBuiltin(*background->sprite)) &&
        background->color.a * glm::dot(Vec3{background->color}, Vec3{0.3F, 0.6F, 0.1F}) > 0.7F) {
        text->color = {0.12F, 0.14F, 0.21F, 1};
    }
}

/// Inserts `widget` at `insertionPoint`. `configureNode` may modify the node before it is inserted.
void insertWidget(DocumentTab& tab, InsertionPoint insertionPoint, Widget widget, const QString& description,
                  const std::function<void(DocumentNode&)>& configureNode) {
    const DocumentTab::GestureId gestureId = tab.createGestureId();
    if (insertionPoint.parent == DocumentNodeId::Top && widget != Widget::Canvas) {
        Fragment canvas;
        addWidget(canvas, DocumentNodeId::Top, Widget::Canvas);
        if (!applyInsertion(tab, description, canvas.insertInto(tab.document(), DocumentNodeId::Top), gestureId)) {
            return;
        }
        insertionPoint = {tab.activeNode(), Hierarchy::kLastIndex, insertionPoint.screenPosition};
    }
    const float scale = computeWidgetScale(tab, insertionPoint.parent);
    Fragment fragment;
    DocumentNode& root = fragment.node(addWidget(fragment, DocumentNodeId::Top, widget, scale));
    configureNode(root);
    adaptToParent(tab, insertionPoint.parent, root);
    root.gameObject.name = generateUniqueName(tab, insertionPoint.parent, root.gameObject.name);
    // Offset the node so that it does not exactly overlap a sibling.
    for (const DocumentNodeId sibling : tab.tree().children(insertionPoint.parent)) {
        const RectTransform& rect = tab.document().node(sibling).rect;
        if (widget != Widget::Canvas && rect.anchoredPosition == root.rect.anchoredPosition &&
            rect.sizeDelta == root.rect.sizeDelta) {
            root.rect.anchoredPosition += Vec2{32, -32} * scale;
        }
    }
    if (applyInsertion(tab, description,
                       fragment.insertInto(tab.document(), insertionPoint.parent, insertionPoint.index), gestureId) &&
        insertionPoint.screenPosition) {
        moveToScreenPoint(tab, tab.activeNode(), *insertionPoint.screenPosition, gestureId);
    }
}

void addSprite(DocumentTab& tab, const QString& name, InsertionPoint insertionPoint) {
    const auto sprite =
        std::static_pointer_cast<const Sprite>(AssetLibrary::getInstance(tab).loadAsset(ValueKind::Sprite, name));
    const Scene& scene = tab.getPreview().scene();
    const NodeId parent = tab.getPreview().toScene(insertionPoint.parent);
    // Use the sprite's native size, scaled down if it exceeds the canvas.
    Vec2 size = sprite->rect.size() * scene.contexts().getRootCanvas(parent).view().referencePixelsPerUnit /
                sprite->pixelsPerUnit;
    const Vec2 fitScale = scene.rect(scene.contexts()[parent].root).size() / size;
    const bool isBackground = std::max(fitScale.x, fitScale.y) <= 1.01F && !sprite->hasBorder() &&
                              (insertionPoint.parent == DocumentNodeId::Top || scene.find<Canvas>(parent) != nullptr);
    size *= std::min({1.0F, fitScale.x, fitScale.y});
    insertionPoint = isBackground ? InsertionPoint{insertionPoint.parent, 0} : insertionPoint;
    insertWidget(tab, insertionPoint, Widget::Image, CreationTranslations::tr("Add %1").arg(getShortAssetName(name)),
                 [&](DocumentNode& node) {
                     node.gameObject.name = getShortAssetName(name).toStdString();
                     node.rect.sizeDelta = {std::ceil(size.x), std::ceil(size.y)};
                     findComponent<LayoutElement>(node)->preferredWidth = node.rect.sizeDelta.x;
                     findComponent<LayoutElement>(node)->preferredHeight = node.rect.sizeDelta.y;
                     auto& image = *findComponent<Image>(node);
                     image.sprite = sprite;
                     image.imageType = sprite->hasBorder() ? ImageType::Sliced : ImageType::Simple;
                     image.preserveAspect = !sprite->hasBorder();
                     // A sprite that is at least as large as the screen becomes the first sibling and is scaled to
                     // cover any screen size.
                     if (isBackground) {
                         auto fitter = std::make_unique<AspectRatioFitter>();
                         fitter->aspectMode = AspectMode::EnvelopeParent;
                         fitter->aspectRatio = size.x / size.y;
                         std::erase_if(node.components, [](const DocumentComponent& component) {
                             return component.isA("LayoutElement");
                         });
                         node.components.push_back({.values = {std::move(fitter)}});
                     }
                 });
}

void addFont(DocumentTab& tab, const QString& name, const InsertionPoint& insertionPoint, DocumentNodeId dropTarget) {
    const AssetPtr font = AssetLibrary::getInstance(tab).loadAsset(ValueKind::Font, name);
    const QString description = CreationTranslations::tr("Use %1").arg(getShortAssetName(name));
    if (const std::optional<PropertyRef> text =
            dropTarget != DocumentNodeId::None ? findTextProperty(tab, dropTarget) : std::nullopt) {
        const auto properties = tab.document().node(text->node).getProperties(text->componentIndex);
        tab.applyEdit(
            description,
            assignValue(tab.document(),
                        PropertyRef::fromObject(
                            text->getObject(), **std::ranges::find(properties, ValueKind::Font, &Property::kind)),
                        font));
        tab.setSelection(text->node);
        return;
    }
    requireValid(tab.document().storage->assets().validateAssign(getMemberProperty<&Text::font>(), font));
    insertWidget(tab, insertionPoint, Widget::Text, description,
                 [&](DocumentNode& node) { getMemberProperty<&Text::font>().write(*findComponent<Text>(node), font); });
}

void addPrefab(DocumentTab& tab, const QString& path, const InsertionPoint& insertionPoint) {
    const DocumentTab::GestureId gestureId = tab.createGestureId();
    if (applyInsertion(
            tab, CreationTranslations::tr("Add %1").arg(getShortAssetName(path)),
            instantiatePrefab(tab.document(), path.toStdString(), insertionPoint.parent, insertionPoint.index),
            gestureId) &&
        insertionPoint.screenPosition && tab.activeNode() != DocumentNodeId::None) {
        // An instance with stretched anchors keeps its position.
        if (const RectTransform& rect = tab.document().node(tab.activeNode()).rect; rect.anchorMin == rect.anchorMax) {
            moveToScreenPoint(tab, tab.activeNode(), *insertionPoint.screenPosition, gestureId);
        }
    }
}

} // namespace

InsertionPoint computeInsertionPoint(const DocumentTab& tab, DocumentNodeId node) {
    const SceneBinding& preview = tab.getPreview();
    const Scene& scene = preview.scene();
    if (node == DocumentNodeId::None) {
        const std::span<const NodeId> roots = scene.tree().children(NodeId::Top);
        const auto canvas =
            std::ranges::find_if(roots, [&](NodeId root) { return scene.findLive<Canvas>(root) != nullptr; });
        return {canvas != roots.end() ? preview.toDocument(*canvas) : tab.getTopmostParent()};
    }
    const NodeId sceneNode = preview.toScene(node);
    if (const auto* scrollRect = scene.find<ScrollRect>(sceneNode);
        scrollRect != nullptr && scrollRect->content != NodeId::None) {
        return {preview.toDocument(scrollRect->content)};
    }
    const auto* image = scene.find<Image>(sceneNode);
    const bool isPlainImage = image != nullptr && image->imageType != ImageType::Sliced &&
                              scene.tree().children(sceneNode).empty() && scene.find<LayoutGroup>(sceneNode) == nullptr;
    const bool isLeaf =
        isPlainImage || scene.find<Selectable>(sceneNode) != nullptr || scene.find<TextGraphic>(sceneNode) != nullptr;
    if (isLeaf && node != tab.getTopmostParent()) {
        return {tab.tree().parent(node), tab.tree().siblingIndex(node) + 1};
    }
    return {node};
}

DocumentNodeId findDropContainer(const DocumentTab& tab, DocumentNodeId dropTarget) {
    const SceneBinding& preview = tab.getPreview();
    for (DocumentNodeId node = dropTarget; node != DocumentNodeId::None && node != DocumentNodeId::Top;
         node = tab.tree().parent(node)) {
        const NodeId sceneNode = preview.toScene(node);
        const auto* image = preview.scene().find<Image>(sceneNode);
        const bool isPanel = image != nullptr && image->imageType == ImageType::Sliced &&
                             preview.scene().find<Selectable>(sceneNode) == nullptr;
        if (isPanel || preview.scene().find<LayoutGroup>(sceneNode) != nullptr ||
            preview.scene().find<Canvas>(sceneNode) != nullptr) {
            return node;
        }
    }
    return DocumentNodeId::None;
}

bool applyInsertion(DocumentTab& tab, const QString& description, Insertion insertion,
                    DocumentTab::GestureId gestureId) {
    if (!tab.applyEdit(description, std::move(insertion.command), gestureId)) {
        return false;
    }
    tab.setSelection(insertion.nodes);
    if (!insertion.omittedScripts.empty()) {
        QStringList names;
        std::ranges::transform(insertion.omittedScripts, std::back_inserter(names), toQString);
        tab.reportError(
            CreationTranslations::tr("This file format does not support these components, so they were omitted: %1")
                .arg(names.join(", ")));
    }
    if (!insertion.incompatibilities.empty()) {
        QStringList reasons;
        std::ranges::transform(insertion.incompatibilities, std::back_inserter(reasons), toQString);
        tab.reportError(CreationTranslations::tr("Some content was omitted: %1").arg(reasons.join("; ")));
    }
    return true;
}

void createWidget(DocumentTab& tab, Widget widget, const QString& description) {
    const InsertionPoint insertionPoint = widget == Widget::Canvas ? InsertionPoint{tab.getTopmostParent()}
                                                                   : computeInsertionPoint(tab, tab.activeNode());
    tab.runReportingErrors([&] {
        insertWidget(tab, insertionPoint, widget, description, [](DocumentNode& /*node*/) {});
    });
}

void addAssets(DocumentTab& tab, const QList<QUrl>& assets, InsertionPoint insertionPoint, DocumentNodeId dropTarget) {
    for (const QUrl& url : assets) {
        const QString name = toAssetName(url);
        const std::optional<AssetKind> kind =
            url.isLocalFile() ? detectAssetKind(url.toLocalFile())
                              : (name == "builtin:Font" ? AssetKind::Font : AssetKind::Sprite);
        const bool isAdded = tab.runReportingErrors([&] {
            if (kind == AssetKind::Sprite) {
                addSprite(tab, name, insertionPoint);
            } else if (kind == AssetKind::Font) {
                addFont(tab, name, insertionPoint, dropTarget);
            } else if (kind == AssetKind::Prefab) {
                addPrefab(tab, name, insertionPoint);
            } else {
                throw EditError(CreationTranslations::tr("%1 is not an image, a font or a prefab")
                                    .arg(url.fileName())
                                    .toStdString());
            }
        });
        if (isAdded && tab.activeNode() != DocumentNodeId::None) {
            const DocumentNodeId addedNode = tab.activeNode();
            insertionPoint = {tab.tree().parent(addedNode), tab.tree().siblingIndex(addedNode) + 1,
                              insertionPoint.screenPosition
                                  ? std::optional{*insertionPoint.screenPosition + Vec2{40, -40}}
                                  : std::nullopt};
        }
    }
}

} // namespace easel::editor
