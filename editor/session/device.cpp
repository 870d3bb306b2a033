#include "session/device.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include "document/scene_binding.h"

namespace easel::editor {
namespace {

struct DeviceTranslations {
    Q_DECLARE_TR_FUNCTIONS(Device)
};

Device createNotchedPhone() {
    return {DeviceTranslations::tr("Phone with notch"), {1170, 2532}, 460, {0, 102, 0, 141}, {141, 63, 141, 0}};
}
Device createPunchHolePhone() {
    return {DeviceTranslations::tr("Phone with punch hole"), {1080, 2400}, 420, {0, 0, 0, 118}, {118, 0, 0, 0}};
}
Device createTablet() { return {DeviceTranslations::tr("Tablet 4:3"), {2048, 1536}, 264}; }

} // namespace

QString Device::formatSize() const { return DeviceTranslations::tr("%1 × %2").arg(size.width()).arg(size.height()); }

QString Device::formatLabel() const {
    return name.isEmpty() ? formatSize() : DeviceTranslations::tr("%1  ·  %2").arg(name, formatSize());
}

std::vector<Device> getDevicePresets() {
    return {{DeviceTranslations::tr("Full HD"), {1920, 1080}},
            {DeviceTranslations::tr("HD"), {1280, 720}},
            {DeviceTranslations::tr("QHD"), {2560, 1440}},
            {DeviceTranslations::tr("4K"), {3840, 2160}},
            {DeviceTranslations::tr("Ultrawide"), {3440, 1440}},
            {DeviceTranslations::tr("Handheld console"), {1280, 800}, 215},
            {DeviceTranslations::tr("Television"), {1920, 1080}, 0, {96, 54, 96, 54}, {54, 96, 54, 96}},
            {DeviceTranslations::tr("Small phone"), {750, 1334}, 326},
            {DeviceTranslations::tr("Phone 16:9"), {1080, 1920}, 400},
            createNotchedPhone(),
            createPunchHolePhone(),
            createTablet(),
            {DeviceTranslations::tr("Tablet 16:10"), {2560, 1600}, 280}};
}

std::vector<Device> getComparisonDevices() {
    return {createPunchHolePhone().getRotated(), createNotchedPhone(), createTablet()};
}

std::optional<Device> parseDevice(const QString& text) {
    static const QRegularExpression pattern{"^\\s*(\\d+)\\s*[xX×*, ]\\s*(\\d+)\\s*$"};
    const QRegularExpressionMatch match = pattern.match(text);
    const QSize size{match.captured(1).toInt(), match.captured(2).toInt()};
    if (size.isEmpty() || std::max(size.width(), size.height()) > kMaxScreenDimension) {
        return std::nullopt;
    }
    return Device{{}, size};
}

} // namespace easel::editor
