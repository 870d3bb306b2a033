#pragma once

#include <functional>
#include <stdexcept>
#include <string>

// Lexical operations on ShaderLab, HLSL and GLSL.

namespace easel::unity {

/// Thrown if a shader cannot be run. The message is the reason.
class ShaderError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Removes comments and line continuations, and converts line endings to line feeds.
std::string stripComments(std::string_view source);

bool isIdentifierCharacter(char character);

/// Replaces each identifier by `replace(identifier, previousCharacter)`, where `previousCharacter` ignores spaces.
std::string replaceIdentifiers(std::string_view source, const std::function<std::string(std::string, char)>& replace);

} // namespace easel::unity
