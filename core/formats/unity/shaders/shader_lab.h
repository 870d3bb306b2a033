#pragma once

#include <map>
#include <string>
#include <vector>

#include "runtime/base/geometry.h"

namespace easel::unity {

/// The parts of a ShaderLab file that apply to the pass of its first SubShader.
struct ShaderLab {
    struct Property {
        /// In lowercase, such as `color` or `2d`.
        std::string type;
        Vec4 defaultValue{0};
        /// For a texture: `white`, `black`, `gray` or `bump`.
        std::string defaultTexture;
    };

    std::string name;
    std::map<std::string, Property> properties;
    /// The arguments of each command, such as `blend` or `stencil.ref`. Both are in lowercase, except for an argument
    /// in brackets, which names a property and is stored as `[_Name`.
    std::map<std::string, std::vector<std::string>> renderState;
    /// The include blocks, followed by the program block.
    std::string program;

    /// Throws `ShaderError` unless the SubShader has exactly one pass, and that has a program.
    static ShaderLab parse(std::string_view source);
};

} // namespace easel::unity
