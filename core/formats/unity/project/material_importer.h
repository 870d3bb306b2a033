#pragma once

#include "formats/unity/yaml/yaml.h"
#include "runtime/graphics/material_asset.h"

namespace easel::unity {

class AssetStore;

/// Returns the saved property `name` of `material` from its `list`, such as `m_Floats`, or a null handle.
Yaml findMaterialValue(Yaml material, std::string_view list, std::string_view name);

/// Returns the keywords that `material` enables.
std::set<std::string> readMaterialKeywords(Yaml material);

/// Translates the shader of `material`, unless it is TextMeshPro's or equals the default. If that fails, sets the
/// `limitation` of `result` instead.
void importMaterialShader(Yaml material, AssetStore& assets, MaterialAsset& result);

} // namespace easel::unity
