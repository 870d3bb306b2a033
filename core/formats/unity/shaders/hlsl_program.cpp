#include "formats/unity/shaders/hlsl_program.h"

#include "base/file_io.h"
#include "base/strings.h"
#include "base/translation.h"
#include "formats/unity/shaders/source_text.h"
#include "runtime/text/text_tags.h"

namespace easel::unity {
namespace {

constexpr std::string_view kShaderStandIns =
#include "shader_stand_ins.hlsl.inc"
    ;

bool hasStandIn(const std::string& name) {
    return std::ranges::contains(std::array{"UnityCG.cginc", "UnityUI.cginc", "UnityShaderVariables.cginc",
                                            "HLSLSupport.cginc", "UnityInstancing.cginc"},
                                 name);
}

/// Rewrites the constructs that glslang rejects or silently mistranslates.
std::string adaptHlsl(std::string_view source) {
    std::string text =
        replaceIdentifiers(source, [](const std::string& identifier, char previousCharacter) -> std::string {
            const std::string name = toAsciiLowerCase(identifier);
            if (previousCharacter == ':' && (name == "position" || name == "position0" || name == "vpos")) {
                return "SV_POSITION";
            }
            // Any `#include` that remains was not recognized, and must not reach the compiler.
            return identifier == "include" ? "include_" : identifier;
        });
    constexpr std::string_view constSampler = "const sampler2D";
    for (std::size_t offset = 0; (offset = text.find(constSampler, offset)) != std::string::npos;) {
        text.replace(offset, constSampler.find(' '), "     ");
    }
    return text;
}

class IncludeInliner {
public:
    IncludeInliner(HlslProgram& program, const HlslProgram::IncludeResolver& resolveInclude)
        : program_(program), resolveInclude_(resolveInclude) {}

    void appendSource(std::string_view source, const std::filesystem::path& file) {
        constexpr std::size_t maxIncludeDepth = 32;
        // Counting the input bounds the time even if the output stays small.
        inputBytes_ += source.size() + file.native().size();
        if (inputBytes_ > kMaxShaderBytes || openFiles_.size() == maxIncludeDepth) {
            throw ShaderError(Core::tr("with its includes, it exceeds the limit of 2 MiB or 32 levels"));
        }
        openFiles_.insert(file);
        for (const std::string& line : splitString(source, '\n')) {
            const std::size_t start = line.find_first_not_of(' ');
            const std::vector<std::string> words =
                start != std::string::npos && line[start] == '#'
                    ? splitString(line.substr(start + 1), ' ')
                    : std::vector<std::string>{};
            if (!words.empty() && words.front().starts_with("include")) {
                appendInclude(line, file);
            } else if (words.size() > 1 && words.front() == "pragma") {
                readPragma(words[1], {words.begin() + 2, words.end()});
            } else {
                program_.source.append(line).append("\n");
            }
        }
        openFiles_.erase(file);
    }

private:
    void appendInclude(const std::string& line, const std::filesystem::path& file) {
        const std::size_t start = line.find_first_of("\"<") + 1;
        const std::string name = line.substr(start, line.find_first_of("\">", start) - start);
        if (hasStandIn(name)) {
            return;
        }
        const std::filesystem::path path = resolveInclude_(name, file);
        if (path.empty()) {
            // The directive may be in an inactive branch, so only the compiler can tell whether this is an error.
            program_.source += "#error \"" + name + " is not in the project\"\n";
        } else if (std::filesystem::file_size(path) > kMaxShaderBytes) {
            throw ShaderError(Core::tr("with its includes, it exceeds the limit of 2 MiB or 32 levels"));
        } else if (!openFiles_.contains(path)) {
            const std::string text = readFile(path);
            inputBytes_ += text.size() / 2;
            appendSource(stripComments(text), path);
        }
    }

    void readPragma(const std::string& name, std::vector<std::string> arguments) {
        if (arguments.empty()) {
            return;
        }
        if (name == "vertex" || name == "fragment") {
            (name == "vertex" ? program_.vertexEntry : program_.fragmentEntry) = arguments.front();
        } else if (name.starts_with("multi_compile") || name.starts_with("shader_feature")) {
            if (name.starts_with("shader_feature") && arguments.size() == 1) {
                arguments.insert(arguments.begin(), "");
            }
            std::ranges::replace_if(
                arguments,
                [](const std::string& keyword) { return keyword.find_first_not_of('_') == std::string::npos; }, "");
            program_.keywordSets.push_back(std::move(arguments));
        }
    }

    HlslProgram& program_;
    const HlslProgram::IncludeResolver& resolveInclude_;
    std::set<std::filesystem::path> openFiles_;
    std::size_t inputBytes_ = 0;
};

} // namespace

HlslProgram HlslProgram::create(std::string_view program, const std::filesystem::path& file,
                                const IncludeResolver& resolveInclude) {
    HlslProgram result;
    IncludeInliner{result, resolveInclude}.appendSource(program, file);
    for (const std::string& entry : {result.vertexEntry, result.fragmentEntry}) {
        if (entry.empty() || !std::ranges::all_of(entry, isIdentifierCharacter)) {
            throw ShaderError(Core::tr("it has no pass with a vertex and a fragment program"));
        }
    }
    result.source = adaptHlsl(std::string{kShaderStandIns} + result.source);
    return result;
}

std::string HlslProgram::createVariant(const std::set<std::string>& enabledKeywords, bool linearColorSpace) const {
    std::string definitions = linearColorSpace ? "" : "#define UNITY_COLORSPACE_GAMMA 1\n";
    for (const std::vector<std::string>& keywords : keywordSets) {
        const auto match = std::ranges::find_if(keywords, [&](const std::string& keyword) {
            return enabledKeywords.contains(keyword);
        });
        if (const std::string& keyword = match != keywords.end() ? *match : keywords.front();
            !keyword.empty() && std::ranges::all_of(keyword, isIdentifierCharacter)) {
            definitions += "#define " + keyword + " 1\n";
        }
    }
    return definitions + source;
}

} // namespace easel::unity
