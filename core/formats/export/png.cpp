#include "formats/export/png.h"
#include "base/translation.h"

#include <memory>
#include <stdexcept>

#include <spng.h>

namespace easel {

std::string encodePng(int width, int height, std::span<const std::byte> rgba) {
    const std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> encoder{spng_ctx_new(SPNG_CTX_ENCODER), &spng_ctx_free};
    spng_ihdr header{.width = static_cast<std::uint32_t>(width),
                     .height = static_cast<std::uint32_t>(height),
                     .bit_depth = 8,
                     .color_type = SPNG_COLOR_TYPE_TRUECOLOR_ALPHA};
    spng_set_ihdr(encoder.get(), &header);
    spng_set_option(encoder.get(), SPNG_ENCODE_TO_BUFFER, 1);
    // These options encode several times faster than the defaults, and produce files about 20% larger.
    spng_set_option(encoder.get(), SPNG_IMG_COMPRESSION_LEVEL, 2);
    spng_set_option(encoder.get(), SPNG_FILTER_CHOICE, SPNG_FILTER_CHOICE_UP);
    int error = spng_encode_image(encoder.get(), rgba.data(), rgba.size(), SPNG_FMT_PNG, SPNG_ENCODE_FINALIZE);
    std::size_t size = 0;
    const std::unique_ptr<void, decltype(&std::free)> bytes{
        error == 0 ? spng_get_png_buffer(encoder.get(), &size, &error) : nullptr, &std::free};
    if (!bytes) {
        throw std::runtime_error(Core::tr("the image could not be encoded: %1", spng_strerror(error)));
    }
    return {static_cast<const char*>(bytes.get()), size};
}

} // namespace easel
