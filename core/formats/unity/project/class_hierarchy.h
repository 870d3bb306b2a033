#pragma once

#include <map>
#include <mutex>
#include <set>

#include "base/disk_cache.h"
#include "formats/unity/project/csharp_parser.h"

namespace easel::unity {

class Project;

/// A script's class together with its base classes in the project.
struct ScriptAncestry {
    /// The script's own class is first.
    std::vector<std::string> classNames;
    /// The first base class that is part of Unity, or empty if the chain ends in a class without source code.
    std::string unityBase;
    /// The unqualified names of the interfaces and the methods of `classNames`.
    std::set<std::string> interfaces;
    std::set<std::string> methods;
    /// True if the most derived `OnPopulateMesh` only clears the mesh.
    bool clearsMesh = false;
    std::set<std::filesystem::path> files;
};

/// Resolves the base classes of a project's scripts. It parses each file on demand. It is thread-safe.
class ClassHierarchy {
public:
    explicit ClassHierarchy(Project& project);

    /// `file` is a `.cs` file, whose class has the file's name.
    ScriptAncestry getAncestry(const std::filesystem::path& file);
    void saveCaches();

private:
    struct LocatedClass {
        std::filesystem::path file;
        ClassDeclaration declaration;
    };
    using FileIndex = std::multimap<std::string, std::filesystem::path>;

    void appendClasses(const std::filesystem::path& file, const std::string& name, std::vector<LocatedClass>& classes);
    /// Returns the declarations named `name` in `preferredFile`, and in the files that are named after it or, if
    /// `searchesAllFiles` is true, that contain it.
    std::vector<LocatedClass>
    findDeclarations(const std::string& name, const std::filesystem::path& preferredFile, bool searchesAllFiles);
    /// Returns the parts of the class that `reference` denotes in the declaration `user`.
    std::vector<LocatedClass> resolveBase(const std::string& reference, const LocatedClass& user);

    Project& project_;
    std::mutex mutex_;
    FileSummaryCache declarations_;
    FileSummaryCache classNames_;
    std::optional<FileIndex> filesByStem_;
    std::optional<FileIndex> filesByClass_;
    std::map<std::filesystem::path, ScriptAncestry> ancestries_;
};

} // namespace easel::unity
