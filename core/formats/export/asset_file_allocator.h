#pragma once

#include "formats/export/asset_bytes.h"
#include "formats/export/export_manifest.h"
#include "formats/export/exporter.h"

namespace easel {

/// Chooses the paths of the images and fonts that an export copies. An asset keeps its path from the previous export to
/// the same destination, and never gets a path that another asset or another export has used.
class AssetFileAllocator {
public:
    /// `directoryName` is relative to the destination's directory.
    AssetFileAllocator(const Document& document, const std::filesystem::path& destination,
                       const std::string& directoryName);

    /// Allocates the output file for an asset. `source` identifies the asset across exports and determines the file
    /// name.
    ExportedFile allocateFile(const std::string& source, AssetBytes contents);
    const ExportManifest& manifest() const { return manifest_; }
    const std::filesystem::path& directory() const { return directory_; }

private:
    std::optional<std::filesystem::path> findOwnedPath(const std::string& source, const AssetBytes& contents);
    /// Returns a file that has no owner in the manifest and that the destination already uses for `source`, if any.
    std::optional<std::filesystem::path> findUnownedPath(const std::string& source, const AssetBytes& contents);
    bool isUsedByDestination(const std::filesystem::path& path);
    /// Returns whether another export in the destination's directory, with the same asset directory, references `path`.
    bool isUsedBySibling(const std::filesystem::path& path) const;
    std::filesystem::path getCandidatePath(const std::string& source, const std::string& extension, int suffix) const;
    bool isAvailable(const std::filesystem::path& path) const;

    std::filesystem::path destination_;
    std::filesystem::path directory_;
    ExportManifest manifest_;
    /// The names of the document's images and fonts, and the number of those names for each file stem.
    std::set<std::string> sources_;
    std::map<std::string, int> stemCounts_;
    /// The paths that the manifest lists as owned by the destination, keyed by source asset name.
    std::multimap<std::string, std::filesystem::path> ownedPaths_;
    /// The entries of `ownedPaths_` whose source asset the document no longer uses.
    std::vector<std::filesystem::path> orphanedPaths_;
    /// The paths that have an owner or are already allocated, in lowercase for case-insensitive file systems.
    std::set<std::string> reservedNames_;
    std::set<std::filesystem::path> allocatedPaths_;
    std::optional<std::string> destinationText_;
};

} // namespace easel
