#include "formats/unity/shaders/glsl_adapter.h"

#include "base/strings.h"
#include "base/translation.h"
#include "formats/unity/shaders/source_text.h"

namespace easel::unity {
namespace {

constexpr std::string_view kGlslPrelude =
#include "custom_prelude.glsl.inc"
    ;

/// The attributes are those of resources/shaders/canvas.vert. `easelView` maps the screen's clip space to the
/// framebuffer's.
constexpr std::string_view kVertexInterface =
    "layout(location = 0) in vec3 easelPosition;\nlayout(location = 1) in vec2 easelUv;\n"
    "layout(location = 2) in vec4 easelColor;\nuniform mat4 easelToRoot;\nuniform vec4 easelView;\n";
constexpr std::string_view kVertexEpilogue =
    "gl_Position.xy = gl_Position.xy * easelView.xy + easelView.zw * gl_Position.w;\n";
/// Without blending, the game ignores the alpha.
constexpr std::string_view kFragmentEpilogue = "easelOutput.a = max(easelOutput.a, easelMinAlpha);\n";

std::string getAttributeValue(std::string_view name) {
    if (name.ends_with("POSITION0")) {
        return "easelToRoot * vec4(easelPosition, 1.0)";
    }
    if (name.ends_with("_COLOR0")) {
        return "easelToBlendingSpace(easelColor)";
    }
    return name.ends_with("_TEXCOORD0") ? "vec4(easelUv, 0.0, 0.0)"
                                        : (name.ends_with("_NORMAL0") ? "vec4(0.0, 0.0, -1.0, 0.0)" : "vec4(0.0)");
}

struct AdaptedStage {
    std::string body;
    /// The statements that initialize the attributes.
    std::string prologue;
    /// Maps the name of each varying to its declaration, without `in` or `out`.
    std::map<std::string, std::string> varyings;
};

/// Gives the stage's globals a name of their own, and its samplers the names of their textures.
std::string renameGlobals(const std::string& source, const std::string& stageName,
                          std::set<std::string>& uniformNames) {
    constexpr std::string_view declaration = "uniform _Global ";
    constexpr std::string_view samplerPrefix = "SPIRV_Cross_Combined";
    const std::size_t start =
        source.contains(declaration) ? source.find(declaration) + declaration.size() : source.size();
    const std::string instanceName = source.substr(start, source.find(';', start) - start);
    bool followsInstance = false;
    return replaceIdentifiers(source, [&](std::string name, char previousCharacter) -> std::string {
        if (std::exchange(followsInstance, name == instanceName) && previousCharacter == '.') {
            uniformNames.insert(name);
        } else if (name == instanceName || name == "_Global") {
            return (name == "_Global" ? "Easel" : "easel") + stageName + "Globals";
        } else if (name.starts_with(samplerPrefix)) {
            name.erase(0, samplerPrefix.size());
            name.resize(
                std::min({name.size(), name.find("easelSampler"), name.rfind("sampler"), name.find("SPIRV_Cross")}));
            uniformNames.insert(name);
        } else if (name == "main" || name == "texture" || name == "textureLod" || name == "textureGrad") {
            return "easel_" + name;
        } else if (name == "samplerCube" || name == "sampler3D" || name == "sampler2DArray") {
            throw ShaderError(Core::tr("it samples a texture that is not two-dimensional"));
        }
        return name;
    });
}

AdaptedStage adaptStage(const std::string& source, const std::string& stageName, std::set<std::string>& uniformNames) {
    AdaptedStage stage;
    std::set<std::string> samplerDeclarations;
    bool followsLoopHeader = false;
    for (const std::string& line : splitString(renameGlobals(source, stageName, uniformNames), '\n')) {
        const std::vector<std::string> words = splitString(line.substr(0, line.find(';')), ' ');
        if (words.empty() || line.starts_with("#version") ||
            (line.starts_with("uniform sampler") && !samplerDeclarations.insert(line).second)) {
            continue;
        }
        const std::string& name = words.back();
        const bool isDeclaration = !line.starts_with(' ') && words.size() >= 3;
        if (isDeclaration && name.starts_with("easelInput_")) {
            stage.body += std::format("{} {};\n", words[words.size() - 2], name);
            stage.prologue += std::format("{} = {}({});\n", name, words[words.size() - 2], getAttributeValue(name));
            continue;
        }
        if (isDeclaration && name.starts_with("easelVarying_")) {
            stage.varyings[name] = words[words.size() - 2] + ' ' + name;
        }
        stage.body += line + '\n';
        if (std::exchange(followsLoopHeader,
                          words.front() == "for" || words.front() == "while" || words.front() == "do") &&
            name == "{") {
            stage.body += "if (--easelLoopBudget < 0) { break; }\n";
        }
    }
    return stage;
}

} // namespace

CustomShader::Source adaptGlsl(const CustomShader::Source& stages, bool linearColorSpace,
                               std::set<std::string>& uniformNames) {
    AdaptedStage vertex = adaptStage(stages.vertex, "Vertex", uniformNames);
    const AdaptedStage fragment = adaptStage(stages.fragment, "Fragment", uniformNames);
    for (const auto& [name, declaration] : fragment.varyings) {
        if (!vertex.varyings.contains(name)) {
            vertex.body += "out " + declaration + ";\n";
        } else if (vertex.varyings.at(name) != declaration) {
            throw ShaderError(Core::tr("its stages declare %1 with different types", name.substr(name.find('_') + 1)));
        }
    }
    const std::string header =
        std::format("#version 330 core\n{}{}", linearColorSpace ? "#define LINEAR_COLOR_SPACE\n" : "", kGlslPrelude);
    return {std::format("{}{}{}void main() {{\n{}easel_main();\n{}}}\n", header, kVertexInterface, vertex.body,
                        vertex.prologue, kVertexEpilogue),
            std::format("{}uniform float easelMinAlpha;\n{}void main() {{\neasel_main();\n{}}}\n", header,
                        fragment.body, fragment.body.contains("out vec4 easelOutput;") ? kFragmentEpilogue : "")};
}

} // namespace easel::unity
