#pragma once

#include "runtime/layout/layout_element.h"
#include "runtime/scene/scene.h"
#include "yoga_api.h"

namespace easel::bench {

inline constexpr int kListRowCount = 2000;
inline constexpr int kTreeDepth = 8;

/// A benchmark scene that is built in both Easel and Yoga.
class YogaComparisonScene {
public:
    struct NodePair {
        NodeId node;
        YGNode* yogaNode;
    };
    struct Leaf {
        LayoutElement* element;
        YGNode* yogaNode;
    };

    /// Creates a column of `rowCount` rows, each with four Images.
    static std::unique_ptr<YogaComparisonScene> createList(int rowCount);
    /// Creates a tree of alternating rows and columns, with three children per node.
    static std::unique_ptr<YogaComparisonScene> createTree(int depth);

    explicit YogaComparisonScene(std::size_t nodeCount);
    ~YogaComparisonScene();
    YogaComparisonScene(const YogaComparisonScene&) = delete;
    YogaComparisonScene& operator=(const YogaComparisonScene&) = delete;

    /// Builds another list in Yoga only. The caller must free it.
    YGNode* createYogaList(int rowCount) const;

    void setWidth(float width);
    void setYogaWidth(float width) const;
    void layOutYoga() const;
    /// Frees Yoga's nodes. Only `scene` may be used afterwards.
    void freeYogaNodes();
    /// Throws `std::runtime_error` unless every node has the same rectangle in Easel and Yoga.
    void verifySameRectangles() const;

    Scene scene;
    std::vector<NodePair> nodePairs;
    std::vector<Leaf> leaves;

private:
    NodePair addNodePair(const NodePair* parent);
    void makeLeaf(const NodePair& nodePair, Vec2 preferredSize, Vec2 flexibleSize);
    void buildSubtree(const NodePair& nodePair, int depth, Axis axis);

    YGConfig* config_;
};

} // namespace easel::bench
