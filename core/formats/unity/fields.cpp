#include "formats/unity/fields.h"

#include <charconv>
#include <cmath>

#include "base/translation.h"
#include "runtime/layout/safe_area.h"
#include "runtime/text/text_mesh_pro.h"

namespace easel::unity {
namespace {

constexpr std::int64_t kSplitAlignmentSentinel = 65535;

/// Float properties are parsed as `float`, because converting from `double` could round twice.
std::optional<double> parsePropertyNumber(std::string_view text, const Property& property) {
    const bool isInteger = property.kind < ValueKind::Float || property.kind == ValueKind::Padding;
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    if (property.kind == ValueKind::Bool && (text == "true" || text == "false")) {
        return text == "true" ? 1 : 0;
    }
    float floatValue = 0;
    double doubleValue = 0;
    const auto [end, error] = isInteger ? std::from_chars(text.begin(), text.end(), doubleValue)
                                        : std::from_chars(text.begin(), text.end(), floatValue);
    if (error == std::errc::invalid_argument || end != text.end()) {
        return std::nullopt;
    }
    constexpr double maxMagnitude = std::numeric_limits<int>::max();
    return isInteger ? std::clamp(doubleValue, -maxMagnitude, maxMagnitude) : floatValue;
}

/// Returns false if `path` is neither `kCombinedAlignmentField` nor `kWordWrappingField`.
bool applyLegacyTextMeshProField(DocumentComponent& component, std::string_view path, std::string_view text) {
    auto& textComponent = static_cast<TextMeshProUGUI&>(*component.values);
    std::uint32_t fieldValue = 0;
    std::from_chars(text.begin(), text.end(), fieldValue);
    if (path == kCombinedAlignmentField) {
        component.identity.legacyFieldFlags &= static_cast<std::uint8_t>(~kCombinedAlignment);
        if (fieldValue != kSplitAlignmentSentinel) {
            component.identity.legacyFieldFlags |= kCombinedAlignment;
            textComponent.horizontalAlignment = static_cast<TextMeshProUGUI::Horizontal>(fieldValue & 0xFFU);
            textComponent.verticalAlignment = static_cast<TextMeshProUGUI::Vertical>(fieldValue & 0xFF00U);
        }
    } else if (path == kWordWrappingField) {
        component.identity.legacyFieldFlags |= kWordWrappingFlag;
        textComponent.textWrappingMode =
            fieldValue != 0 ? TextMeshProUGUI::Wrapping::Normal : TextMeshProUGUI::Wrapping::NoWrap;
    } else {
        return false;
    }
    return true;
}

/// Sets the entry of `resourceKeys` that the field `path` contains, if there is one.
void applyResourceField(TextMeshProUGUI& text, std::string_view path, const std::string& guid,
                        std::string_view number) {
    const TextResourceKeys previousKeys = text.resourceKeys ? *text.resourceKeys : TextResourceKeys{};
    TextResourceKeys keys = previousKeys;
    if (path == "m_spriteAsset") {
        keys.sprites = guid;
    } else if (path == "m_StyleSheet") {
        keys.styleSheet = guid;
    } else if (path == "m_fontColorGradientPreset") {
        keys.gradient = guid;
    } else if (path == "m_TextStyleHashCode") {
        std::from_chars(number.begin(), number.end(), keys.styleHashCode);
        constexpr int normalStyleHashCode = -1183493901;
        keys.styleHashCode = keys.styleHashCode == normalStyleHashCode ? 0 : keys.styleHashCode;
    }
    if (keys != previousKeys) {
        text.resourceKeys = std::make_shared<const TextResourceKeys>(std::move(keys));
    }
}

bool isTextMeshPro(const DocumentComponent& component) {
    return component.values && &component.values->type() == &TextMeshProUGUI::staticType();
}

} // namespace

std::string_view getPartKey(ValueKind kind, int partIndex) {
    static constexpr std::array<std::string_view, 4> paddingKeys{"m_Left", "m_Right", "m_Top", "m_Bottom"};
    return (kind == ValueKind::Padding ? paddingKeys : getPartNames(kind))[static_cast<std::size_t>(partIndex)];
}

std::unique_ptr<Component> createWithImplicitValues(const ObjectType& type) {
    std::unique_ptr<Component> component = type.create();
    if (&type == &SafeArea::staticType()) {
        static_cast<SafeArea&>(*component).edges = 0;
    }
    return component;
}

std::string findHighlightedField(const std::string& field) {
    constexpr std::string_view selectedPrefix = "m_Selected";
    const std::size_t position = field.find(selectedPrefix);
    return position != std::string::npos ? std::string{field}.replace(position, selectedPrefix.size(), "m_Highlighted")
                                         : "";
}

double FieldReader::readNumberOrDefault(Yaml scalar, const Property& property, double defaultValue) const {
    if (!scalar) {
        return defaultValue;
    }
    const std::optional<double> number = parsePropertyNumber(scalar.text(), property);
    if (!number) {
        file_.throwParseError(scalar.keyOffset(),
                              Core::tr("%1 should be a number, not '%2'", property.serializedPath, scalar.text()));
    }
    if (!std::isfinite(*number)) {
        assets_.warnings().add(
            Core::tr("%1: %2 is %3, so its default is shown.", assets_.project().getRelativeName(file_.path()),
                     property.serializedPath, scalar.text()));
        return defaultValue;
    }
    return *number;
}

void FieldReader::setReference(const Reference& reference, const Property& property, Object& object) {
    if (property.kind == ValueKind::Node) {
        builder_.addReference(object, property, reference.guid.empty() ? reference.fileId : 0);
    } else if (property.kind == ValueKind::Material && reference.guid.empty() && reference.fileId != 0) {
        property.write(object, assets_.resolveEmbeddedMaterial(file_, reference));
    } else {
        property.write(object, assets_.resolveReference(property.kind, reference));
    }
}

void FieldReader::readObject(Yaml fields, const ObjectType& type, Object& object) {
    for (const Property* property : type.properties()) {
        Yaml field = fields.at(property->serializedPath);
        if (const std::string fallbackField = field ? "" : findHighlightedField(property->serializedPath);
            !fallbackField.empty()) {
            field = fields.at(fallbackField);
        }
        if (field) {
            readField(field, *property, object);
        }
    }
}

void FieldReader::readField(Yaml field, const Property& property, Object& object) {
    const int partCount = static_cast<int>(getPartNames(property.kind).size());
    const bool isReference = property.kind == ValueKind::Node || isAsset(property.kind);
    if (field.isScalar() && (isReference || partCount > 0)) {
        file_.throwParseError(field.keyOffset(),
                              Core::tr("%1 should be a mapping, not '%2'", property.serializedPath, field.text()));
    }
    if (isReference) {
        setReference(Reference::fromYaml(field), property, object);
        return;
    }
    Value value = property.read(object);
    if (property.kind == ValueKind::String) {
        value = std::string{field.text()};
    } else if (auto* options = std::get_if<OptionList>(&value)) {
        for (const Yaml item : field) {
            options->push_back({std::string{item["m_Text"].text()},
                                assets_.resolveReference(ValueKind::Sprite, Reference::fromYaml(item["m_Image"]))});
        }
    } else {
        for (int partIndex = 0; partIndex < std::max(1, partCount); ++partIndex) {
            setValuePart(value, partIndex,
                         readNumberOrDefault(partCount > 0 ? field[getPartKey(property.kind, partIndex)] : field,
                                             property, getValuePart(value, partIndex)));
        }
    }
    property.write(object, value);
}

void FieldReader::readComponent(Yaml fields, DocumentComponent& component) {
    readObject(fields, component.values->type(), *component.values);
    const ProjectVersion& version = assets_.project().version();
    version.resetUnsupportedValues(*component.values);
    if (!isTextMeshPro(component)) {
        return;
    }
    auto& text = static_cast<TextMeshProUGUI&>(*component.values);
    for (const char* key : {"m_spriteAsset", "m_StyleSheet", "m_fontColorGradientPreset", "m_TextStyleHashCode"}) {
        const Yaml field = fields[key];
        applyResourceField(text, key, std::string{field["guid"].text()}, field.text());
    }
    if (const Yaml alignment = fields[kCombinedAlignmentField]) {
        applyLegacyTextMeshProField(component, kCombinedAlignmentField, alignment.text());
    }
    if (const Yaml wrapping = fields[kWordWrappingField];
        wrapping && (version.usesWordWrappingFlag() || !fields[kTextWrappingModeField])) {
        applyLegacyTextMeshProField(component, kWordWrappingField, wrapping.text());
    }
    component.identity.legacyFieldFlags |= version.usesWordWrappingFlag() ? kWordWrappingFlag : 0;
    // `m_ActiveFontFeatures` is a list of 32-bit tags in little-endian hex; 6e72656b is `kern`. If the list is a single
    // zero, the legacy `m_enableKerning` flag applies.
    const Yaml features = fields["m_ActiveFontFeatures"];
    text.enableKerning = features && features.text() != "00000000" ? features.text().contains("6e72656b")
                                                                   : fields["m_enableKerning"].toInteger(1) != 0;
}

bool FieldReader::applyToOptions(std::string_view pathSuffix, const Override& override, const Property& property,
                                 Object& object) {
    constexpr std::size_t maxOptionCount = 10000;
    constexpr std::string_view itemPrefix = ".Array.data[";
    const bool isSize = pathSuffix == ".Array.size";
    const std::string_view digits =
        isSize ? override.value : pathSuffix.substr(std::min(itemPrefix.size(), pathSuffix.size()));
    std::size_t sizeOrIndex = maxOptionCount;
    std::from_chars(digits.begin(), digits.end(), sizeOrIndex);
    if (sizeOrIndex >= maxOptionCount ||
        !(isSize || (pathSuffix.starts_with(itemPrefix) &&
                     (pathSuffix.ends_with("].m_Text") || pathSuffix.ends_with("].m_Image"))))) {
        return false;
    }
    auto options = std::get<OptionList>(property.read(object));
    options.resize(isSize ? sizeOrIndex : std::max(options.size(), sizeOrIndex + 1));
    if (pathSuffix.ends_with("].m_Text")) {
        options[sizeOrIndex].text = override.value;
    } else if (pathSuffix.ends_with("].m_Image")) {
        options[sizeOrIndex].sprite = assets_.resolveReference(ValueKind::Sprite, override.reference);
    }
    property.write(object, options);
    return true;
}

bool FieldReader::applyToProperty(const Property& property, const Override& override, Object& object) {
    if (!override.path.starts_with(property.serializedPath)) {
        return false;
    }
    const std::string_view pathSuffix = std::string_view{override.path}.substr(property.serializedPath.size());
    if (property.kind == ValueKind::Options) {
        return applyToOptions(pathSuffix, override, property, object);
    }
    const int partCount = static_cast<int>(getPartNames(property.kind).size());
    int partIndex = 0;
    while (partIndex < partCount &&
           !(pathSuffix.starts_with('.') && pathSuffix.substr(1) == getPartKey(property.kind, partIndex))) {
        ++partIndex;
    }
    if (partCount > 0 ? partIndex == partCount : !pathSuffix.empty()) {
        return false;
    }
    if (property.kind == ValueKind::String) {
        property.write(object, override.value);
    } else if (property.kind == ValueKind::Node || isAsset(property.kind)) {
        setReference(override.reference, property, object);
    } else if (const std::optional<double> number = parsePropertyNumber(override.value, property);
               number && std::isfinite(*number)) {
        Value value = property.read(object);
        setValuePart(value, partIndex, *number);
        property.write(object, value);
    }
    return true;
}

void FieldReader::applyOverride(const Override& override, const DocumentBuilder::FoundObject& target) {
    if (target.node == nullptr || override.path == "m_RootOrder") {
        return;
    }
    DocumentNode& node = *target.node;
    SerializedIdentity& identity = node.getIdentity(target.slot);
    DocumentComponent* component = target.slot >= 0 ? &node.components[static_cast<std::size_t>(target.slot)] : nullptr;
    if (component != nullptr && isTextMeshPro(*component) &&
        applyLegacyTextMeshProField(*component, override.path, override.value)) {
        return;
    }
    const Reference& reference = override.reference;
    if (component != nullptr && isTextMeshPro(*component)) {
        applyResourceField(static_cast<TextMeshProUGUI&>(*component->values), override.path, reference.guid,
                           override.value);
    }
    const RawField referenceField =
        RawField::createReference(override.path, reference.fileId, reference.guid, reference.type);
    for (const Property* property : node.getProperties(target.slot)) {
        if (applyToProperty(*property, override, *node.getValues(target.slot))) {
            const ProjectVersion& version = assets_.project().version();
            if (component != nullptr) {
                version.resetUnsupportedValues(*component->values);
            }
            if (property == &getMemberProperty<&TextMeshProUGUI::textWrappingMode>() &&
                !version.usesWordWrappingFlag()) {
                identity.legacyFieldFlags &= static_cast<std::uint8_t>(~kWordWrappingFlag);
            } else if (property->kind == ValueKind::Node) {
                identity.setChange(referenceField);
            }
            return;
        }
    }
    // A null reference and an empty string are serialized identically, so only the path distinguishes them.
    const bool isPersistentCallField =
        !getEventCallsPrefix(override.path).empty() &&
        (override.path.ends_with(".m_Target") || override.path.ends_with(".m_ObjectArgument"));
    identity.setChange(
        reference.fileId != 0 || isPersistentCallField ? referenceField : RawField{override.path, override.value});
}

} // namespace easel::unity
