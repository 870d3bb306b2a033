#pragma once

#include <string_view>

#include <QString>

namespace easel {
struct Property;
}

namespace easel::editor {

/// The translation context of the names in the property table.
inline constexpr const char* kTermContext = "Property";

/// Converts `identifier` to title case: `childControlWidth` becomes "Child Control Width".
QString formatEnglishName(std::string_view identifier);
/// Returns `formatEnglishName(identifier)` in the UI language, for a component type, property or enum value.
QString getDisplayName(std::string_view identifier);
/// Returns the identifier that labels `property` in the inspector. The `child` prefix of a layout group's Boolean
/// properties is omitted.
std::string_view getShortPropertyName(const Property& property);

/// Removes the mnemonic from a menu or action title, including the parenthesized suffix that Chinese uses.
QString removeMnemonic(QString title);

} // namespace easel::editor
