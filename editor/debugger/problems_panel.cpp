#include "debugger/problems_panel.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QScrollBar>

#include "project/project_lint.h"
#include "tasks/progress_dialog.h"
#include "theme/icons.h"
#include "widgets/plain_text.h"

namespace easel::editor {
namespace {

enum Column : std::uint8_t { MessageColumn, RuleColumn, FixColumn };
constexpr int kDiagnosticRole = kNodeRole + 1;
constexpr int kMaxRows = 500;

QIcon getSeverityIcon(Severity severity) {
    return severity == Severity::Note
               ? getIcon("info-circle")
               : getIcon(severity == Severity::Error ? "x-octagon-fill" : "exclamation-triangle-fill", &Theme::warning);
}

} // namespace

ProblemsPanel::ProblemsPanel(DebugSession& debugSession)
    : DebuggerPanel(debugSession), list_(new QTreeWidget), emptyStateLabel_(new QLabel),
      showNotesAction_(new QAction{getIcon("info-circle"), tr("Notes"), this}),
      pseudoLocaleAction_(new QAction{getIcon("translate"), tr("40% Longer"), this}),
      fixAllAction_(new QAction{getIcon("magic"), tr("Fix All"), this}) {
    constexpr int debounceMs = 250;
    list_->setHeaderLabels({tr("Problem"), tr("Rule"), {}});
    list_->setAccessibleName(tr("Problems"));
    setUpList<DocumentNodeId>(*list_, "problemList", [&debugSession](DocumentNodeId node) {
        debugSession.tab()->setSelection(node);
    });
    list_->setHeaderHidden(true);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list_->header()->setSectionResizeMode(MessageColumn, QHeaderView::Stretch);
    list_->setContextMenuPolicy(Qt::CustomContextMenu);
    emptyStateLabel_->setProperty("role", "hint");
    emptyStateLabel_->setTextFormat(Qt::PlainText);
    emptyStateLabel_->setAlignment(Qt::AlignCenter);
    emptyStateLabel_->setWordWrap(true);
    bodyLayout().addWidget(list_);
    bodyLayout().addWidget(emptyStateLabel_);
    list_->hide();

    showNotesAction_->setObjectName("showNotes");
    showNotesAction_->setToolTip(tr("Also list notes: issues that may be intentional"));
    pseudoLocaleAction_->setObjectName("lintPseudo");
    pseudoLocaleAction_->setToolTip(tr("Also check with every text 40% longer, as translations often are"));
    fixAllAction_->setObjectName("fixAll");
    fixAllAction_->setToolTip(tr("Apply all safe fixes, including those for notes, as one undo step"));
    showNotesAction_->setCheckable(true);
    pseudoLocaleAction_->setCheckable(true);
    for (QAction* action : {fixAllAction_, showNotesAction_, pseudoLocaleAction_}) {
        addButton(action, action->text());
    }
    connect(showNotesAction_, &QAction::toggled, this, &ProblemsPanel::startLint);
    connect(pseudoLocaleAction_, &QAction::toggled, this, &ProblemsPanel::startLint);
    connect(fixAllAction_, &QAction::triggered, this, &ProblemsPanel::applyAllFixes);
    connect(list_, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* row, int column) {
        if (column == FixColumn) {
            applyFix(row);
        }
    });
    connect(list_, &QWidget::customContextMenuRequested, this, &ProblemsPanel::showContextMenu);

    debounceTimer_.setSingleShot(true);
    debounceTimer_.setInterval(debounceMs);
    connect(&debounceTimer_, &QTimer::timeout, this, &ProblemsPanel::refresh);
    connect(&debugSession, &DebugSession::documentEdited, this, &ProblemsPanel::markStale);
    connect(&debugSession, &DebugSession::sceneReplaced, this, [this] {
        stale_ = true;
        list_->clear();
        fixAllAction_->setEnabled(false);
    });
}

void ProblemsPanel::markStale() {
    stale_ = true;
    // Restarting the timer debounces lint runs, so a drag is linted only after it pauses.
    debounceTimer_.start();
}

void ProblemsPanel::refresh() {
    if (stale_ && !debounceTimer_.isActive() && isVisible()) {
        startLint();
    }
}

std::filesystem::path ProblemsPanel::findSettingsFile() const {
    const DocumentTab& tab = *debugSession().tab();
    return findLintSettings(tab.file().path())
        .value_or(tab.document().storage->assets().getAssetDirectory() / LintSettings::kFileName);
}

