#pragma once

#include "document/document.h"

namespace easel {

/// Formats a property value for display: colors in hexadecimal, rotations in degrees, choices by name and nodes by
/// path.
std::string formatDisplayValue(const Document& document, const Property& property, const Value& value);

/// Formats two different values, with enough digits to distinguish them.
std::pair<std::string, std::string>
formatChange(const Property& property, const Document& oldDocument, const Value& oldValue, const Document& newDocument,
             const Value& newValue);

} // namespace easel
