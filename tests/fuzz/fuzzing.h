#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

namespace easel::test {

/// Writes `bytes` to `Assets/<name>` in a temporary Unity project that is private to this process. Returns the path.
std::filesystem::path writeProjectFile(const std::string& name, std::string_view bytes);

/// Opens `text` as the file at `path`. Unless it is rejected, lays it out and edits it. Throws if the saved text cannot
/// be reopened, or if undoing all edits does not restore the text that was serialized before them.
void openEditAndSave(const std::filesystem::path& path, const std::string& text);

} // namespace easel::test
