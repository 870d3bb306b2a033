#include "formats/godot/scene_file.h"

#include <format>

#include "base/strings.h"
#include "runtime/text/segmentation.h"

namespace easel::godot {
namespace {

std::string sanitizeNodeName(const std::string& requestedName) {
    std::string name = toUtf8(toUtf32(requestedName));
    std::ranges::replace_if(
        name,
        [](char character) {
            return static_cast<unsigned char>(character) < ' ' || std::string_view{".:@/\"%\\"}.contains(character);
        },
        '_');
    return name.empty() ? "Node" : name;
}

} // namespace

VersionedName makeThemeOverrideName(const std::string& kind, const std::string& name) {
    return {"theme_override_" + kind + "/" + name, "custom_" + kind + "/" + name};
}

Control& Control::setAnchors(const AnchoredEdges& horizontalEdges, const AnchoredEdges& verticalEdges) {
    const std::array<std::string, 4> sideNames{"left", "top", "right", "bottom"};
    const Vec4 anchors{horizontalEdges.anchors.x, verticalEdges.anchors.x, horizontalEdges.anchors.y,
                       verticalEdges.anchors.y};
    const Vec4 offsets{horizontalEdges.offsets.x, verticalEdges.offsets.x, horizontalEdges.offsets.y,
                       verticalEdges.offsets.y};
    // Godot 4 preserves anchors only in these modes. Godot 3 has neither property.
    setProperty({"layout_mode", ""}, parentPath.empty() ? "3" : "1").setProperty({"anchors_preset", ""}, "-1");
    for (int side = 0; side < 4; ++side) {
        // Setting an anchor can move the opposite anchor, so a 0 that follows a negative anchor must also be written.
        if (anchors[side] != 0 || anchors[side % 2] != 0) {
            setProperty(("anchor_" + sideNames[static_cast<std::size_t>(side)]).c_str(),
                        formatFloatValue(anchors[side]));
        }
    }
    for (int side = 0; side < 4; ++side) {
        if (const std::string& sideName = sideNames[static_cast<std::size_t>(side)]; !isNear(offsets[side], 0, 5e-4F)) {
            setProperty({"offset_" + sideName, "margin_" + sideName},
                        formatFloatValue(std::round(offsets[side] * 1000) / 1000));
        }
    }
    return *this;
}

Control& Control::stretchToParent(Vec4 margins) {
    return setAnchors({{0, 1}, {margins.x, -margins.z}}, {{0, 1}, {margins.y, -margins.w}});
}

SceneFile::SceneFile(int version, const std::string& rootName) : isGodot4_(version >= 4) {
    controls_.push_back({.name = sanitizeNodeName(rootName), .path = "."});
}

Control& SceneFile::addControl(Control& parent, const std::string& name, VersionedName type) {
    const std::string uniqueName = parent.childNames.allocateName(sanitizeNodeName(name));
    controls_.push_back({uniqueName, parent.parentPath.empty() ? uniqueName : parent.path + "/" + uniqueName,
                         parent.path, std::move(type)});
    controls_.back().parentControl = &parent;
    return controls_.back();
}

void SceneFile::addConnection(const Control& sender, std::string_view signal, const Control& receiver,
                              std::string_view method, const std::string& argument) {
    connectionText_ += std::format("[connection signal={} from={} to={} method={}{}]\n", formatStringValue(signal),
                                   formatStringValue(sender.path), formatStringValue(receiver.path),
                                   formatStringValue(method), argument.empty() ? "" : " binds= [" + argument + "]");
}

std::string SceneFile::formatResourceId(std::size_t resourceNumber) const {
    return isGodot4_ ? std::format("\"{}\"", resourceNumber) : std::to_string(resourceNumber);
}

std::string SceneFile::addExternalResource(const VersionedName& type, const std::string& path) {
    const std::string id = formatResourceId(references_.size() + 1);
    const auto [entry, isNew] = references_.try_emplace(path, "ExtResource(" + id + ")");
    if (isNew) {
        externalResourceText_ += std::format("[ext_resource type={} path={} id={}]\n",
                                             formatStringValue(resolveName(type)), formatStringValue(path), id);
    }
    return entry->second;
}

std::string SceneFile::addSubResource(const VersionedName& type, const Properties& properties,
                                      const std::string& identity) {
    const std::string lines = formatProperties(properties);
    const std::string id = formatResourceId(references_.size() + 1);
    const auto [entry, isNew] =
        references_.try_emplace(resolveName(type) + "\n" + lines + identity, "SubResource(" + id + ")");
    if (isNew) {
        subResourceText_ +=
            std::format("\n[sub_resource type={} id={}]\n{}", formatStringValue(resolveName(type)), id, lines);
    }
    return entry->second;
}

std::string SceneFile::formatProperties(const Properties& properties) const {
    std::string lines;
    for (const auto& [name, value] : properties) {
        lines += resolveName(name).empty() ? "" : resolveName(name) + " = " + value + "\n";
    }
    return lines;
}

std::string SceneFile::formatControl(const Control& control) const {
    std::string text = std::format(
        "\n[node name={} type={}{}]\n{}", formatStringValue(control.name), formatStringValue(resolveName(control.type)),
        control.parentPath.empty() ? "" : " parent=" + formatStringValue(control.parentPath),
        formatProperties(control.properties));
    if (control.parentControl != nullptr && control.parentControl->hasNearestFilter && !control.hasNearestFilter) {
        text += formatProperties({{{"texture_filter", ""}, "2"}});
    }
    std::vector<std::string> entries;
    entries.reserve(control.metadata.size());
    for (const auto& [key, value] : control.metadata) {
        entries.push_back(
            isGodot4_ ? std::format("metadata/{} = {}\n", key, value) : std::format("\"{}\": {}", key, value));
    }
    return text + (isGodot4_ || entries.empty() ? joinStrings(entries, "")
                                                : std::format("__meta__ = {{\n{}\n}}\n", joinStrings(entries, ",\n")));
}

std::string SceneFile::serialize() const {
    std::string text = std::format("[gd_scene load_steps={} format={}]\n", references_.size() + 1, isGodot4_ ? 3 : 2);
    text += (externalResourceText_.empty() ? "" : "\n") + externalResourceText_ + subResourceText_;
    for (const Control& control : controls_) {
        text += formatControl(control);
    }
    return text + (connectionText_.empty() ? "" : "\n") + connectionText_;
}

std::string formatStringValue(std::string_view text) {
    std::string value = "\"";
    for (const char character : toUtf8(toUtf32(text))) {
        if (character == '"' || character == '\\') {
            value += {'\\', character};
        } else if (character == '\n' || character == '\v') {
            value += "\\n";
        } else if (character == '\t') {
            value += "\\t";
        } else if (static_cast<unsigned char>(character) >= ' ') {
            value += character;
        }
    }
    return value + "\"";
}

std::string formatFloatValue(float number) {
    const std::string digits = formatDecimal(number);
    return digits.contains('.') ? digits : digits + ".0";
}

std::string formatIntValue(float number) { return formatDecimal(std::round(number)); }

std::string formatVectorValue(Vec2 vector) {
    return std::format("Vector2({}, {})", formatDecimal(vector.x), formatDecimal(vector.y));
}

std::string formatRectValue(const Box& box) {
    return std::format("Rect2({}, {}, {}, {})", formatDecimal(box.low.x), formatDecimal(box.low.y),
                       formatDecimal(box.size().x), formatDecimal(box.size().y));
}

std::string formatColorValue(Vec4 color) {
    return std::format("Color({}, {}, {}, {})", formatDecimal(clamp01(color.r)), formatDecimal(clamp01(color.g)),
                       formatDecimal(clamp01(color.b)), formatDecimal(clamp01(color.a)));
}

} // namespace easel::godot
