#include "big_document.h"

#include <format>
#include <random>

namespace easel::bench {

namespace fs = std::filesystem;

WorkingDirectory::WorkingDirectory()
    : path_(fs::temp_directory_path() / std::format("easel-bench-{}", std::random_device{}())) {
    fs::create_directories(path_ / "Assets");
}

WorkingDirectory::~WorkingDirectory() {
    std::error_code ignoredError;
    fs::remove_all(path_, ignoredError);
}

DocumentFile createLargeDocument(const WorkingDirectory& directory, int nodeCount, int fanOut) {
    std::string text = R"({"format": "easel", "version": 1, "nodes": [{"id": 1, "name": "Root"})";
    for (int id = 2; id <= nodeCount; ++id) {
        const int parentId = (id - 2) / fanOut + 1;
        text += std::format(
            R"(, {{"id": {0}, "parent": {1}, "name": "N{0}", "rectTransform": {{"anchoredPosition": [{2}, {3}]}}, )"
            R"("components": [{{"component": "Image"}}{4}]}})",
            id, parentId, id % 97, id % 89,
            id % 5 == 0 ? std::format(R"(, {{"component": "Button", "targetGraphic": {}}})", parentId) : "");
    }
    return DocumentFile::fromText(directory / "big.easel", text + "]}", std::nullopt);
}

} // namespace easel::bench
