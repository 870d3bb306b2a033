#pragma once

#include <functional>
#include <limits>

namespace easel {

/// Selects, among the non-negative candidates with the highest priority, the size that `Compare` orders first.
template <class Compare>
class LayoutSizeSelector {
public:
    explicit LayoutSizeSelector(float defaultValue) : value_(defaultValue) {}

    /// Returns true if `size` becomes the selected value.
    bool addCandidate(float size, int priority) {
        if (size < 0 || priority < priority_) {
            return false;
        }
        const bool isSelected = priority > priority_ || Compare{}(size, value_);
        value_ = isSelected ? size : value_;
        priority_ = priority;
        return isSelected;
    }
    float value() const { return value_; }

private:
    float value_;
    int priority_ = std::numeric_limits<int>::min();
};

} // namespace easel
