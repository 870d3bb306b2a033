#include "formats/native/native_storage.h"

#include "base/file_io.h"
#include "base/translation.h"
#include "formats/native/native_format.h"

namespace easel::native {

namespace fs = std::filesystem;

std::shared_ptr<const StoredObject> StoredJson::create(Json keys) {
    return keys.empty() ? nullptr : std::make_shared<StoredJson>(std::move(keys));
}

RawField StoredJson::toField(const std::string& key, const Json& value) {
    return value.is_string() ? RawField{key, value.get<std::string>()}
                             : RawField{key, value.dump(), RawField::Kind::Literal};
}

Json StoredJson::toJson(const RawField& field) {
    return field.kind == RawField::Kind::Literal ? Json::parse(field.text) : Json(field.text);
}

Json StoredJson::collectKeys(const SerializedIdentity& identity) {
    Json keys = identity.storedObject ? static_cast<const StoredJson&>(*identity.storedObject).keys_ : Json::object();
    for (const RawField& change : identity.changes) {
        if (change.kind != RawField::Kind::Reference) {
            keys[change.path] = toJson(change);
        }
    }
    return keys;
}

std::vector<RawField> StoredJson::getFields(std::span<const RawField> changes, const ObjectType* /*known*/) const {
    SerializedIdentity merged;
    for (const auto& entry : keys_.items()) {
        merged.changes.push_back(toField(entry.key(), entry.value()));
    }
    std::ranges::for_each(changes, [&](const RawField& change) { merged.setChange(change); });
    return std::move(merged.changes);
}

ValidationResult StoredJson::validateMerge(std::span<const RawField> changes) const {
    for (const RawField& change : changes) {
        try {
            if (change.kind == RawField::Kind::Literal) {
                parseJson({}, change.text);
            }
        } catch (const FileError&) {
            return std::unexpected{
                Core::tr("%1 is not a string, so it requires a JSON value such as 12 or true", change.path)};
        }
    }
    return {};
}

ValidationResult StoredJson::validateFieldType(const RawField& field, std::string_view text) const {
    const auto getTypeName = [](std::string_view json) -> std::string {
        const Json value = Json::parse(json, nullptr, /*allow_exceptions=*/false);
        return value.type_name();
    };
    // `validateMerge` reports invalid JSON, and limits the nesting depth that is parsed here.
    const RawField change{field.path, std::string{text}, field.kind};
    if (field.kind != RawField::Kind::Literal || field.text == "null" || !validateMerge({&change, 1}) ||
        getTypeName(text) == getTypeName(field.text)) {
        return {};
    }
    return std::unexpected{Core::tr("%1 is a JSON %2, and '%3' is not", field.path, getTypeName(field.text), text)};
}

fs::path getDocumentDirectory(const fs::path& path) { return resolveRealPath(path).parent_path(); }

std::shared_ptr<DocumentStorage> NativeStorage::clone() const {
    const auto clonedStorage = std::make_shared<NativeStorage>(*this);
    clonedStorage->nativeAssets.detachSharedContext();
    return clonedStorage;
}

void NativeStorage::checkPrefabPath(const fs::path& path) {
    if (getLowercaseExtension(path) != ".easel") {
        throw FileError(path, 0, Core::tr("an Easel document can use only another Easel document as a prefab"),
                        Core::tr("Specify a file name that ends in .easel"));
    }
}

std::unique_ptr<Document> NativeStorage::readPrefab(const fs::path& path, std::string text) {
    nativeAssets.sharedContext()->dependencies.insert(resolveRealPath(path));
    return readDocument(path, std::move(text), nativeAssets.sharedContext());
}

std::unique_ptr<Document> NativeStorage::createEmptyPrefab(const fs::path& path) {
    return readPrefab(path, serializeEmptyDocument());
}

std::string serializeEmptyDocument() {
    return formatJson({{"format", "easel"}, {"version", kFormatVersion}, {"nodes", Json::array()}});
}

std::unique_ptr<Document> readDocument(const fs::path& path, std::string text) {
    return readDocument(path, std::move(text),
                        std::make_shared<SharedAssetContext>(SharedAssetContext{getDocumentDirectory(path)}));
}

} // namespace easel::native
