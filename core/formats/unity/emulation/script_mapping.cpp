#include "formats/unity/emulation/script_mapping.h"

#include <nlohmann/json.hpp>

#include "base/strings.h"
#include "base/translation.h"
#include "formats/project_file.h"
#include "formats/unity/emulation/mapping_expression.h"
#include "runtime/component_registry.h"
#include "runtime/text/text_tags.h"

namespace easel::unity {
namespace {

using Mapping = nlohmann::ordered_json;

constexpr std::string_view kScriptMappingsText =
#include "script_mappings.json.inc"
    ;

const ObjectType& getMappedType(const std::string& name) {
    const ObjectType* type = findComponentType(name);
    if (type == nullptr) {
        throw std::invalid_argument(Core::tr("there is no component `%1`", name));
    }
    return *type;
}

void assignValues(const Mapping& values, const RawFieldMap& fields, Component& component) {
    for (const auto& entry : values.items()) {
        for (const std::string& name : splitString(entry.key(), '|')) {
            const Property* property = component.type().find(name);
            if (property == nullptr) {
                throw std::invalid_argument(Core::tr("%1 has no property `%2`", component.type().name(), name));
            }
            assignExpression(entry.value(), fields, *property, component);
        }
    }
}

/// Appends each field expression in `expression` that has no default and names no field of `fields`.
void collectAbsentFields(const Mapping& expression, const RawFieldMap& fields, std::vector<std::string>& names) {
    if (expression.is_structured()) {
        for (const Mapping& operand : expression.contains("has") ? Mapping::array() : expression) {
            collectAbsentFields(operand, fields, names);
        }
    } else if (const std::string text = expression.is_string() ? expression.get<std::string>() : "";
               text.starts_with('$')) {
        const auto isResolved = [&](const std::string& name) { return name.starts_with('=') || fields.contains(name); };
        if (std::ranges::none_of(splitString(text.substr(1), '|'), isResolved)) {
            names.push_back(text.substr(1));
        }
    }
}

void validateMappingKeys(const Mapping& object, std::initializer_list<std::string_view> keys) {
    for (const auto& entry : object.items()) {
        if (!std::ranges::contains(keys, entry.key())) {
            throw std::invalid_argument(
                Core::tr("the key `%1` is not one of %2", entry.key(), joinStrings(keys, ", ")));
        }
    }
}

/// Returns the expression for the first of `names` that contains any of `words`, ignoring case, or null.
Mapping findFieldByWord(const std::vector<std::string>& names, std::initializer_list<std::string_view> words) {
    for (const std::string& name : names) {
        if (std::ranges::any_of(words, [lowerName = toAsciiLowerCase(name)](std::string_view word) {
                return lowerName.contains(word);
            })) {
            return '$' + name;
        }
    }
    return {};
}

void suggestGradientValues(const RawFieldMap& fields, Mapping& values) {
    std::vector<std::string> colors = fields.names();
    std::erase_if(colors, [&](const std::string& name) { return !fields.findColor(name); });
    values["angle"] = findFieldByWord(fields.names(), {"angle", "rotation"});
    if (colors.size() == 2) {
        // Unless its name says otherwise, the first color is at the top or the left.
        const bool isSwapped = !findFieldByWord({colors.front()}, {"bottom", "down", "low", "right"}).is_null();
        values["endColor"] = '$' + colors[isSwapped ? 1 : 0];
        values["startColor"] = '$' + colors[isSwapped ? 0 : 1];
        values["angle"] = findFieldByWord(colors, {"left"}).is_null() ? values["angle"] : Mapping(-90);
    } else if (const auto ramp = std::ranges::find_if(
                   fields.names(), [&](const std::string& name) { return fields.contains(name + ".m_NumColorKeys"); });
               ramp != fields.names().end()) {
        values["stops"] = '$' + *ramp;
    }
    values["bounds"] = "Mesh";
}

} // namespace

const Mapping& getBuiltInMappings() {
    static const Mapping mappings = Mapping::parse(kScriptMappingsText);
    return mappings;
}

void validateMapping(const Mapping& mapping) {
    try {
        validateMappingKeys(mapping, {"class", "guids", "fields", "requires", "extends", "replacesMaterial",
                                      "components", "limitations"});
        const std::vector<std::string> noStrings;
        if (mapping.value("class", "").empty() && mapping.value("guids", noStrings).empty() &&
            mapping.value("requires", "").empty()) {
            throw std::invalid_argument(Core::tr("it has neither `class` nor `guids`"));
        }
        std::ignore = mapping.value("fields", noStrings).size() + mapping.value("guids", noStrings).size() +
                      mapping.value("requires", "").size();
        getMappedType(mapping.value("extends", "Image"));
        const RawFieldMap noFields{{}};
        for (const Mapping& component : mapping.at("components")) {
            validateMappingKeys(component, {"type", "when", "defaults", "values"});
            for (const char* key : {"defaults", "values"}) {
                assignValues(component.value(key, Mapping::object()), noFields,
                             *getMappedType(component.at("type")).create());
            }
        }
        NodeEmulation emulation;
        applyMapping(mapping, noFields, "", 0, emulation);
    } catch (const Mapping::exception& error) {
        throw std::invalid_argument(error.what());
    }
}

void applyMapping(const Mapping& mapping, const RawFieldMap& fields, const std::string& scriptName,
                  std::size_t scriptIndex, NodeEmulation& emulation) {
    emulation.replacesMaterial = mapping.value("replacesMaterial", false) || emulation.replacesMaterial;
    for (const Mapping& description : mapping.at("components")) {
        if (!evaluateCondition(description.value("when", Mapping(1)), fields)) {
            continue;
        }
        const std::size_t previousCount = emulation.entries.size();
        Component& component = emulation.getOrAddComponent(scriptIndex, getMappedType(description.at("type")));
        if (emulation.entries.size() > previousCount) {
            assignValues(description.value("defaults", Mapping::object()), fields, component);
        }
        assignValues(description.value("values", Mapping::object()), fields, component);
        std::vector<std::string> absentFields;
        collectAbsentFields(description.value("values", Mapping::object()), fields, absentFields);
        // The built-in mappings cover several versions of a library, so some of their fields are always absent.
        if (!absentFields.empty() && !std::ranges::contains(getBuiltInMappings(), mapping)) {
            emulation.approximations.push_back(
                {scriptName, Core::tr("The script %1 has no saved field %2, which its mapping reads.", scriptName,
                                      joinStrings(absentFields, ", "))});
        }
    }
    for (const Mapping& limitation : mapping.value("limitations", Mapping::array())) {
        if (const std::string feature = limitation.at("feature"); evaluateCondition(limitation.at("when"), fields)) {
            emulation.approximations.push_back(
                {scriptName, Core::tr("The setting %1 of the script %2 is not reproduced.", feature, scriptName)});
        }
    }
}

Mapping suggestMapping(const ObjectType& type, const RawFieldMap& fields) {
    Mapping values = Mapping::object();
    for (const std::string& name : fields.names()) {
        if (const Property* property = type.find(name.substr(name.starts_with('_') ? 1 : 0));
            property != nullptr && property->name != "enabled") {
            values[std::string{property->name}] = '$' + name;
        }
    }
    if (type.name() == "Gradient") {
        suggestGradientValues(fields, values);
    } else if (const Mapping radius = findFieldByWord(fields.names(), {"radius", "round"});
               type.name() == "RoundedRectangle" && !radius.is_null()) {
        const bool isVector = fields.contains(radius.get<std::string>().substr(1) + ".w");
        for (const auto& [name, part] :
             {std::pair{"topLeftRadius", ".x"},
              {"topRightRadius", ".y"},
              {"bottomRightRadius", ".z"},
              {"bottomLeftRadius", ".w"}}) {
            values[name] = radius.get<std::string>() + (isVector ? part : "");
        }
    }
    if (values.contains("angle") && values["angle"].is_null()) {
        values.erase("angle");
    }
    return {{"replacesMaterial", type.traits().isExclusive || type.name() == "Gradient"},
            {"components", Mapping::array({{{"type", type.name()}, {"values", std::move(values)}}})}};
}

void saveSuggestedMapping(const std::filesystem::path& projectRoot, const DocumentComponent& script,
                          const ObjectType* type) {
    updateProjectFile(projectRoot, [&](Mapping& root) {
        Mapping mappings = Mapping::array();
        for (const Mapping& mapping : root.value("scripts", Mapping::array())) {
            if (mapping.value("class", "") != script.getName()) {
                mappings.push_back(mapping);
            }
        }
        if (type != nullptr) {
            mappings.push_back({{"class", script.getName()}});
            mappings.back().update(suggestMapping(*type, RawFieldMap{script.identity}));
        }
        root["scripts"] = std::move(mappings);
    });
}

} // namespace easel::unity
