#pragma once

namespace easel {

/// Combines lambdas into one overload set, for `std::visit`.
template <class... Functions>
struct Overloaded : Functions... {
    using Functions::operator()...;
};

} // namespace easel
