#include "formats/unity/shaders/hlsl_compiler.h"

#include <cstring>
#include <map>

#include "base/disk_cache.h"
#include "base/file_io.h"
#include "base/platform.h"
#include "base/strings.h"
#include "base/translation.h"
#include "formats/unity/shaders/source_text.h"

namespace easel::unity {
namespace {

constexpr platform::ProcessLimits kCompilerLimits{.cpuSeconds = 5, .memoryBytes = 1UZ << 30U, .fileBytes = 8UZ << 20U};
/// Starts a cached result that is an error. An empty message means that the compiler exceeded its limits.
constexpr char kErrorPrefix = '!';

/// Returns the output of `command`, or its first error.
std::expected<std::string, std::string>
runCompiler(const std::vector<std::string>& command, const std::filesystem::path& directory) {
    const std::optional<int> status = platform::runProcess(command, directory / "output", kCompilerLimits);
    if (!status) {
        throw ShaderError(Core::tr("the program %1 is not installed", command.front()));
    }
    std::string output = readFile(directory / "output");
    if (*status == 0) {
        return output;
    }
    constexpr std::size_t maxMessageLength = 200;
    std::string_view message = std::string_view{output}.substr(output.contains("ERROR") ? output.find("ERROR") : 0);
    message = message.substr(0, std::min(message.find('\n'), maxMessageLength));
    // The line number refers to the combined source, so the message starts after it.
    message.remove_prefix(message.contains(": '") ? message.find(": '") + 2 : 0);
    return std::unexpected{std::string{*status < 0 ? "" : message}};
}

/// Returns the options of SPIRV-Cross that name each interface variable of `module` after its HLSL semantic.
std::vector<std::string> createRenameOptions(const std::string& module, ShaderStage stage) {
    enum : std::uint32_t {
        OpVariable = 59,
        OpDecorate = 71,
        OpDecorateString = 5632,
        Location = 30,
        UserSemantic = 5635,
        Input = 1,
        Output = 3
    };
    constexpr std::size_t headerWordCount = 5;
    std::vector<std::uint32_t> words(module.size() / 4 + 4);
    std::memcpy(words.data(), module.data(), module.size());
    std::map<std::uint32_t, std::uint32_t> locations;
    std::map<std::uint32_t, std::string> semantics;
    std::vector<std::string> options;
    for (std::size_t index = headerWordCount; index < module.size() / 4; index += std::max(1U, words[index] >> 16U)) {
        const std::uint32_t opcode = words[index] & 0xFFFFU;
        if (opcode == OpDecorate && words[index + 2] == Location) {
            locations[words[index + 1]] = words[index + 3];
        } else if (opcode == OpDecorateString && words[index + 2] == UserSemantic) {
            semantics[words[index + 1]] = reinterpret_cast<const char*>(&words[index + 3]);
        } else if (const std::uint32_t id = words[index + 2]; opcode == OpVariable && locations.contains(id)) {
            const bool isInput = words[index + 3] == Input;
            std::string semantic = semantics[id];
            std::ranges::transform(semantic, semantic.begin(), [](unsigned char character) {
                return std::toupper(character);
            });
            semantic += semantic.empty() || std::isdigit(static_cast<unsigned char>(semantic.back())) == 0 ? "0" : "";
            const std::string name =
                isInput != (stage == ShaderStage::Vertex)
                    ? "easelVarying_" + semantic
                    : (isInput ? "easelInput_" + semantic : "easelOutput");
            if (isInput || (words[index + 3] == Output && (stage == ShaderStage::Vertex || locations[id] == 0))) {
                options.insert(options.end(), {"--rename-interface-variable", isInput ? "in" : "out",
                                               std::to_string(locations[id]), name});
            }
        }
    }
    return options;
}

std::string compileUncached(const std::string& source, ShaderStage stage, const std::string& entryPoint) {
    const std::filesystem::path directory = platform::createTemporaryDirectory();
    const std::unique_ptr<const std::filesystem::path, void (*)(const std::filesystem::path*)> directoryGuard{
        &directory, [](const std::filesystem::path* path) {
            std::error_code ignoredError;
            std::filesystem::remove_all(*path, ignoredError);
        }};
    const std::string sourcePath = directory / "shader.hlsl";
    const std::string modulePath = directory / "shader.spv";
    writeFileAtomically(sourcePath, source);
    const auto result =
        runCompiler(
            {"glslangValidator", "-D", "-V", "-S", stage == ShaderStage::Vertex ? "vert" : "frag", "-e", entryPoint,
             "--auto-map-bindings", "--auto-map-locations", "-fhlsl_functionality1", "-o", modulePath, sourcePath},
            directory)
            .and_then([&](const std::string& /*log*/) {
                std::vector<std::string> command{
                    "spirv-cross",
                    modulePath,
                    "--version",
                    "330",
                    "--no-es",
                    "--no-420pack-extension",
                    "--glsl-emit-ubo-as-plain-uniforms"};
                command.append_range(createRenameOptions(readFile(modulePath), stage));
                return runCompiler(command, directory);
            });
    return result ? result->substr(std::min(result->size(), result->find("#version"))) : kErrorPrefix + result.error();
}

} // namespace

std::string compileHlsl(const std::string& source, ShaderStage stage, const std::string& entryPoint) {
    const std::string key = std::format("1 {} {} {}", static_cast<int>(stage), entryPoint, source);
    std::optional<std::string> result = readCacheEntry("shaders", key);
    if (!result) {
        result = compileUncached(source, stage, entryPoint);
        // A compiler that was terminated, and so left no message, may succeed on a less busy machine.
        if (result->size() > 1) {
            writeCacheEntry("shaders", key, *result);
        }
    }
    if (!result->starts_with("#version")) {
        throw ShaderError(result->size() > 1
                              ? Core::tr("it does not compile: %1", result->substr(1))
                              : Core::tr("the compiler failed, or exceeded its limit of 5 seconds or 1 GiB"));
    }
    return *result;
}

} // namespace easel::unity
