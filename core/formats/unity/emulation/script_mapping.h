#pragma once

#include <filesystem>

#include <nlohmann/json_fwd.hpp>

#include "document/emulation.h"
#include "document/raw_field_map.h"

// A mapping describes a script in terms of runtime components. docs/scripts.md has the format.

namespace easel::unity {

/// Returns the mappings of the libraries in resources/unity/script_mappings.json.
const nlohmann::ordered_json& getBuiltInMappings();

/// Throws `std::invalid_argument` if `mapping` is malformed, or names an unknown component or property.
void validateMapping(const nlohmann::ordered_json& mapping);

/// Adds the components and limitations of `mapping` for the script `scriptName` with `fields`.
void applyMapping(const nlohmann::ordered_json& mapping, const RawFieldMap& fields, const std::string& scriptName,
                  std::size_t scriptIndex, NodeEmulation& emulation);

/// Returns a mapping onto `type` that pairs its properties with the fields of similar names.
nlohmann::ordered_json suggestMapping(const ObjectType& type, const RawFieldMap& fields);

/// Adds the suggested mapping of `script` onto `type` to the project's file, in place of its previous one. A null
/// `type` only removes that. Throws `FileError`.
void saveSuggestedMapping(const std::filesystem::path& projectRoot, const DocumentComponent& script,
                          const ObjectType* type);

} // namespace easel::unity
