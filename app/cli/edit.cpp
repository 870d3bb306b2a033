
#include <format>

#include "document/property_path.h"
#include "formats/export/dependency_report.h"
#include "formats/native/json_values.h"
#include "input_file.h"
#include "json_output.h"

namespace easel::cli {
namespace {

/// Returns the value at `address` as a `.easel` file stores it, except that options, references and choices have the
/// form that `easel set` accepts.
Json createValueJson(const Document& document, const PropertyAddress& address) {
    const Property& property = *address.target.property;
    const Value value = document.getValue(address.target);
    if (const auto* options = std::get_if<OptionList>(&value)) {
        return toJsonArray(*options, [](const Option& option) { return option.text; });
    }
    if (const auto* asset = std::get_if<AssetPtr>(&value)) {
        return *asset ? Json((*asset)->name) : Json{};
    }
    if (std::holds_alternative<NodeId>(value)) {
        const DocumentNodeId node = getReferencedNode(value);
        return node != DocumentNodeId::None ? Json(std::format("id:{}", document.node(node).id())) : Json{};
    }
    if (property.kind == ValueKind::Choice) {
        return std::get<int>(value);
    }
    const Json json = native::writeValue(property, value, kAllParts, [](const AssetPtr& asset) { return asset->name; });
    return address.partIndex ? json.at(static_cast<std::size_t>(*address.partIndex)) : json;
}

void warnIfDriven(InputFile& file, const PropertyAddress& address) {
    const SceneBinding& binding = file.getPreview();
    const std::optional<DrivenValue> drivenValue =
        binding.toScene(address.target.node) != NodeId::None ? binding.findDrivenValue(address.target) : std::nullopt;
    if (drivenValue && (!address.partIndex || (drivenValue->parts & toPartMask(*address.partIndex)) != 0)) {
        file.document().warnings->add(std::format(
            "The {} on '{}' drives {}, so the saved value has no effect.", drivenValue->driver->type().name(),
            getSceneNodePath(binding, drivenValue->driver->node()), address.target.property->name));
    }
}

} // namespace

std::string runGet(const Arguments& arguments) {
    const InputFile file{arguments};
    const Document& document = file.document();
    const DocumentNodeId node = findNode(document, arguments.node);
    if (const std::optional<RawFieldAddress> rawField = findRawField(document, node, arguments.property)) {
        const RawField& field = rawField->field;
        return field.kind == RawField::Kind::Literal ? field.text + "\n" : formatJsonLine(field.text);
    }
    return formatJsonLine(createValueJson(document, findProperty(document, node, arguments.property)));
}

std::string runSet(const Arguments& arguments) {
    InputFile file{arguments};
    Document& document = file.document();
    const DocumentNodeId node = findNode(document, arguments.node);
    std::vector<PropertyAddress> transformProperties;
    for (const std::string_view assignment : arguments.assignments) {
        if (const std::optional<PropertyAddress> address = applyAssignment(document, node, assignment);
            address && address->target.getObject().slot == kTransformSlot) {
            transformProperties.push_back(*address);
        }
    }
    for (const PropertyAddress& address : transformProperties) {
        warnIfDriven(file, address);
    }
    if (arguments.outputPath.empty()) {
        file.save();
    } else {
        ExportReport report;
        if (file.format().checkCopy) {
            file.format().checkCopy(document, {arguments.outputPath, file.serialize()}, report);
        }
        for (const ExportNote& note : report.notes()) {
            document.warnings->add(note.message);
        }
        file.saveAs(arguments.outputPath);
    }
    return arguments.json ? formatJsonLine({{"output", file.path().string()}}) : "";
}

} // namespace easel::cli
