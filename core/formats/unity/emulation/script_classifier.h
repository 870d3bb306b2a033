#pragma once

#include <nlohmann/json_fwd.hpp>

#include "document/emulation.h"
#include "formats/unity/project/asset_store.h"

namespace easel::unity {

/// Determines what the scripts of one file are, from their mappings, their C# declarations or their saved fields.
class ScriptClassifier {
public:
    struct Classification {
        /// The component type that the script extends, or null.
        const ObjectType* baseType = nullptr;
        /// Null if the script affects neither the picture nor the layout.
        std::shared_ptr<const ScriptBehavior> behavior;
    };

    explicit ScriptClassifier(AssetStore& assets) : assets_(assets) {}

    Classification classify(const Reference& script, const std::string& name, Yaml fields);

private:
    using MappingPtr = std::shared_ptr<const nlohmann::ordered_json>;

    const std::vector<MappingPtr>& getMappings();
    Classification classifyUncached(const Reference& script, const std::string& name, Yaml fields);

    AssetStore& assets_;
    std::optional<std::vector<MappingPtr>> mappings_;
    std::map<std::pair<std::string, ObjectId>, Classification> classifications_;
};

} // namespace easel::unity
