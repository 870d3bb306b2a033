#include "fuzz/fuzzing.h"
#include "pack/format.h"
#include "pack/pack.h"

/// The input is a pack without its checksum. The correct checksum is appended so that the rest of the loader runs.
int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace easel;
    const std::string body{data, data + size};
    try {
        Scene scene{{320, 200}};
        pack::Pack{body + pack::computeChecksum(body)}.instantiate(scene);
        scene.update();
    } catch (const pack::Error&) {
        return 0;
    }
    return 0;
}
