#include "analysis/locale/text_decoding.h"

#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include "base/file_io.h"
#include "base/translation.h"

namespace easel {

std::string readTextFile(const std::filesystem::path& path, const std::string& encoding) {
    const std::string bytes = readFile(path);
    const auto length = static_cast<std::int32_t>(bytes.size());
    UErrorCode status = U_ZERO_ERROR;
    std::int32_t bomLength = 0;
    const char* bomEncoding = ucnv_detectUnicodeSignature(bytes.data(), length, &bomLength, &status);
    const std::string encodingName = bomEncoding != nullptr ? bomEncoding : (encoding.empty() ? "UTF-8" : encoding);
    const icu::LocalUConverterPointer converter{ucnv_open(encodingName.c_str(), &status)};
    if (U_FAILURE(status) != 0) {
        throw EncodingError(path, 0, Core::tr("unknown encoding '%1'", encodingName),
                            Core::tr("Specify an encoding such as windows-1250, GBK or Shift_JIS"));
    }
    ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
    icu::UnicodeString text{bytes.data() + bomLength, length - bomLength, converter.getAlias(), status};
    if (U_FAILURE(status) != 0 || text.indexOf(u'\0') >= 0) {
        throw EncodingError(path, 0, Core::tr("the file is not valid %1 text", encodingName),
                            Core::tr("Save it as CSV UTF-8, or specify its encoding with --encoding or the key "
                                     "stringsEncoding, such as windows-1250, GBK or Shift_JIS"));
    }
    std::string utf8;
    text.toUTF8String(utf8);
    std::string result;
    for (char previousCharacter = 0; const char character : utf8) {
        if (std::exchange(previousCharacter, character) != '\r' || character != '\n') {
            result += character == '\r' ? '\n' : character;
        }
    }
    return result;
}

} // namespace easel
