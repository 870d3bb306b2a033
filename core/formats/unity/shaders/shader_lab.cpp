#include "formats/unity/shaders/shader_lab.h"

#include <algorithm>

#include "base/translation.h"
#include "document/property_path.h"
#include "formats/unity/shaders/source_text.h"
#include "runtime/text/text_tags.h"

namespace easel::unity {
namespace {

class ShaderLabParser {
public:
    explicit ShaderLabParser(std::string_view source) : text_(stripComments(source)), rest_(text_) {}

    ShaderLab parse() && {
        for (std::string token = readToken(); !token.empty(); token = readToken()) {
            const std::string keyword = toAsciiLowerCase(token);
            if (keyword == "{") {
                scopes_.push_back(previousKeyword_);
            } else if (keyword == "}" && !scopes_.empty()) {
                isSubShaderFinished_ = isSubShaderFinished_ || scopes_.back() == "subshader";
                scopes_.pop_back();
            } else if (keyword == "shader" && scopes_.empty()) {
                result_.name = readString();
            } else if (isInScope("properties")) {
                readProperty(token);
            } else {
                readCommand(keyword);
            }
            previousKeyword_ = keyword;
        }
        if (passCount_ > 1) {
            throw ShaderError(Core::tr("it has several passes"));
        }
        if (program_.empty() || passCount_ == 0) {
            throw ShaderError(Core::tr("it has no pass with a vertex and a fragment program"));
        }
        result_.program += program_;
        return std::move(result_);
    }

private:
    bool isInScope(std::string_view scope) const { return !scopes_.empty() && scopes_.back() == scope; }

    /// Returns a string with its quotes, a word, a number or one other character. Returns an empty string at the end.
    std::string readToken() {
        rest_.remove_prefix(std::min(rest_.size(), rest_.find_first_not_of(" \n")));
        const auto wordEnd = std::ranges::find_if(rest_, [](char character) {
            return !isIdentifierCharacter(character) && character != '.' && character != '-';
        });
        const std::size_t length = rest_.starts_with('"') ? std::min(rest_.find('"', 1), rest_.size()) + 1
                                                          : static_cast<std::size_t>(wordEnd - rest_.begin());
        std::string token{rest_.substr(0, std::max(length, 1UZ))};
        rest_.remove_prefix(token.size());
        return token;
    }

    bool skipToken(std::string_view expectedToken) {
        const std::string_view previousRest = rest_;
        const bool isMatch = readToken() == expectedToken;
        rest_ = isMatch ? rest_ : previousRest;
        return isMatch;
    }

    std::string readString() {
        std::string token = readToken();
        std::erase(token, '"');
        return token;
    }

    void skipPast(std::string_view endToken) {
        for (std::string token = readToken(); !token.empty() && token != endToken; token = readToken()) {
        }
    }

    float readFloat() {
        std::string token = readToken();
        std::erase(token, 'f');
        return static_cast<float>(parseNumber(token.starts_with('.') ? '0' + token : token).value_or(0));
    }

    void readProperty(const std::string& name) {
        if (name == "[") {
            skipPast("]");
            return;
        }
        if (!skipToken("(")) {
            return;
        }
        skipPast(",");
        ShaderLab::Property& property = result_.properties[name];
        property.type = toAsciiLowerCase(readToken());
        skipPast("=");
        if (property.type == "2d") {
            property.defaultTexture = toAsciiLowerCase(readString());
        } else if (skipToken("(")) {
            property.defaultValue.w = 1;
            for (int index = 0; index < 4 && (index == 0 || skipToken(",")); ++index) {
                property.defaultValue[index] = readFloat();
            }
        } else {
            property.defaultValue.x = readFloat();
        }
    }

    std::string readArgument() { return skipToken("[") ? '[' + readBracketedName() : toAsciiLowerCase(readToken()); }

    std::string readBracketedName() {
        std::string name = readToken();
        skipToken("]");
        return name;
    }

    void readCodeBlock(const std::string& keyword) {
        const std::string_view code = rest_.substr(0, rest_.find(keyword.starts_with("cg") ? "ENDCG" : "ENDHLSL"));
        rest_.remove_prefix(code.size());
        if (!isSubShaderFinished_ || (keyword.ends_with("include") && scopes_.size() == 1)) {
            (keyword.ends_with("include") ? result_.program : program_).append(code).append("\n");
        }
    }

    void readCommand(const std::string& keyword) {
        if (keyword == "cginclude" || keyword == "hlslinclude" || keyword == "cgprogram" || keyword == "hlslprogram") {
            readCodeBlock(keyword);
        } else if (isSubShaderFinished_) {
            return;
        } else if (isInScope("stencil")) {
            result_.renderState["stencil." + keyword] = {readArgument()};
        } else if (keyword == "grabpass" || keyword == "usepass") {
            throw ShaderError(Core::tr("it uses GrabPass or UsePass"));
        } else if (keyword == "pass") {
            ++passCount_;
        } else if (keyword == "blend" || keyword == "blendop" || keyword == "cull" || keyword == "colormask") {
            std::vector<std::string>& arguments = result_.renderState[keyword] = {readArgument()};
            if (keyword == "blend" && arguments.front() != "off") {
                arguments.push_back(readArgument());
            }
        }
    }

    std::string text_;
    std::string_view rest_;
    std::vector<std::string> scopes_;
    std::string previousKeyword_;
    bool isSubShaderFinished_ = false;
    int passCount_ = 0;
    std::string program_;
    ShaderLab result_;
};

} // namespace

ShaderLab ShaderLab::parse(std::string_view source) { return ShaderLabParser{source}.parse(); }

} // namespace easel::unity
