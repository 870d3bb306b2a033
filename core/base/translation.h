#pragma once

#include <span>
#include <string>

#include "base/strings.h"

namespace easel {

/// Translates the messages of the core libraries into the user's language. Implementations must be thread-safe.
class TranslationProvider {
public:
    virtual ~TranslationProvider() = default;
    /// Both functions return the English text if there is no translation.
    virtual std::string translateMessage(const char* sourceText) const = 0;
    virtual std::string translateTerm(std::string_view identifier) const = 0;
};

/// `provider` must outlive all translation calls. If it is `nullptr`, as on the command line, messages are in English.
void setTranslationProvider(const TranslationProvider* provider);

/// The translation context of the core libraries. Qt Linguist's lupdate extracts the messages by the name `Core::tr`.
class Core {
public:
    /// `sourceText` must be a string literal and a complete sentence, in which %1 to %9 are replaced by `arguments`.
    /// Use a separate message for each plural form.
    template <class... Arguments>
    static std::string tr(const char* sourceText, const Arguments&... arguments) {
        return formatMessage(sourceText, std::initializer_list<std::string>{stringify(arguments)...});
    }

    /// Returns the localized name that the inspector displays for a component type, a property or an enum value.
    static std::string translateTerm(std::string_view identifier);

private:
    static std::string formatMessage(const char* sourceText, std::span<const std::string> arguments);
};

} // namespace easel
