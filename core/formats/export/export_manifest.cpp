#include "formats/export/export_manifest.h"

#include <format>
#include <ranges>

#include <nlohmann/json.hpp>

#include "base/file_io.h"

namespace easel {
namespace {

using Json = nlohmann::ordered_json;

/// Unity and Godot ignore files whose names start with a dot.
constexpr std::string_view kManifestName = ".easel-exports";
constexpr std::size_t kDigestLength = 16;

/// Returns the FNV-1a hash of `bytes`. Digests are committed to users' repositories, so the algorithm must not change.
std::string computeDigest(std::string_view bytes) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const char byte : bytes) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    }
    return std::format("{:016x}", hash);
}

/// Reverts the line ending conversion of a checkout on Windows.
std::string removeCarriageReturns(std::string_view bytes) {
    std::string text{bytes};
    std::erase(text, '\r');
    return text;
}

} // namespace

ExportManifest::ExportManifest(std::filesystem::path directory) : directory_(std::move(directory)) {
    if (std::error_code ignoredError; std::filesystem::is_regular_file(directory_ / kManifestName, ignoredError)) {
        savedText_ = removeCarriageReturns(readFile(directory_ / kManifestName));
    }
    for (const auto line : std::views::split(savedText_, '\n')) {
        parseLine(std::string_view{line});
    }
}

void ExportManifest::parseLine(std::string_view line) {
    if (line.find(' ') == kDigestLength && !line.starts_with('{')) {
        entries_[std::string{line.substr(kDigestLength + 1)}].digests.emplace(line.substr(0, kDigestLength));
        return;
    }
    try {
        const Json json = Json::parse(line);
        Entry& entry = entries_[json.at("path")];
        entry.digests.merge(json.at("digests").get<std::set<std::string>>());
        entry.owner = json.value("export", "");
        entry.source = json.value("source", "");
    } catch (const Json::exception&) {
        // Skip a blank line or a merge conflict marker. This is safe because a file without an entry is never
        // overwritten.
        return;
    }
}

std::string ExportManifest::getKey(const std::filesystem::path& path) const {
    return path.lexically_relative(directory_).generic_string();
}

const ExportManifest::Entry* ExportManifest::findEntry(const std::filesystem::path& path) const {
    const auto it = entries_.find(getKey(path));
    return it != entries_.end() ? &it->second : nullptr;
}

bool ExportManifest::isExported(const std::filesystem::path& path, std::string_view bytes) const {
    const Entry* entry = findEntry(path);
    return entry != nullptr && (entry->digests.contains(computeDigest(bytes)) ||
                                entry->digests.contains(computeDigest(removeCarriageReturns(bytes))));
}

ExportManifest::Entry& ExportManifest::registerPendingFile(const std::filesystem::path& path, std::string_view bytes) {
    Entry& entry = entries_[getKey(path)];
    entry.digests.insert(computeDigest(bytes));
    return entry;
}

void ExportManifest::commitFile(const std::filesystem::path& path, std::string_view bytes) {
    if (std::set<std::string>& digests = entries_[getKey(path)].digests; digests.size() != 1) {
        digests = {computeDigest(bytes)};
    }
}

void ExportManifest::save() {
    std::string text;
    for (const auto& [key, entry] : entries_) {
        Json json{{"path", key}, {"digests", entry.digests}};
        if (!entry.owner.empty()) {
            json.update({{"export", entry.owner}, {"source", entry.source}});
        }
        text += json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
    }
    if (text != savedText_) {
        writeFileAtomically(directory_ / kManifestName, text);
        savedText_ = std::move(text);
    }
}

} // namespace easel
