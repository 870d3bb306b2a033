#include "export/export_dialog.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>

#include <QPushButton>
#include <QSpinBox>
#include <QTreeWidget>

#include "base/file_io.h"
#include "document/scene_binding.h"
#include "formats/export_document.h"
#include "formats/format_registry.h"
#include "tasks/progress_dialog.h"
#include "theme/theme.h"
#include "widgets/confirmation_dialog.h"

namespace easel::editor {
namespace {

constexpr int kIdRole = Qt::UserRole;

QSpinBox* createSizeSpinBox(const QString& name, const QString& title) {
    auto* spinBox = new QSpinBox;
    spinBox->setObjectName(name);
    spinBox->setAccessibleName(title);
    spinBox->setRange(1, kMaxScreenDimension);
    spinBox->setButtonSymbols(QAbstractSpinBox::NoButtons);
    spinBox->setMinimumWidth(64);
    return spinBox;
}

} // namespace

ExportDialog::ExportDialog(ActionContext& context, QWidget* parent) : QDialog(parent), context_(context) {
    setObjectName("exportDialog");
    buildForm();
    buildReport();
    auto* buttonBox = new QDialogButtonBox{QDialogButtonBox::Close};
    QPushButton* exportButton = buttonBox->addButton(tr("Export"), QDialogButtonBox::AcceptRole);
    exportButton->setObjectName("exportNow");
    connect(buttonBox, &QDialogButtonBox::accepted, this, &ExportDialog::confirmAndExport);
    connect(buttonBox, &QDialogButtonBox::rejected, this, &QDialog::hide);

    auto* columnLayout = new QVBoxLayout{this};
    columnLayout->setContentsMargins(16, 16, 16, 16);
    columnLayout->setSpacing(12);
    columnLayout->addLayout(formLayout_);
    columnLayout->addWidget(statusLabel_);
    columnLayout->addWidget(reportTree_, 1);
    columnLayout->addWidget(buttonBox);
    exportButton->setDefault(true);
    resize(820, 480);
}

void ExportDialog::resetReport() {
    hide();
    reportTree_->clear();
    statusLabel_->clear();
}

void ExportDialog::buildForm() {
    formatComboBox_ = new QComboBox;
    formatComboBox_->setObjectName("exportFormat");
    for (const FileFormat* format : getExportFormats()) {
        const QString extension = toQString(format->extension);
        formatComboBox_->addItem(tr("%1 (%2)").arg(toQString(format->getTitle()), extension), extension);
    }
    connect(formatComboBox_, &QComboBox::activated, this, &ExportDialog::syncExtensionToFormat);

    destinationField_ = new QLineEdit;
    destinationField_->setObjectName("exportDestination");
    destinationField_->setAccessibleName(tr("File"));
    connect(destinationField_, &QLineEdit::textChanged, this, &ExportDialog::syncFormatToDestination);
    auto* browseButton = new QPushButton{tr("Choose…")};
    browseButton->setAutoDefault(false);
    connect(browseButton, &QPushButton::clicked, this, &ExportDialog::browseForDestination);
    auto* fileLayout = new QHBoxLayout;
    fileLayout->addWidget(destinationField_, 1);
    fileLayout->addWidget(browseButton);

    widthSpinBox_ = createSizeSpinBox("exportWidth", tr("Screen width"));
    heightSpinBox_ = createSizeSpinBox("exportHeight", tr("Screen height"));
    auto* hintLabel = new QLabel{tr("Layout that the format cannot express is baked at this size.")};
    hintLabel->setEnabled(false);
    auto* sizeLayout = new QHBoxLayout;
    sizeLayout->addWidget(widthSpinBox_);
    sizeLayout->addWidget(new QLabel{tr("×")});
    sizeLayout->addWidget(heightSpinBox_);
    sizeLayout->addWidget(hintLabel, 1);

    godotVersionComboBox_ = new QComboBox;
    godotVersionComboBox_->setObjectName("exportGodot");
    godotVersionComboBox_->addItem(tr("Godot 4"), 4);
    godotVersionComboBox_->addItem(tr("Godot 3"), 3);

    formLayout_ = new QFormLayout;
    formLayout_->setSpacing(8);
    formLayout_->addRow(tr("Format"), formatComboBox_);
    formLayout_->addRow(tr("Version"), godotVersionComboBox_);
    formLayout_->addRow(tr("File"), fileLayout);
    formLayout_->addRow(tr("Screen"), sizeLayout);
}

void ExportDialog::buildReport() {
    statusLabel_ = new QLabel;
    statusLabel_->setObjectName("exportStatus");
    statusLabel_->setTextFormat(Qt::PlainText);
    statusLabel_->setWordWrap(true);
    reportTree_ = new QTreeWidget;
    reportTree_->setObjectName("exportNotes");
    reportTree_->setAccessibleName(tr("Report"));
    reportTree_->setHeaderLabels({tr("Node"), tr("Result"), tr("Note")});
    reportTree_->setRootIsDecorated(false);
    reportTree_->setUniformRowHeights(true);
    reportTree_->header()->resizeSection(0, 150);
    reportTree_->header()->resizeSection(1, 100);
    connect(reportTree_, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        DocumentTab* tab = context_.currentTab();
        if (item == nullptr || tab == nullptr) {
            return;
        }
        if (const ObjectRef object = tab->document().findObject(item->data(0, kIdRole).toLongLong());
            object && tab->containsUiNode(object.node)) {
            tab->setSelection(object.node);
        }
    });
}

