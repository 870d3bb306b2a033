#include "debugger/batches_panel.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QSlider>

#include "debugger/palette.h"
#include "i18n/terms.h"
#include "theme/theme.h"

namespace easel::editor {

namespace {

constexpr std::size_t kMaxListedMembers = 200;

std::span<const DrawItem> getListedMembers(const BatchReport::Entry& batch) {
    return std::span{batch.items}.first(std::min(batch.items.size(), kMaxListedMembers));
}

} // namespace

BatchesPanel::BatchesPanel(DebugSession& debugSession, RenderDebugView& view)
    : DebuggerPanel(debugSession), view_(view), list_(new QTreeWidget), slider_(new QSlider{Qt::Horizontal}),
      stepLabel_(new QLabel) {
    list_->setHeaderLabels({tr("Draw call"), tr("Meshes"), tr("Break reason"), tr("Caused by"), tr("How to batch")});
    list_->setAccessibleName(tr("Draw calls"));
    setUpList<NodeId>(*list_, "drawCalls", [&debugSession](NodeId node) { debugSession.selectNode(node); });
    for (const auto& [column, width] :
         {std::pair{CallColumn, 190}, {CountColumn, 58}, {ReasonColumn, 180}, {CauseColumn, 110}}) {
        list_->setColumnWidth(column, width);
    }
    bodyLayout().addWidget(list_);
    slider_->setObjectName("drawCallSlider");
    slider_->setAccessibleName(tr("Draw up to this call"));
    slider_->setToolTip(slider_->accessibleName());
    slider_->setFixedWidth(110);
    slider_->setPageStep(1);
    stepLabel_->setMinimumWidth(stepLabel_->fontMetrics().horizontalAdvance("000 / 000"));
    stepLabel_->setAlignment(Qt::AlignCenter);
    toolbarLayout().addSpacing(4);
    toolbarLayout().addWidget(slider_);
    toolbarLayout().addWidget(stepLabel_);

    // The slider's maximum is one past the last draw call and renders all calls.
    connect(slider_, &QSlider::valueChanged, this, [this](int callIndex) {
        view_.setLastCall(
            callIndex < slider_->maximum() ? std::optional{static_cast<std::size_t>(callIndex)} : std::nullopt);
    });
    connect(list_, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (QTreeWidgetItem* row = list_->selectedItems().value(0)) {
            view_.setLastCall(
                static_cast<std::size_t>(list_->indexOfTopLevelItem(row->parent() != nullptr ? row->parent() : row)));
        }
    });
    connect(&view, &RenderDebugView::changed, this, &BatchesPanel::updateStepControls);
    connect(&debugSession, &DebugSession::sceneReplaced, this, [this] {
        displayedRows_.clear();
        list_->clear();
        summaryLabel().clear();
    });
}

void BatchesPanel::hideEvent(QHideEvent* event) {
    // Renders all draw calls again, because a partial image is confusing while this panel is hidden.
    view_.setLastCall(std::nullopt);
    DebuggerPanel::hideEvent(event);
}

void BatchesPanel::refresh() {
    // In play mode, only recorded frames signal that the scene changed.
    debugSession().startRecording();
    const Scene* scene = debugSession().getConsistentScene();
    if (scene == nullptr) {
        return;
    }
    const BatchReport report = createBatchReport(*scene);
    const Overdraw overdraw = measureOverdraw(scene->drawList(), glm::ivec2{scene->screenSize()});
    const QString rangeText =
        report.minBatchCount == report.maxBatchCount
            ? ""
            : " " + tr("(%1 to %2)").arg(report.minBatchCount).arg(report.maxBatchCount);
    summaryLabel().setText(tr("Predicted draw calls: %1%2 · overdraw %3, peak %4")
                               .arg(report.batches.size())
                               .arg(rangeText)
                               .arg(overdraw.average, 0, 'f', 2)
                               .arg(overdraw.peak));
    populateList(*scene, report);
    if (view_.lastCall() >= report.batches.size()) {
        view_.setLastCall(std::nullopt);
    }
    updateStepControls();
}

void BatchesPanel::populateList(const Scene& scene, const BatchReport& report) {
    QList<QStringList> rows;
    QStringList rowTexts;
    for (const BatchReport::Entry& batch : report.batches) {
        const bool hasBatchBreak = batch.breakingNode != NodeId::None;
        const QString hint = toQString(suggestBatchFix(scene, report, static_cast<std::size_t>(rows.size())));
        rows << QStringList{
            QString{"%1  %2"}
                .arg(rows.size() + 1)
                .arg(toQString(easel::formatBatchLabel(scene, batch)).section('/', -1)),
            QString::number(batch.items.size()), hasBatchBreak ? getDisplayName(getBreakReasonName(batch.reason)) : "",
            hasBatchBreak ? debugSession().getNodeName(batch.breakingNode) : "", hint};
        rowTexts << rows.back();
        for (const DrawItem& member : getListedMembers(batch)) {
            rowTexts << QString::number(toNodeIndex(member.node)) + debugSession().getNodeName(member.node);
        }
    }
    if (std::exchange(displayedRows_, rowTexts) == rowTexts) {
        return;
    }
    list_->clear();
    for (std::size_t index = 0; index < report.batches.size(); ++index) {
        QTreeWidgetItem* row =
            createRowItem(rows[static_cast<qsizetype>(index)], QVariant::fromValue(report.batches[index].breakingNode));
        row->setIcon(CallColumn, createSwatchIcon(getBatchColor(index)));
        row->setForeground(HintColumn, getTheme().label);
        for (const DrawItem& member : getListedMembers(report.batches[index])) {
            row->addChild(createRowItem({debugSession().getNodeName(member.node)}, QVariant::fromValue(member.node)));
        }
        if (const std::size_t memberCount = report.batches[index].items.size(); memberCount > kMaxListedMembers) {
            row->addChild(createRowItem({tr("And %L1 more").arg(memberCount - kMaxListedMembers)}));
        }
        list_->addTopLevelItem(row);
    }
}

void BatchesPanel::updateStepControls() {
    const int callCount = list_->topLevelItemCount();
    const int callIndex = static_cast<int>(view_.lastCall().value_or(static_cast<std::size_t>(callCount)));
    const QSignalBlocker signalBlocker{slider_};
    slider_->setRange(0, callCount);
    slider_->setValue(callIndex);
    stepLabel_->setText(callIndex < callCount ? tr("%1 / %2").arg(callIndex + 1).arg(callCount) : tr("All"));
    QTreeWidgetItem* row = list_->topLevelItem(callIndex);
    if (const QTreeWidgetItem* selectedItem = list_->selectedItems().value(0); row == nullptr) {
        list_->clearSelection();
    } else if (selectedItem == nullptr || (selectedItem != row && selectedItem->parent() != row)) {
        list_->setCurrentItem(row);
    }
}

} // namespace easel::editor
