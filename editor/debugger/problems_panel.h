#pragma once

#include "analysis/lint/lint.h"
#include "debugger/debugger_panel.h"

namespace easel::editor {

/// Lists the document's lint diagnostics for the preview screens and the screens in the project's lint settings.
class ProblemsPanel final : public DebuggerPanel {
    Q_OBJECT

public:
    explicit ProblemsPanel(DebugSession& debugSession);

protected:
    void refresh() override;

private:
    void markStale();
    void startLint();
    void handleLintResult(std::vector<Diagnostic> diagnostics, const QString& errorMessage);
    void populateList();
    LintSettings buildLintSettings() const;
    std::filesystem::path findSettingsFile() const;
    /// Returns the diagnostic of `row`, or `nullptr` if it has none or the list is stale after an edit.
    const Diagnostic* findDiagnostic(const QTreeWidgetItem* row) const;
    void applyFix(const QTreeWidgetItem* row);
    void applyAllFixes();
    Task<> findAndApplyFixes(DocumentTab& tab);
    void showContextMenu(QPoint position);

    QTreeWidget* list_;
    QLabel* emptyStateLabel_;
    QAction* showNotesAction_;
    QAction* pseudoLocaleAction_;
    QAction* fixAllAction_;
    mutable StringTableCache stringTableCache_;
    QTimer debounceTimer_;
    std::vector<Diagnostic> diagnostics_;
    /// True if the document was edited after the last lint run started.
    bool stale_ = true;
    BackgroundTask lintTask_;
};

} // namespace easel::editor
