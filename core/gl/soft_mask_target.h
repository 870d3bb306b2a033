#pragma once

#include <epoxy/gl.h>

#include "gl/program.h"

namespace easel::gl {

/// A render target whose four channels store the coverage of nested soft masks. The constructor leaves it bound.
class SoftMaskTarget {
public:
    explicit SoftMaskTarget(glm::ivec2 size) : size_(size) {
        glGenTextures(1, &texture_);
        bindTexture();
        glActiveTexture(GL_TEXTURE0 + kSoftMaskUnit);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glActiveTexture(GL_TEXTURE0);
        glGenFramebuffers(1, &framebuffer_);
        bindFramebuffer();
        glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_, 0);
    }
    ~SoftMaskTarget() {
        glDeleteFramebuffers(1, &framebuffer_);
        glDeleteTextures(1, &texture_);
    }
    SoftMaskTarget(const SoftMaskTarget&) = delete;
    SoftMaskTarget& operator=(const SoftMaskTarget&) = delete;

    glm::ivec2 size() const { return size_; }
    void bindFramebuffer() const { glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer_); }
    void bindTexture() const {
        glActiveTexture(GL_TEXTURE0 + kSoftMaskUnit);
        glBindTexture(GL_TEXTURE_2D, texture_);
        glActiveTexture(GL_TEXTURE0);
    }

private:
    glm::ivec2 size_;
    GLuint texture_ = 0;
    GLuint framebuffer_ = 0;
};

} // namespace easel::gl
