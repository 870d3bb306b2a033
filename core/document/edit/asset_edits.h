#pragma once

#include "document/command.h"

namespace easel {

/// Assigns `asset` to each property in `targets`. As in Unity, a simple Image becomes sliced when it is assigned a
/// sprite with a border.
Command assignAsset(const Document& document, std::span<const PropertyRef> targets, const AssetPtr& asset);

/// Returns true if the asset in `target` uses the import settings of a prefab, which `document` cannot modify.
bool usesPrefabImportSettings(const Document& document, const PropertyRef& target);

/// Sets the border of the sprite `asset`, and makes each simple Image in `imageSprites` sliced. Throws `EditError` if
/// one of them uses the import settings of a prefab.
Command changeSpriteBorder(const Document& document, const AssetPtr& asset, Vec4 border,
                           std::span<const PropertyRef> imageSprites = {});

bool isBuiltin(const Asset& asset);

/// Sets `target` to `value`, and updates the properties that Unity changes with it: assigning a font asset also assigns
/// its material.
Command assignValue(const Document& document, const PropertyRef& target, const Value& value);
/// Returns the property that `assignValue` changes together with `target`, or `std::nullopt` if there is none.
std::optional<PropertyRef> findDependentProperty(const PropertyRef& target);

} // namespace easel
