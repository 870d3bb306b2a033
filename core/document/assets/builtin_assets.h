#pragma once

#include "runtime/graphics/texture.h"
#include "runtime/text/font.h"

namespace easel {

/// Easel's procedurally generated replacement for one of Unity's built-in sprites, or the fallback for Unity's built-in
/// font.
struct BuiltinAsset {
    /// The fileID of the asset in Unity's built-in resources.
    std::int64_t fileId;
    ValueKind kind;
    /// The asset's name is `builtin:` followed by its name in Unity.
    AssetPtr asset;
};

std::span<const BuiltinAsset> getBuiltinAssets();

/// Returns `nullptr` if no built-in asset has `kind` and `name`.
AssetPtr findBuiltinAsset(ValueKind kind, std::string_view name);

inline bool isBuiltinName(std::string_view name) { return name.starts_with("builtin:"); }

} // namespace easel
