#pragma once

#include <list>

#include "analysis/lint/lint_context.h"
#include "document/prefab/instance_mapping.h"

namespace easel {

/// A Fix expressed with object ids instead of node handles, so that it can be verified on instances of its document in
/// other files.
struct PortableFix {
    struct Assignment {
        ObjectId node = 0;
        /// Null for properties of the node itself and of its RectTransform.
        const ObjectType* componentType = nullptr;
        const Property* property = nullptr;
        Value previousValue;
        Value value;
    };

    FixKey key;
    /// The id of the diagnostic's first related node, or 0 if there is none.
    ObjectId relatedNode = 0;
    std::vector<Assignment> assignments;
    std::vector<std::pair<ObjectId, std::shared_ptr<const Component>>> newComponents;
};

/// `diagnostic` must have a fix that is not yet applied to `document`.
PortableFix createPortableFix(const Document& document, const Diagnostic& diagnostic);

/// Verifies that fixes preserve a document's layout and input handling in states that the lint rules do not check.
class FixVerifier {
public:
    enum class States : std::uint8_t { AllActive, SavedAndAllActive };

    FixVerifier(Document& document, std::span<const ScreenParameters> screens, States states);

    /// `relatedNode` is the diagnostic's first related node.
    bool isSafe(Rule rule, const Fix& fix, DocumentNodeId relatedNode);
    /// Like `isSafe`, for one instance of the document that `fix` was created for. If `isCumulative` is true, a safe
    /// layout fix is applied to this verifier's document, so that later fixes are verified together with it.
    bool isSafeInInstance(const PortableFix& fix, const NodesBySourceId& instance, bool isCumulative);

private:
    /// The document on one screen, in one activation state.
    struct Context {
        Context(Document& document, const ScreenParameters& screen, bool activatesAll);

        SceneBinding binding;
        std::optional<ScopedActivation> activation;
        std::optional<LintContext> lintContext;
        std::optional<std::set<NodeId>> removableTargets;
    };

    bool canDisableRaycastTarget(Context& context, Rule rule, NodeId node, NodeId relatedNode) const;

    Document& document_;
    LintSettings settings_;
    std::list<Context> contexts_;
};

} // namespace easel
