#include "base/text_rope.h"

#include <cassert>
#include <functional>
#include <numeric>

namespace easel {

void TextRope::append(std::string_view part) {
    if (!part.empty()) {
        parts_.push_back(part);
    }
}

void TextRope::removeTrailingNewline() {
    assert(endsWithNewline());
    std::string_view lastPart = parts_.back();
    lastPart.remove_suffix(lastPart.ends_with("\r\n") ? 2 : 1);
    parts_.pop_back();
    append(lastPart);
}

std::size_t computeTotalSize(std::span<const std::string_view> parts) {
    return std::transform_reduce(parts.begin(), parts.end(), std::size_t{0}, std::plus{}, [](std::string_view part) {
        return part.size();
    });
}

std::string TextRope::toString() const {
    std::string text;
    text.reserve(computeTotalSize(parts_));
    for (const std::string_view part : parts_) {
        text.append(part);
    }
    return text;
}

} // namespace easel
