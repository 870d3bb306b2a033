#include "project/preview/reveal.h"

#include "base/translation.h"
#include "runtime/canvas/canvas.h"
#include "runtime/canvas/canvas_contexts.h"
#include "runtime/graphics/canvas_group.h"
#include "runtime/graphics/graphic.h"
#include "runtime/graphics/image.h"
#include "runtime/input/selectable.h"
#include "runtime/layout/layout_rebuilder.h"
#include "runtime/scene/transforms.h"
#include "runtime/text/text_tags.h"

namespace easel {
namespace {

constexpr float kMinVisibleAlpha = 0.02F;
constexpr float kMinVisibleScale = 0.002F;
/// The fraction of its canvas that a page covers at least.
constexpr float kMinPageFraction = 0.25F;

bool isSavedTransparent(const DocumentNode& node) {
    return std::ranges::any_of(node.components, [](const DocumentComponent& component) {
        return component.isA("CanvasGroup") &&
               static_cast<const CanvasGroup&>(*component.values).alpha < kMinVisibleAlpha;
    });
}

float computeBoxArea(const Box& box) { return box.hasArea() ? box.size().x * box.size().y : 0; }

Box getScreenBox(const Scene& scene) { return {Vec2{0}, scene.screenSize()}; }

/// Returns the screen bounds of the mesh of `node`, or a box without area if it draws no color.
Box computeDrawnBounds(const Scene& scene, NodeId node) {
    const Graphic* graphic = scene.graphic(node);
    const CanvasContext& context = scene.contexts()[node];
    if (graphic == nullptr || !graphic->isLive() || !context.isDrawn ||
        context.alpha * graphic->color.a < kMinVisibleAlpha) {
        return {};
    }
    const CanvasRenderer& renderer = graphic->canvasRenderer();
    const bool isDrawn =
        renderer.hasOpacity && !renderer.culled && renderer.material.writesColor && renderer.bounds.hasArea();
    return isDrawn ? scene.localToScreen(node).mapBounds(renderer.bounds) : Box{};
}

/// Returns true if `predicate` holds for a node of the subtree at `root`.
template <class Predicate>
bool containsNode(const Scene& scene, NodeId root, const Predicate& predicate) {
    return predicate(root) || std::ranges::any_of(scene.tree().children(root), [&](NodeId child) {
               return containsNode(scene, child, predicate);
           });
}

bool drawsOnScreen(const Scene& scene, NodeId node) {
    return computeBoxArea(computeDrawnBounds(scene, node).intersected(getScreenBox(scene))) >= 1;
}

bool hasVisibleContent(const Scene& scene, NodeId root) {
    return containsNode(scene, root, [&](NodeId node) { return drawsOnScreen(scene, node); });
}

std::size_t countSubtreeGraphics(const Scene& scene, NodeId node, std::vector<std::size_t>& counts) {
    std::size_t count = scene.graphic(node) != nullptr ? 1 : 0;
    for (const NodeId child : scene.tree().children(node)) {
        count += countSubtreeGraphics(scene, child, counts);
    }
    return counts[toNodeIndex(node)] = count;
}

/// Returns the number of Graphics in the subtree of each node, by node index.
std::vector<std::size_t> countGraphics(const Scene& scene) {
    std::vector<std::size_t> counts(scene.tree().size());
    countSubtreeGraphics(scene, NodeId::Top, counts);
    return counts;
}

/// Returns true if `name` is conventional for the page that a game shows first.
bool isStartPageName(std::string name) {
    constexpr std::array prefixes{
        "mainmenu", "mainscreen", "mainpage", "titlescreen", "titlemenu", "home", "startmenu", "startscreen"};
    std::erase_if(name, [](unsigned char character) { return std::isalpha(character) == 0; });
    name = toAsciiLowerCase(name);
    return std::ranges::any_of(prefixes, [&](const char* prefix) { return name.starts_with(prefix); });
}

/// Returns the visible node that is drawn last, other than `excludedNode`, or `NodeId::None`.
NodeId findTopmostNode(const Scene& scene, NodeId excludedNode = NodeId::None) {
    NodeId topNode = NodeId::None;
    SortingKey topKey;
    scene.tree().visitSubtree(NodeId::Top, [&](NodeId node) {
        if (node == excludedNode || !drawsOnScreen(scene, node)) {
            return;
        }
        const SortingKey key = scene.find<Canvas>(scene.contexts()[node].sortingCanvas)->computeSortingKey();
        if (topNode == NodeId::None || key >= topKey) {
            topNode = node;
            topKey = key;
        }
    });
    return topNode;
}

/// Returns the opaque, solid Image that is drawn last and covers the screen, such as that of a fade transition, or
/// `NodeId::None`.
NodeId findScreenCover(const Scene& scene) {
    const NodeId topNode = findTopmostNode(scene);
    const Image* image = topNode != NodeId::None ? scene.find<Image>(topNode) : nullptr;
    if (image == nullptr || image->sprite || image->material) {
        return NodeId::None;
    }
    const CanvasContext& context = scene.contexts()[topNode];
    const bool isOpaque =
        context.stencilDepth == 0 && context.clipper == NodeId::None &&
        context.alpha * image->canvasRenderer().tint.a >= 1 &&
        std::ranges::all_of(image->canvasRenderer().mesh.copyVertices(), [](const Vertex& vertex) {
            return vertex.color.a == 255;
        });
    const Box screen = getScreenBox(scene);
    const float coveredArea = computeBoxArea(computeDrawnBounds(scene, topNode).intersected(screen));
    return isOpaque && coveredArea > 0.999F * computeBoxArea(screen) ? topNode : NodeId::None;
}

class Revealer {
public:
    Revealer(SceneBinding& binding, bool movesNodes)
        : binding_(binding), document_(binding.document()), scene_(binding.scene()), movesNodes_(movesNodes) {}

