#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/scene/value.h"

namespace easel {

class Component;
class Font;
class Sprite;
class MaterialAsset;
class Texture;

/// The base of every type that has properties: Node, RectTransform and Component.
struct Object {};

/// `T`, with the constness of `Owner`.
template <class Owner, class T>
using ConstLike = std::conditional_t<std::is_const_v<Owner>, const T, T>;

/// Flags for the state that a property change invalidates.
enum class Dirty : std::uint16_t {
    None = 0,
    Layout = 1U << 0U,      ///< The layout, in cases where uGUI marks it for rebuild.
    Measure = 1U << 1U,     ///< The layout, in cases where uGUI does not mark it for rebuild.
    Vertices = 1U << 2U,    ///< The mesh of the node's Graphic.
    Material = 1U << 3U,    ///< The material or texture of the node's Graphic.
    Context = 1U << 4U,     ///< The state that the subtree inherits: canvas, masks and alpha.
    Transform = 1U << 5U,   ///< Matrices, clip boxes and raycast bounds.
    Control = 1U << 6U,     ///< The values that this component drives.
    Batches = 1U << 7U,     ///< The canvas's draw calls. No mesh is rebuilt.
    LayoutSizeX = 1U << 8U, ///< Like `Layout`, but only the widths that a component reports changed.
    LayoutSizeY = 1U << 9U  ///< Like `Layout`, but only the heights that a component reports changed.
};

constexpr Dirty operator|(Dirty a, Dirty b) {
    return static_cast<Dirty>(static_cast<unsigned>(a) | static_cast<unsigned>(b));
}
constexpr bool hasAny(Dirty flags, Dirty mask) {
    return (static_cast<unsigned>(flags) & static_cast<unsigned>(mask)) != 0;
}

template <class Owner, class T>
const T& getMemberValue(const Object& object, T Owner::* member) {
    return static_cast<const Owner&>(object).*member;
}

/// Selects the inspector's control for a property whose kind has more than one.
enum class EditorHint : std::uint8_t { Default, AlignmentGrid, AlignmentButtons };

/// The inspector sorts the rows of a component in this order.
enum class DisplayGroup : std::uint8_t { Primary, Default, Common, Advanced };

struct Choice {
    std::string_view name;
    int value = 0;
};

/// The reflection data of one property, used by the inspector, undo, the file formats and the command line.
struct Property {
    std::string_view name;
    /// The property's path in a Unity YAML file.
    std::string serializedPath;
    ValueKind kind = ValueKind::Bool;
    Dirty dirtyFlags = Dirty::None;
    double minimum = std::numeric_limits<double>::lowest();
    double maximum = std::numeric_limits<double>::max();
    /// The named values for `ValueKind::Choice`, or the named bits for `ValueKind::Flags`.
    std::vector<Choice> choices;
    /// Maps each choice value to the number stored in `.easel` files and packs. Empty if they store the value
    /// unchanged.
    std::vector<int> fileNumbers;
    /// For `ValueKind::Node`: the name of the component type that is referenced on the target node; empty for its
    /// RectTransform.
    std::string_view targetTypeName;
    /// Returns whether the property has an effect, given the object's other values. Null if it always has an effect.
    bool (*isApplicable)(const Object&) = nullptr;
    /// The one element description of a List, or the members of a Struct.
    std::vector<Property> children;
    EditorHint editorHint = EditorHint::Default;
    DisplayGroup displayGroup = DisplayGroup::Default;
    /// The accessors behind `read` and `write`. Null for an entry of `children`.
    Value (*reader)(const Object&, const Property&) = nullptr;
    void (*writer)(Object&, const Property&, const Value&) = nullptr;
    /// For a property of a `DynamicComponent`: the index of its value.
    std::size_t fieldIndex = 0;

    Value read(const Object& object) const { return reader(object, *this); }
    void write(Object& object, const Value& value) const { writer(object, *this, value); }
    /// Returns the description of the nested value at `index` of a List or a Struct.
    const Property& getChild(std::size_t index) const {
        return kind == ValueKind::List ? children.front() : children.at(index);
    }
    /// Returns the zero value of `kind`. Each member of a Struct has its own zero value.
    Value createZeroValue() const;
    /// Returns true if `value`, and each value nested in it, has the alternative that this property declares.
    bool acceptsValue(const Value& value) const;

    /// Both take the results of `declareField`. They throw `std::invalid_argument` for an asset or a node reference,
    /// which cannot be nested.
    Property&& withElement(Property element) &&;
    Property&& withMembers(std::vector<Property> members) &&;
    Property&& withEditorHint(EditorHint hint) &&;
    Property&& withDisplayGroup(DisplayGroup group) &&;

