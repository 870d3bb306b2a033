#include "formats/unity/project/project_version.h"

#include <format>
#include <fstream>

#include <nlohmann/json.hpp>

#include "base/translation.h"
#include "runtime/graphics/image.h"
#include "runtime/graphics/masks.h"
#include "runtime/input/selectable.h"
#include "runtime/layout/fitters.h"
#include "runtime/layout/layout_element.h"
#include "runtime/layout/linear_group.h"
#include "runtime/text/text_mesh_pro.h"

namespace easel::unity {
namespace {

constexpr Release kTextWrappingModeRelease{2023, 2};

/// A property that was introduced in Unity `release`. Earlier releases behave as if it had `implicitValue`.
struct VersionedProperty {
    const ObjectType* owner;
    const Property* property;
    Release release;
    Value implicitValue;
};

template <auto Member>
VersionedProperty declareVersioned(Release release, Value implicitValue) {
    return {&detail::MemberTraits<decltype(Member)>::Owner::staticType(), &getMemberProperty<Member>(), release,
            std::move(implicitValue)};
}

/// If the exact release is uncertain, an entry uses the earliest candidate, so that no valid value is rejected.
std::span<const VersionedProperty> getVersionedProperties() {
    using Group = LinearLayoutGroup;
    static const std::array properties{
        declareVersioned<&Group::childControlWidth>({5, 5}, true),
        declareVersioned<&Group::childControlHeight>({5, 5}, true),
        declareVersioned<&LayoutElement::layoutPriority>({5, 5}, 1),
        declareVersioned<&Group::childScaleWidth>({2019, 1}, false),
        declareVersioned<&Group::childScaleHeight>({2019, 1}, false),
        declareVersioned<&Image::pixelsPerUnitMultiplier>({2019, 1}, 1.0F),
        declareVersioned<&RectMask2D::padding>({2019, 1}, Vec4{0}),
        declareVersioned<&RectMask2D::softness>({2019, 1}, Vec2{0}),
        declareVersioned<&Group::reverseArrangement>({2020, 1}, false),
        declareVersioned<&Graphic::raycastPadding>({2020, 1}, Vec4{0}),
        declareVersioned<&Selectable::wrapAround>({2020, 1}, false),
        declareVersioned<&LayoutElement::maxWidth>({6000, 6}, -1.0F),
        declareVersioned<&LayoutElement::maxHeight>({6000, 6}, -1.0F)};
    return properties;
}

std::string formatRelease(Release release) { return std::format("{}.{}", release.first, release.second); }

} // namespace

std::map<std::string, std::string> readPackageDependencies(const std::filesystem::path& root) {
    const std::filesystem::path path = root / "Packages/manifest.json";
    std::error_code ignoredError;
    if (!std::filesystem::is_regular_file(path, ignoredError)) {
        return {};
    }
    try {
        return nlohmann::json::parse(std::ifstream{path}).at("dependencies");
    } catch (const nlohmann::json::exception&) {
        return {};
    }
}

ProjectVersion::ProjectVersion(const std::filesystem::path& root) {
    std::string label;
    char separator = 0;
    std::ifstream{root / "ProjectSettings/ProjectVersion.txt"} >> label >> release_.first >> separator >>
        release_.second;
    if (isBefore(kTextWrappingModeRelease)) {
        // The preview packages 3.2 and 4 have `m_TextWrappingMode` even in older Unity versions.
        const std::string packageVersion = readPackageDependencies(root)["com.unity.textmeshpro"];
        usesWordWrappingFlag_ = !packageVersion.starts_with("3.2.") && !packageVersion.starts_with("4.");
    }
}

std::string ProjectVersion::describeRequirement(std::string_view feature, Release requiredRelease) const {
    return Core::tr("%1 requires Unity %2, and the project uses %3", feature, formatRelease(requiredRelease),
                    formatRelease(release_));
}

ValidationResult ProjectVersion::validateComponentType(const ObjectType& type) const {
    for (const auto& [name, release] : {std::pair{"RaycastReceiver", Release{6000, 5}}, {"SafeArea", {6000, 6}}}) {
        if (isBefore(release) && type.name() == name) {
            return std::unexpected{describeRequirement(name, release)};
        }
    }
    return {};
}

std::optional<UnsupportedValue>
ProjectVersion::findUnsupportedValue(const Property& property, const Value& value) const {
    for (const VersionedProperty& entry : getVersionedProperties()) {
        if (entry.property == &property && isBefore(entry.release) && value != entry.implicitValue) {
            return {{describeRequirement(property.name, entry.release), entry.implicitValue}};
        }
    }
    if (&property == &getMemberProperty<&RectMask2D::softness>() &&
        std::get<Vec2>(value) != glm::round(std::get<Vec2>(value))) {
        return {{Core::tr("Unity stores %1 as integers", property.name), glm::round(std::get<Vec2>(value))}};
    }
    if (property.kind != ValueKind::Choice) {
        return std::nullopt;
    }
    const int choice = std::get<int>(value);
    using Wrapping = TextMeshProUGUI::Wrapping;
    if (usesWordWrappingFlag_ && &property == &getMemberProperty<&TextMeshProUGUI::textWrappingMode>() &&
        choice > static_cast<int>(Wrapping::Normal)) {
        const bool isWrappingEnabled = choice == static_cast<int>(Wrapping::PreserveWhitespace);
        return {{describeRequirement(property.getChoiceName(choice), kTextWrappingModeRelease),
                 static_cast<int>(isWrappingEnabled ? Wrapping::Normal : Wrapping::NoWrap)}};
    }
    if (constexpr Release release{6000, 6}; isBefore(release) && choice == static_cast<int>(FitMode::Clamped) &&
                                            ContentSizeFitter::staticType().hasProperty(property)) {
        return {
            {describeRequirement(property.getChoiceName(choice), release), static_cast<int>(FitMode::Unconstrained)}};
    }
    return std::nullopt;
}

void ProjectVersion::resetUnsupportedValues(Component& component) const {
    for (const VersionedProperty& entry : getVersionedProperties()) {
        if (isBefore(entry.release) && component.type().isA(*entry.owner)) {
            entry.property->write(component, entry.implicitValue);
        }
    }
}

} // namespace easel::unity
