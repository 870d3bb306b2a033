#pragma once

#include <list>
#include <span>
#include <string>
#include <vector>

namespace easel {

std::size_t computeTotalSize(std::span<const std::string_view> parts);

/// A text stored as a sequence of string views, so that a large file with a small edit can be written without copying
/// it.
class TextRope {
public:
    TextRope() = default;
    explicit TextRope(std::string text) { append(storeText(std::move(text))); }
    TextRope(TextRope&&) = default;
    TextRope& operator=(TextRope&&) = default;
    ~TextRope() = default;

    /// Takes ownership of `text` and returns a view of it that is valid for the lifetime of the rope.
    std::string_view storeText(std::string text) { return ownedTexts_.emplace_back(std::move(text)); }
    /// The memory that `part` references must outlive the rope.
    void append(std::string_view part);
    /// Removes the LF or CR LF that the text must end with.
    void removeTrailingNewline();

    /// No part is empty.
    std::span<const std::string_view> parts() const { return parts_; }
    bool endsWithNewline() const { return !parts_.empty() && parts_.back().ends_with('\n'); }
    std::string toString() const;

private:
    std::list<std::string> ownedTexts_;
    std::vector<std::string_view> parts_;
};

} // namespace easel
