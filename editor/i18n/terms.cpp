#include "i18n/terms.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include "runtime/scene/property.h"

namespace easel::editor {

QString formatEnglishName(std::string_view identifier) {
    static const QRegularExpression wordStartPattern{
        "(?<=[a-z])(?=[A-Z0-9])|(?<=[A-Z])(?=[A-Z][a-z])|(?<=A8)(?=[A-Z])"};
    static const QRegularExpression acronymPattern{"^(Ui|Uv) "};
    QString name = QString::fromStdString(std::string{identifier}).replace(wordStartPattern, " ");
    name.replace(0, 1, name.left(1).toUpper());
    return name.contains(acronymPattern) ? name.left(2).toUpper() + name.mid(2) : name;
}

QString getDisplayName(std::string_view identifier) {
    return QCoreApplication::translate(kTermContext, formatEnglishName(identifier).toUtf8());
}

std::string_view getShortPropertyName(const Property& property) {
    constexpr std::string_view prefix = "child";
    return property.name.substr(
        property.name.starts_with(prefix) && property.kind == ValueKind::Bool ? prefix.size() : 0);
}

QString removeMnemonic(QString title) {
    static const QRegularExpression mnemonicPattern{R"(\(&\w\)|&(.))"};
    return title.replace(mnemonicPattern, R"(\1)");
}

} // namespace easel::editor
