#pragma once

#include <string>

#include "document/serialized_identity.h"

namespace easel {

/// An inconsistency between the objects of a file that does not prevent loading it. Merges typically cause these.
struct IntegrityProblem {
    /// The id of an object of the affected node.
    ObjectId objectId = 0;
    /// The line number in the file at load time, or 0 if unknown.
    int line = 0;
    /// The description, without the node's name.
    std::string message;
    std::string hint;
    /// For a dangling reference, its field and target. The problem is resolved when the object no longer has that
    /// reference.
    RawField reference;
};

} // namespace easel
