#include "gl/renderer.h"

#include "gl/custom_program.h"
#include "gl/framebuffer.h"
#include "gl/program.h"
#include "gl/soft_mask_target.h"
#include "gl/texture_cache.h"

namespace easel::gl {
namespace {

constexpr std::array<GLuint, 6> kQuadIndices{0, 1, 2, 2, 3, 0};

const void* toBufferOffset(std::size_t offset) {
    return reinterpret_cast<const void*>(offset); // NOLINT(performance-no-int-to-ptr): OpenGL's convention
}

void applyDefaultRenderState() {
    glDisable(GL_CULL_FACE);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glBlendEquation(GL_FUNC_ADD);
    glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
}

/// Returns false if the viewport of `call` is outside the framebuffer.
bool applyScissor(const DrawCall& call, const View& view) {
    const Box box =
        Box{view.origin + call.viewport.low * view.scale, view.origin + call.viewport.high * view.scale}.intersected(
            {Vec2{0}, view.size});
    if (box.hasArea()) {
        const glm::ivec2 origin{box.low + 0.5F};
        const glm::ivec2 size = glm::ivec2{box.high + 0.5F} - origin;
        glScissor(origin.x, origin.y, size.x, size.y);
    }
    return box.hasArea();
}

void applyStencil(const Material& material) {
    const GLuint depthBit = 1U << material.stencilDepth;
    const GLuint outerMaskBits = depthBit - 1;
    const bool writesStencil = material.stencil == Stencil::Write || material.stencil == Stencil::Undo;
    const GLuint reference = material.stencil == Stencil::Write ? outerMaskBits | depthBit : outerMaskBits;
    glStencilFunc(material.stencil == Stencil::Ignore ? GL_ALWAYS : GL_EQUAL, static_cast<GLint>(reference),
                  outerMaskBits);
    glStencilMask(writesStencil ? depthBit : 0);
    const GLboolean colorMask = material.writesColor ? GL_TRUE : GL_FALSE;
    glColorMask(colorMask, colorMask, colorMask, colorMask);
}

} // namespace

struct Renderer::State {
    struct VertexBuffer {
        std::weak_ptr<const Geometry> owner;
        std::uint64_t revision = 0;
        GLuint handle = 0;
    };

    /// Indexed by color space and by whether the variant has effects. Each is linked on first use.
    std::array<std::array<std::optional<Program>, 2>, 2> programs;
    const Program* boundProgram = nullptr;
    std::unordered_map<const CustomShader::Source*, CustomProgram> customPrograms;
    std::optional<SoftMaskTarget> softMaskTarget;
    /// Blending in linear color space requires an sRGB render target, which the host's framebuffer may not be.
    std::optional<Framebuffer> linearTarget;
    GLuint vertexArray = 0;
    GLuint indexBuffer = 0;
    std::size_t quadCapacity = 0;
    TextureCache textures;
    std::unordered_map<const Geometry*, VertexBuffer> vertexBuffers;

    void reserveIndices(std::size_t quadCount) {
        if (quadCount <= quadCapacity) {
            return;
        }
        quadCapacity = std::max(quadCount, 2 * quadCapacity);
        std::vector<GLuint> indices(quadCapacity * kQuadIndices.size());
        for (std::size_t i = 0; i < indices.size(); ++i) {
            indices[i] = static_cast<GLuint>(i / kQuadIndices.size() * 4) + kQuadIndices[i % kQuadIndices.size()];
        }
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(indices.size() * sizeof(GLuint)), indices.data(),
                     GL_STATIC_DRAW);
    }

