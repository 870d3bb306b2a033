#pragma once

#include <chrono>
#include <future>
#include <optional>
#include <unordered_map>

#include <epoxy/gl.h>

#include "runtime/canvas/draw_list.h"
#include "runtime/graphics/texture.h"

namespace easel::gl {

/// Caches an OpenGL texture for each Texture. Undo history and other tabs keep Textures alive that are no longer drawn,
/// so idle entries are evicted when their total size exceeds a limit.
class TextureCache {
public:
    TextureCache();
    ~TextureCache();
    TextureCache(const TextureCache&) = delete;
    TextureCache& operator=(const TextureCache&) = delete;

    using Clock = std::chrono::steady_clock;

    struct DecodedImage {
        glm::ivec2 size;
        Texture::Pixels pixels;
    };

    /// Uploads the new and modified textures of `drawList`, decoding images in parallel. Returns the number of textures
    /// that are not ready by `deadline`; a later call continues with them.
    std::size_t uploadTextures(const DrawList& drawList, std::optional<Clock::time_point> deadline);
    /// Binds a white texture if `texture` is null, and a translucent gray placeholder if it is not ready.
    void bind(const Texture* texture) const;

private:
    struct Entry {
        std::weak_ptr<const Texture> owner;
        std::uint64_t revision = 0;
        GLuint handle = 0;
        std::size_t byteCount = 0;
        std::uint64_t lastDrawIndex = 0;
    };
    struct DecodeTask {
        std::shared_ptr<const Texture> texture;
        std::future<DecodedImage> decodedImage;
    };

    void evictUnusedTextures();
    void uploadTexture(const Texture& texture, const DecodedImage& decodedImage);
    /// Waits for the oldest decode task and uploads its result. Returns false if `deadline` expires first.
    bool finishOldestDecode(std::optional<Clock::time_point> deadline);

    std::unordered_map<const Texture*, Entry> entries_;
    std::vector<DecodeTask> decodeTasks_;
    std::uint64_t drawCount_ = 0;
    GLuint whiteTexture_ = 0;
    GLuint placeholderTexture_ = 0;
    int maxTextureSize_ = 0;
};

} // namespace easel::gl
