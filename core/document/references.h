#pragma once

#include "document/document.h"

namespace easel {

/// A reference from one object of a document to another.
struct ObjectReference {
    ObjectRef owner;
    /// Null for a raw field, such as a script's or the target of an event's call.
    const Property* property = nullptr;
    /// For a property, `field.path` is the property name and `field.target` is the id of the referenced node.
    RawField field;
};

/// Returns the transforms of `roots` and of their descendants.
std::set<ObjectRef> collectObjects(const Document& document, std::span<const DocumentNodeId> roots);

/// Returns the references that removing `objects` would clear. In `objects`, a transform represents its entire node.
std::vector<ObjectReference> findInboundReferences(const Document& document, const std::set<ObjectRef>& objects);

} // namespace easel
