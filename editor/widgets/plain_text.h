#pragma once

#include <QString>

namespace easel::editor {

// These functions escape user-provided text for contexts in which Qt interprets markup.

inline QString escapeTooltip(const QString& text) {
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

/// Escapes `text` for a menu, tab or button, where `&` marks a mnemonic.
inline QString escapeMenuText(QString text) { return text.replace("&", "&&").replace('\t', ' '); }

} // namespace easel::editor
