#pragma once

#include "runtime/graphics/image.h"
#include "runtime/layout/grid_group.h"
#include "runtime/scene/scene.h"
#include "runtime/text/text.h"

namespace easel::bench {

/// Returns a white sprite with its own texture.
std::shared_ptr<const Sprite> makeSprite(float border = 0);

/// A masked, scrolling grid of cards, and a label on a nested canvas.
class ShopScene {
public:
    static constexpr int kColumnCount = 6;
    static constexpr float kSpacing = 8;
    static constexpr float kCardHeight = 240;

    explicit ShopScene(int cardCount);

    static std::string formatTitle(int cardIndex);
    static std::string formatPrice(int cardIndex);
    static float computeGridWidth(float cardWidth) { return kColumnCount * (cardWidth + kSpacing) - kSpacing; }
    /// Resizes the cards and the viewport, which causes every title to be wrapped again.
    void setCardWidth(float width);

    Scene scene;
    NodeId content = NodeId::None;
    std::vector<NodeId> cards;
    std::vector<Image*> icons;
    Text* label = nullptr;

private:
    void addCard(int index);
    Text& addText(NodeId parent, std::string textContent);

    NodeId viewport_ = NodeId::None;
    GridLayoutGroup* grid_ = nullptr;
    std::shared_ptr<const Sprite> frameSprite_ = makeSprite(8);
    std::array<std::shared_ptr<const Sprite>, 8> iconSprites_;
};

} // namespace easel::bench
