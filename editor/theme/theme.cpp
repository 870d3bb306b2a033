#include "theme/theme.h"

#include <QApplication>
#include <QFile>
#include <QFont>
#include <QIcon>
#include <QPalette>
#include <QProxyStyle>
#include <QSettings>
#include <QSurfaceFormat>

namespace easel::editor {
namespace {

const Theme kDarkTheme{
    .window = 0x22242a,
    .field = 0x17181c,
    .popup = 0x2a2d34,
    .hover = 0x31343c,
    .border = 0x40444e,
    .divider = 0x141519,
    .text = 0xe3e6ec,
    .label = 0xaab1bd,
    .dimText = 0x858c99,
    .accent = 0x3d82f5,
    .selection = 0x2a4a82,
    .prefabText = 0x8ab8ff,
    .warning = 0xf0c060,
    .viewportBackground = 0x17181c,
    .screenBackground = 0x3a3f4b};
const Theme kLightTheme{
    .window = 0xffffff,
    .field = 0xf0f1f4,
    .popup = 0xffffff,
    .hover = 0xe9ebef,
    .border = 0xcfd3db,
    .divider = 0xdcdfe5,
    .text = 0x1d2129,
    .label = 0x4d5563,
    .dimText = 0x737b89,
    .accent = 0x2470ea,
    .selection = 0xd6e5ff,
    .prefabText = 0x1a5fd0,
    .warning = 0xa86500,
    .viewportBackground = 0xe6e8ec,
    .screenBackground = 0x596070};

const Theme* currentTheme = &kDarkTheme;

class EditorStyle final : public QProxyStyle {
public:
    EditorStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        switch (hint) {
        // Alt is a modifier of the viewport tools, so pressing it alone must not focus the menu bar.
        case SH_MenuBar_AltKeyNavigation:
        case SH_UnderlineShortcut:
        case SH_ComboBox_Popup:
        case SH_DialogButtonBox_ButtonsHaveIcons: return 0;
        case SH_Menu_Scrollable: return 1;
        default: return QProxyStyle::styleHint(hint, option, widget, result);
        }
    }
};

QPalette createPalette(const Theme& colors) {
    QPalette palette{colors.hover, colors.window};
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role, colors.dimText);
    }
    palette.setColor(QPalette::Base, colors.field);
    palette.setColor(QPalette::AlternateBase, colors.window);
    palette.setColor(QPalette::PlaceholderText, colors.dimText);
    palette.setColor(QPalette::Highlight, colors.selection);
    palette.setColor(QPalette::Link, colors.prefabText);
    return palette;
}

QString createStyleSheet(const Theme& colors) {
    QFile file{":/theme.qss"};
    file.open(QIODevice::ReadOnly);
    QString styleSheet = QString::fromUtf8(file.readAll());
    for (const auto& [name, color] : std::initializer_list<std::pair<const char*, QColor>>{
             {"@window", colors.window},
             {"@field", colors.field},
             {"@popup", colors.popup},
             {"@hover", colors.hover},
             {"@border", colors.border},
             {"@divider", colors.divider},
             {"@text", colors.text},
             {"@label", colors.label},
             {"@dimText", colors.dimText},
             {"@accent", colors.accent},
             {"@selection", colors.selection},
             {"@prefabText", colors.prefabText},
             {"@warning", colors.warning},
             {"@pasteboard", colors.viewportBackground}}) {
        styleSheet.replace(name, color.name());
    }
    return styleSheet;
}

void activateTheme(const Theme& colors) {
    currentTheme = &colors;
    QApplication::setPalette(createPalette(colors));
    qApp->setStyleSheet(createStyleSheet(colors));
}

} // namespace

const Theme& getTheme() { return *currentTheme; }

bool isLightTheme() { return currentTheme == &kLightTheme; }

void setLightTheme(bool isLight) {
    QSettings{}.setValue("lightTheme", isLight);
    activateTheme(isLight ? kLightTheme : kDarkTheme);
}

void requestOpenGl() {
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setStencilBufferSize(8);
    QSurfaceFormat::setDefaultFormat(format);
}

void applyTheme() {
    QApplication::setStyle(new EditorStyle);
    QFont font{QStringList{"Inter", "Liberation Sans"}};
    font.setPixelSize(12);
    QApplication::setFont(font);
    QApplication::setWindowIcon(QIcon{":/icons/easel.svg"});
    activateTheme(QSettings{}.value("lightTheme").toBool() ? kLightTheme : kDarkTheme);
}

} // namespace easel::editor
