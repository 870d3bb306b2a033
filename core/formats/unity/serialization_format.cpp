#include "formats/unity/serialization_format.h"

#include <array>

#include "base/file_io.h"

namespace easel::unity {
namespace {

constexpr std::string_view kUiDllGuid = "f70555f144d8491a825f0804e09c671c";
constexpr std::string_view kLegacyUiDllGuid = "f5f67c52d1564df4a8936ccd202a3bd8";

SerializationFormat::UnityVersion getProjectUnityVersion(const ProjectVersion& version) {
    // The first release of each `UnityVersion` after V5. The UI package was a DLL up to 2019.1.
    constexpr std::array<Release, 8> kFirstReleases{
        {{5, 5}, {2018, 2}, {2018, 3}, {2019, 2}, {2020, 1}, {2021, 2}, {2022, 2}, {2023, 2}}};
    return static_cast<SerializationFormat::UnityVersion>(
        std::ranges::count_if(kFirstReleases, [&](Release release) { return !version.isBefore(release); }));
}

/// Searches for a marker by its least frequent byte. Most markers start with a newline or a space, so a search by the
/// first byte would stop on every line of the file.
class MarkerSearcher {
public:
    explicit MarkerSearcher(std::string_view text) : text_(text) {
        constexpr std::size_t sampleSize = 16384;
        for (const char byte : text.substr(0, sampleSize)) {
            ++byteCounts_[static_cast<unsigned char>(byte)];
        }
    }

    bool operator()(std::string_view marker) const {
        const auto rarestIndex = static_cast<std::size_t>(
            std::ranges::min_element(marker, {}, [this](unsigned char byte) { return byteCounts_[byte]; }) -
            marker.begin());
        std::size_t position = text_.find(marker[rarestIndex], rarestIndex);
        while (position != std::string_view::npos && !text_.substr(position - rarestIndex).starts_with(marker)) {
            position = text_.find(marker[rarestIndex], position + 1);
        }
        return position != std::string_view::npos;
    }

private:
    std::string_view text_;
    std::array<int, 256> byteCounts_{};
};

/// Detects the version of a file that predates nested prefabs.
SerializationFormat::UnityVersion detectLegacyUnityVersion(const MarkerSearcher& containsMarker) {
    if (containsMarker("\n  m_CorrespondingSourceObject:")) {
        return SerializationFormat::V2018Dot2;
    }
    return containsMarker("\n  - component:") ? SerializationFormat::V5Dot5 : SerializationFormat::V5;
}

} // namespace

SerializationFormat SerializationFormat::createForProject(const ProjectVersion& version) {
    const UnityVersion unityVersion = getProjectUnityVersion(version);
    return {.unityVersion = unityVersion,
            .hasRootOrder = unityVersion < V2022,
            .usesWordWrappingFlag = version.usesWordWrappingFlag(),
            .uiDllGuid = std::string{unityVersion > V2018Dot3 ? "" : kUiDllGuid}};
}

SerializationFormat SerializationFormat::detectFromFile(const UnityFile& file, const ProjectVersion& version) {
    const MarkerSearcher containsMarker{file.text()};
    const std::vector<Block>& blocks = file.blocks();
    SerializationFormat format;
    format.isScene = getLowercaseExtension(file.path()) == ".unity";
    format.wrapsReferences = containsMarker("  type: 3}") || containsMarker("  type: 2}");
    format.hasShortIds = format.isScene || std::ranges::all_of(blocks, [](const Block& block) {
                             return block.id > 0 && block.id <= std::numeric_limits<std::int32_t>::max();
                         });
    const bool hasSceneRoots = std::ranges::contains(blocks, ClassId::SceneRoots, &Block::classId);
    const bool hasLegacyPrefabFields = containsMarker("\n  m_PrefabInternal:") || containsMarker("\nPrefab:");
    if (hasLegacyPrefabFields && !containsMarker("\n  m_PrefabInstance:")) {
        format.unityVersion = detectLegacyUnityVersion(containsMarker);
        const auto prefabBlock = std::ranges::find(blocks, ClassId::PrefabInstance, &Block::classId);
        format.prefabBlockId = !format.isScene && prefabBlock != blocks.end() ? prefabBlock->id : 0;
    } else if (hasSceneRoots || containsMarker("\n    m_AddedGameObjects:") || !containsMarker("m_RootOrder")) {
        format.unityVersion =
            containsMarker("\n  m_TextWrappingMode:") || containsMarker("m_EditorClassIdentifier: UnityEngine.UI::")
                ? V6000
                : V2022;
    } else if (containsMarker("\n  m_ConstrainProportionsScale:")) {
        format.unityVersion = V2021;
    } else if (containsMarker("\n  m_RaycastPadding:")) {
        format.unityVersion = V2020;
    } else {
        format.unityVersion = containsMarker(kUiDllGuid) || containsMarker(kLegacyUiDllGuid) ? V2018Dot3 : V2019;
    }
    format.unityVersion = std::min(format.unityVersion, std::max(getProjectUnityVersion(version), V2018Dot3));
    format.usesWordWrappingFlag = version.isKnown() ? version.usesWordWrappingFlag() : format.unityVersion < V6000;
    format.uiDllGuid =
        format.unityVersion > V2018Dot3 ? "" : (containsMarker(kLegacyUiDllGuid) ? kLegacyUiDllGuid : kUiDllGuid);
    format.hasRootOrder =
        format.unityVersion < V2022 || containsMarker("\n  m_RootOrder: 0") || (format.isScene && !hasSceneRoots);
    return format;
}

} // namespace easel::unity
