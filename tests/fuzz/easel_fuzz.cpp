#include "fuzz/fuzzing.h"

/// Fuzzes `.easel` documents. The input after the first NUL is `part.easel`, which the main document can instantiate.
int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace easel::test;
    const std::string input{data, data + size};
    const std::size_t separatorIndex = std::min(input.find('\0'), size);
    const std::filesystem::path partPath =
        writeProjectFile("part.easel", input.substr(std::min(separatorIndex + 1, size)));
    openEditAndSave(partPath.parent_path() / "main.easel", input.substr(0, separatorIndex));
    return 0;
}
