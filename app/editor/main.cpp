#include <iostream>

#include <QApplication>
#include <QCommandLineParser>

#include "i18n/translator.h"
#include "theme/theme.h"
#include "window/main_window.h"
#include "window/recent_files.h"

namespace {

using namespace easel::editor;

constexpr int kUsageError = 2;

/// Qt aborts if it cannot connect to a display. This message handler prints a hint and exits instead.
void reportMissingDisplay(QtMsgType type, const QMessageLogContext& /*context*/, const QString& /*message*/) {
    if (type == QtFatalMsg) {
        std::cerr << "easel-editor: there is no display to open a window on. Run it on a desktop, or use `easel "
                     "render` and the other commands, which need none.\n";
        std::_Exit(kUsageError);
    }
}

/// Recovers unsaved work and opens `paths`. Opens a sample if there is neither.
Task<> openInitialDocuments(MainWindow& window, QStringList paths, MainWindow::ProjectPath project) {
    co_await window.recoverUnsavedDocuments();
    if (paths.isEmpty() && window.currentTab() == nullptr) {
        paths += getSampleFiles().front().second;
    }
    co_await window.openFiles(paths, project);
}

} // namespace

int main(int argc, char** argv) {
    QApplication::setOrganizationName("Easel");
    QApplication::setApplicationName("Easel");
    QApplication::setApplicationVersion(EASEL_VERSION);
    QApplication::setDesktopFileName("easel");
    const QCommandLineOption projectOption{"project", "The Unity project directory.", "DIR"};
    const QCommandLineOption sizeOption{"size", "The screen size, in pixels.", "WxH"};
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions({projectOption, sizeOption});
    parser.addPositionalArgument("FILE", ".prefab, .unity or .easel files; a sample by default.", "[FILE...]");
    {
        // `--help` and usage errors must work without a display.
        const QCoreApplication consoleApplication{argc, argv};
        if (!parser.parse(QCoreApplication::arguments())) {
            std::cerr << parser.errorText().toStdString() << '\n';
            return kUsageError;
        }
        parser.process(consoleApplication);
        if (parser.isSet(sizeOption) && !parseDevice(parser.value(sizeOption))) {
            parser.showHelp(kUsageError);
        }
    }

    requestOpenGl();
    const QtMessageHandler previousHandler = qInstallMessageHandler(reportMissingDisplay);
    const QApplication application{argc, argv};
    qInstallMessageHandler(previousHandler);
    const Translator translator;
    applyTheme();

    MainWindow window;
    if (parser.isSet(sizeOption)) {
        window.setDevice(*parseDevice(parser.value(sizeOption)));
    }
    window.show();
    window.activateWindow();
    openInitialDocuments(
        window, parser.positionalArguments(),
        parser.isSet(projectOption) ? MainWindow::ProjectPath{parser.value(projectOption).toStdString()}
                                    : std::nullopt);
    return QApplication::exec();
}
