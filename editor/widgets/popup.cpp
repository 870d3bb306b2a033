#include "widgets/popup.h"

#include <QScreen>

namespace easel::editor {

Popup::Popup(QWidget& owner) : QFrame(&owner, Qt::Popup) {
    setAttribute(Qt::WA_DeleteOnClose);
    setProperty("role", "popup");
}

void Popup::open() {
    adjustSize();
    const QRect ownerRect{parentWidget()->mapToGlobal(QPoint{}), parentWidget()->size()};
    const QRect windowRect = parentWidget()->window()->geometry() & parentWidget()->screen()->availableGeometry();
    const bool fitsBelow =
        ownerRect.bottom() + height() < windowRect.bottom() || ownerRect.top() - height() < windowRect.top();
    openAt({std::min(ownerRect.left(), windowRect.right() - width() - 6),
            fitsBelow ? ownerRect.bottom() + 4 : ownerRect.top() - height() - 3});
}

void Popup::openAt(QPoint topLeft) {
    adjustSize();
    const QRect availableRect = parentWidget()->screen()->availableGeometry();
    move(std::max(availableRect.left(), std::min(topLeft.x(), availableRect.right() - width())),
         std::max(availableRect.top(), std::min(topLeft.y(), availableRect.bottom() - height())));
    show();
}

} // namespace easel::editor
