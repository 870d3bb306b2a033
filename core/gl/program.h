#pragma once

#include <expected>

#include <epoxy/gl.h>

#include "gl/renderer.h"

namespace easel::gl {

/// The texture unit of the soft mask coverage. Unit 0 has the draw call's texture.
inline constexpr GLint kSoftMaskUnit = 1;

/// Returns the program, or the driver's log if it rejects the sources.
std::expected<GLuint, std::string> linkProgram(const std::string& vertexSource, const std::string& fragmentSource);

/// One variant of the canvas shader program.
class Program {
public:
    /// Throws std::runtime_error if the driver cannot compile or link the shaders.
    Program(bool linearColorSpace, bool hasEffects);
    ~Program() { glDeleteProgram(handle_); }
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    void bind(const View& view) const;
    void setDrawCallUniforms(const DrawCall& call) const;
    /// Requires the variant with effects. If `outputsSoftMask` is true, the output is the coverage of the soft mask.
    void setEffectUniforms(const DrawCall& call, bool outputsSoftMask) const;

private:
    GLuint handle_;
    GLint toRootLocation_ = glGetUniformLocation(handle_, "toRoot");
    GLint rootToScreenLocation_ = glGetUniformLocation(handle_, "rootToScreen");
    GLint viewLocation_ = glGetUniformLocation(handle_, "view");
    GLint clipBoxLocation_ = glGetUniformLocation(handle_, "clipBox");
    GLint clipFadeLocation_ = glGetUniformLocation(handle_, "clipFade");
    GLint alphaCutoffLocation_ = glGetUniformLocation(handle_, "alphaCutoff");
};

} // namespace easel::gl
