#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace easel {

enum class ColumnKind : std::uint8_t {
    /// A language code or name, such as `pt-BR`, `German`, `Deutsch` or `French(fr)`.
    Locale,
    /// A common heading of a non-locale column, such as `Type` or `Remarks`.
    Metadata,
    Unknown
};

ColumnKind classifyHeading(const std::string& heading);

/// Returns `heading` trimmed and case-folded, for comparison.
std::string foldHeading(std::string_view heading);

} // namespace easel
