#pragma once

#include <string>
#include <vector>

namespace easel::unity {

/// The parts of a C# class that determine its role in a UI. Type names have no type arguments.
struct ClassDeclaration {
    std::string name;
    std::string namespaceName;
    /// The base class and the interfaces, as written but with aliases replaced.
    std::vector<std::string> bases;
    /// The namespaces of the file's `using` directives.
    std::vector<std::string> usings;
    std::vector<std::string> methods;
    /// True if `OnPopulateMesh` does nothing but clear the mesh.
    bool clearsMesh = false;
};

/// Of each `#if`, only the first branch that is not `false` is read. Returns no classes if parsing exceeds its time
/// limit.
std::vector<ClassDeclaration> parseCSharpClasses(std::string source);

/// Returns each identifier that follows the keyword `class`, without parsing `source`.
std::vector<std::string> scanClassNames(std::string_view source);

} // namespace easel::unity
