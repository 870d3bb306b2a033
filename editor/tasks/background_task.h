#pragma once

#include <functional>

#include <QFutureWatcher>

namespace easel::editor {

/// Runs one task at a time on a worker thread without blocking the GUI thread.
class BackgroundTask {
public:
    /// Runs on the GUI thread after the task finishes, unless this object has been destroyed.
    using CompletionCallback = std::function<void()>;

    BackgroundTask();

    bool isBusy() const { return isBusy_; }
    /// Starts `task`, which must not throw. Requires `isBusy()` to be false.
    void start(std::function<CompletionCallback()> task);

private:
    QFutureWatcher<CompletionCallback> watcher_;
    bool isBusy_ = false;
};

} // namespace easel::editor
