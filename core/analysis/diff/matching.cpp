#include "analysis/diff/matching.h"

#include <deque>
#include <unordered_map>

#include "analysis/diff/value_text.h"

namespace easel {
namespace {

std::size_t combineHash(std::size_t seed, std::string_view text) {
    constexpr std::size_t prime = 1099511628211;
    return (seed ^ std::hash<std::string_view>{}(text)) * prime + 1;
}

std::vector<DocumentNodeId> collectAllNodes(const Document& document) {
    std::vector<DocumentNodeId> nodes;
    document.tree().visitSubtree(DocumentNodeId::Top, [&](DocumentNodeId node) { nodes.push_back(node); });
    return nodes;
}

std::string joinComponentNames(const DocumentNode& node) {
    std::string names;
    for (const DocumentComponent& component : node.components) {
        names += component.getName() + "\n";
    }
    return names;
}

} // namespace

NodeMatching::NodeMatching(const Document& oldDocument, const Document& newDocument)
    : oldDocument_(oldDocument), newDocument_(newDocument), oldToNew_(oldDocument.tree().size(), DocumentNodeId::None),
      newToOld_(newDocument.tree().size(), DocumentNodeId::None),
      subtreeHashes_{std::vector<SubtreeHash>(oldDocument.tree().size()),
                     std::vector<SubtreeHash>(newDocument.tree().size())} {
    addMatch(DocumentNodeId::Top, DocumentNodeId::Top);
    matchByIds();
    // Content matching is needed only if both documents have unmatched nodes.
    if (!std::ranges::contains(oldToNew_, DocumentNodeId::None) ||
        !std::ranges::contains(newToOld_, DocumentNodeId::None)) {
        return;
    }
    computeSubtreeHashes(oldDocument, DocumentNodeId::Top, subtreeHashes_[0]);
    computeSubtreeHashes(newDocument, DocumentNodeId::Top, subtreeHashes_[1]);
    do {
        oldDocument.tree().visitSubtree(DocumentNodeId::Top, [this](DocumentNodeId node) { matchChildren(node); });
    } while (matchReparentedNodes());
}

NodeMatching::SubtreeHash
NodeMatching::computeSubtreeHashes(const Document& document, DocumentNodeId node, std::vector<SubtreeHash>& hashes) {
    // RectTransform values are excluded from the hash because they are often driven.
    std::size_t hash = combineHash(0, joinComponentNames(document.node(node)));
    for (const DocumentComponent& component : document.node(node).components) {
        for (const Property* property :
             component.values ? component.values->type().properties() : std::span<const Property* const>{}) {
            hash = property->kind == ValueKind::Node
                       ? hash
                       : combineHash(hash, formatDisplayValue(document, *property, property->read(*component.values)));
        }
    }
    for (const DocumentNodeId child : document.tree().children(node)) {
        hash = combineHash(hash, std::to_string(computeSubtreeHashes(document, child, hashes).withName));
    }
    return hashes[toNodeIndex(node)] = {combineHash(hash, document.node(node).gameObject.name), hash};
}

void NodeMatching::addMatch(DocumentNodeId oldNode, DocumentNodeId newNode) {
    oldToNew_[toNodeIndex(oldNode)] = newNode;
    newToOld_[toNodeIndex(newNode)] = oldNode;
}

void NodeMatching::matchByIds() {
    std::unordered_map<ObjectId, DocumentNodeId> newNodesById;
    for (const DocumentNodeId node : collectAllNodes(newDocument_)) {
        newNodesById.emplace(newDocument_.node(node).id(), node);
    }
    // Regenerated ids can collide with old ones, so an id counts as preserved only if the node's name and parent id
    // also match.
    std::vector<std::pair<DocumentNodeId, DocumentNodeId>> pairs;
    std::size_t preservedIdCount = 0;
    for (const DocumentNodeId oldNode : collectAllNodes(oldDocument_)) {
        if (const auto it = newNodesById.find(oldDocument_.node(oldNode).id());
            oldNode != DocumentNodeId::Top && it != newNodesById.end()) {
            const DocumentNodeId newNode = it->second;
            pairs.emplace_back(oldNode, newNode);
            preservedIdCount +=
                oldDocument_.node(oldNode).gameObject.name == newDocument_.node(newNode).gameObject.name &&
                        oldDocument_.node(oldDocument_.tree().parent(oldNode)).id() ==
                            newDocument_.node(newDocument_.tree().parent(newNode)).id()
                    ? 1
                    : 0;
        }
    }
    if (2 * preservedIdCount > pairs.size()) {
        for (const auto& [oldNode, newNode] : pairs) {
            addMatch(oldNode, newNode);
        }
    }
}

template <class KeyFunction>
void NodeMatching::matchByKey(std::span<const DocumentNodeId> oldNodes, std::span<const DocumentNodeId> newNodes,
                              const KeyFunction& getKey) {
    std::unordered_map<decltype(getKey(newDocument_, SubtreeHash{}, DocumentNodeId::Top)), std::deque<DocumentNodeId>>
        unmatchedByKey;
    for (const DocumentNodeId node : newNodes) {
        if (toOldNode(node) == DocumentNodeId::None) {
            unmatchedByKey[getKey(newDocument_, subtreeHashes_[1][toNodeIndex(node)], node)].push_back(node);
        }
    }
    for (const DocumentNodeId node : oldNodes) {
        const auto it = toNewNode(node) == DocumentNodeId::None
                            ? unmatchedByKey.find(getKey(oldDocument_, subtreeHashes_[0][toNodeIndex(node)], node))
                            : unmatchedByKey.end();
        if (it != unmatchedByKey.end() && !it->second.empty()) {
            addMatch(node, it->second.front());
            it->second.pop_front();
        }
    }
}

void NodeMatching::matchChildren(DocumentNodeId oldNode) {
    if (toNewNode(oldNode) == DocumentNodeId::None) {
        return;
    }
    NodeList oldNodes;
    NodeList newNodes;
    std::ranges::copy_if(oldDocument_.tree().children(oldNode), std::back_inserter(oldNodes),
                         [this](DocumentNodeId node) { return toNewNode(node) == DocumentNodeId::None; });
    std::ranges::copy_if(newDocument_.tree().children(toNewNode(oldNode)), std::back_inserter(newNodes),
                         [this](DocumentNodeId node) { return toOldNode(node) == DocumentNodeId::None; });
    constexpr std::size_t maxTableCells = 16'000'000;
    if (oldNodes.size() * newNodes.size() <= maxTableCells) {
        alignSiblings(oldNodes, newNodes);
    }
    // The remaining nodes were reordered among their siblings or renamed.
    matchByKey(oldNodes, newNodes,
               [](const Document&, const SubtreeHash& hashes, DocumentNodeId) { return hashes.withName; });
    matchByKey(oldNodes, newNodes, [](const Document& document, const SubtreeHash&, DocumentNodeId node) {
        return document.node(node).gameObject.name;
    });
    matchByKey(oldNodes, newNodes, [](const Document& document, const SubtreeHash& hashes, DocumentNodeId node) {
        const RectTransform& rect = document.node(node).rect;
        return combineHash(
            hashes.withoutName,
            formatDisplayValue(document, getMemberProperty<&RectTransform::anchoredPosition>(), rect.anchoredPosition));
    });
}

void NodeMatching::alignSiblings(std::span<const DocumentNodeId> oldNodes, std::span<const DocumentNodeId> newNodes) {
    // Finds the order-preserving matching of equally named nodes that maximizes the total similarity (a weighted LCS).
    const auto computeSimilarity = [&](std::size_t row, std::size_t column) {
        const DocumentNode& oldNode = oldDocument_.node(oldNodes[row]);
        const DocumentNode& newNode = newDocument_.node(newNodes[column]);
        if (oldNode.gameObject.name != newNode.gameObject.name) {
            return 0;
        }
        return 2 +
               (subtreeHashes_[0][toNodeIndex(oldNodes[row])].withName ==
                        subtreeHashes_[1][toNodeIndex(newNodes[column])].withName
                    ? 2
                    : 0) +
               (oldNode.rect.anchoredPosition == newNode.rect.anchoredPosition ? 1 : 0);
    };
    std::vector<std::vector<int>> bestScores(oldNodes.size() + 1, std::vector<int>(newNodes.size() + 1));
    for (std::size_t row = oldNodes.size(); row-- > 0;) {
        for (std::size_t column = newNodes.size(); column-- > 0;) {
            bestScores[row][column] = std::max({bestScores[row + 1][column], bestScores[row][column + 1],
                                                bestScores[row + 1][column + 1] + computeSimilarity(row, column)});
        }
    }
    for (std::size_t row = 0, column = 0; row < oldNodes.size() && column < newNodes.size();) {
        if (const int score = computeSimilarity(row, column);
            score > 0 && bestScores[row][column] == bestScores[row + 1][column + 1] + score) {
            addMatch(oldNodes[row++], newNodes[column++]);
        } else {
            ++(bestScores[row][column] == bestScores[row + 1][column] ? row : column);
        }
    }
}

bool NodeMatching::matchReparentedNodes() {
    const auto countUnmatched = [this] { return std::ranges::count(oldToNew_, DocumentNodeId::None); };
    const auto initialUnmatchedCount = countUnmatched();
    const NodeList oldNodes = collectAllNodes(oldDocument_);
    const NodeList newNodes = collectAllNodes(newDocument_);
    // Match reparented nodes by subtree hash or, failing that, by name and component types.
    matchByKey(oldNodes, newNodes,
               [](const Document&, const SubtreeHash& hashes, DocumentNodeId) { return hashes.withName; });
    if (countUnmatched() == initialUnmatchedCount) {
        matchByKey(oldNodes, newNodes, [](const Document& document, const SubtreeHash&, DocumentNodeId node) {
            return document.node(node).gameObject.name + "\n" + joinComponentNames(document.node(node));
        });
    }
    return countUnmatched() < initialUnmatchedCount;
}

} // namespace easel
