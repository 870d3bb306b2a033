#include "inspector/formula.h"

#include <cmath>
#include <map>
#include <numbers>

#include <QRandomGenerator>
#include <QRegularExpression>

namespace easel::editor {
namespace {

/// A syntax error evaluates to NaN, which propagates to the result.
constexpr double kInvalid = std::numeric_limits<double>::quiet_NaN();
/// Limiting the length bounds the parser's recursion depth.
constexpr qsizetype kMaxFormulaLength = 500;

class Parser {
public:
    Parser(QString text, const FormulaInput& input) : remainingText_(std::move(text)), input_(input) {}

    double parseFormula() {
        const double value = parseSum();
        return remainingText_.trimmed().isEmpty() ? value : kInvalid;
    }

private:
    bool consumeSymbol(QChar symbol) {
        remainingText_ = remainingText_.trimmed();
        const bool isMatch = remainingText_.startsWith(symbol);
        remainingText_.remove(0, isMatch ? 1 : 0);
        return isMatch;
    }

    QString consumeToken(const QRegularExpression& pattern) {
        remainingText_ = remainingText_.trimmed();
        QString token = pattern.match(remainingText_).captured();
        remainingText_.remove(0, token.size());
        return token;
    }

    double parseSum() {
        for (double value = parseProduct();;) {
            if (consumeSymbol('+')) {
                value += parseProduct();
            } else if (consumeSymbol('-')) {
                value -= parseProduct();
            } else {
                return value;
            }
        }
    }

    double parseProduct() {
        for (double value = parsePower();;) {
            if (consumeSymbol('*')) {
                value *= parsePower();
            } else if (consumeSymbol('/')) {
                value /= parsePower();
            } else if (consumeSymbol('%')) {
                value = std::fmod(value, parsePower());
            } else {
                return value;
            }
        }
    }

    double parsePower() {
        if (consumeSymbol('-')) {
            return -parsePower();
        }
        consumeSymbol('+');
        const double base = parsePrimary();
        const double exponent = consumeSymbol('^') ? parsePower() : 1;
        return std::isnan(base + exponent) ? kInvalid : std::pow(base, exponent);
    }

    double expectClosingParenthesis(double value) { return consumeSymbol(')') ? value : kInvalid; }

    double parsePrimary() {
        static const QRegularExpression numberPattern{"^(\\d+\\.?\\d*|\\.\\d+)(e[-+]?\\d+)?"};
        static const QRegularExpression identifierPattern{"^[a-z]+"};
        if (consumeSymbol('(')) {
            return expectClosingParenthesis(parseSum());
        }
        if (const QString digits = consumeToken(numberPattern); !digits.isEmpty()) {
            bool isValid = false;
            const double value = digits.toDouble(&isValid);
            return isValid ? value : kInvalid;
        }
        const QString name = consumeToken(identifierPattern);
        if (name == "pi") {
            return std::numbers::pi;
        }
        return consumeSymbol('(') ? expectClosingParenthesis(parseFunctionCall(name)) : kInvalid;
    }

    double parseFunctionCall(const QString& name) {
        using Function = double (*)(double);
        static const std::map<QString, Function> functions{
            {"sqrt", std::sqrt}, {"floor", std::floor}, {"ceil", std::ceil}, {"round", std::round},
            {"abs", std::fabs},  {"sin", std::sin},     {"cos", std::cos},   {"tan", std::tan}};
        const double firstArgument = parseSum();
        if (const auto it = functions.find(name); it != functions.end()) {
            return it->second(firstArgument);
        }
        if ((name != "l" && name != "r") || !consumeSymbol(',')) {
            return kInvalid;
        }
        const double rampFraction =
            input_.count > 1 ? static_cast<double>(input_.index) / static_cast<double>(input_.count - 1) : 0;
        return firstArgument + (parseSum() - firstArgument) *
                                   (name == "l" ? rampFraction : QRandomGenerator::global()->generateDouble());
    }

    QString remainingText_;
    FormulaInput input_;
};

} // namespace

std::optional<double> evaluateFormula(const QString& text, const FormulaInput& input) {
    static const QRegularExpression compoundAssignmentPattern{"^([-+*/])=(.*)$"};
    static const QRegularExpression twoArgumentCallPattern{"\\b[lr]\\s*\\("};
    QString formula = text.trimmed().toLower();
    if (formula.size() > kMaxFormulaLength) {
        return std::nullopt;
    }
    if (!formula.contains(twoArgumentCallPattern)) {
        formula.replace(',', '.');
    }
    formula.replace(compoundAssignmentPattern, "(" + QString::number(input.currentValue, 'g', 17) + ")\\1(\\2)");
    const double value = Parser{formula, input}.parseFormula();
    return std::isfinite(value) ? std::optional{value} : std::nullopt;
}

} // namespace easel::editor
