#pragma once

#include "formats/export/asset_file_allocator.h"
#include "formats/export/image_description.h"
#include "formats/export/text_layout.h"
#include "formats/godot/scene_file.h"

namespace easel {
class InputField;
} // namespace easel

namespace easel::godot {

/// Converts Graphics to Controls, and collects the asset files that they reference.
class SceneGraphics {
public:
    SceneGraphics(ExportLayout& layout, SceneFile& file, const std::filesystem::path& destination,
                  std::vector<ExportedFile>& assets);

    /// Converts `control` itself to draw `image` if it is a generic Control with a suitable size and scale. Otherwise
    /// adds a child that draws `image`.
    GraphicControl addImage(Control& control, NodeId node, const ImageDescription& image);
    /// Always adds a child, because Godot makes a Label at least as large as its text. The child is editable if `field`
    /// is not null.
    GraphicControl addText(Control& control, TextGraphic& graphic, const InputField* field);

private:
    // scene_images.cpp
    /// Returns the resource reference for `asset`. The first call for an asset adds its file to the export.
    std::string addAssetReference(const void* asset, const VersionedName& type, const std::string& name,
                                  const std::function<AssetBytes()>& loadBytes);
    std::string addTexture(const ImageDescription& image);
    std::string addTextureRegion(const ImageDescription& image);
    void configureTextureRect(Control& control, NodeId node, const ImageDescription& image);
    void configureNinePatch(Control& control, NodeId node, const ImageDescription& image);
    void configureProgressBar(Control& control, NodeId node, const ImageDescription& image);

    // scene_text.cpp
    void setFont(Control& control, NodeId node, const TextLayout& text);
    void configureLabel(Control& control, NodeId node, const TextLayout& text);
    void configureLineEdit(Control& control, const InputField& field, const TextLayout& text);

    ExportLayout& layout_;
    SceneFile& file_;
    std::filesystem::path sceneDirectory_;
    AssetFileAllocator allocator_;
    std::vector<ExportedFile>& assets_;
    std::map<const void*, std::string> references_;
};

} // namespace easel::godot
