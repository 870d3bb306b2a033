#include <glm/common.hpp>

#include "base/translation.h"
#include "formats/godot/scene_graphics.h"

namespace easel::godot {
namespace {

bool isNinePatch(const ImageDescription& image) {
    return image.texture && (image.type == ImageType::Sliced || image.type == ImageType::Tiled);
}

/// Returns the scale that gives a NinePatchRect uGUI's border sizes. A NinePatchRect draws one pixel per unit and is
/// never smaller than its borders.
Vec2 computeNinePatchScale(const ImageDescription& image, Vec2 size) {
    Vec2 scale{1 / image.pixelsPerUnit};
    for (const Axis axis : kAxes) {
        if (const float borderLength = image.computeBorderSize()[axis]; borderLength > 0 && size[axis] > 0) {
            scale[axis] = std::min(scale[axis], size[axis] / borderLength);
        }
    }
    return scale;
}

} // namespace

SceneGraphics::SceneGraphics(ExportLayout& layout, SceneFile& file, const std::filesystem::path& destination,
                             std::vector<ExportedFile>& assets)
    : layout_(layout), file_(file), sceneDirectory_(destination.parent_path()),
      allocator_(layout.document(), destination, destination.stem().string() + "_assets"), assets_(assets) {}

std::string SceneGraphics::addAssetReference(const void* asset, const VersionedName& type, const std::string& name,
                                             const std::function<AssetBytes()>& loadBytes) {
    const auto [entry, isNew] = references_.try_emplace(asset);
    if (isNew) {
        const ExportedFile& exportedFile = assets_.emplace_back(allocator_.allocateFile(name, loadBytes()));
        // The path is relative to the scene, so that the scene and its assets can be moved together within a project.
        entry->second =
            file_.addExternalResource(type, exportedFile.path.lexically_relative(sceneDirectory_).generic_string());
    }
    return entry->second;
}

std::string SceneGraphics::addTexture(const ImageDescription& image) {
    return addAssetReference(image.texture.get(), {"Texture2D", "Texture"}, image.texture->name, [&] {
        return loadImageBytes(layout_.document(), *image.texture);
    });
}

std::string SceneGraphics::addTextureRegion(const ImageDescription& image) {
    if (image.coversEntireTexture() || !image.isInsideTexture()) {
        return addTexture(image);
    }
    return file_.addSubResource(
        "AtlasTexture",
        {{{"", "flags"}, "4"}, {"atlas", addTexture(image)}, {"region", formatRectValue(image.region)}});
}

GraphicControl SceneGraphics::addImage(Control& control, NodeId node, const ImageDescription& image) {
    const Vec2 scale = isNinePatch(image) ? computeNinePatchScale(image, layout_.getNodeLayout(node).size) : Vec2{1};
    const bool alwaysFitsBorders = std::ranges::all_of(kAxes, [&](Axis axis) {
        return std::max(0.0F, layout_.computeLengthRange(node, axis).x) >= image.computeBorderSize()[axis];
    });
    const bool reusesControl = control.type.godot4 == "Control" && scale == Vec2{1} && alwaysFitsBorders;
    Control& imageControl =
        reusesControl
            ? control
            : file_.addControl(control, "_Picture").setAnchors({{0, 1 / scale.x}}, {{0, 1 / scale.y}}).ignorePointer();
    if (scale != Vec2{1}) {
        imageControl.setProperty({"scale", "rect_scale"}, formatVectorValue(scale));
    }
    if (!reusesControl && std::min(layout_.getNodeLayout(node).size.x, layout_.getNodeLayout(node).size.y) <= 0) {
        imageControl.setProperty("visible", "false");
    }

    const Vec4 color = glm::clamp(layout_.scene().graphic(node)->color, 0.0F, 1.0F);
    if (layout_.findEnabled<Shadow>(node) != nullptr) {
        layout_.addNote(node, ExportNote::Kind::Omitted, Core::tr("The image's Shadow or Outline is not exported."));
    }
    if (!image.texture) {
        imageControl.type = "ColorRect";
        imageControl.setProperty("color", formatColorValue(color));
        return {&imageControl};
    }
    if (!image.texture->smooth) {
        imageControl.setProperty({"texture_filter", ""}, "1").hasNearestFilter = true;
        if (!file_.isGodot4()) {
            layout_.reportApproximated(
                node, Core::tr("The image uses linear filtering until Filter is disabled in Godot's import settings."));
        }
    }
    if (isNinePatch(image)) {
        configureNinePatch(imageControl, node, image);
    } else if (image.type == ImageType::Filled) {
        configureProgressBar(imageControl, node, image);
    } else {
        configureTextureRect(imageControl, node, image);
    }
    return {&imageControl, color};
}

void SceneGraphics::configureTextureRect(Control& control, NodeId node, const ImageDescription& image) {
    control.type = "TextureRect";
    control.setProperty("texture", addTextureRegion(image))
        .setProperty({"expand_mode", ""}, "1")
        .setProperty({"", "expand"}, "true");
    if (image.preserveAspect) {
        control.setProperty("stretch_mode", file_.isGodot4() ? "5" : "6");
        if (layout_.scene().rectTransform(node).pivot != Vec2{0.5F}) {
            layout_.reportApproximated(
                node, Core::tr("The image preserves its aspect ratio around the center, not the pivot."));
        }
    }
    if (!image.isInsideTexture()) {
        layout_.reportApproximated(
            node, Core::tr("The UV Rect extends outside the texture, so the entire texture is displayed."));
    }
}

void SceneGraphics::configureNinePatch(Control& control, NodeId node, const ImageDescription& image) {
    control.type = "NinePatchRect";
    control.setProperty("texture", addTexture(image));
    if (!image.coversEntireTexture()) {
        control.setProperty("region_rect", formatRectValue(image.region));
    }
    for (int side = 0;
         const char* name : {"patch_margin_left", "patch_margin_top", "patch_margin_right", "patch_margin_bottom"}) {
        control.setProperty(name, formatIntValue(std::floor(image.border[side++])));
    }
    if (!image.fillCenter) {
        control.setProperty("draw_center", "false");
    }
    if (image.type == ImageType::Tiled) {
        control.setProperty("axis_stretch_horizontal", "1").setProperty("axis_stretch_vertical", "1");
        layout_.reportApproximated(node, Core::tr("Tiling starts at the top left, not the bottom left."));
    }
}

void SceneGraphics::configureProgressBar(Control& control, NodeId node, const ImageDescription& image) {
    const FillParameters fill = image.fill;
    control.type = {"TextureProgressBar", "TextureProgress"};
    control.setProperty("max_value", "1.0")
        .setProperty("step", "0.0")
        .setProperty("value", formatFloatValue(fill.amount))
        .setProperty("texture_progress", addTextureRegion(image))
        .setProperty("nine_patch_stretch", "true");
    if (image.preserveAspect) {
        layout_.reportApproximated(node, Core::tr("The Filled image is stretched to the rectangle."));
    }
    if (fill.method == FillMethod::Horizontal || fill.method == FillMethod::Vertical) {
        const int originIndex = fill.origin == 1 ? 1 : 0;
        control.setProperty("fill_mode",
                            std::to_string(fill.method == FillMethod::Horizontal ? originIndex : 3 - originIndex));
        return;
    }
    // uGUI measures angles counterclockwise from the right; Godot measures them clockwise from the top.
    const auto origin = static_cast<std::size_t>(fill.origin) % 4;
    const int originAngle = 90 * static_cast<int>(origin);
    int sweepAngle = 360;
    int startAngle = originAngle - 90;
    if (fill.method != FillMethod::Radial360) {
        const std::array cornerOffsets{Vec2{-1, 1}, Vec2{-1, -1}, Vec2{1, -1}, Vec2{1, 1}};
        const std::array edgeOffsets{Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}, Vec2{1, 0}};
        sweepAngle = fill.method == FillMethod::Radial90 ? 90 : 180;
        startAngle = -originAngle;
        control.setProperty("radial_fill_degrees", formatFloatValue(static_cast<float>(sweepAngle)))
            .setProperty("radial_center_offset",
                         formatVectorValue(
                             (sweepAngle == 90 ? cornerOffsets : edgeOffsets)[origin] * image.region.size() / 2.0F));
    }
    control.setProperty("fill_mode", fill.clockwise ? "4" : "5")
        .setProperty(
            "radial_initial_angle",
            formatFloatValue(static_cast<float>((810 - startAngle - (fill.clockwise ? sweepAngle : 0)) % 360)));
}

} // namespace easel::godot
