#pragma once

#include <optional>
#include <vector>

#include <QSize>
#include <QString>

#include "runtime/base/geometry.h"

namespace easel::editor {

/// The screen parameters of a preview device.
struct Device {
    /// Empty for a custom size.
    QString name;
    QSize size{1920, 1080};
    /// Dots per inch, or 0 if unknown.
    float dpi = 0;
    /// Safe area insets in pixels (left, bottom, right, top), in the current orientation and after a 90-degree
    /// rotation.
    Vec4 insets{0};
    Vec4 rotatedInsets{0};

    Vec2 getPixelSize() const { return {size.width(), size.height()}; }
    Device getRotated() const { return {name, size.transposed(), dpi, rotatedInsets, insets}; }
    QString formatSize() const;
    /// Returns the name followed by the size.
    QString formatLabel() const;

    bool operator==(const Device&) const = default;
};

/// Returns the presets: monitors first, then phones and tablets.
std::vector<Device> getDevicePresets();
/// Returns the initial devices of the side-by-side view: a landscape phone, a portrait phone and a tablet.
std::vector<Device> getComparisonDevices();

/// Parses a size such as `1280x720`. Returns `std::nullopt` if `text` is invalid or out of range.
std::optional<Device> parseDevice(const QString& text);

} // namespace easel::editor
