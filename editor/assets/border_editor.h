#pragma once

#include "session/document_tab.h"

class QWidget;

namespace easel::editor {

bool hasEditableBorder(const Asset& asset);

/// Opens the nine-slice editor for `sprite`. Applying the border is one undo command, and sets the selected Images that
/// use the sprite to Sliced.
void openBorderEditor(DocumentTab& tab, const AssetPtr& sprite, QWidget& window);

} // namespace easel::editor
