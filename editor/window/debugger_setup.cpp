#include "window/debugger_setup.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QMenu>
#include <QStackedWidget>
#include <QTabBar>

#include "debugger/batches_panel.h"
#include "debugger/exploded_view.h"
#include "debugger/layout_explanation_section.h"
#include "debugger/legend.h"
#include "debugger/problems_panel.h"
#include "debugger/raycast_probe_overlay.h"
#include "debugger/timeline_panel.h"
#include "hierarchy/hierarchy_view.h"
#include "inspector/inspector.h"
#include "viewport/viewport.h"
#include "window/main_window.h"

namespace easel::editor {
namespace {

/// Creates the debugger's panels, overlays and commands, and connects them to the main window.
class Debugger final : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Debugger)

public:
    explicit Debugger(MainWindow& window) : QObject(&window), window_(window) {
        addPanels();
        addDirtyFlagCommands();
        addRenderCommands();
        new Legend{debugSession_, dirtyFlagOverlay_, renderDebugView_, viewport_};
        connectToWindow();
    }

private:
    QAction* addCommand(ActionManager::ActionDescriptor description, const std::function<void()>& callback) {
        description.isEnabled = enabled_when::hasDocument;
        return window_.actionManager().addAction(menu_, description, callback);
    }

    QAction* addToggleCommand(ActionManager::ActionDescriptor description, const std::function<bool()>& isChecked,
                              const std::function<void(bool)>& setChecked) {
        description.isEnabled = enabled_when::hasDocument;
        return window_.actionManager().addCheckableAction(menu_, description, isChecked, setChecked);
    }

    void showPanel(DebuggerPanel* panel) {
        tabBar_->setCurrentIndex(panelStack_->indexOf(panel));
        window_.revealPanel(*panel);
    }

    void addPanels() {
        constexpr int dockHeight = 265;
        // The tab bar is placed in the dock's title bar to save vertical space.
        dock_ = window_.addPanelWithTitleWidget(
            "debuggerPanel", tr("Debugger"), tabBar_, panelStack_, Qt::BottomDockWidgetArea);
        window_.resizeDocks({dock_}, {dockHeight}, Qt::Vertical);
        dock_->hide();
        tabBar_->setObjectName("debuggerTabs");
        tabBar_->setAccessibleName(tr("Debugger"));
        tabBar_->setExpanding(false);
        connect(tabBar_, &QTabBar::currentChanged, panelStack_, &QStackedWidget::setCurrentIndex);

        const auto addTab =
            [this](const QString& name, const QString& title, const QString& shortcut, DebuggerPanel* panel) {
                panelStack_->addWidget(panel);
                tabBar_->addTab(title);
                addCommand({name, title, shortcut}, [this, panel] { showPanel(panel); });
            };
        addTab("showProblems", tr("Problems"), "Alt+5", new ProblemsPanel{debugSession_});
        addTab("showTimeline", tr("Timeline"), "Alt+6", timelinePanel_);
        addTab("showBatches", tr("Batches"), "Alt+7", batchesPanel_);
        // A hidden QTabBar does not invalidate the size that its layout has cached.
        tabBar_->updateGeometry();
        menu_.addSeparator();
        window_.addToolAction(addToggleCommand(
            {"debugger", tr("Debugger Panel"), {}, "bug"}, [this] { return !dock_->isHidden(); },
            [this](bool enabled) { dock_->setVisible(enabled); }));
        connect(
            dock_, &QDockWidget::visibilityChanged, this, [this] { window_.actionManager().updateActionStates(); },
            Qt::QueuedConnection);
    }

    void setPaused(bool paused) {
        debugSession_.setPaused(paused);
        if (paused) {
            showPanel(timelinePanel_);
        }
    }

    void addDirtyFlagCommands() {
        timelinePanel_->addButton(
            addToggleCommand(
                {"pauseUpdates", tr("Pause Updates"), "F7", "pause-fill"}, [this] { return debugSession_.isPaused(); },
                [this](bool enabled) { setPaused(enabled); }),
            tr("Pause"));
        timelinePanel_->addButton(addCommand({"stepPhase", tr("Step Through a Phase"), "F8", "skip-end-fill"},
                                             [this] {
                                                 setPaused(true);
                                                 debugSession_.stepPhase();
                                             }),
                                  tr("Step"));
        timelinePanel_->addButton(
            addToggleCommand(
                {"dirtyFlags", tr("Flash Dirty Flags"), "F6", "lightning-charge"},
                [this] { return dirtyFlagOverlay_.isFlashing(); },
                [this](bool enabled) { dirtyFlagOverlay_.setFlashing(enabled); }),
            tr("Flags"));
        timelinePanel_->addButton(
            addToggleCommand(
                {"heatMap", tr("Rebuild Heat Map"), "Shift+F6", "thermometer-half"},
                [this] { return dirtyFlagOverlay_.isHeatMapVisible(); },
                [this](bool enabled) { dirtyFlagOverlay_.setHeatMapVisible(enabled); }),
            tr("Heat"));
        timelinePanel_->addButton(addCommand({"clearTimeline", tr("Clear Timeline and Heat"), {}, "eraser"}, [this] {
            debugSession_.clear();
        }));
        timelinePanel_->addButton(addCommand({"exportTrace", tr("Export Chrome Trace…"), {}, "download"}, [this] {
            timelinePanel_->exportTrace();
        }));
        menu_.addSeparator();
    }

