#pragma once

#include "formats/document_file.h"

namespace easel::bench {

/// A temporary directory that the destructor deletes.
class WorkingDirectory {
public:
    WorkingDirectory();
    ~WorkingDirectory();
    WorkingDirectory(const WorkingDirectory&) = delete;
    WorkingDirectory& operator=(const WorkingDirectory&) = delete;

    std::filesystem::path operator/(std::string_view name) const { return path_ / name; }

private:
    std::filesystem::path path_;
};

/// Returns a `.easel` document of `nodeCount` nodes with `fanOut` children per node. Every node except the root has an
/// Image, and every fifth has a Button that targets its parent's Image. Ids start at 1, in breadth-first order.
DocumentFile createLargeDocument(const WorkingDirectory& directory, int nodeCount, int fanOut);

} // namespace easel::bench
