#include "base/platform.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <vector>

#include <fcntl.h>
#include <malloc.h>
#include <spawn.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

namespace easel::platform {
namespace {

namespace fs = std::filesystem;

std::string getEnvironmentVariable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

} // namespace

File openFile(const fs::path& path, const char* mode) { return File{std::fopen(path.c_str(), mode)}; }

bool syncToDisk(std::FILE& file) { return std::fflush(&file) == 0 && fsync(fileno(&file)) == 0; }

void syncDirectory(const fs::path& directory) {
    if (const File file = openFile(directory, "rbe")) {
        fsync(fileno(file.get()));
    }
}

void copyOwnership(const fs::path& referencePath, std::FILE& file) {
    struct stat status{};
    if (stat(referencePath.c_str(), &status) == 0 && fchown(fileno(&file), status.st_uid, status.st_gid) != 0) {
        std::ignore = fchown(fileno(&file), static_cast<uid_t>(-1), status.st_gid);
    }
}

File lockFile(const fs::path& path) {
    // NFS and SMB grant an exclusive lock only on a writable descriptor, which a directory cannot have.
    File file = openFile(path, "r+be");
    if (!file) {
        file = openFile(path, "rbe");
    }
    if (file) {
        flock(fileno(file.get()), LOCK_EX);
    }
    return file;
}

fs::path getUserDirectory(UserDirectory kind) {
    const bool isCache = kind == UserDirectory::Cache;
    if (fs::path xdgDirectory = getEnvironmentVariable(isCache ? "XDG_CACHE_HOME" : "XDG_STATE_HOME");
        xdgDirectory.is_absolute()) {
        return xdgDirectory;
    }
    const fs::path home = getEnvironmentVariable("HOME");
    return home.is_absolute() ? home / (isCache ? ".cache" : ".local/state") : fs::path{};
}

fs::path getExecutablePath() { return fs::read_symlink("/proc/self/exe"); }

void trimHeap() { ::malloc_trim(0); }

bool hasDisplay() {
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}, [](const char* name) {
        return !getEnvironmentVariable(name).empty();
    });
}

std::optional<int> runProcess(std::span<const std::string> command, const fs::path& outputPath,
                              const ProcessLimits& limits) {
    std::vector<std::string> arguments{command.begin(), command.end()};
    std::vector<char*> pointers(arguments.size() + 1);
    std::ranges::transform(arguments, pointers.begin(), [](std::string& argument) { return argument.data(); });
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(
        &actions, STDOUT_FILENO, outputPath.c_str(), O_WRONLY | O_CREAT | O_TRUNC, S_IRUSR | S_IWUSR);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    pid_t process = 0;
    const int error = posix_spawnp(&process, pointers.front(), &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        return std::nullopt;
    }
    for (const auto& [resource, maximum] :
         {std::pair{RLIMIT_CORE, rlim_t{0}},
          {RLIMIT_CPU, limits.cpuSeconds},
          {RLIMIT_AS, limits.memoryBytes},
          {RLIMIT_FSIZE, limits.fileBytes}}) {
        const rlimit limit{maximum, maximum};
        prlimit(process, resource, &limit, nullptr);
    }
    int status = 0;
    while (waitpid(process, &status, 0) < 0 && errno == EINTR) {
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

fs::path createTemporaryDirectory() {
    std::string name = (fs::temp_directory_path() / "easel-XXXXXX").string();
    if (mkdtemp(name.data()) == nullptr) {
        throw std::system_error(errno, std::generic_category(), name);
    }
    return name;
}

void execProcess(const fs::path& program, std::span<const std::string> arguments) {
    std::vector<std::string> argumentStrings{program.string()};
    argumentStrings.append_range(arguments);
    std::vector<char*> argv(argumentStrings.size() + 1);
    std::ranges::transform(argumentStrings, argv.begin(), [](std::string& argument) { return argument.data(); });
    execv(program.c_str(), argv.data());
}

} // namespace easel::platform
