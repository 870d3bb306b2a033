#pragma once

#include <map>

#include "document/serialized_identity.h"
#include "formats/unity/project/project_version.h"
#include "runtime/graphics/texture.h"

namespace easel::unity {

// These functions return the .meta text of new assets. Unity assigns default values to the omitted fields.

std::string formatPrefabMeta(const std::string& guid);
std::string formatFontMeta(const std::string& guid);
/// `sprites` is keyed by fileID. It contains either one sprite under `kSingleSpriteId`, or the entries of a sprite
/// sheet.
std::string formatImageMeta(const std::string& guid, const Texture& texture,
                            const std::map<ObjectId, const Sprite*>& sprites, const ProjectVersion& version);

/// Returns the part of the sprite's name after the `#`, or "whole" for a sprite of the entire image.
std::string getSheetEntryName(const Sprite& sprite);

} // namespace easel::unity
