#pragma once

#include <filesystem>
#include <memory>
#include <typeinfo>

#include "base/text_rope.h"
#include "document/storage/asset_provider.h"
#include "document/storage/format_rules.h"
#include "document/storage/id_allocator.h"
#include "document/storage/prefab_provider.h"

namespace easel {

/// The state that a document retains from its file, and the services that depend on the file's format.
class DocumentStorage {
public:
    virtual ~DocumentStorage() = default;

    /// Returns a copy that resolves the same assets and that another thread can use concurrently with this object.
    virtual std::shared_ptr<DocumentStorage> clone() const = 0;
    /// Serializes `document` for a file that will be stored at `destination`. The result may reference the original
    /// text, so it must not outlive this object.
    virtual TextRope serializeToRope(const Document& document, const std::filesystem::path& destination) const = 0;
    virtual AssetProvider& assets() = 0;
    /// By default, a format supports every capability and uses the ids of `.easel`.
    virtual const FormatRules& rules() const;
    virtual const IdAllocator& ids() const;
    /// By default, throws `EditError`, for a format that has no prefabs.
    virtual PrefabProvider& prefabs();

    std::string serialize(const Document& document, const std::filesystem::path& destination) const {
        return serializeToRope(document, destination).toString();
    }
    /// Returns true if the stored objects of `other` can be written to this file.
    bool hasSameFormat(const DocumentStorage& other) const { return typeid(*this) == typeid(other); }
};

} // namespace easel
