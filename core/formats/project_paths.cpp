#include "formats/project_paths.h"

#include <array>
#include <fstream>

#include "base/file_io.h"

namespace easel {

namespace fs = std::filesystem;

fs::path findProjectRoot(const fs::path& file) {
    const fs::path parentDirectory = fs::absolute(file).lexically_normal().parent_path();
    const auto findNearestAncestor = [&](const auto& isRoot) -> std::optional<fs::path> {
        for (fs::path directory = parentDirectory;; directory = directory.parent_path()) {
            if (isRoot(directory)) {
                return directory;
            }
            if (directory == directory.root_path()) {
                return std::nullopt;
            }
        }
    };
    std::error_code ignoredError;
    if (const auto root = findNearestAncestor([&](const fs::path& directory) {
            return fs::is_directory(directory / "Assets", ignoredError);
        })) {
        return *root;
    }
    return findNearestAncestor([&](const fs::path& directory) {
               return fs::exists(directory / "package.json", ignoredError) ||
                      fs::exists(directory / ".git", ignoredError);
           })
        .value_or(parentDirectory);
}

std::string readAssetGuid(const fs::path& assetPath) {
    constexpr std::string_view guidPrefix = "guid: ";
    constexpr std::size_t guidLength = 32;
    std::array<char, 256> buffer{};
    std::ifstream metaFile;
    metaFile.rdbuf()->pubsetbuf(nullptr, 0);
    metaFile.open(getMetaPath(assetPath), std::ios::binary);
    metaFile.read(buffer.data(), buffer.size());
    const std::string_view header{buffer.data(), static_cast<std::size_t>(metaFile.gcount())};
    const std::size_t position = header.find(guidPrefix);
    return position != std::string_view::npos ? std::string{header.substr(position + guidPrefix.size(), guidLength)}
                                              : std::string{};
}

} // namespace easel