    Property&& withSerializedPath(std::string_view path) &&;
    Property&& withKind(ValueKind valueKind) &&;
    Property&& withRange(double minValue, double maxValue = std::numeric_limits<double>::max()) &&;
    /// Adds one choice for each of `names`, with consecutive values starting at 0.
    Property&& withChoices(std::initializer_list<std::string_view> names) &&;
    Property&& withNamedValues(ValueKind valueKind, std::initializer_list<Choice> values) &&;
    Property&& withTargetType(std::string_view componentType) &&;
    Property&& withFileNumbers(std::initializer_list<int> numbers) &&;

    /// Makes the property applicable only while `Member` equals one of `Values`.
    template <auto Member, auto... Values>
    Property&& applicableWhen() && {
        isApplicable = [](const Object& object) { return ((getMemberValue(object, Member) == Values) || ...); };
        return std::move(*this);
    }

    /// Returns the name of the choice with `value`, or an empty string if there is no such choice.
    std::string_view getChoiceName(int value) const;
    const Choice* findChoice(std::string_view choiceName) const;
    /// These convert between a choice value and its entry in `fileNumbers`. An unlisted input maps to the first choice.
    int toFileNumber(int value) const;
    int fromFileNumber(int number) const;
};

/// The rules that editing applies to a type, and how the editor displays it.
struct TypeTraits {
    /// If true, a node can have at most one component of this type and its subtypes.
    bool isExclusive = false;
    bool requiresRectTransform = true;
    /// A component type that must be on the same node. Add Component adds it if it is missing.
    std::string_view requiredTypeName;
    /// Sets the values of a newly added component, where they differ from the defaults of absent fields. May be null.
    void (*initialize)(Component&) = nullptr;
    /// The name of a Bootstrap icon that the editor embeds.
    std::string_view iconName;
    /// The group of each declared property that does not specify one.
    DisplayGroup displayGroup = DisplayGroup::Default;
};

/// The reflection data of an Object type: its name, base type and properties.
class ObjectType {
public:
    using Factory = std::function<std::unique_ptr<Component>(const Component* prototype)>;

    /// A bit mask with one bit per type. With more than `kTypeMaskBitCount` types, bits are shared, so a mask can prove
    /// only that a type is absent.
    using TypeMask = std::uint64_t;
    static constexpr unsigned kTypeMaskBitCount = 62;

    ObjectType(std::string_view name, const ObjectType* base, Factory factory, std::vector<Property> declaredProperties,
               TypeTraits traits = {}, bool handlesResize = true);

    std::string_view name() const { return name_; }
    /// The declared traits. `requiredTypeName`, `initialize` and `iconName` default to those of the base type.
    const TypeTraits& traits() const { return traits_; }
    /// Returns this type or the nearest base that is exclusive, or `nullptr` if there is none.
    const ObjectType* findExclusiveType() const;
    /// Returns false for an abstract type, for which `create` throws.
    bool isCreatable() const { return factory_ != nullptr; }
    /// Returns all properties, with inherited properties first.
    std::span<const Property* const> properties() const { return allProperties_; }
    /// Finds a property by its name or its Unity path, ignoring case and `m_` prefixes. Returns `nullptr` if none
    /// matches.
    const Property* find(std::string_view name) const;
    bool hasProperty(const Property& property) const;
    /// Returns the union of the dirty flags of all properties.
    Dirty dirtyFlags() const { return dirtyFlags_; }
    /// Returns the properties that reference a node.
    std::span<const Property* const> referenceProperties() const { return referenceProperties_; }
    /// Returns false if the type is known not to override `onRectTransformDimensionsChange`.
    bool handlesResize() const { return handlesResize_; }

    /// Returns the mask of this type and its base types.
    TypeMask typeMask() const { return typeMask_; }
    TypeMask typeBit() const { return typeBit_; }
    bool mayMatchMask(TypeMask mask) const { return (mask & typeBit_) != 0; }
    bool isA(const ObjectType& other) const {
        return this == &other || (other.mayMatchMask(typeMask_) && base_ != nullptr && base_->isA(other));
    }
    bool isA(std::string_view other) const { return name_ == other || (base_ != nullptr && base_->isA(other)); }