    void addRenderCommands() {
        using Mode = RenderDebugView::Mode;
        const auto addMode =
            [this](const ActionManager::ActionDescriptor& description, const QString& label, Mode mode) {
                batchesPanel_->addButton(
                    addToggleCommand(
                        description, [this, mode] { return renderDebugView_.mode() == mode; },
                        [this, mode](bool enabled) { renderDebugView_.setMode(enabled ? mode : Mode::Normal); }),
                    label);
            };
        addMode({"colorByBatch", tr("Color by Batch"), "F9", "palette"}, tr("Colors"), Mode::Batches);
        addMode({"overdraw", tr("Overdraw Heat Map"), "Shift+F9", "fire"}, tr("Overdraw"), Mode::Overdraw);
        addMode({"explode", tr("Exploded View"), "Ctrl+F9", "layers"}, tr("Explode"), Mode::Exploded);
        window_.addToolAction(addToggleCommand(
            {"raycastProbe", tr("Raycast Probe"), "F4", "cursor"}, [this] { return raycastProbe_.isEnabled(); },
            [this](bool enabled) { raycastProbe_.setEnabled(enabled); }));
    }

    void applyRenderMode() {
        viewport_.setDrawFilter(renderDebugView_.modifiesDrawList()
                                    ? [this](DrawList& drawList) { return renderDebugView_.filterDrawList(drawList); }
                                    : std::function<bool(DrawList&)>{});
        const bool isExploded = renderDebugView_.mode() == RenderDebugView::Mode::Exploded;
        if (isExploded && explodedView_ == nullptr) {
            explodedView_ = new ExplodedView{debugSession_, &viewport_};
        }
        if (explodedView_ != nullptr) {
            explodedView_->setVisible(isExploded);
        }
    }

    void connectToWindow() {
        viewport_.addOverlay([this](const ToolContext& context, OverlayPainter& painter) {
            renderDebugView_.paint(context, painter);
            raycastProbe_.paint(context, painter);
            dirtyFlagOverlay_.paint(context, painter);
        });
        window_.hierarchyView().addBadge([this](QPainter& painter, QRect& availableRect, DocumentNodeId node) {
            dirtyFlagOverlay_.paintBadges(painter, availableRect, node);
        });
        window_.inspector().addFooter(new LayoutExplanationSection{debugSession_});

        connect(&window_, &MainWindow::currentTabChanged, &debugSession_, &DebugSession::setTab);
        connect(&debugSession_, &DebugSession::phaseStepped, &viewport_, &Viewport::refresh);
        connect(&viewport_, &Viewport::painted, &debugSession_, &DebugSession::checkPendingEvents);
        connect(&renderDebugView_, &RenderDebugView::changed, this, &Debugger::applyRenderMode);
        connect(&dirtyFlagOverlay_, &DirtyFlagOverlay::needsRepaint, this, [this] {
            viewport_.update();
            window_.hierarchyView().viewport()->update();
        });
    }

    MainWindow& window_;
    Viewport& viewport_ = window_.viewport();
    // The mnemonic is U because Alt+D is the shortcut of an align command.
    QMenu& menu_ = window_.addMenu(tr("Deb&ug"));
    DebugSession& debugSession_ = *new DebugSession{this};
    DirtyFlagOverlay& dirtyFlagOverlay_ = *new DirtyFlagOverlay{debugSession_};
    RenderDebugView& renderDebugView_ = *new RenderDebugView{debugSession_};
    RaycastProbeOverlay& raycastProbe_ = *new RaycastProbeOverlay{debugSession_, viewport_};
    TimelinePanel* timelinePanel_ = new TimelinePanel{debugSession_};
    BatchesPanel* batchesPanel_ = new BatchesPanel{debugSession_, renderDebugView_};
    QTabBar* tabBar_ = new QTabBar;
    QStackedWidget* panelStack_ = new QStackedWidget;
    QDockWidget* dock_ = nullptr;
    ExplodedView* explodedView_ = nullptr;
};

} // namespace

void installDebugger(MainWindow& window) { new Debugger{window}; }

} // namespace easel::editor
