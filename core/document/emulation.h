#pragma once

#include "document/document_node.h"

// Reproduces the effect of a node's scripts with runtime components. The result is derived from the scripts' fields on
// demand, and is never part of the document.

namespace easel {

/// Something that affects the picture or the layout and that Easel does not reproduce exactly.
struct Approximation {
    /// The script's class, the asset or the feature.
    std::string name;
    std::string message;
};

struct NodeEmulation {
    struct Entry {
        /// The index of the script in the node's components.
        std::size_t scriptIndex;
        std::unique_ptr<Component> component;
    };

    std::vector<Entry> entries;
    std::vector<Approximation> approximations;
    /// True if the Graphic's appearance comes from something that is not reproduced.
    bool hasUnknownAppearance = false;
    /// True if a script clears the Graphic's mesh.
    bool drawsNothing = false;
    /// True if `entries` reproduce the Graphic's material, whose shader must therefore not run.
    bool replacesMaterial = false;

    /// Returns a new component of `type` or, if the type is exclusive, the one that another script has added.
    Component& getOrAddComponent(std::size_t scriptIndex, const ObjectType& type);
};

/// What is known about the effect of a script class.
class ScriptBehavior {
public:
    virtual ~ScriptBehavior() = default;
    /// Adds the effect of the enabled script at `scriptIndex` of `node` to `emulation`.
    virtual void emulate(const DocumentNode& node, std::size_t scriptIndex, NodeEmulation& emulation) const = 0;
    /// Behaviors with equal signatures have the same effect.
    virtual std::string getSignature() const = 0;
};

/// Returns false if `emulateNode` would return an empty result. It does not parse any field.
bool needsEmulation(const DocumentNode& node);

/// The entries of the result are in the order in which they apply. Each applies before the component at its
/// `scriptIndex`.
NodeEmulation emulateNode(const DocumentNode& node);

/// Returns copies of the interpreted components of `node`, together with those of its emulation that a file can store.
std::vector<ComponentValues> expandComponents(const DocumentNode& node);

} // namespace easel