    void bindGeometry(const Geometry& geometry) {
        const auto [entry, isNew] = vertexBuffers.try_emplace(&geometry);
        VertexBuffer& buffer = entry->second;
        if (isNew) {
            buffer.owner = geometry.weak_from_this();
            glGenBuffers(1, &buffer.handle);
        }
        glBindBuffer(GL_ARRAY_BUFFER, buffer.handle);
        const std::uint64_t uploadedRevision = std::exchange(buffer.revision, geometry.revision);
        if (!isNew && uploadedRevision + 1 == geometry.revision && !geometry.patches.empty()) {
            for (const auto [first, count] : geometry.patches) {
                glBufferSubData(GL_ARRAY_BUFFER, static_cast<GLintptr>(first * sizeof(CanvasVertex)),
                                static_cast<GLsizeiptr>(count * sizeof(CanvasVertex)), &geometry.vertices[first]);
            }
        } else if (isNew || uploadedRevision != geometry.revision) {
            glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(geometry.vertices.size() * sizeof(CanvasVertex)),
                         geometry.vertices.data(), GL_DYNAMIC_DRAW);
        }
        glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, sizeof(CanvasVertex),
                              toBufferOffset(offsetof(CanvasVertex, position)));
        glVertexAttribPointer(1, 2, GL_FLOAT, GL_FALSE, sizeof(CanvasVertex),
                              toBufferOffset(offsetof(CanvasVertex, uv)));
        glVertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(CanvasVertex),
                              toBufferOffset(offsetof(CanvasVertex, color)));
    }

    const Program& getProgram(bool linearColorSpace, bool hasEffects) {
        std::optional<Program>& program = programs[linearColorSpace ? 1 : 0][hasEffects ? 1 : 0];
        return program ? *program : program.emplace(linearColorSpace, hasEffects);
    }

    void renderDrawList(const DrawList& drawList, const View& view);
    void renderInLinearSpace(const DrawList& drawList, const View& view);
    /// Returns false, and draws nothing, if `call` has no custom shader that the driver accepts.
    bool drawWithCustomShader(const DrawCall& call, const DrawList& drawList, const View& view);
    void drawWithCanvasShader(const DrawCall& call, const DrawList& drawList, const View& view);
    void writeSoftMask(const DrawCall& call, const View& view);

    void drawQuads(const DrawCall& call) {
        reserveIndices(call.quadCount);
        glDrawElementsBaseVertex(GL_TRIANGLES, static_cast<GLsizei>(call.quadCount * kQuadIndices.size()),
                                 GL_UNSIGNED_INT, nullptr, static_cast<GLint>(call.firstQuad * 4));
    }
};

Renderer::Renderer() : state_(std::make_unique<State>()) {
    state_->getProgram(/*linearColorSpace=*/false, /*hasEffects=*/false);
    glGenVertexArrays(1, &state_->vertexArray);
    glGenBuffers(1, &state_->indexBuffer);
    glBindVertexArray(state_->vertexArray);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, state_->indexBuffer);
    for (const GLuint attribute : {0U, 1U, 2U}) {
        glEnableVertexAttribArray(attribute);
    }
    glBindVertexArray(0);
}

Renderer::~Renderer() {
    for (const auto& [geometry, buffer] : state_->vertexBuffers) {
        glDeleteBuffers(1, &buffer.handle);
    }
    glDeleteBuffers(1, &state_->indexBuffer);
    glDeleteVertexArrays(1, &state_->vertexArray);
}

std::size_t Renderer::draw(const DrawList& drawList, const View& view,
                           std::optional<std::chrono::steady_clock::time_point> deadline) {
    State& state = *state_;
    std::erase_if(state.vertexBuffers, [](const auto& entry) {
        const bool isExpired = entry.second.owner.expired();
        glDeleteBuffers(isExpired ? 1 : 0, &entry.second.handle);
        return isExpired;
    });
    std::erase_if(state.customPrograms, [](const auto& entry) { return entry.second.isExpired(); });
    glActiveTexture(GL_TEXTURE0);
    const std::size_t pendingTextureCount = state.textures.uploadTextures(drawList, deadline);

    if (drawList.linearColorSpace) {
        state.renderInLinearSpace(drawList, view);
    } else {
        state.renderDrawList(drawList, view);
    }
    return pendingTextureCount;
}

void Renderer::State::renderInLinearSpace(const DrawList& drawList, const View& view) {
    const glm::ivec2 size{view.size};
    GLint hostFramebuffer = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &hostFramebuffer);
    if (!linearTarget || linearTarget->size() != size) {
        linearTarget.emplace(size, GL_SRGB8_ALPHA8);
    }
    const auto blitFramebuffer = [&](GLuint source, GLuint destination) {
        glBindFramebuffer(GL_READ_FRAMEBUFFER, source);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, destination);
        glBlitFramebuffer(0, 0, size.x, size.y, 0, 0, size.x, size.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        glBindFramebuffer(GL_FRAMEBUFFER, destination);
    };
    blitFramebuffer(static_cast<GLuint>(hostFramebuffer), linearTarget->handle());
    glEnable(GL_FRAMEBUFFER_SRGB);
    renderDrawList(drawList, view);
    glDisable(GL_FRAMEBUFFER_SRGB);
    blitFramebuffer(linearTarget->handle(), static_cast<GLuint>(hostFramebuffer));
}

