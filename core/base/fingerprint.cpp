#include "base/fingerprint.h"

#include <cstring>
#include <string>

#include "base/file_io.h"
#include "base/text_rope.h"

namespace easel {
namespace {

/// An incremental MurmurHash64A, seeded to match libstdc++'s `std::hash`, which requires the text to be contiguous.
class IncrementalHasher {
public:
    explicit IncrementalHasher(std::uint64_t size) : state_(kSeed ^ (size * kMultiplier)) {}

    void update(std::string_view bytes) {
        if (!pendingBytes_.empty()) {
            const std::string_view wordSuffix = bytes.substr(0, kWordSize - pendingBytes_.size());
            bytes.remove_prefix(wordSuffix.size());
            pendingBytes_ = hashWords(pendingBytes_.append(wordSuffix));
        }
        pendingBytes_.append(hashWords(bytes));
    }

    std::uint64_t finalize() const {
        const std::uint64_t state = pendingBytes_.empty() ? state_ : (state_ ^ loadWord(pendingBytes_)) * kMultiplier;
        return shiftMix(shiftMix(state) * kMultiplier);
    }

private:
    static constexpr std::uint64_t kSeed = 0xC70F6907;
    static constexpr std::uint64_t kMultiplier = 0xC6A4A7935BD1E995;
    static constexpr std::size_t kWordSize = 8;

    static std::uint64_t shiftMix(std::uint64_t bits) { return bits ^ (bits >> 47U); }
    static std::uint64_t loadWord(std::string_view bytes) {
        std::uint64_t word = 0;
        std::memcpy(&word, bytes.data(), bytes.size());
        return word;
    }

    /// Hashes the complete words of `bytes` and returns the remaining bytes.
    std::string_view hashWords(std::string_view bytes) {
        std::uint64_t state = state_;
        for (; bytes.size() >= kWordSize; bytes.remove_prefix(kWordSize)) {
            state =
                (state ^ (shiftMix(loadWord(bytes.substr(0, kWordSize)) * kMultiplier) * kMultiplier)) * kMultiplier;
        }
        state_ = state;
        return bytes;
    }

    std::uint64_t state_;
    std::string pendingBytes_;
};

} // namespace

std::uint64_t computeTextFingerprint(std::span<const std::string_view> parts) {
    IncrementalHasher hasher{computeTotalSize(parts)};
    for (const std::string_view part : parts) {
        hasher.update(part);
    }
    return hasher.finalize();
}

std::uint64_t computeFileFingerprint(const std::filesystem::path& path) {
    constexpr std::size_t chunkSize = 1U << 17U;
    FileReader file{path};
    IncrementalHasher hasher{file.remainingBytes()};
    for (std::string chunk; file.remainingBytes() > 0;) {
        file.read(chunk, chunkSize);
        hasher.update(chunk);
    }
    return hasher.finalize();
}

} // namespace easel
