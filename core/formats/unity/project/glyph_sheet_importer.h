#pragma once

#include "formats/unity/project/importers.h"

namespace easel::unity {

/// Returns the glyphs in the atlas of the font `asset` in `file`, or `nullptr` if the atlas has no pixels.
std::shared_ptr<GlyphSheet>
importFontAtlas(const UnityFile& file, Yaml asset, float pointSize, const TextureLoader& loadTexture);

/// Reads the metrics of `m_FaceInfo`, or of the older `m_fontInfo`.
FontTable readFaceInfo(Yaml faceInfo, float pointSize);

} // namespace easel::unity
