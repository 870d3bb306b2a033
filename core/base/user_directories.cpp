#include "base/user_directories.h"

#include "base/platform.h"

namespace easel {
namespace {

namespace fs = std::filesystem;

fs::path getApplicationDirectory(platform::UserDirectory kind) {
    const fs::path directory = platform::getUserDirectory(kind);
    return directory.empty() ? directory : directory / "easel";
}

} // namespace

fs::path getCacheDirectory() { return getApplicationDirectory(platform::UserDirectory::Cache); }
fs::path getStateDirectory() { return getApplicationDirectory(platform::UserDirectory::State); }

bool createPrivateDirectory(const fs::path& directory) {
    std::error_code error;
    if (directory.is_absolute() && fs::create_directories(directory, error)) {
        fs::permissions(directory, fs::perms::owner_all, error);
    }
    return directory.is_absolute() && fs::is_directory(directory, error);
}

} // namespace easel
