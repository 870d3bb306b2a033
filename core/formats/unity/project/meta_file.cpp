#include "formats/unity/project/meta_file.h"

#include <array>
#include <format>
#include <random>

#include "base/file_io.h"
#include "formats/project_paths.h"

namespace easel::unity {

void writeNewMeta(const std::filesystem::path& assetPath,
                  const std::function<std::string(const std::string&)>& formatMeta) {
    std::random_device randomDevice;
    const std::array<std::uint32_t, 4> guidWords{randomDevice(), randomDevice(), randomDevice(), randomDevice()};
    writeFileAtomically(
        getMetaPath(assetPath),
        formatMeta(std::format("{:08x}{:08x}{:08x}{:08x}", guidWords[0], guidWords[1], guidWords[2], guidWords[3])));
}

} // namespace easel::unity
