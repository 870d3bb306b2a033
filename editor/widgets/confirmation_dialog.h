#pragma once

#include <span>
#include <string>

#include <QString>

namespace easel::editor {

struct Confirmation {
    QString title;
    QString question;
    /// The label of the accept button.
    QString acceptLabel;
    /// The lines that are listed below `question`.
    std::span<const std::string> details;
};

/// Shows a modal dialog over the active window. Returns whether the user confirmed.
bool requestConfirmation(const Confirmation& confirmation);

} // namespace easel::editor
