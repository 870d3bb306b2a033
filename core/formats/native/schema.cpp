#include "formats/native/json_values.h"
#include "formats/native/native_format.h"
#include "runtime/component_registry.h"

namespace easel::native {
namespace {

Json makeTypeSchema(const Json& type) { return {{"type", type}}; }
Json makeRefSchema(const std::string& definition) { return {{"$ref", "#/$defs/" + definition}}; }
Json makeArraySchema(const Json& item) { return {{"type", "array"}, {"items", item}}; }
Json makeMapSchema(const Json& value) { return {{"type", "object"}, {"additionalProperties", value}}; }

Json makeObjectSchema(const Json& properties, const Json& required = {}) {
    Json schema{{"type", "object"}, {"properties", properties}};
    if (!required.is_null()) {
        schema["required"] = required;
    }
    return schema;
}

/// Parts may be null, because in an override a null part inherits the source prefab's value.
Json makeVectorSchema(std::size_t count, const char* type = "number") {
    Json schema = makeArraySchema(makeTypeSchema(Json::array({type, "null"})));
    schema["minItems"] = schema["maxItems"] = count;
    return schema;
}

Json makePropertySchema(const Property& property) {
    switch (property.kind) {
    case ValueKind::Bool: return makeTypeSchema("boolean");
    case ValueKind::Int:
    case ValueKind::Flags: return makeTypeSchema("integer");
    case ValueKind::Float: return makeTypeSchema("number");
    case ValueKind::Choice: {
        Json names = Json::array();
        for (const Choice& choice : property.choices) {
            names.push_back(choice.name);
        }
        return {{"anyOf", Json::array({{{"enum", names}}, makeTypeSchema("integer")})}};
    }
    case ValueKind::Color: return makeRefSchema("color");
    case ValueKind::Padding: return makeVectorSchema(4, "integer");
    case ValueKind::Options:
        return makeArraySchema(makeObjectSchema(
            {{"text", makeTypeSchema("string")}, {"sprite", makeTypeSchema("string")}}, Json::array({"text"})));
    case ValueKind::List: return makeArraySchema(makePropertySchema(property.children.front()));
    case ValueKind::Struct: {
        Json members = Json::object();
        for (const Property& member : property.children) {
            members[std::string{member.name}] = makePropertySchema(member);
        }
        return makeObjectSchema(members, Json::array());
    }
    case ValueKind::Node: return makeRefSchema("reference");
    default: break;
    }
    const std::size_t partCount = getPartNames(property.kind).size();
    return partCount == 0 ? makeTypeSchema("string") : makeRefSchema("vector" + std::to_string(partCount));
}

Json makePropertySchemas(const ObjectType& type, const Object& defaults) {
    Json properties = Json::object();
    for (const Property* property : type.properties()) {
        Json& schema = properties[property->name] = makePropertySchema(*property);
        if (property->kind != ValueKind::Node && !isAsset(property->kind)) {
            schema["default"] = writeValue(*property, property->read(defaults), kAllParts, nullptr);
        }
    }
    return properties;
}

Json makeComponentSchema() {
    Json names = Json::array();
    Json conditionalSchemas = Json::array();
    for (const ObjectType* type : getComponentTypes()) {
        names.push_back(type->name());
        conditionalSchemas.push_back({{"if", {{"properties", {{"component", {{"const", type->name()}}}}}}},
                                      {"then", {{"properties", makePropertySchemas(*type, *type->create())}}}});
    }
    Json schema = makeObjectSchema(
        {{"component", {{"type", "string"}, {"examples", names}}},
         {"componentId", makeRefSchema("id")},
         {"removed", makeTypeSchema("boolean")}},
        Json::array({"component"}));
    schema["allOf"] = std::move(conditionalSchemas);
    return schema;
}

} // namespace

std::string generateSchema() {
    Json contents = makePropertySchemas(Node::staticType(), Node{});
    contents.update(
        {{"rectTransform", makeObjectSchema(makePropertySchemas(RectTransform::staticType(), RectTransform{}))},
         {"components", makeArraySchema(makeRefSchema("component"))},
         {"componentOverrides", makeArraySchema(makeRefSchema("component"))},
         {"removed", makeTypeSchema("boolean")}});
    contents["rectTransform"]["properties"]["plain"] = makeTypeSchema("boolean");
    const Json settings = makeObjectSchema({{"linearColorSpace", makeTypeSchema("boolean")},
                                            {"groupsOfferMaximums", makeTypeSchema("boolean")},
                                            {"sortingLayers", makeArraySchema(makeTypeSchema("integer"))}});
    Json node = makeObjectSchema(
        {{"id", makeRefSchema("id")},
         {"parent", makeRefSchema("reference")},
         {"prefab", makeTypeSchema("string")},
         {"overrides", makeMapSchema(makeRefSchema("contents"))}},
        Json::array({"id"}));
    node.update(makeRefSchema("contents"));
    const Json image = makeObjectSchema(
        {{"border", makeRefSchema("vector4")},
         {"pixelsPerUnit", makeTypeSchema("number")},
         {"repeat", makeTypeSchema("boolean")},
         {"smooth", makeTypeSchema("boolean")},
         {"sprites", makeMapSchema(makeObjectSchema(
                         {{"rect", makeRefSchema("vector4")}, {"border", makeRefSchema("vector4")}}))}});
    const Json stringOrInteger = Json::array({"string", "integer"});

    Json schema{{"$schema", "https://json-schema.org/draft/2020-12/schema"}, {"title", "Easel document"}};
    schema.update(makeObjectSchema(
        {{"format", {{"const", "easel"}}},
         {"version", {{"const", kFormatVersion}}},
         {"images", makeMapSchema(image)},
         {"settings", settings},
         {"nodes", makeArraySchema(node)}},
        Json::array({"format", "version"})));
    schema["$defs"] = {
        {"id", {{"type", stringOrInteger}, {"pattern", "^-?[0-9]+$"}}},
        {"reference", {{"type", stringOrInteger}, {"pattern", "^(none|-?[0-9]+(/-?[0-9]+)?)$"}}},
        {"vector2", makeVectorSchema(2)},
        {"vector3", makeVectorSchema(3)},
        {"vector4", makeVectorSchema(4)},
        {"color", {{"anyOf", Json::array({makeRefSchema("vector4"), makeTypeSchema("string")})}}},
        {"contents", makeObjectSchema(contents)},
        {"component", makeComponentSchema()}};
    return formatJson(schema);
}

} // namespace easel::native
