#pragma once

#include "document/command.h"
#include "document/property_path.h"
#include "formats/document_file.h"

namespace easel::test {

inline Value getPropertyValue(const DocumentFile& file, std::string_view nodePath, std::string_view propertyName) {
    return file.document().getValue(
        findProperty(file.document(), findNode(file.document(), nodePath), propertyName).target);
}

/// Parses `text` and assigns it to the property, as `easel set` does.
inline void setPropertyFromText(const DocumentFile& file, std::string_view nodePath, std::string_view propertyName,
                                std::string_view text) {
    const PropertyAddress address = findProperty(file.document(), findNode(file.document(), nodePath), propertyName);
    Command{}.setValue(address.target, parseValue(file.document(), address, text)).apply(file.document());
}

inline void reparentByPath(const DocumentFile& file, std::string_view nodePath, std::string_view parentPath,
                           std::size_t index = Hierarchy::kLastIndex) {
    Command{}
        .moveNode(findNode(file.document(), nodePath), findNode(file.document(), parentPath), index)
        .apply(file.document());
}

inline std::string serializeFile(const DocumentFile& file) {
    return file.document().storage->serialize(file.document(), file.path());
}

/// Opens `path` and returns the message of the resulting `FileError`, or an empty string if the file loads.
inline std::string captureLoadError(const std::filesystem::path& path) {
    try {
        const DocumentFile file{path};
    } catch (const FileError& error) {
        return error.what();
    }
    return {};
}

} // namespace easel::test
