#include "base/translation.h"

#include <atomic>

namespace easel {
namespace {

std::atomic<const TranslationProvider*> activeProvider = nullptr;

} // namespace

void setTranslationProvider(const TranslationProvider* provider) { activeProvider = provider; }

std::string Core::translateTerm(std::string_view identifier) {
    const TranslationProvider* provider = activeProvider;
    return provider != nullptr ? provider->translateTerm(identifier) : std::string{identifier};
}

std::string Core::formatMessage(const char* sourceText, std::span<const std::string> arguments) {
    const TranslationProvider* provider = activeProvider;
    const std::string pattern = provider != nullptr ? provider->translateMessage(sourceText) : sourceText;
    // Substitute in a single pass, so that a %1 inside an argument is not expanded.
    std::string text;
    for (std::size_t offset = 0; offset < pattern.size(); ++offset) {
        const auto index = static_cast<std::size_t>(pattern[offset + 1] - '1');
        if (pattern[offset] == '%' && index < arguments.size()) {
            text += arguments[index];
            ++offset;
        } else {
            text += pattern[offset];
        }
    }
    return text;
}

} // namespace easel
