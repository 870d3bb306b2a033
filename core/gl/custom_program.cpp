#include "gl/custom_program.h"

#include "gl/program.h"
#include "runtime/graphics/material_asset.h"

namespace easel::gl {
namespace {

/// Returns `values[index]`, or `values[fallbackIndex]` if `index` is out of range.
GLenum selectEnum(std::initializer_list<GLenum> values, int index, int fallbackIndex = 0) {
    return values.begin()[index >= 0 && index < std::ssize(values) ? index : fallbackIndex];
}

GLenum toBlendFactor(int blendMode) {
    return selectEnum(
        {GL_ZERO, GL_ONE, GL_DST_COLOR, GL_SRC_COLOR, GL_ONE_MINUS_DST_COLOR, GL_SRC_ALPHA, GL_ONE_MINUS_SRC_COLOR,
         GL_DST_ALPHA, GL_ONE_MINUS_DST_ALPHA, GL_SRC_ALPHA_SATURATE, GL_ONE_MINUS_SRC_ALPHA},
        blendMode);
}

void applyRenderState(const CustomShader& shader, const Material& material) {
    // The framebuffer's alpha is the coverage of the image, so it accumulates regardless of the shader's blending.
    glBlendFuncSeparate(toBlendFactor(shader.sourceBlend), toBlendFactor(shader.destinationBlend), GL_ONE,
                        GL_ONE_MINUS_SRC_ALPHA);
    glBlendEquationSeparate(
        selectEnum({GL_FUNC_ADD, GL_FUNC_SUBTRACT, GL_FUNC_REVERSE_SUBTRACT, GL_MIN, GL_MAX}, shader.blendOperation),
        GL_FUNC_ADD);
    if (shader.cullMode != 0) {
        glEnable(GL_CULL_FACE);
        glFrontFace(GL_CW);
        glCullFace(shader.cullMode == 1 ? GL_FRONT : GL_BACK);
    }
    if (shader.isMaskable && material.stencil != Stencil::Ignore) {
        return;
    }
    const auto writesChannels = [&](int bits) -> GLboolean {
        return (shader.colorMask & bits) != 0 ? GL_TRUE : GL_FALSE;
    };
    glColorMask(writesChannels(8), writesChannels(4), writesChannels(2), writesChannels(14));
    glStencilFunc(selectEnum({GL_ALWAYS, GL_NEVER, GL_LESS, GL_EQUAL, GL_LEQUAL, GL_GREATER, GL_NOTEQUAL, GL_GEQUAL},
                             shader.stencilComparison),
                  shader.stencilReference, static_cast<GLuint>(shader.stencilReadMask));
    glStencilMask(static_cast<GLuint>(shader.stencilWriteMask));
    glStencilOp(GL_KEEP, GL_KEEP,
                selectEnum({GL_KEEP, GL_ZERO, GL_REPLACE, GL_INCR, GL_DECR, GL_INVERT, GL_INCR_WRAP, GL_DECR_WRAP},
                           shader.stencilOperation));
}

glm::mat4 computeBuiltInMatrix(std::string_view name, const DrawCall& call, Vec2 screenSize) {
    if (name == "easelToRoot") {
        return toMatrix(call.toRoot);
    }
    const glm::mat4 model = call.rootToScreen.matrix();
    const glm::mat4 projection = toMatrix(Affine::compose({-1, -1, 0}, kNoRotation, {2.0F / screenSize, 1}));
    // The translated code multiplies from the left, so it takes transposed matrices.
    if (name == "UNITY_MATRIX_MVP") {
        return glm::transpose(projection * model);
    }
    if (name == "unity_WorldToObject") {
        glm::mat4 invertibleModel = model;
        invertibleModel[2] = {0, 0, 1, 0};
        return glm::transpose(glm::inverse(invertibleModel));
    }
    return glm::transpose(
        name == "UNITY_MATRIX_P" ? projection : (name == "unity_ObjectToWorld" ? model : glm::mat4{1}));
}

Vec4 computeUniformValue(std::string_view name, const CustomShader& shader, const DrawCall& call, Vec2 screenSize,
                         const View& view) {
    if (name == "easelView") {
        const Vec2 scale = screenSize * view.scale / view.size;
        return {scale, scale + 2.0F * view.origin / view.size - 1.0F};
    }
    if (name == "easelMinAlpha") {
        return Vec4{shader.destinationBlend == 0 ? 1.0F : 0.0F};
    }
    if (name == "_ScreenParams") {
        return {screenSize, 1.0F + 1.0F / screenSize};
    }
    if (name == "_ClipRect") {
        return glm::clamp(Vec4{call.clip.low, call.clip.high}, -32767.0F, 32767.0F);
    }
    if (name == "_UIMaskSoftnessX" || name == "_UIMaskSoftnessY") {
        return Vec4{call.softness[name.ends_with('X') ? AxisX : AxisY]};
    }
    if (name == "_MainTex_TexelSize") {
        const Vec2 size = call.texture != nullptr ? call.texture->size() : Vec2{1};
        return {1.0F / size, size};
    }
    const auto entry = shader.values.find(name);
    return entry != shader.values.end() ? entry->second : Vec4{0};
}

void setVectorUniform(GLenum type, GLint location, Vec4 value) {
    switch (type) {
    case GL_FLOAT: glUniform1f(location, value.x); break;
    case GL_FLOAT_VEC2: glUniform2fv(location, 1, &value.x); break;
    case GL_FLOAT_VEC3: glUniform3fv(location, 1, &value.x); break;
    case GL_FLOAT_VEC4: glUniform4fv(location, 1, &value.x); break;
    case GL_INT: glUniform1i(location, static_cast<GLint>(clampUnordered(value.x, -1e9F, 1e9F))); break;
    case GL_UNSIGNED_INT: glUniform1ui(location, static_cast<GLuint>(clampUnordered(value.x, 0, 1e9F))); break;
    default: break;
    }
}

} // namespace

const CustomShader* findCustomShader(const DrawCall& call) {
    const auto* material = dynamic_cast<const MaterialAsset*>(call.material.asset);
    return material != nullptr ? material->shader.get() : nullptr;
}

CustomProgram::CustomProgram(const std::shared_ptr<const CustomShader::Source>& source)
    : source_(source), handle_(linkProgram(source->vertex, source->fragment).value_or(0)) {
    GLint uniformCount = 0;
    if (isLinked()) {
        glGetProgramiv(handle_, GL_ACTIVE_UNIFORMS, &uniformCount);
    }
    for (GLint index = 0; index < uniformCount; ++index) {
        std::array<char, 256> buffer{};
        GLint size = 0;
        GLenum type = 0;
        glGetActiveUniform(handle_, static_cast<GLuint>(index), buffer.size(), nullptr, &size, &type, buffer.data());
        const std::string name{buffer.data()};
        uniforms_.push_back({name.substr(name.find('.') + 1), type, glGetUniformLocation(handle_, name.c_str())});
    }
}

void CustomProgram::bind(const CustomShader& shader, const DrawCall& call, const DrawList& drawList, const View& view,
                         const TextureCache& textures) const {
    glUseProgram(handle_);
    GLint nextUnit = kSoftMaskUnit + 1;
    for (const auto& [name, type, location] : uniforms_) {
        if (type == GL_FLOAT_MAT4) {
            const glm::mat4 matrix = computeBuiltInMatrix(name, call, drawList.screenSize);
            glUniformMatrix4fv(location, 1, GL_FALSE, &matrix[0].x);
        } else if (type != GL_SAMPLER_2D) {
            setVectorUniform(type, location, computeUniformValue(name, shader, call, drawList.screenSize, view));
        } else {
            const auto entry = shader.textures.find(name);
            const Texture* texture = entry != shader.textures.end() ? entry->second.get() : nullptr;
            glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(nextUnit));
            textures.bind(name == "_MainTex" && call.texture != nullptr ? call.texture : texture);
            glUniform1i(location, nextUnit++);
        }
    }
    glActiveTexture(GL_TEXTURE0);
    applyRenderState(shader, call.material);
}

} // namespace easel::gl
