#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "runtime/base/geometry.h"
#include "runtime/base/node_id.h"

namespace easel {

/// A sprite, texture, font or material. Assets are immutable, so scenes on different threads can share them.
class Asset {
public:
    virtual ~Asset() = default;

    /// The display name.
    std::string name;
    /// True if this is a placeholder for a file that could not be found or read.
    bool missing = false;
    /// The error message if `missing` is true. Empty if the cause is unknown.
    std::string loadError;
    /// Why Easel does not draw the asset as the game does. Empty if it does.
    std::string limitation;
};

using AssetPtr = std::shared_ptr<const Asset>;

/// Padding in the order left, right, top, bottom.
using RectOffset = glm::ivec4;

/// One entry in a Dropdown's option list.
struct Option {
    std::string text;
    AssetPtr sprite;

    bool operator==(const Option&) const = default;
};
using OptionList = std::vector<Option>;

struct NestedValue;

/// A list of values of one kind.
struct ValueList {
    std::vector<NestedValue> elements;

    bool operator==(const ValueList& other) const;
};

/// The values of the members of a struct, in the order of `Property::children`.
struct ValueStruct {
    std::vector<NestedValue> members;

    bool operator==(const ValueStruct& other) const;
};

using Value = std::variant<bool, int, float, Vec2, Vec3, Vec4, RectOffset, std::string, OptionList, AssetPtr, NodeId,
                           ValueList, ValueStruct>;

/// An element of a list or a member of a struct. An alias such as `Value` cannot be declared before its definition.
struct NestedValue {
    Value value;
};

/// The semantic type of a Value. Several kinds can share one variant alternative.
enum class ValueKind : std::uint8_t {
    Bool,
    Int,
    Choice,
    Flags,
    Float,
    Vector2,
    Vector3,
    Edges, // x = left, y = bottom, z = right, w = top
    Color,
    Rect,
    Rotation,
    Padding,
    String,
    Options,
    Sprite,
    Texture,
    Font,
    Material,
    Node,
    List,
    Struct
};

constexpr bool isCompound(ValueKind kind) { return kind == ValueKind::List || kind == ValueKind::Struct; }

/// Returns the elements of a list or the members of a struct, or an empty span for any other value.
std::span<const NestedValue> getNestedValues(const Value& value);

constexpr bool isAsset(ValueKind kind) { return kind >= ValueKind::Sprite && kind <= ValueKind::Material; }

/// A bit mask with one bit per element (part) of a vector value.
using PartMask = std::uint8_t;
inline constexpr PartMask kAllParts = 0xF;
constexpr PartMask toPartMask(int partIndex) { return static_cast<PartMask>(1U << static_cast<unsigned>(partIndex)); }

/// Returns the element names of `kind`, or an empty span if it is not a vector kind.
std::span<const std::string_view> getPartNames(ValueKind kind);
double getValuePart(const Value& value, int partIndex);
void setValuePart(Value& value, int partIndex, double number);

/// Returns `baseValue` with the elements in `parts` taken from `overrideValue`. Returns `overrideValue` if it is not a
/// vector.
Value mergeValueParts(Value baseValue, const Value& overrideValue, PartMask parts);

bool isFinite(const Value& value);

} // namespace easel
