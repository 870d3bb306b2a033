#include "fuzz/fuzzing.h"

/// Fuzzes prefabs and scenes. The input after the first NUL is a second prefab, with a GUID of all ones, which the main
/// file can instantiate.
int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace easel::test;
    const std::string input{data, data + size};
    const std::size_t separatorIndex = std::min(input.find('\0'), size);
    static const std::filesystem::path directory =
        writeProjectFile("part.prefab.meta", "guid: " + std::string(32, '1')).parent_path();
    writeProjectFile("part.prefab", input.substr(std::min(separatorIndex + 1, size)));
    openEditAndSave(directory / (size % 4 == 0 ? "main.unity" : "main.prefab"), input.substr(0, separatorIndex));
    return 0;
}
