#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace easel {

// Reads the container structure of image and font files, without decoding their contents.

/// Returns true if `tail`, the last 8 or more bytes of a file, ends with the end marker of a PNG or a JPEG.
bool hasImageEndMarker(std::string_view tail);

/// Returns true if the image file `bytes`, whose header must be valid, ends before its pixel data is complete.
bool isImageTruncated(std::string_view bytes);

/// Returns true if the TrueType or OpenType file `bytes` ends before one of its tables is complete.
bool isFontTruncated(std::string_view bytes);

/// Returns the PNG or JPEG `bytes` with only the chunks that define pixel values: no text, thumbnail, orientation,
/// gamma or color profile. Returns `std::nullopt` for another format or a corrupt file.
std::optional<std::string> stripImageMetadata(std::string_view bytes);

} // namespace easel
