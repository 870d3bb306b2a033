#include "document/storage/document_storage.h"

#include "base/translation.h"

namespace easel {

const FormatRules& DocumentStorage::rules() const {
    static const FormatRules defaultRules;
    return defaultRules;
}

const IdAllocator& DocumentStorage::ids() const {
    static const IdAllocator defaultAllocator;
    return defaultAllocator;
}

PrefabProvider& DocumentStorage::prefabs() {
    throw EditError(
        rules().validateCapability(Capability::Instances).error_or(Core::tr("this file format has no prefabs")));
}

} // namespace easel