    /// Creates a component with default values, or a copy of `prototype`, which must not belong to a scene.
    std::unique_ptr<Component> create(const Component* prototype = nullptr) const;

private:
    std::string_view name_;
    const ObjectType* base_;
    TypeMask typeBit_;
    TypeMask typeMask_;
    bool handlesResize_;
    Factory factory_;
    TypeTraits traits_;
    std::vector<Property> declaredProperties_;
    std::vector<const Property*> allProperties_;
    std::vector<const Property*> referenceProperties_;
    Dirty dirtyFlags_ = Dirty::None;
};

namespace detail {

template <class T>
struct MemberTraits;
template <class C, class T>
struct MemberTraits<T C::*> {
    using Owner = C;
    using Type = T;
};

template <class T>
constexpr ValueKind getValueKind() {
    using std::is_same_v;
    const std::pair<bool, ValueKind> kinds[] = {
        // NOLINT(*-avoid-c-arrays)
        {is_same_v<T, bool>, ValueKind::Bool},
        {is_same_v<T, int>, ValueKind::Int},
        {std::is_enum_v<T> && !is_same_v<T, NodeId>, ValueKind::Choice},
        {is_same_v<T, float>, ValueKind::Float},
        {is_same_v<T, Vec2>, ValueKind::Vector2},
        {is_same_v<T, Vec3>, ValueKind::Vector3},
        {is_same_v<T, Vec4>, ValueKind::Edges},
        {is_same_v<T, RectOffset>, ValueKind::Padding},
        {is_same_v<T, std::string>, ValueKind::String},
        {is_same_v<T, OptionList>, ValueKind::Options},
        {is_same_v<T, ValueList>, ValueKind::List},
        {is_same_v<T, ValueStruct>, ValueKind::Struct},
        {is_same_v<T, std::shared_ptr<const Sprite>>, ValueKind::Sprite},
        {is_same_v<T, std::shared_ptr<const Texture>>, ValueKind::Texture},
        {is_same_v<T, std::shared_ptr<const Font>>, ValueKind::Font},
        {is_same_v<T, std::shared_ptr<const MaterialAsset>>, ValueKind::Material}};
    for (const auto& [matches, kind] : kinds) {
        if (matches) {
            return kind;
        }
    }
    return ValueKind::Node;
}

template <class T>
concept AssetHandle = requires { typename T::element_type; };

template <class T>
Value toValue(const T& memberValue) {
    if constexpr (getValueKind<T>() == ValueKind::Choice) {
        return static_cast<int>(memberValue);
    } else if constexpr (AssetHandle<T>) {
        return AssetPtr{memberValue};
    } else {
        return memberValue;
    }
}

template <auto Member>
Value readMember(const Object& object, const Property& /*property*/) {
    return toValue(getMemberValue(object, Member));
}

template <auto Member>
void writeMember(Object& object, const Property& /*property*/, const Value& value) {
    using T = typename MemberTraits<decltype(Member)>::Type;
    T& member = static_cast<typename MemberTraits<decltype(Member)>::Owner&>(object).*Member;
    if constexpr (getValueKind<T>() == ValueKind::Choice) {
        member = static_cast<T>(std::get<int>(value));
    } else if constexpr (AssetHandle<T>) {
        member = std::dynamic_pointer_cast<typename T::element_type>(std::get<AssetPtr>(value));
    } else {
        member = std::get<T>(value);
    }
}

Property makeProperty(std::string_view name, ValueKind kind, Dirty dirtyFlags, decltype(Property::reader) read,
                      decltype(Property::writer) write);
const Property& findPropertyByReader(const ObjectType& type, decltype(Property::reader) read);

} // namespace detail

/// Describes an element of a list, a member of a struct, or a field of a `DynamicComponentType`.
Property declareField(std::string_view name, ValueKind kind);

template <auto Member>
using MemberType = typename detail::MemberTraits<decltype(Member)>::Type;

/// Declares `Member` as a property. Its default value is the member's initializer, and its Unity path is `m_` followed
/// by the capitalized `name`.
template <auto Member>
Property declare(std::string_view name, Dirty dirtyFlags = Dirty::None) {
    return detail::makeProperty(name, detail::getValueKind<MemberType<Member>>(), dirtyFlags,
                                &detail::readMember<Member>, &detail::writeMember<Member>);
}

/// Returns the Property that was declared for `Member`.
template <auto Member>
const Property& getMemberProperty() {
    using Owner = typename detail::MemberTraits<decltype(Member)>::Owner;
    static const Property& property = detail::findPropertyByReader(Owner::staticType(), &detail::readMember<Member>);
    return property;
}

} // namespace easel
