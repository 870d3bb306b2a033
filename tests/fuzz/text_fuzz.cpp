#include "analysis/locale/string_table.h"
#include "base/errors.h"
#include "fuzz/fuzzing.h"
#include "runtime/scene/scene.h"
#include "runtime/text/text.h"
#include "runtime/text/text_mesh_pro.h"

/// Parses the input as rich text in a Text and a TextMeshProUGUI, and as a string table.
int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace easel;
    const std::string input{data, data + size};
    static Scene scene{{320, 200}};
    static auto& legacyText = scene.add<Text>(scene.createNode(NodeId::Top));
    static auto& tmpText = scene.add<TextMeshProUGUI>(scene.createNode(NodeId::Top));
    legacyText.set<&Text::text>(input);
    tmpText.set<&TextMeshProUGUI::text>(input);
    scene.update();
    try {
        const StringTable table{test::writeProjectFile("strings.csv", input)};
    } catch (const FileError&) {
        return 0;
    }
    return 0;
}