    /// Reveals `node`, assuming that its ancestors are revealed.
    void revealOne(DocumentNodeId node) {
        const NodeId sceneNode = binding_.toScene(node);
        if (!scene_.node(sceneNode).active) {
            binding_.setOverride(makePropertyRef<&Node::active>(node), true);
            notes.push_back(Core::tr("'%1' is saved inactive, and is shown active.", getName(node)));
        }
        revealComponents(node);
        scene_.update();
        if (scene_.contexts()[sceneNode].root == sceneNode || scene_.rectTransform(sceneNode).isPlainTransform) {
            return;
        }
        if (const Vec3 scale = scene_.rectTransform(sceneNode).localScale;
            std::min(std::abs(scale.x), std::abs(scale.y)) < kMinVisibleScale) {
            binding_.setOverride(makePropertyRef<&RectTransform::localScale>(node), Vec3{1});
            notes.push_back(Core::tr("'%1' is saved at scale 0, and is shown at scale 1.", getName(node)));
            scene_.update();
        }
        if (!hasVisibleContent(scene_, sceneNode)) {
            enlargeNode(node);
        }
    }

    /// Centers `node` on the screen if its content is drawn entirely outside it.
    void moveOntoScreen(DocumentNodeId node) {
        const NodeId sceneNode = binding_.toScene(node);
        const Box bounds = scene_.localToScreen(sceneNode).mapBounds(scene_.rect(sceneNode));
        const bool isMovable =
            scene_.contexts()[sceneNode].root != sceneNode && !scene_.rectTransform(sceneNode).isPlainTransform &&
            scene_.layout().findControllingGroup(sceneNode) == nullptr;
        if (!movesNodes_ || !isMovable || bounds.inset(Vec4{0.5F}).overlaps(getScreenBox(scene_)) ||
            hasVisibleContent(scene_, sceneNode)) {
            return;
        }
        const ScreenMap parentToScreen = scene_.localToScreen(scene_.tree().parent(sceneNode));
        const std::optional<Vec2> currentCenter = parentToScreen.unprojectPoint(bounds.center());
        if (const std::optional<Vec2> targetCenter = parentToScreen.unprojectPoint(scene_.screenSize() / 2.0F);
            currentCenter && targetCenter) {
            binding_.setOverride(makePropertyRef<&RectTransform::anchoredPosition>(node),
                                 scene_.rectTransform(sceneNode).anchoredPosition + *targetCenter - *currentCenter);
            notes.push_back(Core::tr("'%1' is saved off the screen, and is shown at its center.", getName(node)));
            scene_.update();
        }
    }

