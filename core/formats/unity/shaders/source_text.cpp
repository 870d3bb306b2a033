#include "formats/unity/shaders/source_text.h"

#include <algorithm>

namespace easel::unity {

std::string stripComments(std::string_view source) {
    std::string text;
    source.remove_prefix(source.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    for (std::size_t offset = 0; offset < source.size(); ++offset) {
        const bool isLineEnd = source[offset] == '\n' || source[offset] == '\r';
        offset += source.substr(offset).starts_with("\r\n") ? 1 : 0;
        if (isLineEnd && text.ends_with('\\')) {
            text.pop_back();
        } else {
            text += isLineEnd ? '\n' : (source[offset] == '\t' ? ' ' : source[offset]);
        }
    }
    std::string result;
    for (std::string_view rest = text; !rest.empty();) {
        std::size_t length = 1;
        if (rest.starts_with("//")) {
            length = rest.find('\n');
        } else if (rest.starts_with("/*")) {
            length = std::min(rest.find("*/", 2), rest.size()) + 2;
            result += ' ';
        } else {
            length += rest.starts_with('"') ? std::min(rest.find_first_of("\"\n", 1), rest.size()) : 0;
            result += rest.substr(0, length);
        }
        rest.remove_prefix(std::min(length, rest.size()));
    }
    return result;
}

bool isIdentifierCharacter(char character) {
    return std::isalnum(static_cast<unsigned char>(character)) != 0 || character == '_';
}

std::string replaceIdentifiers(std::string_view source, const std::function<std::string(std::string, char)>& replace) {
    std::string result;
    char previousCharacter = 0;
    while (!source.empty()) {
        const auto length =
            static_cast<std::size_t>(std::ranges::find_if_not(source, isIdentifierCharacter) - source.begin());
        result += length > 0 ? replace(std::string{source.substr(0, length)}, previousCharacter)
                             : std::string{source.front()};
        previousCharacter = source.front() != ' ' ? source.front() : previousCharacter;
        source.remove_prefix(std::max(length, 1UZ));
    }
    return result;
}

} // namespace easel::unity
