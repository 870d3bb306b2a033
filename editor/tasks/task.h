#pragma once

#include <cassert>
#include <coroutine>
#include <exception>
#include <memory>
#include <optional>
#include <utility>
#include <variant>

namespace easel::editor {

/// The result of a coroutine that runs on the GUI thread. The coroutine starts immediately, and runs to its end even if
/// the `Task` is destroyed. Its reference parameters must therefore stay valid after it suspends, and a coroutine whose
/// `Task` is discarded must handle its own exceptions.
template <class T = void>
class Task {
    struct State {
        std::optional<std::conditional_t<std::is_void_v<T>, std::monostate, T>> value;
        std::exception_ptr error;
        std::coroutine_handle<> continuation = std::noop_coroutine();
    };

    // NOLINTBEGIN(readability-identifier-naming): the language prescribes the names in snake case.
    struct VoidPromise {
        std::shared_ptr<State> state = std::make_shared<State>();

        void return_void() { state->value.emplace(); }
    };

    struct ValuePromise {
        std::shared_ptr<State> state = std::make_shared<State>();

        void return_value(decltype(State::value)::value_type value) { state->value = std::move(value); }
    };

public:
    struct promise_type : std::conditional_t<std::is_void_v<T>, VoidPromise, ValuePromise> {
        struct FinalAwaiter : std::suspend_always {
            std::coroutine_handle<> await_suspend(std::coroutine_handle<promise_type> coroutine) noexcept {
                const std::coroutine_handle<> continuation = coroutine.promise().state->continuation;
                coroutine.destroy();
                return continuation;
            }
        };

        Task get_return_object() { return Task{this->state}; }
        std::suspend_never initial_suspend() { return {}; }
        FinalAwaiter final_suspend() noexcept { return {}; }
        void unhandled_exception() { this->state->error = std::current_exception(); }
    };

    bool await_ready() const { return isFinished(); }
    void await_suspend(std::coroutine_handle<> coroutine) { state_->continuation = coroutine; }
    T await_resume() { return takeResult(); }
    // NOLINTEND(readability-identifier-naming)

    bool isFinished() const { return state_->value || state_->error; }

    /// Returns the result or rethrows the exception. Requires `isFinished()`.
    T takeResult() {
        assert(isFinished());
        if (state_->error) {
            std::rethrow_exception(state_->error);
        }
        return static_cast<T>(std::move(*state_->value));
    }

private:
    explicit Task(std::shared_ptr<State> state) : state_(std::move(state)) {}

    std::shared_ptr<State> state_;
};

} // namespace easel::editor