    /// Reveals descendants of `root` until it draws something, choosing at each level a start page or the child with
    /// the most Graphics. Returns the innermost node that changed, or `DocumentNodeId::None`.
    DocumentNodeId revealContent(NodeId root) {
        const std::vector<std::size_t> counts = countGraphics(scene_);
        const auto getPriority = [&](NodeId node) {
            const std::size_t count = binding_.toDocument(node) != DocumentNodeId::None ? counts[toNodeIndex(node)] : 0;
            return std::pair{count > 0 && isStartPageName(scene_.node(node).name), count};
        };
        DocumentNodeId revealedNode = DocumentNodeId::None;
        for (NodeId node = root; !scene_.tree().children(node).empty() && !hasVisibleContent(scene_, node);) {
            node = std::ranges::max(scene_.tree().children(node), {}, getPriority);
            if (getPriority(node).second == 0) {
                break;
            }
            const std::size_t previousNoteCount = notes.size();
            revealOne(binding_.toDocument(node));
            moveOntoScreen(binding_.toDocument(node));
            revealedNode = notes.size() > previousNoteCount ? binding_.toDocument(node) : revealedNode;
        }
        return revealedNode;
    }

    /// If `node` is a part of a screen that is saved at alpha 0, makes the other such parts of its canvas opaque: a
    /// game fades them in together. A part is smaller than a page.
    void revealFadedParts(DocumentNodeId node) {
        const NodeId root = scene_.contexts()[binding_.toScene(node)].root;
        const auto isFadedPart = [&](NodeId candidate) {
            return binding_.toDocument(candidate) != DocumentNodeId::None && scene_.isActive(candidate) &&
                   isSavedTransparent(document_.node(binding_.toDocument(candidate))) &&
                   scene_.contexts()[scene_.tree().parent(candidate)].alpha > 0 &&
                   computeBoxArea(scene_.rect(candidate)) < kMinPageFraction * computeBoxArea(scene_.rect(root));
        };
        std::vector<DocumentNodeId> parts;
        scene_.tree().visitSubtree(root, [&](NodeId candidate) {
            if (candidate != root && isFadedPart(candidate)) {
                parts.push_back(binding_.toDocument(candidate));
            }
        });
        if (std::ranges::contains(parts, node)) {
            std::ranges::for_each(parts, std::bind_front(&Revealer::revealComponents, this));
            scene_.update();
        }
    }

    /// Deactivates the Image that covers the whole screen, unless it is an ancestor or a descendant of `node`.
    void hideScreenCover(NodeId node) {
        const NodeId cover = findScreenCover(scene_);
        if (cover != NodeId::None && binding_.toDocument(cover) != DocumentNodeId::None &&
            !scene_.tree().contains(cover, node) && !scene_.tree().contains(node, cover)) {
            hideNode(binding_.toDocument(cover));
            scene_.update();
        }
    }

    /// Deactivates the later siblings of `ancestor` that hide most of `bounds`.
    void hideCoveringSiblings(DocumentNodeId ancestor, const Box& bounds) {
        const DocumentHierarchy& tree = document_.tree();
        const auto coversBounds = [&](NodeId node) {
            const Box drawnBounds = computeDrawnBounds(scene_, node);
            return drawnBounds.hasArea() && scene_.graphic(node)->color.a * scene_.contexts()[node].alpha > 0.3F &&
                   computeBoxArea(drawnBounds.intersected(bounds)) > 0.8F * computeBoxArea(bounds);
        };
        for (const DocumentNodeId sibling :
             tree.children(tree.parent(ancestor)).subspan(tree.siblingIndex(ancestor) + 1)) {
            if (const NodeId sceneNode = binding_.toScene(sibling);
                sceneNode != NodeId::None && containsNode(scene_, sceneNode, coversBounds)) {
                hideNode(sibling);
            }
        }
    }

    std::vector<std::string> notes;

private:
    const std::string& getName(DocumentNodeId node) const { return document_.node(node).gameObject.name; }

