// Functions shared by the tests that edit the corpus. Those tests are separate processes, so that they run in parallel.
#pragma once

#include <cstdint>
#include <functional>

#include "formats/document_file.h"
#include "support/random_edits.h"

namespace easel::test {

/// The size in bytes that partitions the corpus into two sets of files with similar total test time.
inline constexpr std::uintmax_t kLargeCorpusFileSize = 50'000;

/// Adds the column `path`, and one row for each corpus file that satisfies `predicate`.
void addCorpusRows(const std::function<bool(const std::filesystem::path&)>& predicate);

/// Returns a seed that depends on the length of `text` and on the environment variable `EASEL_FIRST_SEED`.
unsigned computeSeed(const std::string& text);

/// Returns the first 600 characters of the line diff, which is empty only if the arguments are equal.
std::string formatTruncatedDiff(const std::string& expected, const std::string& actual);

/// Returns true if the Unity file `text` stores a RectTransform that is not inherited from a prefab.
bool hasLocalRectTransform(const std::string& text);

/// Generates `stepCount` edits, and returns those that `document` accepted. Updates the scene of `binding`, if any,
/// after each step.
std::vector<Command> applyRandomEdits(RandomEditGenerator& generator, Document& document, int stepCount,
                                      std::span<const std::filesystem::path> prefabs, SceneBinding* binding = nullptr);

/// Applies random edits to the corpus file at `path`, and verifies that they round-trip through save, undo and redo.
void verifyRandomEditsRoundTrip(const std::filesystem::path& path, unity::ProjectCache& projectCache);

} // namespace easel::test
