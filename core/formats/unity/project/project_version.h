#pragma once

#include <filesystem>
#include <map>

#include "document/storage/document_storage.h"

namespace easel::unity {

/// A major (or year) and a minor version number, such as {2022, 3} or {6000, 6}.
using Release = std::pair<int, int>;

/// Returns the `dependencies` of `Packages/manifest.json`, which map a package name to a version or a location. Returns
/// an empty map if the file is unreadable.
std::map<std::string, std::string> readPackageDependencies(const std::filesystem::path& root);

/// The Unity version of a project, and the components and values that it can load.
class ProjectVersion {
public:
    /// Reads `ProjectSettings/ProjectVersion.txt` and the package manifest.
    explicit ProjectVersion(const std::filesystem::path& root);

    bool isKnown() const { return release_.first != 0; }
    /// `isBefore` and `isAtLeast` both return false if the version is unknown.
    bool isBefore(Release release) const { return isKnown() && release_ < release; }
    bool isAtLeast(Release release) const { return release_ >= release; }
    /// Returns true if the project's TextMeshPro has `m_enableWordWrapping` instead of `m_TextWrappingMode`.
    bool usesWordWrappingFlag() const { return usesWordWrappingFlag_; }

    ValidationResult validateComponentType(const ObjectType& type) const;
    std::optional<UnsupportedValue> findUnsupportedValue(const Property& property, const Value& value) const;
    /// Replaces each unsupported value of `component` with its implicit value, because this Unity version ignores it on
    /// load.
    void resetUnsupportedValues(Component& component) const;

private:
    std::string describeRequirement(std::string_view feature, Release requiredRelease) const;

    Release release_;
    bool usesWordWrappingFlag_ = false;
};

} // namespace easel::unity
