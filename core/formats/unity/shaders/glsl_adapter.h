#pragma once

#include <set>

#include "runtime/graphics/custom_shader.h"

namespace easel::unity {

/// Adapts the results of `compileHlsl` to the attributes, textures and view of the renderer. Adds the names of the
/// uniforms that they read to `uniformNames`. Throws `ShaderError` if the stages would not link.
CustomShader::Source adaptGlsl(const CustomShader::Source& stages, bool linearColorSpace,
                               std::set<std::string>& uniformNames);

} // namespace easel::unity
