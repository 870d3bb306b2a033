#pragma once

#include "document/document.h"

namespace easel {

/// Makes `document` equal to `target`, an unedited document with the same `settings` that was just parsed. The
/// differences are applied by a `Command`, so listeners receive them as ordinary edits, and each node whose id is in
/// both documents keeps its handle. `document` then uses the storage of `target`, and its baseline is reset, so earlier
/// commands must not be reverted on it.
void synchronizeDocument(Document& document, Document target);

} // namespace easel