    void hideNode(DocumentNodeId node) {
        binding_.setOverride(makePropertyRef<&Node::active>(node), false);
        notes.push_back(Core::tr("'%1' covers the content, and is hidden.", getName(node)));
    }

    void revealComponents(DocumentNodeId node) {
        for (Slot slot = 0; slot < document_.node(node).getEndSlot(); ++slot) {
            const DocumentComponent& component = document_.node(node).getComponent(slot);
            const PropertyRef alpha{node, slot, &getMemberProperty<&CanvasGroup::alpha>()};
            const PropertyRef enabled{node, slot, &getMemberProperty<&Component::enabled>()};
            if (component.isA("CanvasGroup") &&
                std::get<float>(scene_.get(binding_.getPropertyHandle(alpha))) < kMinVisibleAlpha) {
                binding_.setOverride(alpha, 1.0F);
                notes.push_back(Core::tr("'%1' is saved at alpha 0, and is shown at alpha 1.", getName(node)));
            } else if (component.isA("Canvas") && !std::get<bool>(scene_.get(binding_.getPropertyHandle(enabled)))) {
                binding_.setOverride(enabled, true);
                notes.push_back(Core::tr("The Canvas of '%1' is saved disabled, and is shown enabled.", getName(node)));
            }
        }
    }

    /// Gives a node that a layout group in another file would size its preferred size, or a part of the canvas.
    void enlargeNode(DocumentNodeId node) {
        const NodeId sceneNode = binding_.toScene(node);
        const Vec2 size = scene_.rect(sceneNode).size();
        const bool dependsOnSize =
            scene_.graphic(sceneNode) != nullptr || scene_.tree().parent(sceneNode) == NodeId::Top ||
            scene_.contexts()[sceneNode].childClipper == sceneNode;
        if (!dependsOnSize || std::min(size.x, size.y) >= 1 ||
            scene_.layout().findControllingGroup(sceneNode) != nullptr) {
            return;
        }
        const Vec2 fallbackSize = scene_.rect(scene_.contexts()[sceneNode].root).size() * Vec2{0.5F, 0.2F};
        Vec2 sizeDelta = scene_.rectTransform(sceneNode).sizeDelta;
        for (const Axis axis : kAxes) {
            if (size[axis] < 1) {
                const float preferredSize = scene_.layout().getSizeRequest(sceneNode, axis).preferred;
                sizeDelta[axis] += (preferredSize >= 1 ? preferredSize : fallbackSize[axis]) - size[axis];
                binding_.setOverride(makePropertyRef<&RectTransform::sizeDelta>(node), sizeDelta);
                scene_.update();
            }
        }
        if (const Vec2 newSize = glm::round(scene_.rect(sceneNode).size()); newSize != glm::round(size)) {
            notes.push_back(Core::tr(
                "'%1' is saved without an area, and is shown at %2 x %3.", getName(node), newSize.x, newSize.y));
        }
    }

