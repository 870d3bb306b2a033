#pragma once

#include <QDialog>

#include "actions/action_manager.h"
#include "export/export_settings.h"

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QMenu;
class QSpinBox;
class QTreeWidget;

namespace easel::editor {

/// Exports the current document and displays the report. The dialog is modeless, so that selecting a report entry can
/// select its node.
class ExportDialog final : public QDialog {
    Q_OBJECT

public:
    ExportDialog(ActionContext& context, QWidget* parent);

    /// Adds Export and Export Again to `menu`.
    void addActions(ActionManager& actionManager, QMenu& menu);
    /// Hides the dialog and clears its report, which belongs to one document.
    void resetReport();

    /// Opens the dialog with the document's last export settings.
    void openWithLastSettings();
    /// Exports with the last settings. Opens the dialog only if there are no settings or the export fails.
    Task<> repeatLastExport();

private:
    void buildForm();
    void buildReport();
    void loadSettings(const ExportSettings& settings);
    ExportSettings createDefaultSettings() const;
    QString getDestinationPath() const;
    void syncExtensionToFormat();
    void syncFormatToDestination();
    void browseForDestination();
    void confirmAndExport();
    /// Returns true on success. Otherwise displays the reason.
    Task<bool> runExport();
    /// Returns the conflicting files instead of exporting if there are any and `settings` does not force the export.
    Task<std::vector<std::filesystem::path>> exportSnapshot(ExportSettings settings);
    void showReport(const ExportReport& report);
    void showStatus(const QString& text, bool isError);

    ActionContext& context_;
    QFormLayout* formLayout_ = nullptr;
    QComboBox* formatComboBox_ = nullptr;
    QLineEdit* destinationField_ = nullptr;
    QSpinBox* widthSpinBox_ = nullptr;
    QSpinBox* heightSpinBox_ = nullptr;
    QComboBox* godotVersionComboBox_ = nullptr;
    QLabel* statusLabel_ = nullptr;
    QTreeWidget* reportTree_ = nullptr;
};

} // namespace easel::editor
