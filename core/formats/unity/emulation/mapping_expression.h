#pragma once

#include <nlohmann/json_fwd.hpp>

#include "document/raw_field_map.h"
#include "runtime/scene/property.h"

// Evaluates the expressions of a script mapping, which docs/scripts.md describes. They throw
// `nlohmann::json::exception` or `std::invalid_argument` if an expression is malformed.

namespace easel::unity {

/// Returns true if `expression` evaluates to a nonzero number.
bool evaluateCondition(const nlohmann::ordered_json& expression, const RawFieldMap& fields);

/// Sets `property` of `object` to the value of `expression`. Does nothing if it depends on an absent field.
void assignExpression(const nlohmann::ordered_json& expression, const RawFieldMap& fields, const Property& property,
                      Object& object);

} // namespace easel::unity
