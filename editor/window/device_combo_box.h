#pragma once

#include <QComboBox>

#include "session/device.h"

namespace easel::editor {

/// Selects the preview device: a preset or a custom size.
class DeviceComboBox final : public QComboBox {
    Q_OBJECT

public:
    DeviceComboBox();

    void setDevice(const Device& device);

Q_SIGNALS:
    void deviceSelected(const Device& device);

private:
    Device device_;
};

} // namespace easel::editor
