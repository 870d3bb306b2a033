#include "window/device_combo_box.h"

#include <QAbstractItemView>
#include <QLineEdit>

#include "theme/icons.h"

namespace easel::editor {

DeviceComboBox::DeviceComboBox() {
    setObjectName("screenSize");
    setAccessibleName(tr("Screen size"));
    setToolTip(tr("Screen: choose a device, or type any size"));
    setEditable(true);
    setCompleter(nullptr);
    setInsertPolicy(NoInsert);
    setFixedWidth(122);
    setMaxVisibleItems(20);
    view()->setMinimumWidth(270);
    for (const Device& device : getDevicePresets()) {
        addItem(device.formatLabel());
    }
    connect(this, &QComboBox::activated, this,
            [this](int index) { Q_EMIT deviceSelected(getDevicePresets()[static_cast<std::size_t>(index)]); });
    connect(lineEdit(), &QLineEdit::editingFinished, this, [this] {
        if (const std::optional<Device> customDevice = parseDevice(currentText());
            customDevice && customDevice->size != device_.size) {
            device_ = *customDevice;
            Q_EMIT deviceSelected(*customDevice);
        }
        setDevice(device_);
    });
}

void DeviceComboBox::setDevice(const Device& device) {
    device_ = device;
    setCurrentIndex(findText(device.formatLabel()));
    setEditText(device.formatSize());
}

} // namespace easel::editor
