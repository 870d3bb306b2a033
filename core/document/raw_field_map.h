#pragma once

#include <map>

#include "document/serialized_identity.h"
#include "runtime/base/geometry.h"

namespace easel {

/// The uninterpreted fields of one object, by path.
class RawFieldMap {
public:
    explicit RawFieldMap(const SerializedIdentity& identity);

    /// Returns `nullptr` if there is no scalar or reference at `path`.
    const RawField* find(std::string_view path) const;
    /// Returns true if `path` is a field, or a structure that contains one.
    bool contains(const std::string& path) const;
    std::optional<double> findNumber(std::string_view path) const;
    float getFloat(std::string_view path, float defaultValue = 0) const {
        return static_cast<float>(findNumber(path).value_or(defaultValue));
    }
    std::optional<Vec4> findColor(const std::string& path) const;
    /// Returns the first segment of each path, in serialization order.
    const std::vector<std::string>& names() const { return names_; }

private:
    std::map<std::string, RawField, std::less<>> fields_;
    std::vector<std::string> names_;
};

} // namespace easel