LintSettings ProblemsPanel::buildLintSettings() const {
    DocumentTab& tab = *debugSession().tab();
    const std::filesystem::path settingsPath = findSettingsFile();
    LintSettings result = std::filesystem::exists(settingsPath)
                              ? readLintSettings(settingsPath, tab.file().path(), stringTableCache_)
                              : LintSettings{};
    for (std::size_t index = 0; index < tab.previewManager().screenCount(); ++index) {
        const Device& device = tab.previewManager().device(index);
        if (const ScreenParameters screen{device.getPixelSize(), device.insets, device.dpi};
            !std::ranges::contains(result.screens, screen)) {
            result.screens.push_back(screen);
        }
    }
    if (pseudoLocaleAction_->isChecked() && std::ranges::none_of(result.locales, &LintLocale::isPseudo)) {
        result.addPseudoLocale(kDefaultExpansionRatio);
    }
    PreviewOptions options = tab.previewManager().options();
    options.showsWorldCanvasesFaceOn = true;
    options.revealedNodes.clear();
    result.configurePreview = [options](SceneBinding& binding) { applyPreviewOptions(binding, options); };
    return result;
}

void ProblemsPanel::startLint() {
    stale_ = lintTask_.isBusy();
    if (stale_ || debugSession().tab() == nullptr) {
        return;
    }
    try {
        summaryLabel().setText(tr("Checking…"));
        lintTask_.start([this, lintSettings = buildLintSettings(),
                         snapshot = debugSession().tab()->session().takeSnapshot(),
                         usageIndex = debugSession().tab()->usageIndex]() -> BackgroundTask::CompletionCallback {
            try {
                return [this, lintDiagnostics = lintInProject(*snapshot, lintSettings, *usageIndex)] {
                    handleLintResult(lintDiagnostics, {});
                };
            } catch (const std::exception& error) {
                return [this, errorMessage = QString::fromUtf8(error.what())] { handleLintResult({}, errorMessage); };
            }
        });
    } catch (const std::runtime_error& error) {
        handleLintResult({}, QString::fromUtf8(error.what()));
    }
}

void ProblemsPanel::handleLintResult(std::vector<Diagnostic> diagnostics, const QString& errorMessage) {
    if (stale_) {
        refresh();
        return;
    }
    diagnostics_ = std::move(diagnostics);
    // The label is visible only while the list is empty, so any diagnostics are then hidden notes.
    const QString emptyStateText =
        diagnostics_.empty() ? tr("No problems on these screens.")
                             : tr("No errors or warnings. Enable Notes to list possible issues.");
    emptyStateLabel_->setText(errorMessage.isEmpty() ? emptyStateText : errorMessage);
    populateList();
}

void ProblemsPanel::populateList() {
    const int scrollPosition = list_->verticalScrollBar()->value();
    list_->clear();
    int noteCount = 0;
    int listedCount = 0;
    for (std::size_t index = 0; index < diagnostics_.size(); ++index) {
        const Diagnostic& diagnostic = diagnostics_[index];
        noteCount += diagnostic.severity == Severity::Note ? 1 : 0;
        if ((diagnostic.severity == Severity::Note && !showNotesAction_->isChecked()) || ++listedCount > kMaxRows) {
            continue;
        }
        QTreeWidgetItem* row = createRowItem({toQString(formatDiagnostic(diagnostic)),
                                              toQString(getRuleName(diagnostic.rule)), diagnostic.fix ? tr("Fix") : ""},
                                             QVariant::fromValue(diagnostic.node));
        QTreeWidgetItem* hintRow = createRowItem({toQString(diagnostic.hint)}, QVariant::fromValue(diagnostic.node));
        row->addChild(hintRow);
        row->setData(MessageColumn, kDiagnosticRole, QVariant::fromValue(index));
        row->setIcon(MessageColumn, getSeverityIcon(diagnostic.severity));
        row->setForeground(RuleColumn, getTheme().dimText);
        hintRow->setForeground(MessageColumn, getTheme().label);
        if (diagnostic.fix) {
            row->setIcon(FixColumn, getIcon("magic", &Theme::prefabText));
            row->setForeground(FixColumn, getTheme().prefabText);
            row->setToolTip(FixColumn, escapeTooltip(toQString(diagnostic.fix->label)));
        }
        list_->addTopLevelItem(row);
        row->setExpanded(diagnostic.severity != Severity::Note);
    }
    if (listedCount > kMaxRows) {
        list_->addTopLevelItem(
            createRowItem({tr("And %L1 more, which `easel lint` lists").arg(listedCount - kMaxRows)}));
    }
    list_->doItemsLayout();
    list_->verticalScrollBar()->setValue(scrollPosition);
    list_->setVisible(list_->topLevelItemCount() > 0);
    emptyStateLabel_->setVisible(list_->topLevelItemCount() == 0);
    fixAllAction_->setEnabled(
        std::ranges::any_of(diagnostics_, [](const Diagnostic& diagnostic) { return diagnostic.fix.has_value(); }));
    summaryLabel().setText(tr("Problems: %1 · notes: %2").arg(std::ssize(diagnostics_) - noteCount).arg(noteCount));
}

