#pragma once

#include "runtime/scene/value.h"

namespace easel {

/// Calls `visitor(kind, asset)` for `value` if it is an asset, or for the sprite of each option if it is an option
/// list. Skips null assets. `visitor` may replace the asset.
template <class Visitor>
void visitAssets(ValueKind kind, Value& value, const Visitor& visitor) {
    if (auto* asset = std::get_if<AssetPtr>(&value); asset != nullptr && *asset) {
        visitor(kind, *asset);
    } else if (auto* options = std::get_if<OptionList>(&value)) {
        for (Option& option : *options) {
            if (option.sprite) {
                visitor(ValueKind::Sprite, option.sprite);
            }
        }
    }
}

inline bool canContainAssets(ValueKind kind) { return isAsset(kind) || kind == ValueKind::Options; }

} // namespace easel
