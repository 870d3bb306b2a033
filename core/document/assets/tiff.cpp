#include "document/assets/tiff.h"

#include <tiffio.h>

namespace easel {
namespace {

using TiffPtr = std::unique_ptr<TIFF, decltype(&TIFFClose)>;

TiffPtr openTiff(const std::filesystem::path& path) {
    constexpr tmsize_t maxAllocationBytes = tmsize_t{1} << 30U;
    const std::unique_ptr<TIFFOpenOptions, decltype(&TIFFOpenOptionsFree)> options{
        TIFFOpenOptionsAlloc(), &TIFFOpenOptionsFree};
    // The default handlers print to standard error.
    const auto ignoreMessage = [](TIFF*, void*, const char*, const char*, va_list) { return 1; };
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), ignoreMessage, nullptr);
    TIFFOpenOptionsSetWarningHandlerExtR(options.get(), ignoreMessage, nullptr);
    TIFFOpenOptionsSetMaxSingleMemAlloc(options.get(), maxAllocationBytes);
    return {TIFFOpenExt(path.c_str(), "rm", options.get()), &TIFFClose};
}

glm::ivec2 getTiffSize(TIFF& tiff) {
    glm::uvec2 size{0};
    TIFFGetField(&tiff, TIFFTAG_IMAGEWIDTH, &size.x);
    TIFFGetField(&tiff, TIFFTAG_IMAGELENGTH, &size.y);
    return size;
}

} // namespace

std::optional<glm::ivec2> readTiffSize(const std::filesystem::path& path) {
    std::array<char, 1024> message{};
    const TiffPtr tiff = openTiff(path);
    return tiff && TIFFRGBAImageOK(tiff.get(), message.data()) != 0 ? std::optional{getTiffSize(*tiff)} : std::nullopt;
}

std::optional<Texture::Pixels> decodeTiff(const std::filesystem::path& path, glm::ivec2 size) {
    const TiffPtr tiff = openTiff(path);
    std::vector<std::uint32_t> raster(static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y));
    if (!tiff || getTiffSize(*tiff) != size ||
        TIFFReadRGBAImageOriented(tiff.get(), static_cast<std::uint32_t>(size.x), static_cast<std::uint32_t>(size.y),
                                  raster.data(), ORIENTATION_TOPLEFT, 1) == 0) {
        return std::nullopt;
    }
    Texture::Pixels pixels;
    pixels.reserve(4 * raster.size());
    for (const std::uint32_t pixel : raster) {
        // libtiff returns premultiplied alpha.
        const std::uint32_t alpha = TIFFGetA(pixel);
        for (const std::uint32_t channel : {TIFFGetR(pixel), TIFFGetG(pixel), TIFFGetB(pixel)}) {
            pixels.push_back(
                static_cast<std::uint8_t>(std::min(255U, (channel * 255 + alpha / 2) / std::max(1U, alpha))));
        }
        pixels.push_back(static_cast<std::uint8_t>(alpha));
    }
    return pixels;
}

} // namespace easel
