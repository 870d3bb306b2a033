#include "gl/texture_cache.h"

#include <set>
#include <thread>

#include <stb/stb_image_resize.h>

#include "gl/custom_program.h"

namespace easel::gl {
namespace {

using DecodedImage = TextureCache::DecodedImage;

/// One frame can draw many lists, so a texture is idle only after this many consecutive draws have not used it.
constexpr std::uint64_t kDrawsUntilIdle = 64;
constexpr std::size_t kMaxIdleBytes = std::size_t{256} << 20U;

DecodedImage decodeTexture(const Texture* texture, int maxTextureSize) {
    DecodedImage decodedImage{{texture->width, texture->height}, texture->pixels()};
    if (texture->format == Texture::Format::Alpha) {
        return decodedImage;
    }
    // Alpha is premultiplied so that filtering does not blend in the color of transparent pixels.
    for (std::size_t offset = 0; offset < decodedImage.pixels.size(); offset += 4) {
        if (const unsigned alpha = decodedImage.pixels[offset + 3]; alpha != 255) {
            for (std::size_t channel = offset; channel < offset + 3; ++channel) {
                decodedImage.pixels[channel] =
                    static_cast<std::uint8_t>((decodedImage.pixels[channel] * alpha + 127) / 255);
            }
        }
    }
    const glm::ivec2 size{std::min(decodedImage.size.x, maxTextureSize), std::min(decodedImage.size.y, maxTextureSize)};
    if (size != decodedImage.size) {
        Texture::Pixels resizedPixels(static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y) * 4);
        stbir_resize_uint8(decodedImage.pixels.data(), decodedImage.size.x, decodedImage.size.y, 0,
                           resizedPixels.data(), size.x, size.y, 0, 4);
        return {size, std::move(resizedPixels)};
    }
    return decodedImage;
}

std::vector<const Texture*> collectTextures(const DrawList& drawList) {
    std::vector<const Texture*> textures;
    for (const DrawCall& call : drawList.calls) {
        textures.push_back(call.texture);
        if (const CustomShader* shader = findCustomShader(call)) {
            for (const auto& [name, texture] : shader->textures) {
                textures.push_back(texture.get());
            }
        }
    }
    return textures;
}

void uploadToHandle(GLuint handle, const Texture& texture, const DecodedImage& decodedImage) {
    const bool isAlphaOnly = texture.format == Texture::Format::Alpha;
    const bool usesMipmaps = texture.smooth && !isAlphaOnly && texture.revision == 0;
    const GLint filter = texture.smooth ? GL_LINEAR : GL_NEAREST;
    const GLint wrapMode = texture.repeats ? GL_REPEAT : GL_CLAMP_TO_EDGE;
    glBindTexture(GL_TEXTURE_2D, handle);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, isAlphaOnly ? GL_R8 : GL_RGBA8, decodedImage.size.x, decodedImage.size.y, 0,
                 isAlphaOnly ? GL_RED : GL_RGBA, GL_UNSIGNED_BYTE, decodedImage.pixels.data());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, usesMipmaps ? GL_LINEAR_MIPMAP_LINEAR : filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrapMode);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrapMode);
    if (isAlphaOnly) {
        const std::array<GLint, 4> swizzleMask{GL_RED, GL_RED, GL_RED, GL_RED};
        glTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_RGBA, swizzleMask.data());
    }
    if (usesMipmaps) {
        glGenerateMipmap(GL_TEXTURE_2D);
    }
}

} // namespace

TextureCache::TextureCache() {
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &maxTextureSize_);
    glGenTextures(1, &whiteTexture_);
    glGenTextures(1, &placeholderTexture_);
    Texture defaultTexture;
    defaultTexture.smooth = false;
    uploadToHandle(whiteTexture_, defaultTexture, {{1, 1}, {255, 255, 255, 255}});
    uploadToHandle(placeholderTexture_, defaultTexture, {{1, 1}, {30, 30, 30, 60}});
}

