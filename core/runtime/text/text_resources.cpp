#include "runtime/text/text_resources.h"

#include <ranges>

namespace easel {

const TextSettings& TextContext::getSettings() const {
    static const TextSettings defaultSettings;
    return resources != nullptr ? resources->getSettings() : defaultSettings;
}

const SpriteTable* TextContext::findComponentSprites() const {
    return resources != nullptr && keys != nullptr ? resources->findSprites(keys->sprites) : nullptr;
}

const SpriteTable* TextContext::findDefaultSprites() const {
    return resources != nullptr ? resources->findSprites(getSettings().defaultSpritesKey) : nullptr;
}

const SpriteTable* TextContext::findSprites() const {
    const SpriteTable* table = findComponentSprites();
    return table != nullptr ? table : findDefaultSprites();
}

InlineSprite TextContext::findSprite(const SpriteTable* table,
                                     const std::function<bool(const SpriteTable::Entry&)>& predicate) const {
    std::vector<const SpriteTable*> pendingTables{table};
    std::vector<const SpriteTable*> visitedTables{nullptr};
    while (!pendingTables.empty()) {
        table = pendingTables.back();
        pendingTables.pop_back();
        if (std::ranges::contains(visitedTables, table)) {
            continue;
        }
        if (const auto entry = std::ranges::find_if(table->entries, predicate); entry != table->entries.end()) {
            return {table, static_cast<std::uint32_t>(entry - table->entries.begin())};
        }
        visitedTables.push_back(table);
        for (const std::string& key : std::views::reverse(table->fallbackKeys)) {
            pendingTables.push_back(resources->findSprites(key));
        }
    }
    return {};
}

const StyleDefinition* TextContext::findStyle(const std::function<bool(const StyleDefinition&)>& predicate) const {
    for (const std::string& key : {keys != nullptr ? keys->styleSheet : "", getSettings().defaultStyleSheetKey}) {
        if (const StyleSheet* sheet = resources != nullptr ? resources->findStyleSheet(key) : nullptr) {
            if (const auto style = std::ranges::find_if(*sheet, predicate); style != sheet->end()) {
                return &*style;
            }
        }
    }
    return nullptr;
}

} // namespace easel
