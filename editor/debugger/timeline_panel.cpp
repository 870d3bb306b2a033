#include "debugger/timeline_panel.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QStackedWidget>

#include "analysis/trace/chrome_trace.h"
#include "base/file_io.h"
#include "debugger/event_model.h"
#include "debugger/frame_chart.h"
#include "debugger/palette.h"
#include "runtime/canvas/canvas_update_registry.h"
#include "theme/theme.h"

namespace easel::editor {
namespace {

QWidget* createVerticalPage(QWidget* topWidget, QWidget* bottomWidget) {
    auto* page = new QWidget;
    auto* columnLayout = new QVBoxLayout{page};
    columnLayout->setContentsMargins(0, 0, 0, 0);
    columnLayout->setSpacing(0);
    columnLayout->addWidget(topWidget);
    columnLayout->addWidget(bottomWidget);
    return page;
}

} // namespace

TimelinePanel::TimelinePanel(DebugSession& debugSession)
    : DebuggerPanel(debugSession), chart_(new FrameChart{debugSession}), model_(new EventModel{debugSession, this}),
      eventView_(new QTreeView), queueTree_(new QTreeWidget), phasesLabel_(new QLabel), countsLabel_(new QLabel),
      leftStack_(new QStackedWidget), rightStack_(new QStackedWidget) {
    const auto selectNode = [&debugSession](NodeId node) { debugSession.selectNode(node); };
    eventView_->setModel(model_);
    eventView_->setAccessibleName(tr("Events"));
    setUpList<NodeId>(*eventView_, "events", selectNode);
    eventView_->header()->setStretchLastSection(false);
    eventView_->header()->setSectionResizeMode(EventModel::EventColumn, QHeaderView::Stretch);
    eventView_->setColumnWidth(EventModel::NodeColumn, 130);
    eventView_->setColumnWidth(EventModel::PhaseColumn, 84);
    queueTree_->setHeaderHidden(true);
    queueTree_->setAccessibleName(tr("Queues"));
    setUpList<NodeId>(*queueTree_, "queues", selectNode);
    countsLabel_->setObjectName("frameCounts");
    for (QLabel* label : {phasesLabel_, countsLabel_}) {
        label->setTextFormat(Qt::RichText);
        label->setContentsMargins(8, 0, 8, 6);
        label->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    }

    phasesLabel_->setWordWrap(true);

    auto* hintLabel =
        new QLabel{tr("Make an edit, or play and press something.\nEach rebuild appears here under what caused it.")};
    hintLabel->setProperty("role", "hint");
    hintLabel->setAlignment(Qt::AlignCenter);
    hintLabel->setWordWrap(true);
    leftStack_->addWidget(createVerticalPage(chart_, countsLabel_));
    leftStack_->addWidget(createVerticalPage(phasesLabel_, queueTree_));
    rightStack_->addWidget(hintLabel);
    rightStack_->addWidget(eventView_);
    bodyLayout().addWidget(leftStack_, 9);
    bodyLayout().addWidget(rightStack_, 11);
    connect(chart_, &FrameChart::currentFrameChanged, this, &TimelinePanel::refresh);
    connect(&debugSession, &DebugSession::sceneReplaced, queueTree_, &QTreeWidget::clear);
}

void TimelinePanel::refresh() {
    constexpr std::size_t maxExpandedEvents = 400;
    debugSession().startRecording();
    const bool isStepping = debugSession().isPaused() && debugSession().getConsistentScene() == nullptr;
    const TracedFrame* frame = isStepping ? &debugSession().recorder()->currentFrame() : chart_->getCurrentFrame();
    if (model_->setFrame(frame != nullptr ? *frame : TracedFrame{}) && frame != nullptr &&
        frame->events.size() <= maxExpandedEvents) {
        eventView_->expandAll();
    }
    rightStack_->setCurrentIndex(frame != nullptr ? 1 : 0);
    leftStack_->setCurrentIndex(isStepping ? 1 : 0);
    chart_->update();
    if (isStepping) {
        updateQueues();
        summaryLabel().setText(
            tr("Paused before %1")
                .arg(toQString(getPhaseName(debugSession().getScene()->updateRegistry().nextPhase()))));
        return;
    }
    updateCounts(frame);
    QStringList summaryParts;
    if (debugSession().isPaused()) {
        summaryParts << tr("Paused, and nothing is dirty");
    } else if (frame != nullptr) {
        summaryParts << tr("Frame %1").arg(frame->number)
                     << tr("%1 ms").arg(frame->getTotalDuration() * 1000, 0, 'f', 3);
    }
    if (frame != nullptr && frame->droppedEventCount > 0) {
        summaryParts << tr("dropped events: %1").arg(frame->droppedEventCount);
    }
    summaryLabel().setText(summaryParts.join(" · "));
}

void TimelinePanel::updateCounts(const TracedFrame* frame) {
    const auto formatRow = [&](const QString& title, const QStringList& cells, QColor color) {
        return QString{"<tr style='color:%1'><td style='color:%2'>%3</td><td align=right>%4</td></tr>"}.arg(
            color.name(), getTheme().label.name(), title.toHtmlEscaped(), cells.join("</td><td align=right>"));
    };
    const auto formatCounts = [&](bool useUguiCounts) {
        QStringList cells;
        for (const RebuildFlag flag : kRebuildFlags) {
            if (frame == nullptr) {
                cells << "–";
            } else {
                const std::size_t nodeCount =
                    (useUguiCounts ? frame->rebuiltNodes : frame->recomputedNodes)[flag].size();
                cells << QString::number(
                    useUguiCounts && flag == RebuildFlag::Layout ? frame->visitedNodeCount : nodeCount);
            }
        }
        return cells;
    };
    countsLabel_->setText(
        "<table width=98% cellspacing=0 style='font-size:11px'>" +
        formatRow({}, {tr("Nodes"), tr("Meshes"), tr("Materials"), tr("Canvases")}, getTheme().dimText) +
        formatRow(tr("uGUI rebuilds"), formatCounts(true), getTheme().text) +
        formatRow(tr("Easel recomputed"), formatCounts(false), getTheme().text) + "</table>");
}

void TimelinePanel::updateQueues() {
    const Scene& scene = *debugSession().getScene();
    QStringList phaseLabels;
    for (std::size_t index = 0; index < kPhaseCount; ++index) {
        const auto phase = static_cast<Phase>(index);
        const Phase nextPhase = scene.updateRegistry().nextPhase();
        const QString cssStyle =
            phase == nextPhase ? "background:" + getTheme().accent.name() + ";color:white"
                               : "color:" + (phase < nextPhase ? getTheme().dimText : getTheme().text).name();
        phaseLabels << QString{"<span style='font-size:11px;%1'>&#8202;%2&#8202;</span>"}.arg(
            cssStyle, toQString(getPhaseName(phase)));
    }
    phasesLabel_->setText(
        phaseLabels.join(QString{" <span style='color:%1'>›</span> "}.arg(getTheme().dimText.name())));

    const DirtyNodeLists pendingNodes = collectDirtyNodes(scene);
    const std::array<QIcon, kRebuildFlags.size()> icons{
        createFlagIcon(RebuildFlag::Layout, true), createFlagIcon(RebuildFlag::Vertices, true),
        createFlagIcon(RebuildFlag::Material, true), createFlagIcon(RebuildFlag::Rebatch, true)};
    queueTree_->clear();
    const auto addQueue = [&](const QString& title, std::initializer_list<RebuildFlag> flags) {
        auto* queueItem = new QTreeWidgetItem;
        for (const RebuildFlag flag : flags) {
            for (const NodeId node : pendingNodes[flag]) {
                auto* nodeItem = new QTreeWidgetItem{queueItem, {debugSession().getNodeName(node)}};
                nodeItem->setData(0, kNodeRole, QVariant::fromValue(node));
                nodeItem->setIcon(0, icons[static_cast<std::size_t>(flag)]);
            }
        }
        queueItem->setText(0, title.arg(queueItem->childCount()));
        queueItem->setForeground(0, getTheme().label);
        queueTree_->addTopLevelItem(queueItem);
    };
    addQueue(tr("Layout queue (%1)"), {RebuildFlag::Layout});
    addQueue(tr("Graphic queue (%1)"), {RebuildFlag::Vertices, RebuildFlag::Material});
    addQueue(tr("Canvases to batch (%1)"), {RebuildFlag::Rebatch});
    queueTree_->expandAll();
}

void TimelinePanel::exportTrace() {
    debugSession().startRecording();
    QFileDialog dialog{this, tr("Export Chrome Trace"), "trace.json", tr("Chrome trace (*.json)")};
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("json");
    if (dialog.exec() == QDialog::Accepted && debugSession().recorder() != nullptr) {
        debugSession().tab()->runReportingErrors([&] {
            writeFileAtomically(dialog.selectedFiles().front().toStdString(),
                                toChromeTrace(*debugSession().getScene(), debugSession().recorder()->frames()));
        });
    }
}

} // namespace easel::editor
