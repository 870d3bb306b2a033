#pragma once

#include <atomic>
#include <future>

#include <QString>

#include "tasks/task.h"

namespace easel::editor {

/// Configures the progress dialog that is displayed during a slow task.
struct ProgressOptions {
    QString text;
    /// Polled periodically for text that replaces `text`. May be empty.
    std::function<QString()> getStatusText;
    /// If not null, the dialog has a Cancel button that sets this flag. The task must check the flag and return.
    std::atomic<bool>* cancelFlag = nullptr;
};

/// Sets how long `runWithProgress` blocks before it opens its dialog. The default is 250 ms, because a dialog for a
/// shorter task would close before it could be read.
void setProgressDialogDelay(std::chrono::milliseconds delay);

/// Awaits a worker thread. `isDone` may block for the timeout passed to it.
struct ProgressAwaiter {
    ProgressOptions options;
    std::function<bool(std::chrono::milliseconds)> isDone;

    // NOLINTBEGIN(readability-identifier-naming): the language prescribes these names.
    bool await_ready() const;
    void await_suspend(std::coroutine_handle<> coroutine) const;
    void await_resume() const {}
    // NOLINTEND(readability-identifier-naming)
};
/// Returns true during a drag, a slow task, a modal dialog or a popup, whose code may store handles and component
/// indices.
bool isInteractionInProgress();

/// Runs `function` on a worker thread and propagates its result or exception. If it is slow, the calling coroutine
/// suspends and returns to the main event loop, while a modal dialog blocks edits. Panels and timers still use the open
/// documents, so `function` must use a snapshot.
template <class Function>
Task<std::invoke_result_t<Function>> runWithProgress(ProgressOptions options, Function function) {
    auto future = std::async(std::launch::async, std::move(function));
    const ProgressAwaiter awaiter{std::move(options), [&](std::chrono::milliseconds timeout) {
                                      return future.wait_for(timeout) == std::future_status::ready;
                                  }};
    co_await awaiter;
    co_return future.get();
}

} // namespace easel::editor
