#pragma once

#include <optional>

#include "document/document.h"

namespace easel {

// Parses the text syntax for nodes, properties and values. Each function throws `EditError` with a hint on invalid
// input.

/// `address` is a path such as `Canvas/Panel/Title`, or an id such as `id:42`.
DocumentNodeId findNode(const Document& document, std::string_view address);

struct PropertyAddress {
    PropertyRef target;
    /// The index of one part of a vector value, or `std::nullopt` for the entire value.
    std::optional<int> partIndex;
};

/// `address` is `Component.name` or `Component.name.part`. `Shadow[1]` selects the second Shadow of `node`.
PropertyAddress findProperty(const Document& document, DocumentNodeId node, std::string_view address);

struct RawFieldAddress {
    std::size_t componentIndex = 0;
    RawField field;
};

/// Resolves an `address` of the form `Script.field` to a raw field of an unknown script. Returns `std::nullopt` if
/// `node` has no such script, or if `address` may be a property of its known base type.
std::optional<RawFieldAddress> findRawField(const Document& document, DocumentNodeId node, std::string_view address);

/// Returns the complete value of the property after assigning `text` to `address`. Does not modify `document`.
Value parseValue(const Document& document, const PropertyAddress& address, std::string_view text);

/// Returns `std::nullopt` unless all of `text` is one finite number.
std::optional<double> parseNumber(std::string_view text);

} // namespace easel
