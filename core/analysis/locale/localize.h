#pragma once

#include <functional>

#include "document/scene_binding.h"

namespace easel {

/// Maps an authored string to the string to display.
using LocalizeFunction = std::function<std::string(const std::string&)>;

/// Applies `translator` to every text and dropdown option in the scene of `binding`; a null `translator` restores the
/// authored strings. The document is not modified, so call this again after an edit. Unchanged strings mark nothing
/// dirty.
void localizeScene(SceneBinding& binding, const LocalizeFunction& translator);

inline constexpr float kDefaultExpansionRatio = 0.4F;

/// Adds accents, repeated letters and brackets until `text` is longer by the fraction `expansionRatio`. Tags,
/// placeholders such as `{0}`, escape sequences and strings without letters are unchanged.
std::string pseudoLocalize(std::string_view text, float expansionRatio = kDefaultExpansionRatio);
LocalizeFunction createPseudoTranslator(float expansionRatio = kDefaultExpansionRatio);

} // namespace easel
