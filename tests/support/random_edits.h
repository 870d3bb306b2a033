#pragma once

#include <random>

#include "document/command.h"
#include "document/scene_binding.h"

namespace easel::test {

/// Generates seeded pseudorandom edits of every kind that a document supports.
class RandomEditGenerator {
public:
    RandomEditGenerator(Document& document, unsigned seed);

    /// Returns a command that sets a property, changes a node's active state or moves a node. The document may reject
    /// it.
    Command generateSimpleEdit();
    /// Returns a command that assigns random values to the properties of `node`, and nodes of the required type to its
    /// references.
    Command randomizeProperties(DocumentNodeId node);
    /// Returns a simple edit or a structural edit of nodes, components, raw fields or instances, which may instantiate
    /// one of `prefabs`. Throws `EditError` if the document rejects the edit.
    Command generateAnyEdit(std::span<const std::filesystem::path> prefabs = {});

    /// Returns a random node, or `NodeId::None` if there is no candidate. If `instanceRootsOnly` is true, only prefab
    /// instance roots are candidates.
    DocumentNodeId pickRandomNode(bool instanceRootsOnly = false);

private:
    int generateInt(int upperBound) { return static_cast<int>(random_() % static_cast<unsigned>(upperBound)); }
    float generateFloat(float low, float high) {
        return std::round(std::uniform_real_distribution{low, high}(random_) * 8) / 8;
    }
    std::vector<PropertyRef> collectProperties(DocumentNodeId node) const;
    Value generateValue(const PropertyRef& target);
    double generateNumber(const Property& property);
    DocumentNodeId pickReferenceTarget(const PropertyRef& target);

    Command generateNodeEdit(DocumentNodeId node, std::span<const std::filesystem::path> prefabs);
    Command generateComponentEdit(DocumentNodeId node);
    Command generateInstanceEdit(DocumentNodeId root);

    Document& document_;
    std::mt19937 random_;
};

/// Returns the contents of a `.easel` file with a random tree of `nodeCount` nodes and random components with default
/// values.
std::string generateRandomEaselText(unsigned seed, int nodeCount);

/// Updates the scene and returns its computed state (rectangles, meshes, culling, draw calls and raycast results) as
/// text that identifies nodes by id.
std::string describeScene(SceneBinding& binding);

/// Returns every authored value, child list, object id and prefab link of `document` as text.
std::string describeDocument(const Document& document);

/// Returns the authored values and child lists of the subtree at `root` as text that is independent of object ids and
/// prefab links.
std::string describeSubtree(const Document& document, DocumentNodeId root);

/// Returns the contents of a `.easel` file with one canvas of randomly positioned graphics. They use few textures and
/// no masks, so batching reorders many of them.
std::string generateOverlappingGraphicsText(unsigned seed, int nodeCount);

} // namespace easel::test
