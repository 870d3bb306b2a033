#pragma once

#include <filesystem>
#include <functional>
#include <set>
#include <vector>

namespace easel::unity {

inline constexpr std::size_t kMaxShaderBytes = 2U << 20U;

/// A shader's program with its includes inlined, so that the compiler never opens a file.
struct HlslProgram {
    /// Returns the file that `#include "name"` in `includingFile` denotes, or an empty path if there is none.
    using IncludeResolver =
        std::function<std::filesystem::path(const std::string& name, const std::filesystem::path& includingFile)>;

    std::string source;
    std::string vertexEntry;
    std::string fragmentEntry;
    /// The alternatives of each `multi_compile` or `shader_feature` line. An empty string defines nothing.
    std::vector<std::vector<std::string>> keywordSets;

    /// Throws `ShaderError` if the program has no entry points or is too large.
    static HlslProgram create(std::string_view program, const std::filesystem::path& file,
                              const IncludeResolver& resolveInclude);
    /// Returns the complete source of the variant with `enabledKeywords`.
    std::string createVariant(const std::set<std::string>& enabledKeywords, bool linearColorSpace) const;
};

} // namespace easel::unity
