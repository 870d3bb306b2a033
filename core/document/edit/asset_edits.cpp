#include "document/edit/asset_edits.h"

#include "base/translation.h"
#include "document/assets/builtin_assets.h"
#include "document/inheritance.h"
#include "runtime/graphics/image.h"
#include "runtime/text/text_mesh_pro.h"

namespace easel {

bool isBuiltin(const Asset& asset) { return isBuiltinName(asset.name); }

std::optional<PropertyRef> findDependentProperty(const PropertyRef& target) {
    if (target.property != &getMemberProperty<&TextMeshProUGUI::fontAsset>()) {
        return std::nullopt;
    }
    return PropertyRef::fromObject(target.getObject(), getMemberProperty<&TextMeshProUGUI::sharedMaterial>());
}

Command assignValue(const Document& document, const PropertyRef& target, const Value& value) {
    Command command;
    command.setValue(target, value);
    if (const std::optional<PropertyRef> material = findDependentProperty(target);
        material && value != document.getValue(target)) {
        command.setValue(*material, document.storage->assets().findFontMaterial(
                                        std::get<AssetPtr>(value), std::get<AssetPtr>(document.getValue(*material))));
    }
    return command;
}

Command assignAsset(const Document& document, std::span<const PropertyRef> targets, const AssetPtr& asset) {
    Command command;
    for (const PropertyRef& target : targets) {
        command.append(assignValue(document, target, asset));
        if (target.property != &getMemberProperty<&Image::sprite>() || !asset) {
            continue;
        }
        const auto& image = static_cast<const Image&>(document.getObject(target));
        const bool hasBorder = static_cast<const Sprite&>(*asset).hasBorder();
        if (hasBorder && image.imageType == ImageType::Simple) {
            command.setValue(PropertyRef::fromObject(target.getObject(), getMemberProperty<&Image::imageType>()),
                             static_cast<int>(ImageType::Sliced));
        }
        // Widget templates scale the corners of the built-in sprites. Reset the multiplier, which would distort a
        // custom sprite.
        if (image.sprite && isBuiltin(*image.sprite) && !isBuiltin(*asset)) {
            command.setValue(
                PropertyRef::fromObject(target.getObject(), getMemberProperty<&Image::pixelsPerUnitMultiplier>()),
                1.0F);
        }
    }
    return command;
}

bool usesPrefabImportSettings(const Document& document, const PropertyRef& target) {
    return document.storage->assets().storesImportSettings() &&
           document.getIdentity(target.getObject()).isInherited() && !isOverridden(document, target);
}

Command changeSpriteBorder(const Document& document, const AssetPtr& asset, Vec4 border,
                           std::span<const PropertyRef> imageSprites) {
    if (std::ranges::any_of(imageSprites, std::bind_front(usesPrefabImportSettings, std::cref(document)))) {
        throw EditError(Core::tr("This border is stored in the prefab. Open the prefab to change it"));
    }
    Command command;
    command.setSpriteBorder(static_cast<const Sprite&>(*asset), border);
    for (const PropertyRef& target : imageSprites) {
        if (border != Vec4{0} && static_cast<const Image&>(document.getObject(target)).imageType == ImageType::Simple) {
            command.setValue(PropertyRef::fromObject(target.getObject(), getMemberProperty<&Image::imageType>()),
                             static_cast<int>(ImageType::Sliced));
        }
    }
    return command;
}

} // namespace easel