TextureCache::~TextureCache() {
    glDeleteTextures(1, &whiteTexture_);
    glDeleteTextures(1, &placeholderTexture_);
    for (const auto& [texture, entry] : entries_) {
        glDeleteTextures(1, &entry.handle);
    }
}

void TextureCache::uploadTexture(const Texture& texture, const DecodedImage& decodedImage) {
    Entry& entry = entries_[&texture];
    entry.revision = texture.revision;
    entry.byteCount = decodedImage.pixels.size();
    entry.lastDrawIndex = drawCount_;
    if (entry.handle == 0) {
        entry.owner = texture.weak_from_this();
        glGenTextures(1, &entry.handle);
    }
    uploadToHandle(entry.handle, texture, decodedImage);
}

bool TextureCache::finishOldestDecode(std::optional<Clock::time_point> deadline) {
    if (deadline && decodeTasks_.front().decodedImage.wait_until(*deadline) != std::future_status::ready) {
        return false;
    }
    DecodeTask oldestTask = std::move(decodeTasks_.front());
    decodeTasks_.erase(decodeTasks_.begin());
    uploadTexture(*oldestTask.texture, oldestTask.decodedImage.get());
    return true;
}

void TextureCache::evictUnusedTextures() {
    const auto isIdle = [this](const Entry& entry) { return entry.lastDrawIndex + kDrawsUntilIdle < drawCount_; };
    std::size_t idleBytes = 0;
    for (const auto& [texture, entry] : entries_) {
        idleBytes += isIdle(entry) && !entry.owner.expired() ? entry.byteCount : 0;
    }
    std::erase_if(entries_, [&](const auto& item) {
        const Entry& entry = item.second;
        const bool shouldEvict = entry.owner.expired() || (isIdle(entry) && idleBytes > kMaxIdleBytes);
        glDeleteTextures(shouldEvict ? 1 : 0, &entry.handle);
        return shouldEvict;
    });
}

std::size_t TextureCache::uploadTextures(const DrawList& drawList, std::optional<Clock::time_point> deadline) {
    evictUnusedTextures();
    ++drawCount_;

    std::set<const Texture*> requestedTextures;
    bool isBeforeDeadline = true;
    for (const Texture* texture : collectTextures(drawList)) {
        const auto entry = entries_.find(texture);
        if (entry != entries_.end()) {
            entry->second.lastDrawIndex = drawCount_;
        }
        if (texture == nullptr || (entry != entries_.end() && entry->second.revision == texture->revision)) {
            continue;
        }
        // The scene modifies its glyph atlases, so they must not be read on another thread.
        if (texture->revision != 0 || entry != entries_.end() || texture->format == Texture::Format::Alpha) {
            uploadTexture(*texture, decodeTexture(texture, maxTextureSize_));
        } else if (requestedTextures.insert(texture).second && isBeforeDeadline &&
                   std::ranges::none_of(decodeTasks_, [&](const DecodeTask& task) {
                       return task.texture.get() == texture;
                   })) {
            isBeforeDeadline =
                decodeTasks_.size() <= std::thread::hardware_concurrency() || finishOldestDecode(deadline);
            if (isBeforeDeadline) {
                decodeTasks_.push_back({texture->shared_from_this(),
                                        std::async(std::launch::async, decodeTexture, texture, maxTextureSize_)});
            }
        }
    }
    while (isBeforeDeadline && !decodeTasks_.empty()) {
        isBeforeDeadline = finishOldestDecode(deadline);
    }
    return static_cast<std::size_t>(std::ranges::count_if(requestedTextures, [this](const Texture* requestedTexture) {
        return !entries_.contains(requestedTexture);
    }));
}

void TextureCache::bind(const Texture* texture) const {
    const auto entry = entries_.find(texture);
    glBindTexture(GL_TEXTURE_2D, entry != entries_.end() ? entry->second.handle
                                                         : (texture != nullptr ? placeholderTexture_ : whiteTexture_));
}

} // namespace easel::gl
