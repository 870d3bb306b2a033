#pragma once

#include "formats/export/exporter.h"

namespace easel {

/// Adds a note to `report` for each image and font of `document` that is located outside its project.
void reportExternalFiles(const Document& document, ExportReport& report);

} // namespace easel
