#include "base/errors.h"
#include "base/translation.h"

namespace easel {

FileError::FileError(const std::filesystem::path& path, int line, const std::string& cause, const std::string& hint)
    : std::runtime_error(
          Core::tr("%1: %2. %3.", path.string() + (line > 0 ? ":" + std::to_string(line) : ""), cause, hint)) {}

FileChangedError::FileChangedError(const std::filesystem::path& path)
    : FileError(path, 0, Core::tr("another program has changed the file since it was opened"),
                Core::tr("Reopen it, or save under another name")) {}

void Warnings::add(std::string message) {
    const std::scoped_lock lock{mutex_};
    if (uniqueMessages_.insert(message).second) {
        messages_.push_back(std::move(message));
    }
}

std::vector<std::string> Warnings::getMessages() const {
    const std::scoped_lock lock{mutex_};
    return messages_;
}

} // namespace easel
