#pragma once

#include <set>
#include <string>

namespace easel::test {

/// Returns the id and reference errors in the Unity file `text`. Parses it line by line, independently of Easel's
/// reader.
std::set<std::string> findIntegrityErrors(const std::string& text);

/// Returns the integrity errors of `newText` that `oldText` does not have, one per line.
std::string findNewIntegrityErrors(const std::string& oldText, const std::string& newText);

} // namespace easel::test
