#pragma once

#include <filesystem>

#include "base/errors.h"

namespace easel {

/// Thrown if the requested encoding is unknown or a file's bytes are not valid text in it.
class EncodingError : public FileError {
public:
    using FileError::FileError;
};

/// Reads a text file and returns it as UTF-8 with LF line endings and no byte order mark. The source encoding is that
/// of the byte order mark if present, otherwise `encoding` if nonempty, otherwise UTF-8. Throws FileError or its
/// subclass EncodingError.
std::string readTextFile(const std::filesystem::path& path, const std::string& encoding);

} // namespace easel