ExportSettings ExportDialog::createDefaultSettings() const {
    DocumentTab& tab = *context_.currentTab();
    const QFileInfo file{tab.file().path()};
    const QDir directory = tab.isSample || tab.session().isUntitled() ? QDir::home() : file.dir();
    return {directory.filePath(file.completeBaseName() + ".html"),
            {.screenSize = tab.previewManager().device().getPixelSize()}};
}

void ExportDialog::loadSettings(const ExportSettings& settings) {
    destinationField_->setText(settings.destination);
    widthSpinBox_->setValue(static_cast<int>(settings.options.screenSize.x));
    heightSpinBox_->setValue(static_cast<int>(settings.options.screenSize.y));
    godotVersionComboBox_->setCurrentIndex(std::max(0, godotVersionComboBox_->findData(settings.options.godotVersion)));
    setWindowTitle(tr("Export %1").arg(context_.currentTab()->getTitle()));
}

void ExportDialog::openWithLastSettings() {
    loadSettings(loadExportSettings(*context_.currentTab()).value_or(createDefaultSettings()));
    show();
    raise();
    activateWindow();
}

Task<> ExportDialog::repeatLastExport() {
    if (const std::optional<ExportSettings> lastSettings = loadExportSettings(*context_.currentTab())) {
        loadSettings(*lastSettings);
        if (co_await runExport()) {
            context_.showMessage(statusLabel_->text());
            co_return;
        }
    }
    openWithLastSettings();
}

QString ExportDialog::getDestinationPath() const {
    return QFileInfo{context_.currentTab()->getPath()}.dir().absoluteFilePath(destinationField_->text());
}

void ExportDialog::syncExtensionToFormat() {
    std::filesystem::path path{destinationField_->text().toStdString()};
    destinationField_->setText(
        toQString(path.replace_extension(formatComboBox_->currentData().toString().toStdString()).string()));
}

void ExportDialog::syncFormatToDestination() {
    if (const int index =
            formatComboBox_->findData(toQString(getLowercaseExtension(destinationField_->text().toStdString())));
        index >= 0) {
        formatComboBox_->setCurrentIndex(index);
    }
    formLayout_->setRowVisible(godotVersionComboBox_, formatComboBox_->currentData() == ".tscn");
}

void ExportDialog::browseForDestination() {
    const QString extension = formatComboBox_->currentData().toString();
    QFileDialog dialog{this, tr("Export To"), getDestinationPath(), "*" + extension};
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    dialog.setDefaultSuffix(extension);
    if (dialog.exec() == QDialog::Accepted) {
        destinationField_->setText(dialog.selectedFiles().constFirst());
    }
}

