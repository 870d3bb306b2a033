#include "document/raw_field_map.h"

#include "document/property_path.h"

namespace easel {

RawFieldMap::RawFieldMap(const SerializedIdentity& identity) {
    if (!identity.storedObject) {
        return;
    }
    for (const RawField& field : identity.storedObject->getFields(identity.changes, nullptr)) {
        if (std::string name = field.path.substr(0, field.path.find('.')); names_.empty() || names_.back() != name) {
            names_.push_back(std::move(name));
        }
        fields_[field.path] = field;
    }
}

const RawField* RawFieldMap::find(std::string_view path) const {
    const auto entry = fields_.find(path);
    return entry != fields_.end() ? &entry->second : nullptr;
}

bool RawFieldMap::contains(const std::string& path) const {
    const auto child = fields_.lower_bound(path + '.');
    return fields_.contains(path) || (child != fields_.end() && child->first.starts_with(path + '.'));
}

std::optional<double> RawFieldMap::findNumber(std::string_view path) const {
    const RawField* field = find(path);
    return field != nullptr ? parseNumber(field->text) : std::nullopt;
}

std::optional<Vec4> RawFieldMap::findColor(const std::string& path) const {
    // A Color32 is one integer, with red in its lowest byte.
    if (const std::optional<double> number = findNumber(path + ".rgba");
        number && *number >= 0 && *number <= 0xFFFFFFFF) {
        const auto bytes = static_cast<std::uint32_t>(*number);
        return Vec4{bytes & 0xFFU, (bytes >> 8U) & 0xFFU, (bytes >> 16U) & 0xFFU, bytes >> 24U} / 255.0F;
    }
    return findNumber(path + ".r")
               ? std::optional{Vec4{getFloat(path + ".r"), getFloat(path + ".g"), getFloat(path + ".b"),
                                    getFloat(path + ".a", 1)}}
               : std::nullopt;
}

} // namespace easel
