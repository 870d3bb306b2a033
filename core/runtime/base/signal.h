#pragma once

#include <functional>
#include <memory>
#include <vector>

namespace easel {

using ConnectionId = std::uint32_t;

/// A list of callbacks. A callback may call `connect` and `disconnect`; the change takes effect at the next emission.
template <class... Arguments>
class Signal {
public:
    ConnectionId connect(std::function<void(Arguments...)> callback) {
        State nextState = state_ ? *state_ : State{};
        nextState.callbacks.emplace_back(++nextState.lastId, std::move(callback));
        state_ = std::make_shared<const State>(std::move(nextState));
        return state_->lastId;
    }

    void disconnect(ConnectionId id) {
        State nextState = state_ ? *state_ : State{};
        std::erase_if(nextState.callbacks, [id](const auto& entry) { return entry.first == id; });
        state_ = std::make_shared<const State>(std::move(nextState));
    }

    void operator()(Arguments... arguments) const {
        if (const std::shared_ptr<const State> state = state_) {
            for (const auto& entry : state->callbacks) {
                entry.second(arguments...);
            }
        }
    }

private:
    struct State {
        std::vector<std::pair<ConnectionId, std::function<void(Arguments...)>>> callbacks;
        ConnectionId lastId = 0;
    };

    std::shared_ptr<const State> state_;
};

} // namespace easel
