#pragma once

#include <deque>

#include "formats/export/asset_bytes.h"
#include "formats/export/export_layout.h"

namespace easel::godot {

/// A property or type name in Godot 4 and in Godot 3.
struct VersionedName {
    VersionedName(const char* name) : godot4(name), godot3(name) {}
    VersionedName(std::string godot4Name, std::string godot3Name)
        : godot4(std::move(godot4Name)), godot3(std::move(godot3Name)) {}

    std::string godot4;
    std::string godot3;
};

/// Returns the property name of a theme override. For example, `kind` is `constants` and `name` is `separation`.
VersionedName makeThemeOverrideName(const std::string& kind, const std::string& name);

/// A list of property names and values. The values are already formatted in `.tscn` syntax.
using Properties = std::vector<std::pair<VersionedName, std::string>>;

struct Control {
    std::string name;
    /// The node path from the root. The root's `path` is `.` and its `parentPath` is empty.
    std::string path;
    std::string parentPath;
    VersionedName type = "Control";
    Properties properties;
    std::map<std::string, std::string> metadata;
    UniqueNameAllocator childNames;
    /// True if the Control sets `texture_filter` to nearest, which its children inherit by default.
    bool hasNearestFilter = false;
    const Control* parentControl = nullptr;

    Control& setProperty(VersionedName property, std::string value) {
        properties.emplace_back(std::move(property), std::move(value));
        return *this;
    }
    Control& setAnchors(const AnchoredEdges& horizontalEdges, const AnchoredEdges& verticalEdges);
    /// Anchors the Control to its entire parent, inset by `margins` (left, top, right, bottom).
    Control& stretchToParent(Vec4 margins = Vec4{0});
    Control& ignorePointer() { return setProperty("mouse_filter", "2"); }
};

/// The Control that draws a Graphic. Its `self_modulate` is `color` multiplied by the tint.
struct GraphicControl {
    Control* control = nullptr;
    Vec4 color{1};
};

/// Builds the text of a `.tscn` file in Godot 3 or Godot 4 syntax.
class SceneFile {
public:
    SceneFile(int version, const std::string& rootName);

    bool isGodot4() const { return isGodot4_; }
    Control& root() { return controls_.front(); }
    /// Adds a child to `parent`. `name` is adjusted to be valid in Godot and unique among its siblings.
    Control& addControl(Control& parent, const std::string& name, VersionedName type = "Control");
    void addConnection(const Control& sender, std::string_view signal, const Control& receiver, std::string_view method,
                       const std::string& argument = {});

    // Both functions return the property value that references the resource, and do not add a resource twice.

    std::string addExternalResource(const VersionedName& type, const std::string& path);
    /// Resources with equal `type` and `properties` are shared unless their `identity` differs.
    std::string addSubResource(const VersionedName& type, const Properties& properties = {},
                               const std::string& identity = {});

    std::string serialize() const;

private:
    const std::string& resolveName(const VersionedName& name) const { return isGodot4_ ? name.godot4 : name.godot3; }
    std::string formatProperties(const Properties& properties) const;
    std::string formatResourceId(std::size_t resourceNumber) const;
    std::string formatControl(const Control& control) const;

    bool isGodot4_;
    std::deque<Control> controls_;
    std::map<std::string, std::string> references_;
    std::string externalResourceText_;
    std::string subResourceText_;
    std::string connectionText_;
};

std::string formatStringValue(std::string_view text);
/// Always includes a decimal point, so that Godot does not parse the value as an integer.
std::string formatFloatValue(float number);
std::string formatIntValue(float number);
std::string formatVectorValue(Vec2 vector);
std::string formatRectValue(const Box& box);
std::string formatColorValue(Vec4 color);

} // namespace easel::godot
