#include "gl/program.h"

#include <stdexcept>
#include <string>

namespace easel::gl {
namespace {

constexpr const char* kVertexShader =
#include "canvas.vert.inc"
    ;
constexpr const char* kFragmentShader =
#include "canvas.frag.inc"
    ;

constexpr float kMaskAlphaCutoff = 0.001F;
constexpr float kMinClipFade = 1e-6F;

GLuint linkCanvasProgram(bool linearColorSpace, bool hasEffects) {
    std::string source{kFragmentShader};
    source.insert(source.find('\n') + 1, std::string{linearColorSpace ? "#define LINEAR_COLOR_SPACE\n" : ""} +
                                             (hasEffects ? "#define MATERIAL_EFFECTS\n" : ""));
    const std::expected<GLuint, std::string> program = linkProgram(kVertexShader, source);
    if (!program) {
        throw std::runtime_error("Easel requires OpenGL 3.3, and the driver rejected its shaders: " + program.error());
    }
    return *program;
}

} // namespace

std::expected<GLuint, std::string> linkProgram(const std::string& vertexSource, const std::string& fragmentSource) {
    const GLuint program = glCreateProgram();
    std::string log;
    std::array<char, 1024> buffer{};
    for (const auto& [stage, source] :
         {std::pair{GL_VERTEX_SHADER, vertexSource.c_str()}, {GL_FRAGMENT_SHADER, fragmentSource.c_str()}}) {
        const GLuint shader = glCreateShader(static_cast<GLenum>(stage));
        glShaderSource(shader, 1, &source, nullptr);
        glCompileShader(shader);
        buffer.front() = '\0';
        glGetShaderInfoLog(shader, buffer.size(), nullptr, buffer.data());
        log += buffer.data();
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }
    glLinkProgram(program);
    GLint linkStatus = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linkStatus);
    if (linkStatus == 0) {
        glGetProgramInfoLog(program, buffer.size(), nullptr, buffer.data());
        glDeleteProgram(program);
        return std::unexpected{log + buffer.data()};
    }
    return program;
}

Program::Program(bool linearColorSpace, bool hasEffects) : handle_(linkCanvasProgram(linearColorSpace, hasEffects)) {}

void Program::setEffectUniforms(const DrawCall& call, bool outputsSoftMask) const {
    const MaterialEffects& effects = call.effects;
    const auto getLocation = [this](const char* name) { return glGetUniformLocation(handle_, name); };
    const Vec4 channels = glm::lessThan(glm::ivec4{0, 1, 2, 3}, glm::ivec4{call.material.softMaskDepth});
    glUniform3i(getLocation("filterModes"), std::min(3, static_cast<int>(effects.tone)),
                std::min(4, static_cast<int>(effects.blend)), effects.blendsVertexColor ? 1 : 0);
    glUniform2f(getLocation("filterAmounts"), effects.toneAmount, effects.blendAmount);
    glUniform3fv(getLocation("blendColor"), 1, &effects.blendColor.r);
    // The coverage texture is the render target while a mask is written, so it must not be sampled then.
    glUniform1i(getLocation("softMasks"), outputsSoftMask ? 0 : kSoftMaskUnit);
    glUniform4fv(getLocation("softMaskChannels"), 1, &channels.x);
    glUniform1i(getLocation("softMaskOutput"), outputsSoftMask ? (effects.softMaskUsesVertexAlpha ? 2 : 1) : 0);
    glUniform4fv(getLocation("softMaskRamp"), 1, &effects.softMaskRamp.x);
}

void Program::bind(const View& view) const {
    const Vec2 scale = 2 * view.scale / view.size;
    const Vec2 translation = 2.0F * view.origin / view.size - 1.0F;
    glUseProgram(handle_);
    glUniform4f(viewLocation_, scale.x, scale.y, translation.x, translation.y);
}

void Program::setDrawCallUniforms(const DrawCall& call) const {
    const glm::mat4 toRoot = toMatrix(call.toRoot);
    const bool writesStencil = call.material.stencil == Stencil::Write || call.material.stencil == Stencil::Undo;
    glUniformMatrix4fv(toRootLocation_, 1, GL_FALSE, &toRoot[0].x);
    glUniformMatrix4fv(rootToScreenLocation_, 1, GL_FALSE, &call.rootToScreen.matrix()[0].x);
    glUniform4f(clipBoxLocation_, call.clip.low.x, call.clip.low.y, call.clip.high.x, call.clip.high.y);
    glUniform2f(clipFadeLocation_, std::max(kMinClipFade, call.softness.x / 2),
                std::max(kMinClipFade, call.softness.y / 2));
    glUniform1f(alphaCutoffLocation_, writesStencil ? kMaskAlphaCutoff : 0);
}

} // namespace easel::gl
