#include "runtime/scene/property.h"

#include <atomic>
#include <cctype>
#include <stdexcept>

#include "runtime/scene/component.h"

namespace easel {
namespace {

/// Returns `path` in lower case, with the `m_` prefix removed from each dot-separated segment.
std::string normalizePropertyName(std::string_view path) {
    std::string normalizedName;
    for (std::size_t i = 0; i < path.size(); ++i) {
        if ((i == 0 || path[i - 1] == '.') && path.substr(i).starts_with("m_")) {
            ++i;
        } else {
            normalizedName += static_cast<char>(std::tolower(static_cast<unsigned char>(path[i])));
        }
    }
    return normalizedName;
}

ObjectType::TypeMask allocateTypeBit() {
    static std::atomic<unsigned> typeCount;
    return ObjectType::TypeMask{1} << (typeCount++ % ObjectType::kTypeMaskBitCount);
}

} // namespace

Value Property::createZeroValue() const {
    switch (kind) {
    case ValueKind::Bool: return false;
    case ValueKind::Int:
    case ValueKind::Choice:
    case ValueKind::Flags: return 0;
    case ValueKind::Float: return 0.0F;
    case ValueKind::Vector2: return Vec2{0};
    case ValueKind::Vector3: return Vec3{0};
    case ValueKind::Edges:
    case ValueKind::Color:
    case ValueKind::Rect: return Vec4{0};
    case ValueKind::Rotation: return Vec4{0, 0, 0, 1};
    case ValueKind::Padding: return RectOffset{0};
    case ValueKind::String: return std::string{};
    case ValueKind::Options: return OptionList{};
    case ValueKind::Sprite:
    case ValueKind::Texture:
    case ValueKind::Font:
    case ValueKind::Material: return AssetPtr{};
    case ValueKind::Node: return NodeId::None;
    case ValueKind::List: return ValueList{};
    case ValueKind::Struct: break;
    }
    ValueStruct structValue;
    for (const Property& member : children) {
        structValue.members.push_back({member.createZeroValue()});
    }
    return structValue;
}

bool Property::acceptsValue(const Value& value) const {
    if (value.index() != createZeroValue().index()) {
        return false;
    }
    if (kind == ValueKind::Struct) {
        return std::ranges::equal(children, getNestedValues(value), &Property::acceptsValue, {}, &NestedValue::value);
    }
    return std::ranges::all_of(getNestedValues(value), [this](const NestedValue& element) {
        return children.front().acceptsValue(element.value);
    });
}

Property&& Property::withElement(Property element) && { return std::move(*this).withMembers({std::move(element)}); }

Property&& Property::withMembers(std::vector<Property> members) && {
    for (const Property& member : members) {
        if (isAsset(member.kind) || member.kind == ValueKind::Node || member.kind == ValueKind::Options) {
            throw std::invalid_argument(std::string{member.name} + " is a reference, which cannot be nested");
        }
        if (isCompound(member.kind) && member.children.empty()) {
            throw std::invalid_argument(std::string{member.name} + " requires withElement or withMembers");
        }
    }
    children = std::move(members);
    return std::move(*this);
}

Property&& Property::withEditorHint(EditorHint hint) && {
    editorHint = hint;
    return std::move(*this);
}

Property&& Property::withDisplayGroup(DisplayGroup group) && {
    displayGroup = group;
    return std::move(*this);
}

Property declareField(std::string_view name, ValueKind kind) {
    return {.name = name, .serializedPath = std::string{name}, .kind = kind};
}

Property&& Property::withSerializedPath(std::string_view path) && {
    serializedPath = path;
    return std::move(*this);
}

Property&& Property::withFileNumbers(std::initializer_list<int> numbers) && {
    fileNumbers = numbers;
    return std::move(*this);
}

int Property::toFileNumber(int value) const {
    if (fileNumbers.empty()) {
        return value;
    }
    return fileNumbers[value >= 0 && value < std::ssize(fileNumbers) ? static_cast<std::size_t>(value) : 0];
}

int Property::fromFileNumber(int number) const {
    if (fileNumbers.empty()) {
        return number;
    }
    const auto it = std::ranges::find(fileNumbers, number);
    return it != fileNumbers.end() ? static_cast<int>(it - fileNumbers.begin()) : 0;
}

Property&& Property::withKind(ValueKind valueKind) && {
    kind = valueKind;
    return std::move(*this);
}

Property&& Property::withRange(double minValue, double maxValue) && {
    minimum = minValue;
    maximum = maxValue;
    return std::move(*this);
}

Property&& Property::withChoices(std::initializer_list<std::string_view> names) && {
    for (const std::string_view choiceName : names) {
        choices.push_back({choiceName, static_cast<int>(choices.size())});
    }
    return std::move(*this);
}

Property&& Property::withNamedValues(ValueKind valueKind, std::initializer_list<Choice> values) && {
    kind = valueKind;
    choices = values;
    return std::move(*this);
}

Property&& Property::withTargetType(std::string_view componentType) && {
    targetTypeName = componentType;
    return std::move(*this);
}

std::string_view Property::getChoiceName(int value) const {
    const auto it = std::ranges::find(choices, value, &Choice::value);
    return it == choices.end() ? std::string_view{} : it->name;
}

const Choice* Property::findChoice(std::string_view choiceName) const {
    const auto it = std::ranges::find(choices, normalizePropertyName(choiceName), [](const Choice& candidate) {
        return normalizePropertyName(candidate.name);
    });
    return it == choices.end() ? nullptr : &*it;
}

ObjectType::ObjectType(std::string_view name, const ObjectType* base, Factory factory,
                       std::vector<Property> declaredProperties, TypeTraits traits, bool handlesResize)
    : name_(name), base_(base), typeBit_(allocateTypeBit()), typeMask_(typeBit_), handlesResize_(handlesResize),
      factory_(std::move(factory)), traits_(traits), declaredProperties_(std::move(declaredProperties)) {
    if (base != nullptr) {
        typeMask_ |= base->typeMask_;
        allProperties_ = base->allProperties_;
        traits_.requiredTypeName =
            traits.requiredTypeName.empty() ? base->traits_.requiredTypeName : traits.requiredTypeName;
        traits_.initialize = traits.initialize != nullptr ? traits.initialize : base->traits_.initialize;
        traits_.iconName = traits.iconName.empty() ? base->traits_.iconName : traits.iconName;
    }
    for (Property& property : declaredProperties_) {
        if (isCompound(property.kind) && property.children.empty()) {
            throw std::invalid_argument(std::string{property.name} + " requires withElement or withMembers");
        }
        if (property.displayGroup == DisplayGroup::Default) {
            property.displayGroup = traits.displayGroup;
        }
        // A property that is redeclared with the same name replaces the inherited property.
        std::erase_if(allProperties_,
                      [&](const Property* inheritedProperty) { return inheritedProperty->name == property.name; });
        allProperties_.push_back(&property);
    }
    for (const Property* property : allProperties_) {
        dirtyFlags_ = dirtyFlags_ | property->dirtyFlags;
        if (property->kind == ValueKind::Node) {
            referenceProperties_.push_back(property);
        }
    }
}

const Property* ObjectType::find(std::string_view name) const {
    if (const auto exactMatch = std::ranges::find(allProperties_, name, &Property::name);
        exactMatch != allProperties_.end()) {
        return *exactMatch;
    }
    const std::string normalizedName = normalizePropertyName(name);
    const auto it = std::ranges::find_if(allProperties_, [&](const Property* property) {
        return normalizePropertyName(property->name) == normalizedName ||
               normalizePropertyName(property->serializedPath) == normalizedName;
    });
    return it == allProperties_.end() ? nullptr : *it;
}

const ObjectType* ObjectType::findExclusiveType() const {
    return traits_.isExclusive ? this : (base_ != nullptr ? base_->findExclusiveType() : nullptr);
}

bool ObjectType::hasProperty(const Property& property) const {
    return std::ranges::contains(allProperties_, &property);
}

std::unique_ptr<Component> ObjectType::create(const Component* prototype) const {
    if (factory_ == nullptr) {
        throw std::logic_error(std::string{name_} + " is not a component that can be created");
    }
    return factory_(prototype);
}

Property detail::makeProperty(std::string_view name, ValueKind kind, Dirty dirtyFlags, decltype(Property::reader) read,
                              decltype(Property::writer) write) {
    Property property;
    property.name = name;
    property.serializedPath = "m_" + std::string{name};
    property.serializedPath[2] = static_cast<char>(std::toupper(static_cast<unsigned char>(name.front())));
    property.kind = kind;
    property.dirtyFlags = dirtyFlags;
    property.reader = read;
    property.writer = write;
    return property;
}

const Property& detail::findPropertyByReader(const ObjectType& type, decltype(Property::reader) read) {
    const auto it = std::ranges::find(type.properties(), read, &Property::reader);
    if (it == type.properties().end()) {
        throw std::logic_error("the member is not a property of " + std::string{type.name()});
    }
    return **it;
}

} // namespace easel
