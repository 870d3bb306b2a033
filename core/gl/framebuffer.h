#pragma once

#include <array>

#include <epoxy/gl.h>

#include "runtime/base/geometry.h"

namespace easel::gl {

/// A framebuffer with color and stencil attachments. The constructor binds it.
class Framebuffer {
public:
    Framebuffer(glm::ivec2 size, GLenum colorFormat) : size_(size) {
        glGenFramebuffers(1, &handle_);
        glGenRenderbuffers(2, renderbuffers_.data());
        glBindFramebuffer(GL_FRAMEBUFFER, handle_);
        const auto attachRenderbuffer = [&](GLuint buffer, GLenum format, GLenum attachment) {
            glBindRenderbuffer(GL_RENDERBUFFER, buffer);
            glRenderbufferStorage(GL_RENDERBUFFER, format, size.x, size.y);
            glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
        };
        attachRenderbuffer(renderbuffers_[0], colorFormat, GL_COLOR_ATTACHMENT0);
        attachRenderbuffer(renderbuffers_[1], GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL_ATTACHMENT);
    }
    ~Framebuffer() {
        glDeleteFramebuffers(1, &handle_);
        glDeleteRenderbuffers(2, renderbuffers_.data());
    }
    Framebuffer(const Framebuffer&) = delete;
    Framebuffer& operator=(const Framebuffer&) = delete;

    GLuint handle() const { return handle_; }
    glm::ivec2 size() const { return size_; }

private:
    glm::ivec2 size_;
    GLuint handle_ = 0;
    std::array<GLuint, 2> renderbuffers_{};
};

} // namespace easel::gl
