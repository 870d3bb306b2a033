#include "yoga_comparison_scene.h"

#include <cmath>
#include <format>

#include "runtime/graphics/image.h"
#include "runtime/layout/fitters.h"
#include "runtime/layout/linear_group.h"

namespace easel::bench {

namespace {

constexpr float kRowGap = 2;
constexpr float kCellGap = 8;
constexpr int kRowPadding = 4;
/// Each element is (preferred width, preferred height, flexible width).
constexpr std::array<Vec3, 4> kCellSizes{{{48, 48, 0}, {200, 24, 1}, {80, 24, 0}, {96, 32, 0}}};

YGNode* addYogaNode(YGNode* parent, const YGConfig* config) {
    YGNode* yogaNode = YGNodeNewWithConfig(config);
    if (parent != nullptr) {
        YGNodeInsertChild(parent, yogaNode, YGNodeGetChildCount(parent));
    }
    return yogaNode;
}

void styleAsList(YGNode* yogaNode) { YGNodeStyleSetGap(yogaNode, yoga::kAllGutters, kRowGap); }

void styleAsRow(YGNode* yogaNode) {
    YGNodeStyleSetFlexDirection(yogaNode, yoga::kRow);
    YGNodeStyleSetAlignItems(yogaNode, yoga::kAlignStart);
    YGNodeStyleSetPadding(yogaNode, yoga::kAllEdges, kRowPadding);
    YGNodeStyleSetGap(yogaNode, yoga::kAllGutters, kCellGap);
}

void styleAsCell(YGNode* yogaNode, Vec3 cell) {
    YGNodeStyleSetWidth(yogaNode, cell.x);
    YGNodeStyleSetHeight(yogaNode, cell.y);
    YGNodeStyleSetFlexGrow(yogaNode, cell.z);
}

} // namespace

YogaComparisonScene::YogaComparisonScene(std::size_t nodeCount) : config_(YGConfigNew()) {
    // Disable Yoga's pixel rounding, because Easel does not round.
    YGConfigSetPointScaleFactor(config_, 0);
    // Reserve the nodes in advance, as the pack loader does.
    scene.reserve(nodeCount + 1);
    addNodePair(nullptr);
}

YogaComparisonScene::~YogaComparisonScene() {
    freeYogaNodes();
    YGConfigFree(config_);
}

void YogaComparisonScene::freeYogaNodes() {
    if (YGNode* root = std::exchange(nodePairs.front().yogaNode, nullptr)) {
        YGNodeFreeRecursive(root);
    }
}

YogaComparisonScene::NodePair YogaComparisonScene::addNodePair(const NodePair* parent) {
    RectTransform rect;
    rect.anchorMin = rect.anchorMax = rect.pivot = parent == nullptr ? Vec2{0, 1} : Vec2{0.5F};
    rect.sizeDelta = parent == nullptr ? scene.screenSize() : rect.sizeDelta;
    const NodePair nodePair{scene.createNode(parent != nullptr ? parent->node : NodeId::Top, {}, rect),
                            addYogaNode(parent != nullptr ? parent->yogaNode : nullptr, config_)};
    nodePairs.push_back(nodePair);
    return nodePair;
}

void YogaComparisonScene::makeLeaf(const NodePair& nodePair, Vec2 preferredSize, Vec2 flexibleSize) {
    LayoutElement element;
    element.preferredWidth = preferredSize.x;
    element.preferredHeight = preferredSize.y;
    element.flexibleWidth = flexibleSize.x;
    element.flexibleHeight = flexibleSize.y;
    scene.add<Image>(nodePair.node);
    leaves.push_back({&scene.add(nodePair.node, element), nodePair.yogaNode});
}

std::unique_ptr<YogaComparisonScene> YogaComparisonScene::createList(int rowCount) {
    auto comparison =
        std::make_unique<YogaComparisonScene>(1 + static_cast<std::size_t>(rowCount) * (1 + kCellSizes.size()));
    const NodePair root = comparison->nodePairs.front();
    VerticalLayoutGroup column;
    column.childForceExpandHeight = false;
    column.spacing = kRowGap;
    ContentSizeFitter fitter;
    fitter.verticalFit = FitMode::PreferredSize;
    comparison->scene.add(root.node, column);
    comparison->scene.add(root.node, fitter);
    styleAsList(root.yogaNode);

    HorizontalLayoutGroup group;
    group.childForceExpandWidth = group.childForceExpandHeight = false;
    group.padding = RectOffset{kRowPadding};
    group.spacing = kCellGap;
    for (int i = 0; i < rowCount; ++i) {
        const NodePair row = comparison->addNodePair(&root);
        comparison->scene.add<Image>(row.node);
        comparison->scene.add(row.node, group);
        styleAsRow(row.yogaNode);
        for (const Vec3 cell : kCellSizes) {
            const NodePair leaf = comparison->addNodePair(&row);
            comparison->makeLeaf(leaf, Vec2{cell}, {cell.z, 0});
            styleAsCell(leaf.yogaNode, cell);
        }
    }
    return comparison;
}

YGNode* YogaComparisonScene::createYogaList(int rowCount) const {
    YGNode* root = addYogaNode(nullptr, config_);
    styleAsList(root);
    for (int i = 0; i < rowCount; ++i) {
        YGNode* row = addYogaNode(root, config_);
        styleAsRow(row);
        for (const Vec3 cell : kCellSizes) {
            styleAsCell(addYogaNode(row, config_), cell);
        }
    }
    return root;
}

void YogaComparisonScene::buildSubtree(const NodePair& nodePair, int depth, Axis axis) {
    if (depth == 0) {
        makeLeaf(nodePair, Vec2{4}, Vec2{1});
        return;
    }
    if (axis == AxisX) {
        scene.add<HorizontalLayoutGroup>(nodePair.node);
    } else {
        scene.add<VerticalLayoutGroup>(nodePair.node);
    }
    YGNodeStyleSetFlexDirection(nodePair.yogaNode, axis == AxisX ? yoga::kRow : yoga::kColumn);
    for (const NodePair& child : {addNodePair(&nodePair), addNodePair(&nodePair), addNodePair(&nodePair)}) {
        YGNodeStyleSetFlexGrow(child.yogaNode, 1);
        YGNodeStyleSetFlexBasis(child.yogaNode, 0);
        buildSubtree(child, depth - 1, getOtherAxis(axis));
    }
}

std::unique_ptr<YogaComparisonScene> YogaComparisonScene::createTree(int depth) {
    auto comparison = std::make_unique<YogaComparisonScene>(static_cast<std::size_t>(std::pow(3, depth + 1) / 2));
    const NodePair root = comparison->nodePairs.front();
    YGNodeStyleSetHeight(root.yogaNode, comparison->scene.screenSize().y);
    comparison->buildSubtree(root, depth, AxisX);
    return comparison;
}

void YogaComparisonScene::setWidth(float width) {
    scene.set<&RectTransform::sizeDelta>(nodePairs.front().node, {width, scene.screenSize().y});
}

void YogaComparisonScene::setYogaWidth(float width) const { YGNodeStyleSetWidth(nodePairs.front().yogaNode, width); }

void YogaComparisonScene::layOutYoga() const {
    YGNodeCalculateLayout(nodePairs.front().yogaNode, NAN, NAN, yoga::kLeftToRight);
}

void YogaComparisonScene::verifySameRectangles() const {
    for (const auto& [node, yogaNode] : nodePairs) {
        const Box localRect = scene.rect(node);
        const Box parentRect = scene.rect(scene.tree().parent(node));
        const Vec2 position = scene.localPosition(node);
        const Vec4 easelRect{position.x + localRect.low.x - parentRect.low.x,
                             parentRect.high.y - position.y - localRect.high.y, localRect.size()};
        const Vec4 yogaRect{YGNodeLayoutGetLeft(yogaNode), YGNodeLayoutGetTop(yogaNode), YGNodeLayoutGetWidth(yogaNode),
                            YGNodeLayoutGetHeight(yogaNode)};
        for (int part = 0; part < 4; ++part) {
            if (!(std::abs(easelRect[part] - yogaRect[part]) < 0.02F)) {
                throw std::runtime_error(std::format(
                    "node {} differs: {} in Easel, {} in Yoga", toNodeIndex(node), easelRect[part], yogaRect[part]));
            }
        }
    }
}

} // namespace easel::bench
