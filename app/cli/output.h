#pragma once

#include "document/scene_binding.h"

namespace easel::cli {

std::string getSceneNodePath(const SceneBinding& binding, NodeId sceneNode);

void printWarnings(const Document& document);
void printWarning(std::string_view message);
void printNote(std::string_view message);
void printError(std::string_view message);

/// Replaces the control characters in `text` with hex escapes, so that a name cannot inject terminal escape sequences.
std::string escapeControlCharacters(std::string_view text);

} // namespace easel::cli
