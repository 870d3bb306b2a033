#pragma once

#include <string>
#include <vector>

#include <QStringMatcher>

namespace easel::editor {

/// The matching rule of all search fields: a text matches if it contains every query word, ignoring case and order.
class SearchMatcher {
public:
    explicit SearchMatcher(const QString& query = {});

    bool matches(QStringView text) const;
    /// Decodes `text` only if it contains all ASCII query words, because decoding 100,000 names takes a full frame.
    bool matchesUtf8(const std::string& text) const;

private:
    std::vector<QStringMatcher> wordMatchers_;
    /// The query words that are pure ASCII, in lowercase.
    std::vector<std::string> asciiWords_;
};

} // namespace easel::editor
