#include "tasks/background_task.h"

#include <cassert>

#include <QtConcurrentRun>

namespace easel::editor {

BackgroundTask::BackgroundTask() {
    QObject::connect(&watcher_, &QFutureWatcherBase::finished, &watcher_, [this] {
        isBusy_ = false;
        watcher_.result()();
    });
}

void BackgroundTask::start(std::function<CompletionCallback()> task) {
    assert(!isBusy_);
    isBusy_ = true;
    // `std::exchange` destroys the task's captures before completion is signaled.
    watcher_.setFuture(QtConcurrent::run([task = std::move(task)]() mutable { return std::exchange(task, {})(); }));
}

} // namespace easel::editor
