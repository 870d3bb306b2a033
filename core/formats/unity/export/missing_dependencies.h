#pragma once

#include "formats/export/exporter.h"

namespace easel::unity {

/// If `exportedFile` is a copy of a Unity file in another project, adds a note for each asset, prefab and script that
/// is missing from that project, and for each component and value that its Unity version does not support.
void reportMissingDependencies(const Document& document, const ExportedFile& exportedFile, ExportReport& report);

} // namespace easel::unity
