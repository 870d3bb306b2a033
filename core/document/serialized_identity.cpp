#include "document/serialized_identity.h"

#include <algorithm>

namespace easel {

RawField RawField::createReference(std::string path, ObjectId target, std::string fileGuid, int fileType) {
    std::string displayText = fileGuid.empty() ? "id:" + std::to_string(target) : "guid:" + fileGuid;
    if (target == 0) {
        return {std::move(path), "None", Kind::Reference};
    }
    return {std::move(path), std::move(displayText), Kind::Reference, target, std::move(fileGuid), fileType};
}

std::string_view getEventCallsPrefix(std::string_view path) {
    constexpr std::string_view callsPath = "m_PersistentCalls.m_Calls.";
    const std::size_t start = path.find(callsPath);
    return start != std::string_view::npos ? path.substr(0, start + callsPath.size()) : "";
}

const RawField* SerializedIdentity::findChange(std::string_view path) const {
    const auto it = std::ranges::find(changes, path, &RawField::path);
    return it != changes.end() ? &*it : nullptr;
}

void SerializedIdentity::setChange(RawField field) {
    const auto it = std::ranges::find(changes, field.path, &RawField::path);
    (it != changes.end() ? *it : changes.emplace_back()) = std::move(field);
}

} // namespace easel
