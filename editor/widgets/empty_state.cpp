#include "widgets/empty_state.h"

#include <QLabel>
#include <QToolButton>
#include <QVBoxLayout>

#include "theme/icons.h"

namespace easel::editor {

QWidget* createEmptyState(const QString& iconName, const QString& title, const QString& hint) {
    auto* container = new QWidget;
    auto* layout = new QVBoxLayout{container};
    layout->setContentsMargins(24, 8, 24, 8);
    layout->setAlignment(Qt::AlignVCenter);
    // A `QToolButton` is used because its icon updates with the theme and the device pixel ratio.
    auto* iconButton = new QToolButton;
    iconButton->setIcon(getIcon(iconName, &Theme::dimText));
    iconButton->setIconSize({26, 26});
    iconButton->setAccessibleName(title);
    iconButton->setFocusPolicy(Qt::NoFocus);
    iconButton->setAttribute(Qt::WA_TransparentForMouseEvents);
    layout->addWidget(iconButton, 0, Qt::AlignHCenter);
    for (const auto& [text, role] : {std::pair{title, "title"}, {hint, "hint"}}) {
        auto* label = new QLabel{text};
        label->setProperty("role", role);
        label->setTextFormat(Qt::PlainText);
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
        layout->addWidget(label);
    }
    return container;
}

} // namespace easel::editor
