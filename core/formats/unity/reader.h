#pragma once

#include "base/progress.h"
#include "document/document.h"

namespace easel::unity {

class AssetStore;
class Project;

/// Loads a prefab or a scene, and the prefabs and assets that it references. Throws FileError.
std::unique_ptr<Document>
readDocument(const std::filesystem::path& path, std::string text, const std::shared_ptr<Project>& project,
             const ScanProgressCallback& progress = {});

/// Loads a prefab or a scene using the `assets` of an open document. Throws FileError.
std::unique_ptr<Document> readDocument(const std::filesystem::path& path, std::string text,
                                       const std::shared_ptr<AssetStore>& assets);

} // namespace easel::unity
