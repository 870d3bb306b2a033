#include "document/assets/file_structure.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <ranges>

namespace easel {
namespace {

constexpr std::string_view kPngSignature = "\x89PNG\r\n\x1A\n";
constexpr std::string_view kJpegStart = "\xFF\xD8";
constexpr std::string_view kJpegEnd = "\xFF\xD9";

/// Bytes past the end of `bytes` count as zero.
std::size_t readBigEndian(std::string_view bytes, std::size_t offset, std::size_t length) {
    std::size_t value = 0;
    for (std::size_t index = offset; index < offset + length; ++index) {
        value = value << 8U | (index < bytes.size() ? static_cast<std::uint8_t>(bytes[index]) : 0U);
    }
    return value;
}

std::size_t readLittleEndian(std::string_view bytes, std::size_t offset, std::size_t length) {
    std::size_t value = 0;
    while (length > 0) {
        value = value << 8U | readBigEndian(bytes, offset + --length, 1);
    }
    return value;
}

std::optional<std::string> stripPng(std::string_view bytes) {
    constexpr std::size_t kChunkOverhead = 12;
    constexpr std::array<std::string_view, 6> kPixelChunks{"CgBI", "IHDR", "PLTE", "tRNS", "IDAT", "IEND"};
    std::string result{kPngSignature};
    for (std::size_t offset = result.size(); offset + kChunkOverhead <= bytes.size();) {
        const std::size_t length = readBigEndian(bytes, offset, 4) + kChunkOverhead;
        const std::string_view type = bytes.substr(offset + 4, 4);
        if (std::ranges::contains(kPixelChunks, type)) {
            result += bytes.substr(offset, length);
        }
        if (type == "IEND") {
            return result;
        }
        offset += length;
    }
    return std::nullopt;
}

/// Returns the offset of the next marker that starts a segment. Skips entropy-coded data, restart markers and fill
/// bytes.
std::size_t findJpegMarker(std::string_view bytes, std::size_t offset) {
    for (offset = bytes.find('\xFF', offset); offset != std::string_view::npos;
         offset = bytes.find('\xFF', offset + 1)) {
        const std::size_t marker = readBigEndian(bytes, offset + 1, 1);
        if (marker != 0 && marker != 0xFF && (marker < 0xD0 || marker > 0xD7)) {
            break;
        }
    }
    return offset;
}

std::optional<std::string> stripJpeg(std::string_view bytes) {
    constexpr std::size_t kStartOfScan = 0xDA;
    constexpr std::size_t kFirstApplicationSegment = 0xE0;
    // The Adobe segment specifies the color transform, so decoders need it.
    constexpr std::size_t kAdobeSegment = 0xEE;
    constexpr std::size_t kJfifLengthWithoutThumbnail = 18;
    std::string result{kJpegStart};
    for (std::size_t offset = findJpegMarker(bytes, 2); offset != std::string_view::npos;) {
        if (bytes.substr(offset).starts_with(kJpegEnd)) {
            return result.append(kJpegEnd);
        }
        const std::size_t marker = readBigEndian(bytes, offset + 1, 1);
        const std::size_t length = 2 + readBigEndian(bytes, offset + 2, 2);
        const std::size_t nextOffset = findJpegMarker(bytes, offset + length);
        if (marker < kFirstApplicationSegment || marker == kAdobeSegment ||
            (marker == kFirstApplicationSegment && length == kJfifLengthWithoutThumbnail)) {
            result += bytes.substr(offset, marker == kStartOfScan ? nextOffset - offset : length);
        }
        offset = nextOffset;
    }
    return std::nullopt;
}

std::size_t getPsdLength(std::string_view bytes) {
    std::size_t offset = 26;
    // The color mode data, the image resources and the layers each start with their length.
    for (int section = 0; section < 3; ++section) {
        offset += 4 + readBigEndian(bytes, offset, 4);
    }
    const std::size_t rowCount = readBigEndian(bytes, 12, 2) * readBigEndian(bytes, 14, 4);
    const bool isCompressed = readBigEndian(bytes, offset, 2) != 0;
    offset += 2;
    if (!isCompressed) {
        return offset + rowCount * readBigEndian(bytes, 18, 4) * readBigEndian(bytes, 22, 2) / 8;
    }
    std::size_t length = offset + 2 * rowCount;
    for (std::size_t row = 0; row < rowCount && length <= bytes.size(); ++row) {
        length += readBigEndian(bytes, offset + 2 * row, 2);
    }
    return length;
}

std::size_t getBmpLength(std::string_view bytes) {
    const bool hasCoreHeader = readLittleEndian(bytes, 14, 4) == 12;
    const std::size_t fieldSize = hasCoreHeader ? 2 : 4;
    const std::size_t width = readLittleEndian(bytes, 18, fieldSize);
    const std::int64_t height = static_cast<std::int32_t>(readLittleEndian(bytes, 18 + fieldSize, fieldSize));
    const std::size_t rowSize = (width * readLittleEndian(bytes, 20 + 2 * fieldSize, 2) + 31) / 32 * 4;
    return readLittleEndian(bytes, 10, 4) + rowSize * static_cast<std::size_t>(std::abs(height));
}

std::size_t getTgaLength(std::string_view bytes) {
    const auto readByteCount = [&](std::size_t offset) { return (readLittleEndian(bytes, offset, 1) + 7) / 8; };
    const std::size_t paletteSize = readLittleEndian(bytes, 1, 1) * readLittleEndian(bytes, 5, 2) * readByteCount(7);
    const std::size_t pixelCount = readLittleEndian(bytes, 12, 2) * readLittleEndian(bytes, 14, 2);
    const std::size_t pixelSize = readByteCount(16);
    std::size_t offset = 18 + readLittleEndian(bytes, 0, 1) + paletteSize;
    if (const bool isRunLengthEncoded = readLittleEndian(bytes, 2, 1) >= 8; !isRunLengthEncoded) {
        return offset + pixelCount * pixelSize;
    }
    for (std::size_t pixel = 0; pixel < pixelCount && offset <= bytes.size();) {
        const std::size_t packet = readLittleEndian(bytes, offset, 1);
        const std::size_t count = packet % 128 + 1;
        offset += 1 + (packet >= 128 ? 1 : count) * pixelSize;
        pixel += count;
    }
    return offset;
}

} // namespace

bool hasImageEndMarker(std::string_view tail) {
    return tail.ends_with("IEND\xAE\x42\x60\x82") || tail.ends_with(kJpegEnd);
}

bool isImageTruncated(std::string_view bytes) {
    if (bytes.starts_with(kPngSignature) || bytes.starts_with(kJpegStart)) {
        return !stripImageMetadata(bytes);
    }
    if (bytes.starts_with("GIF8")) {
        return !bytes.substr(0, bytes.find_last_not_of('\0') + 1).ends_with(';');
    }
    if (bytes.starts_with("8BPS")) {
        return getPsdLength(bytes) > bytes.size();
    }
    // TGA has no signature, but its second byte is 0 or 1.
    return bytes.starts_with("BM") ? getBmpLength(bytes) > bytes.size()
                                   : readBigEndian(bytes, 1, 1) <= 1 && getTgaLength(bytes) > bytes.size();
}

bool isFontTruncated(std::string_view bytes) {
    constexpr std::size_t kDirectoryHeaderSize = 12;
    constexpr std::size_t kTableRecordSize = 16;
    // Some fonts include the padding of their last table in its length, and omit it from the file.
    constexpr std::size_t kMaxPadding = 3;
    const bool isCollection = bytes.starts_with("ttcf");
    if (!isCollection && !bytes.starts_with("OTTO") && !bytes.starts_with("true") &&
        readBigEndian(bytes, 0, 4) != 0x10000) {
        return false;
    }
    const std::size_t directory = isCollection ? readBigEndian(bytes, 12, 4) : 0;
    return std::ranges::any_of(std::views::iota(0UZ, readBigEndian(bytes, directory + 4, 2)), [&](std::size_t table) {
        const std::size_t record = directory + kDirectoryHeaderSize + table * kTableRecordSize;
        return readBigEndian(bytes, record + 8, 4) + readBigEndian(bytes, record + 12, 4) > bytes.size() + kMaxPadding;
    });
}

std::optional<std::string> stripImageMetadata(std::string_view bytes) {
    if (bytes.starts_with(kPngSignature)) {
        return stripPng(bytes);
    }
    return bytes.starts_with(kJpegStart) ? stripJpeg(bytes) : std::nullopt;
}

} // namespace easel
