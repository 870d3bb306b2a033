#pragma once

#include <filesystem>

#include "base/json_format.h"

namespace easel::native {

using Json = nlohmann::ordered_json;

/// Parses `text`. Throws `FileError` with the line number of the error.
Json parseJson(const std::filesystem::path& path, std::string_view text);

/// Returns the line of the `id` key of the last entry of `nodes` whose id is `id`, or 0 if there is none. It parses
/// `text`, which must be a valid JSON object, so call it only to report an error.
int findNodeLine(std::string_view text, std::string_view id);

/// Formats `value` with one key per line and each array of primitives on one line, so that a diff isolates each change.
std::string formatJson(const Json& value);

/// Formats `item` and appends it to `items`, the array text for the `formatJson` overload below.
void appendArrayItem(std::string& items, const Json& item);
/// Formats the non-empty `object`, followed by a final `key` whose value is the array of the preformatted `items`.
std::string formatJson(const Json& object, std::string_view key, std::string_view items);

} // namespace easel::native
