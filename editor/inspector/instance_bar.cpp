#include "inspector/instance_bar.h"

#include <QHBoxLayout>
#include <QToolButton>
#include <QVBoxLayout>

#include "assets/asset_library.h"
#include "document/prefab/instances.h"
#include "theme/icons.h"
#include "widgets/elided_label.h"
#include "widgets/plain_text.h"

namespace easel::editor {

InstanceBar::InstanceBar(DocumentTab& tab) : tab_(tab) {
    auto* mainLayout = new QVBoxLayout{this};
    mainLayout->setContentsMargins(12, 0, 12, 8);
    mainLayout->setSpacing(4);
    openButton_ = addButton(*mainLayout, action_ids::kOpenSource, {});
    openButton_->setIcon(getIcon("box", &Theme::prefabText));
    openButton_->setIconSize({13, 13});
    openButton_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    openButton_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    openButton_->setAccessibleName(tr("Open the source prefab"));
    auto* rowLayout = new QHBoxLayout;
    mainLayout->addLayout(rowLayout);
    targetLabel_ = new ElidedLabel;
    targetLabel_->setObjectName("instance.target");
    rowLayout->addWidget(targetLabel_, 1);
    revertButton_ = addButton(*rowLayout, action_ids::kRevertInstance, tr("Revert All…"));
    applyButton_ = addButton(*rowLayout, action_ids::kApplyInstance, tr("Apply All…"));
}

QToolButton* InstanceBar::addButton(QBoxLayout& rowLayout, ActionId id, const QString& text) {
    auto* button = new QToolButton;
    button->setObjectName("instance." + QString{id});
    button->setProperty("role", "chip");
    button->setText(text);
    connect(button, &QToolButton::clicked, this, [this, id] { Q_EMIT commandRequested(id); });
    rowLayout.addWidget(button);
    return button;
}

void InstanceBar::refresh() {
    const Document& document = tab_.document();
    const DocumentNodeId instanceRoot =
        tab_.selection().size() == 1 ? findInstanceRoot(document, tab_.activeNode()) : DocumentNodeId::None;
    setVisible(instanceRoot != DocumentNodeId::None);
    if (instanceRoot == DocumentNodeId::None) {
        return;
    }
    const std::string& nodePrefab = document.node(tab_.activeNode()).prefabName;
    const QString sourcePrefab = toQString(nodePrefab.empty() ? document.node(instanceRoot).prefabName : nodePrefab);
    openButton_->setText(escapeMenuText(
        " " + fontMetrics().elidedText(tr("Open %1").arg(getShortAssetName(sourcePrefab)), Qt::ElideMiddle, 260)));
    openButton_->setToolTip(escapeTooltip(tr("Open %1").arg(sourcePrefab)));
    // For a nested instance, `targetPrefab` is the outermost prefab, not the one that `openButton_` opens.
    const QString targetPrefab = toQString(document.node(instanceRoot).prefabName);
    targetLabel_->setText(getShortAssetName(targetPrefab));
    targetLabel_->setToolTip(escapeTooltip(targetPrefab));
    revertButton_->setToolTip(escapeTooltip(
        tr("Discard all overrides of %1, so that it matches %2").arg(tab_.getNodeName(instanceRoot), targetPrefab)));
    applyButton_->setToolTip(
        escapeTooltip(tr("Save all overrides of %1 into %2").arg(tab_.getNodeName(instanceRoot), targetPrefab)));
}

} // namespace easel::editor