void ExportDialog::confirmAndExport() {
    if (resolveRealPath(getDestinationPath().toStdString()) == context_.currentTab()->document().path) {
        showStatus(tr("That is the document's own file. Choose another name."), true);
        return;
    }

    context_.commitTextInput();
    runExport();
}

Task<std::vector<std::filesystem::path>> ExportDialog::exportSnapshot(ExportSettings settings) {
    try {
        showReport(co_await runWithProgress(
            {tr("Exporting %1…").arg(QFileInfo{settings.destination}.fileName())},
            [&settings, snapshot = context_.currentTab()->session().takeSnapshot()] {
                return exportDocument(*snapshot, settings.destination.toStdString(), settings.options).report;
            }));
    } catch (const ExportConflictError& conflict) {
        co_return conflict.paths;
    }
    co_return {};
}

Task<bool> ExportDialog::runExport() {
    DocumentTab& tab = *context_.currentTab();
    const ExportSettings settings{
        getDestinationPath(),
        {{widthSpinBox_->value(), heightSpinBox_->value()}, godotVersionComboBox_->currentData().toInt()}};
    reportTree_->clear();
    try {
        if (const std::vector<std::filesystem::path> conflicts = co_await exportSnapshot(settings);
            !conflicts.empty()) {
            if (!requestConfirmation(
                    {windowTitle(),
                     tr("These files were not created by an export, or were modified afterward. Replace them?"),
                     tr("Replace"), std::vector<std::string>{conflicts.begin(), conflicts.end()}})) {
                showStatus(tr("Nothing was exported."), true);
                co_return false;
            }
            ExportSettings forcedSettings = settings;
            forcedSettings.options.force = true;
            co_await exportSnapshot(std::move(forcedSettings));
        }
    } catch (const std::exception& error) {
        showStatus(QString::fromUtf8(error.what()), true);
        co_return false;
    }
    saveExportSettings(tab, settings);
    co_return true;
}

void ExportDialog::showReport(const ExportReport& report) {
    const std::array resultLabels{tr("Approximated"), tr("Baked"), tr("Omitted"), tr("External")};
    const Document& document = context_.currentTab()->document();
    for (const ExportNote& note : report.notes()) {
        const DocumentNodeId node = document.findObject(note.id).node;
        const QString message = toQString(note.message);
        auto* item = new QTreeWidgetItem{
            reportTree_,
            {node != DocumentNodeId::None ? context_.currentTab()->getNodeName(node) : tr("The document"),
             resultLabels[static_cast<std::size_t>(note.kind)], message}};
        item->setData(0, kIdRole, qlonglong{note.id});
        item->setForeground(1, note.kind == ExportNote::Kind::Omitted ? getTheme().warning : getTheme().label);
        item->setToolTip(0, Qt::convertFromPlainText(toQString(note.path), Qt::WhiteSpaceNormal));
        item->setToolTip(2, Qt::convertFromPlainText(message, Qt::WhiteSpaceNormal));
    }
    const QString name = QFileInfo{getDestinationPath()}.fileName();
    showStatus(report.notes().empty()
                   ? tr("Exported %1, with nothing changed or omitted.").arg(name)
                   : tr("Exported %1. Notes in its report: %2.").arg(name, QString::number(report.notes().size())),
               false);
}

void ExportDialog::showStatus(const QString& text, bool isError) {
    statusLabel_->setText(text);
    statusLabel_->setStyleSheet(isError ? "color: " + getTheme().warning.name() : QString{});
}

void ExportDialog::addActions(ActionManager& actionManager, QMenu& menu) {
    actionManager.addAction(
        menu, {"export", tr("&Export…"), "Ctrl+Shift+E", "box-arrow-up-right", enabled_when::hasDocument},
        [this] { openWithLastSettings(); });
    actionManager.addTaskAction(menu, {"exportAgain", tr("Export A&gain"), "Ctrl+E", {}, enabled_when::hasDocument},
                                [this](DocumentTab& /*tab*/) { return repeatLastExport(); });
}

} // namespace easel::editor
