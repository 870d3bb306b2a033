#pragma once

#include <QColor>

class QApplication;

namespace easel::editor {

/// The colors of the editor's UI. `resources/theme.qss` references them with an `@` prefix.
struct Theme {
    QColor window;
    QColor field;
    QColor popup;
    QColor hover;
    QColor border;
    /// The color of the separators between panels.
    QColor divider;
    QColor text;
    QColor label;
    QColor dimText;
    QColor accent;
    QColor selection;
    QColor prefabText;
    QColor warning;
    QColor viewportBackground;
    QColor screenBackground;
};

/// Viewport overlay colors, which are the same in both themes.
namespace colors {
inline constexpr QColor kAccent{0x3d, 0x8b, 0xff};
/// Marks an alignment that is valid only at the current screen size.
inline constexpr QColor kOrange{0xff, 0x9a, 0x2e};
inline constexpr QColor kSpacing{0xf0, 0x4f, 0xb4};
inline constexpr QColor kDistance{0xf2, 0x48, 0x3c};
inline constexpr QColor kGuide{0x19, 0xc6, 0xd6};
inline constexpr QColor kAxisX{0xf2, 0x55, 0x5a};
inline constexpr QColor kAxisY{0x58, 0xc9, 0x5b};
} // namespace colors

/// Returns `color` with its alpha set to `alpha`, in the range 0 to 255.
inline QColor applyAlpha(QColor color, int alpha) {
    color.setAlpha(alpha);
    return color;
}

const Theme& getTheme();
bool isLightTheme();
/// Applies the light or dark theme to all windows and stores the choice in the settings.
void setLightTheme(bool isLight);

/// Sets the default OpenGL surface format. Must be called before the `QApplication` is constructed.
void requestOpenGl();
/// Applies the application's style, its font and the theme stored in the settings.
void applyTheme();

} // namespace easel::editor