bool Renderer::State::drawWithCustomShader(const DrawCall& call, const DrawList& drawList, const View& view) {
    const CustomShader* shader = findCustomShader(call);
    if (shader == nullptr) {
        return false;
    }
    const bool writesStencil = call.material.stencil == Stencil::Write || call.material.stencil == Stencil::Undo;
    const auto& source = shader->variants[(call.clip != Box::infinite() ? CustomShader::kClipRectVariant : 0) |
                                          (writesStencil ? CustomShader::kAlphaClipVariant : 0)];
    const CustomProgram& program = customPrograms.try_emplace(source.get(), source).first->second;
    if (program.isLinked()) {
        boundProgram = nullptr;
        program.bind(*shader, call, drawList, view, textures);
        drawQuads(call);
        applyDefaultRenderState();
    }
    return program.isLinked();
}

void Renderer::State::drawWithCanvasShader(const DrawCall& call, const DrawList& drawList, const View& view) {
    const bool hasEffects = call.material.effectNode != NodeId::None || call.material.softMaskDepth > 0;
    const Program& program = getProgram(drawList.linearColorSpace, hasEffects);
    if (std::exchange(boundProgram, &program) != &program) {
        program.bind(view);
    }
    program.setDrawCallUniforms(call);
    textures.bind(call.texture);
    if (hasEffects) {
        program.setEffectUniforms(call, /*outputsSoftMask=*/false);
    }
    drawQuads(call);
    if (call.effects.writesSoftMask) {
        program.setEffectUniforms(call, /*outputsSoftMask=*/true);
        writeSoftMask(call, view);
    }
}

/// The target is never cleared: the mask overwrites exactly the pixels at which its stencil bit lets descendants draw.
void Renderer::State::writeSoftMask(const DrawCall& call, const View& view) {
    GLint colorFramebuffer = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &colorFramebuffer);
    if (!softMaskTarget || softMaskTarget->size() != glm::ivec2{view.size}) {
        softMaskTarget.emplace(glm::ivec2{view.size});
    }
    softMaskTarget->bindFramebuffer();
    const auto isChannel = [&](int channel) -> GLboolean {
        return channel == call.material.softMaskDepth ? GL_TRUE : GL_FALSE;
    };
    glColorMask(isChannel(0), isChannel(1), isChannel(2), isChannel(3));
    glDisable(GL_BLEND);
    drawQuads(call);
    glEnable(GL_BLEND);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, static_cast<GLuint>(colorFramebuffer));
    softMaskTarget->bindTexture();
}

void Renderer::State::renderDrawList(const DrawList& drawList, const View& view) {
    glViewport(0, 0, static_cast<GLsizei>(view.size.x), static_cast<GLsizei>(view.size.y));
    glDisable(GL_DEPTH_TEST);
    glEnable(GL_BLEND);
    glEnable(GL_STENCIL_TEST);
    applyDefaultRenderState();
    glStencilMask(0xFF);
    glClearStencil(0);
    glClear(GL_STENCIL_BUFFER_BIT);
    glEnable(GL_SCISSOR_TEST);
    glBindVertexArray(vertexArray);

    boundProgram = nullptr;
    const Geometry* boundGeometry = nullptr;
    for (const DrawCall& call : drawList.calls) {
        if (std::exchange(boundGeometry, call.geometry) != call.geometry) {
            bindGeometry(*call.geometry);
        }
        applyStencil(call.material);
        if (applyScissor(call, view) && !drawWithCustomShader(call, drawList, view)) {
            drawWithCanvasShader(call, drawList, view);
        }
    }

    applyStencil({});
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_STENCIL_TEST);
    glBindVertexArray(0);
}

} // namespace easel::gl
