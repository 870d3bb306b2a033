#pragma once

#include <string>

namespace easel::unity {

enum class ShaderStage : std::uint8_t { Vertex, Fragment };

/// Converts one stage to GLSL 3.30 with glslang and SPIRV-Cross, which run as child processes with limits on time and
/// memory. Attributes are named `easelInput_SEMANTIC`, varyings `easelVarying_SEMANTIC`, and the color `easelOutput`.
/// Results and compile errors are cached by content. Throws `ShaderError`.
std::string compileHlsl(const std::string& source, ShaderStage stage, const std::string& entryPoint);

} // namespace easel::unity
