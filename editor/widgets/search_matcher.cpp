#include "widgets/search_matcher.h"

#include <algorithm>

#include <QStringList>

namespace easel::editor {

SearchMatcher::SearchMatcher(const QString& query) {
    for (const QString& word : query.split(' ', Qt::SkipEmptyParts)) {
        wordMatchers_.emplace_back(word, Qt::CaseInsensitive);
        if (std::string bytes = word.toLower().toStdString(); std::ssize(bytes) == word.size()) {
            asciiWords_.push_back(std::move(bytes));
        }
    }
}

bool SearchMatcher::matches(QStringView text) const {
    return std::ranges::all_of(wordMatchers_, [&](const QStringMatcher& word) { return word.indexIn(text) >= 0; });
}

bool SearchMatcher::matchesUtf8(const std::string& text) const {
    const auto toLowerAscii = [](char character) {
        return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
    };
    const auto isInText = [&](const std::string& word) {
        return !std::ranges::search(text, word, {}, toLowerAscii).empty();
    };
    return std::ranges::all_of(asciiWords_, isInText) &&
           (asciiWords_.size() == wordMatchers_.size() || matches(QString::fromStdString(text)));
}

} // namespace easel::editor
