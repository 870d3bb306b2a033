#pragma once

#include <string>

namespace easel {

/// Returns `text` as valid UTF-8, escaped for use in an HTML element or a quoted attribute.
std::string escapeHtml(std::string_view text);

std::string encodeBase64(std::string_view bytes);

} // namespace easel
