#pragma once

#include <string>

namespace easel {

/// Returns `text` with every line ending converted to CR LF if `useCrLf` is true, and to LF otherwise.
inline std::string convertLineEndings(std::string text, bool useCrLf) {
    if (!useCrLf && !text.contains('\r')) {
        return text;
    }
    std::string result;
    std::string_view remainingText = text;
    for (std::size_t lineEnd = remainingText.find('\n'); lineEnd != std::string_view::npos;
         lineEnd = remainingText.find('\n')) {
        result
            .append(remainingText.substr(0, lineEnd > 0 && remainingText[lineEnd - 1] == '\r' ? lineEnd - 1 : lineEnd))
            .append(useCrLf ? "\r\n" : "\n");
        remainingText.remove_prefix(lineEnd + 1);
    }
    result.append(remainingText);
    return result;
}

} // namespace easel