    SceneBinding& binding_;
    const Document& document_;
    Scene& scene_;
    bool movesNodes_;
};

} // namespace

bool isNodeHidden(SceneBinding& binding, DocumentNodeId node) {
    constexpr int maxExaminedNodes = 500;
    const Scene& scene = binding.scene();
    int examinedCount = 0;
    bool hasGraphic = false;
    const bool mayBeVisible = containsNode(scene, binding.toScene(node), [&](NodeId descendant) {
        hasGraphic = hasGraphic || scene.graphic(descendant) != nullptr;
        return drawsOnScreen(scene, descendant) || ++examinedCount == maxExaminedNodes;
    });
    return hasGraphic && (!mayBeVisible || !scene.isActive(binding.toScene(node)));
}

std::vector<std::string> revealNode(SceneBinding& binding, DocumentNodeId node, bool movesNodes) {
    std::vector<DocumentNodeId> path;
    for (DocumentNodeId ancestor = node; ancestor != DocumentNodeId::Top;
         ancestor = binding.document().tree().parent(ancestor)) {
        path.insert(path.begin(), ancestor);
    }
    binding.scene().update();
    const bool wasEmpty = !hasVisibleContent(binding.scene(), NodeId::Top);
    Revealer revealer{binding, movesNodes};
    std::ranges::for_each(path, std::bind_front(&Revealer::revealOne, &revealer));
    std::ranges::for_each(path, std::bind_front(&Revealer::moveOntoScreen, &revealer));
    revealer.revealContent(binding.toScene(node));
    if (wasEmpty) {
        revealer.revealFadedParts(node);
    }
    revealer.hideScreenCover(binding.toScene(node));
    Scene& scene = binding.scene();
    Box bounds = Box::empty();
    scene.tree().visitSubtree(binding.toScene(node), [&](NodeId descendant) {
        if (drawsOnScreen(scene, descendant)) {
            bounds.encapsulate(computeDrawnBounds(scene, descendant).intersected(getScreenBox(scene)));
        }
    });
    for (const DocumentNodeId ancestor : bounds.hasArea() ? path : std::vector<DocumentNodeId>{}) {
        revealer.hideCoveringSiblings(ancestor, bounds);
    }
    scene.update();
    return std::move(revealer.notes);
}

DocumentNodeId revealEmptyPicture(SceneBinding& binding, bool movesNodes, std::vector<std::string>& notes) {
    Scene& scene = binding.scene();
    scene.update();
    const NodeId cover = findScreenCover(scene);
    if (const NodeId coveredNode = cover != NodeId::None ? findTopmostNode(scene, cover) : NodeId::None;
        coveredNode != NodeId::None && binding.toDocument(coveredNode) != DocumentNodeId::None) {
        notes.append_range(revealNode(binding, binding.toDocument(coveredNode), movesNodes));
        return binding.toDocument(coveredNode);
    }
    if (hasVisibleContent(scene, NodeId::Top)) {
        return DocumentNodeId::None;
    }
    Revealer revealer{binding, movesNodes};
    const DocumentNodeId revealedNode = revealer.revealContent(NodeId::Top);
    if (revealedNode != DocumentNodeId::None) {
        revealer.revealFadedParts(revealedNode);
    }
    notes.append_range(revealer.notes);
    return revealedNode;
}

std::vector<DocumentNodeId> findPages(SceneBinding& binding) {
    constexpr std::size_t minGraphicCount = 3;
    const Scene& scene = binding.scene();
    const Document& document = binding.document();
    const std::vector<std::size_t> counts = countGraphics(scene);
    const auto isPanel = [&](DocumentNodeId node, float minScreenFraction) {
        const NodeId sceneNode = binding.toScene(node);
        return sceneNode != NodeId::None && counts[toNodeIndex(sceneNode)] >= minGraphicCount &&
               scene.find<Selectable>(sceneNode) == nullptr &&
               computeBoxArea(scene.rect(sceneNode)) >=
                   minScreenFraction * computeBoxArea(scene.rect(scene.contexts()[sceneNode].root));
    };
    const auto isSavedHidden = [&](DocumentNodeId node) {
        return !document.node(node).gameObject.active || isSavedTransparent(document.node(node)) ||
               std::ranges::any_of(document.node(node).components, [](const DocumentComponent& component) {
                   return component.isA("Canvas") && !component.values->enabled;
               });
    };
    std::vector<DocumentNodeId> pages;
    const auto collectPages = [&](this const auto& self, DocumentNodeId parent, bool isInsidePage) -> void {
        const std::span<const DocumentNodeId> children = document.tree().children(parent);
        const bool hasLargePanels =
            std::ranges::count_if(children, [&](DocumentNodeId child) { return isPanel(child, kMinPageFraction); }) > 1;
        for (const DocumentNodeId child : children) {
            if (isPanel(child, 0)) {
                // Inside a page, a hidden panel is a page of its own only if it has the size of a dialog.
                const bool isPage = (isSavedHidden(child) && isPanel(child, isInsidePage ? 0.1F : 0)) ||
                                    (hasLargePanels && isPanel(child, kMinPageFraction));
                if (isPage) {
                    pages.push_back(child);
                }
                self(child, isInsidePage || isPage);
            }
        }
    };
    collectPages(DocumentNodeId::Top, /*isInsidePage=*/false);
    return pages;
}

} // namespace easel
