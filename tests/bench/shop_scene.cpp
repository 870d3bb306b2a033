#include "shop_scene.h"

#include <format>

#include "runtime/canvas/canvas.h"
#include "runtime/graphics/effects.h"
#include "runtime/graphics/masks.h"
#include "runtime/input/button.h"
#include "runtime/input/scroll_rect.h"
#include "runtime/layout/fitters.h"
#include "runtime/layout/linear_group.h"

namespace easel::bench {
namespace {

RectTransform createTopLeftRect(Vec2 size) {
    RectTransform rect;
    rect.anchorMin = rect.anchorMax = rect.pivot = {0, 1};
    rect.sizeDelta = size;
    return rect;
}

Image createSlicedImage(std::shared_ptr<const Sprite> sprite) {
    Image image;
    image.sprite = std::move(sprite);
    image.imageType = ImageType::Sliced;
    return image;
}

} // namespace

std::shared_ptr<const Sprite> makeSprite(float border) {
    constexpr int textureSize = 64;
    auto texture = std::make_shared<Texture>();
    texture->width = texture->height = textureSize;
    texture->pixels = [] { return Texture::Pixels(std::size_t{4} * textureSize * textureSize, 255); };
    auto sprite = std::make_shared<Sprite>();
    sprite->texture = std::move(texture);
    sprite->rect = {Vec2{0}, Vec2{textureSize}};
    sprite->border = Vec4{border};
    return sprite;
}

ShopScene::ShopScene(int cardCount) {
    std::ranges::generate(iconSprites_, [] { return makeSprite(); });
    viewport_ = scene.createNode(NodeId::Top, {}, createTopLeftRect(scene.screenSize()));
    content = scene.createNode(viewport_, {}, createTopLeftRect(scene.screenSize()));
    ScrollRect scrollRect;
    scrollRect.content = content;
    scrollRect.horizontal = false;
    scene.add<RectMask2D>(viewport_);
    scene.add(viewport_, scrollRect);

    GridLayoutGroup grid;
    grid.constraint = GridLayoutGroup::Constraint::FixedColumnCount;
    grid.constraintCount = kColumnCount;
    grid.spacing = Vec2{kSpacing};
    grid_ = &scene.add(content, grid);
    ContentSizeFitter fitter;
    fitter.horizontalFit = fitter.verticalFit = FitMode::PreferredSize;
    scene.add(content, fitter);
    for (int i = 0; i < cardCount; ++i) {
        addCard(i);
    }
    const NodeId labelCanvas = scene.createNode(viewport_, {}, createTopLeftRect({200, 40}));
    scene.add<Canvas>(labelCanvas);
    label = &addText(labelCanvas, "0");
    setCardWidth(300);
    scene.update();
}

std::string ShopScene::formatTitle(int cardIndex) {
    constexpr std::array itemNames{"sword of the northern watch", "potion of slow and steady healing",
                                   "shield that was carried at the siege of the old harbour"};
    return std::format("Number {}, a {}", cardIndex, itemNames[static_cast<std::size_t>(cardIndex) % itemNames.size()]);
}

std::string ShopScene::formatPrice(int cardIndex) { return std::format("{} gold", 10 + cardIndex * 7 % 990); }

Text& ShopScene::addText(NodeId parent, std::string textContent) {
    Text text;
    text.text = std::move(textContent);
    text.fontSize = 16;
    return scene.add(scene.createNode(parent), std::move(text));
}

void ShopScene::addCard(int index) {
    const NodeId card = cards.emplace_back(scene.createNode(content));
    VerticalLayoutGroup column;
    column.padding = RectOffset{8};
    column.spacing = 4;
    column.childForceExpandWidth = column.childForceExpandHeight = false;
    scene.add(card, createSlicedImage(frameSprite_));
    scene.add(card, column);

    Image icon;
    icon.sprite = iconSprites_[static_cast<std::size_t>(index) % iconSprites_.size()];
    icons.push_back(&scene.add(scene.createNode(card), icon));
    addText(card, formatTitle(index));
    scene.add<Outline>(addText(card, formatPrice(index)).node());

    Button button;
    button.targetGraphic = scene.createNode(card);
    scene.add(button.targetGraphic, createSlicedImage(frameSprite_));
    scene.add(button.targetGraphic, button);
}

void ShopScene::setCardWidth(float width) {
    scene.set<&RectTransform::sizeDelta>(viewport_, {computeGridWidth(width), scene.screenSize().y});
    grid_->set<&GridLayoutGroup::cellSize>({width, kCardHeight});
}

} // namespace easel::bench
