#pragma once

#include <epoxy/gl.h>

#include "gl/renderer.h"
#include "gl/texture_cache.h"
#include "runtime/graphics/custom_shader.h"

namespace easel::gl {

/// Returns the custom shader of the material of `call`, or `nullptr` if it has none.
const CustomShader* findCustomShader(const DrawCall& call);

/// The program of one variant of a CustomShader. Its uniforms are set by reflection.
class CustomProgram {
public:
    explicit CustomProgram(const std::shared_ptr<const CustomShader::Source>& source);
    ~CustomProgram() { glDeleteProgram(handle_); }
    CustomProgram(const CustomProgram&) = delete;
    CustomProgram& operator=(const CustomProgram&) = delete;

    /// Returns false if the driver rejected the source.
    bool isLinked() const { return handle_ != 0; }
    bool isExpired() const { return source_.expired(); }
    /// Binds the program and its textures, and sets its uniforms and its blend, cull and stencil state.
    void bind(const CustomShader& shader, const DrawCall& call, const DrawList& drawList, const View& view,
              const TextureCache& textures) const;

private:
    struct Uniform {
        /// The name in the original source.
        std::string name;
        GLenum type;
        GLint location;
    };

    std::weak_ptr<const CustomShader::Source> source_;
    GLuint handle_ = 0;
    std::vector<Uniform> uniforms_;
};

} // namespace easel::gl
