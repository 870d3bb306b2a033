#pragma once

#include <filesystem>
#include <functional>
#include <stdexcept>

#include "runtime/graphics/texture.h"
#include "runtime/scene/scene.h"
#include "runtime/text/font.h"

namespace easel::pack {

namespace schema {
struct Pack;
struct Value;
} // namespace schema

/// Thrown if a pack cannot be read, is corrupt, or requires a newer runtime.
class Error : public std::runtime_error {
public:
    enum class Code : std::uint8_t { Unreadable, NotAPack, Corrupt, NewerVersion };

    Error(Code errorCode, const std::string& message, const char* corruptPart = "")
        : std::runtime_error(message), code(errorCode), location(corruptPart) {}

    Code code;
    /// For `Code::Corrupt`: a string literal that names the invalid part of the pack.
    const char* location;
};

/// One deserialized node of a pack, ready to be added to a scene.
struct PackedNode {
    std::int64_t id = 0;
    NodeId parent = NodeId::Top;
    Node gameObject;
    RectTransform rect;
    std::vector<std::unique_ptr<Component>> components;
};

/// A loaded `.easelpack`: a screen with its sprites and fonts. It is immutable, so threads can share it, and a scene
/// instantiated from it may outlive it.
class Pack {
public:
    /// The constructor and `fromFile` validate the entire pack, so that later calls cannot fail on its content. Both
    /// throw Error.
    explicit Pack(std::string bytes);
    static Pack fromFile(const std::filesystem::path& path);

    /// Adds the pack's nodes to `scene` under `parent`, applies the pack's project settings, and returns the root
    /// nodes. Throws std::length_error if the nodes would exceed the scene's maximum depth.
    std::vector<NodeId> instantiate(Scene& scene, NodeId parent = NodeId::Top) const;

    /// Returns the sprite that has `name` in the document, such as `art/coin.png`, or `nullptr` if the screen does not
    /// use it.
    std::shared_ptr<const Sprite> sprite(std::string_view name) const;
    /// Returns the names of the types and properties that were skipped because this runtime does not support them.
    const std::vector<std::string>& skipped() const { return skipped_; }

    /// Calls `visitor` for each node in order. Node handles are those that `tree` assigns if the nodes are added under
    /// `parent`.
    void forEachNode(const Hierarchy& tree, NodeId parent, const std::function<void(PackedNode&)>& visitor) const;
    /// Returns `settings` with the pack's project settings applied.
    SceneSettings mergeProjectSettings(SceneSettings settings) const;
    /// Converts the texture coordinate `uv` of `sprite` to its value before atlas packing.
    Vec2 toSourceUv(const Sprite& sprite, Vec2 uv) const;

private:
    /// A type stored in the pack, resolved to this runtime's type and properties.
    struct ResolvedType {
        const ObjectType* type = nullptr;
        /// An element is `nullptr` if the property is skipped.
        std::vector<const Property*> properties;
    };

    void verifyBuffer() const;
    void resolveTypes();
    void loadAssets();
    void checkNodes() const;
    /// `nestedCount` accumulates the nested values that have been checked.
    void checkValue(const Property& property, const schema::Value& storedValue, std::size_t& nestedCount) const;
    /// Calls `visitor(child, nestedValue)` for each value in the list or struct `storedValue` that `property` declares.
    template <class Visitor>
    void visitNestedValues(const Property& property, const schema::Value& storedValue, const Visitor& visitor) const;
    Value decodeValue(const Property& property, const schema::Value& storedValue,
                      std::span<const NodeId> handles) const;

    void writeValue(Object& object, const Property& property, const schema::Value& storedValue,
                    std::span<const NodeId> handles) const;

    std::shared_ptr<const std::string> bytes_;
    const schema::Pack* root_ = nullptr;
    std::vector<ResolvedType> types_;
    std::vector<std::string> skipped_;
    /// The first element of each list is null, so that index 0 means no asset.
    std::vector<std::shared_ptr<const Texture>> textures_;
    std::vector<std::shared_ptr<const Sprite>> sprites_;
    std::vector<FontData> fontFiles_;
    std::vector<AssetPtr> fonts_;
    std::vector<AssetPtr> materials_;
    std::unordered_map<const Sprite*, Box> sourceBoundsBySprite_;
};

} // namespace easel::pack
