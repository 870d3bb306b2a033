#pragma once

#include "document/serialized_identity.h"
#include "formats/native/native_assets.h"

namespace easel::native {

// JSON serialization of property values. The read functions throw `std::invalid_argument` for invalid input.

/// The value of an override that clears an asset or a node reference.
inline constexpr std::string_view kNoneValue = "none";

[[noreturn]] void throwUnexpectedValue(std::string_view key, std::string_view expectedDescription,
                                       const Json& actualValue);

/// Removes `key` from `object` and returns its value, so that only unknown keys remain after reading.
Json extractValue(Json& object, std::string_view key);
/// Like `extractValue`, for an array or an object of the same type as `defaultValue`. Returns `defaultValue` if `key`
/// is absent.
Json extractContainer(Json& object, std::string_view key, Json defaultValue);

ObjectId readId(std::string_view key, const Json& json);

/// Reads a property of any kind except `Node`. If `allowsNullParts` is true, a null vector part keeps its value from
/// `value`.
Value readValue(const Property& property, Value value, const Json& json, NativeAssets& assets, bool allowsNullParts);

/// Serializes a property of any kind except `Node`. Vector parts that are not in `parts` are written as null.
Json writeValue(const Property& property, const Value& value, PartMask parts,
                const std::function<std::string(const AssetPtr&)>& getAssetPath);

} // namespace easel::native