const Diagnostic* ProblemsPanel::findDiagnostic(const QTreeWidgetItem* row) const {
    if (row == nullptr || stale_ || lintTask_.isBusy()) {
        return nullptr;
    }
    const QVariant index = (row->parent() != nullptr ? row->parent() : row)->data(MessageColumn, kDiagnosticRole);
    return index.isValid() ? &diagnostics_[index.value<std::size_t>()] : nullptr;
}

void ProblemsPanel::applyFix(const QTreeWidgetItem* row) {
    DocumentTab& tab = *debugSession().tab();
    if (const Diagnostic* diagnostic = findDiagnostic(row);
        diagnostic != nullptr && diagnostic->fix && row->parent() == nullptr) {
        tab.runReportingErrors([&] {
            tab.applyEdit(toQString(diagnostic->fix->label), createFixCommand(tab.document(), *diagnostic->fix));
        });
    }
}

void ProblemsPanel::applyAllFixes() {
    debugSession().tab()->awaitReportingErrors(findAndApplyFixes(*debugSession().tab()));
}

Task<> ProblemsPanel::findAndApplyFixes(DocumentTab& tab) {
    auto findFixes = [lintSettings = buildLintSettings(), snapshot = tab.session().takeSnapshot(),
                      usageIndex = tab.usageIndex] {
        return createProjectSafeFixes(*snapshot, lintSettings, *usageIndex);
    };
    Command command = co_await runWithProgress({tr("Finding fixes…")}, std::move(findFixes));
    tab.applyEdit(fixAllAction_->text(), std::move(command));
}

void ProblemsPanel::showContextMenu(QPoint position) {
    QTreeWidgetItem* row = list_->itemAt(position);
    const Diagnostic* diagnostic = findDiagnostic(row);
    if (diagnostic == nullptr) {
        return;
    }
    auto* menu = new QMenu{this};
    menu->setAttribute(Qt::WA_DeleteOnClose);
    connect(&debugSession(), &DebugSession::sceneReplaced, menu, &QMenu::close);
    connect(&debugSession(), &DebugSession::documentEdited, menu, &QMenu::close);
    if (diagnostic->fix) {
        menu->addAction(
            getIcon("magic"), escapeMenuText(toQString(diagnostic->fix->label)), this,
            [this, topLevelRow = row->parent() != nullptr ? row->parent() : row] { applyFix(topLevelRow); });
    }
    DocumentTab& tab = *debugSession().tab();
    const Rule rule = diagnostic->rule;
    const DocumentNodeId node = diagnostic->node;
    const auto addSuppressAction = [&](const QString& title, const std::function<void()>& writeSettings) {
        // The action is disabled for samples, because their directory belongs to the installation.
        menu->addAction(title.arg(toQString(getRuleName(rule))), this,
                        [this, &tab, writeSettings] {
                            tab.runReportingErrors(writeSettings);
                            startLint();
                        })
            ->setEnabled(!tab.isSample);
    };
    addSuppressAction(tr("Suppress %1 on This Node"), [this, &tab, rule, node] {
        suppressRuleOnNode(findSettingsFile(), rule, tab.file().path(), tab.document().node(node).id(),
                           tab.document().getNodePath(node));
    });
    addSuppressAction(tr("Suppress %1 in This Project"), [this, rule] { suppressRule(findSettingsFile(), rule); });
    menu->popup(list_->viewport()->mapToGlobal(position));
}

} // namespace easel::editor
