#pragma once

#include "session/document_session.h"

class QWidget;

namespace easel::editor {

/// Reads `path` on a worker thread, with a progress dialog if that is slow. Returns `std::nullopt` if the user cancels.
/// Throws `FileError`.
Task<std::optional<PreparedDocument>>
openWithProgress(std::filesystem::path path, std::optional<std::filesystem::path> project, Vec2 screenSize);

/// Prompts the user for each recovery file left by a crash, and returns a session for each one that is accepted.
Task<std::vector<std::unique_ptr<DocumentSession>>> promptForRecovery(QWidget* window, Vec2 screenSize);

} // namespace easel::editor
