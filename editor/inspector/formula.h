#pragma once

#include <optional>

#include <QString>

namespace easel::editor {

/// The current value of the node for which a formula is evaluated, its index in the selection, and the selection size.
struct FormulaInput {
    double currentValue = 0;
    std::size_t index = 0;
    std::size_t count = 1;
};

/// Evaluates an expression as Unity's number fields do. Supports `+ - * / % ^`, parentheses, `pi`, `sqrt`, `floor`,
/// `ceil`, `round`, `abs`, `sin`, `cos`, `tan`; `L(a,b)` for a linear ramp across the selection; `R(a,b)` for a random
/// value; and a leading `+=`, `-=`, `*=` or `/=`. Returns `std::nullopt` on a syntax error or a non-finite result.
std::optional<double> evaluateFormula(const QString& text, const FormulaInput& input);

} // namespace easel::editor
