#include "input_file.h"

#include <cmath>
#include <format>

#include "base/file_io.h"
#include "document/command.h"
#include "document/edit/asset_edits.h"
#include "document/edit/structure.h"
#include "document/scene_binding.h"
#include "project/preview/preview_settings.h"
#include "runtime/canvas/canvas_update_registry.h"
#include "runtime/graphics/graphic.h"

namespace easel::cli {

InputFile::InputFile(const Arguments& arguments)
    : DocumentFile(arguments.file, arguments.project), arguments_(arguments) {
    parseScreenSize(arguments.size);
}

// NOLINTNEXTLINE(bugprone-exception-escape): the format strings are checked at compile time.
InputFile::~InputFile() { printWarnings(document()); }

SceneBinding& InputFile::getPreview() {
    if (!binding_) {
        binding_ = createBinding(document(), arguments_);
    }
    return *binding_;
}

PreviewOptions createPreviewOptions(const Document& document, const Arguments& arguments) {
    PreviewOptions options{.isAsSaved = arguments.isAsSaved, .showsWorldCanvasesFaceOn = arguments.showsFaceOn};
    if (!arguments.isAsSaved) {
        options.host = selectHostCanvas(document, findHostCanvases(document), arguments.hostName);
    }
    if (!arguments.stateName.empty()) {
        options.state = PreviewSettings{document}.readState(arguments.stateName);
    }
    for (const std::string& address : arguments.revealedNodes) {
        options.revealedNodes.push_back(document.node(findNode(document, address)).id());
    }
    return options;
}

std::unique_ptr<SceneBinding> createBinding(Document& document, const Arguments& arguments) {
    auto binding = std::make_unique<SceneBinding>(document, parseScreenSize(arguments.size));
    binding->setScreen({binding->scene().screenSize(), arguments.safeAreaInsets.value_or(Vec4{0}), arguments.dpi});
    std::ranges::for_each(applyPreviewOptions(*binding, createPreviewOptions(document, arguments)), printNote);
    SceneSettings settings = binding->scene().settings();
    settings.display = arguments.display.value_or(settings.display);
    settings.fitWorldCanvasesToScreen = settings.fitWorldCanvasesToScreen && !arguments.useWorldCameras;
    binding->scene().setSettings(std::move(settings));
    binding->scene().update();
    for (const NodeId node : binding->scene().updateRegistry().unsettled()) {
        document.warnings->add("The layout of '" + getSceneNodePath(*binding, node) + "' does not converge.");
    }
    const Scene& scene = binding->scene();
    scene.tree().visitSubtree(NodeId::Top, [&](NodeId node) {
        if (scene.graphic(node) != nullptr && scene.graphic(node)->exceedsVertexLimit()) {
            document.warnings->add(describeVertexLimit(getSceneNodePath(*binding, node)) + ".");
        }
    });
    return binding;
}

Vec2 parseScreenSize(const std::string& text) {
    const Vec2 size = parsePair(text, "xX").value_or(Vec2{0});
    for (const Axis axis : kAxes) {
        if (size[axis] < 1 || size[axis] > kMaxScreenDimension || size[axis] != std::trunc(size[axis])) {
            throw std::invalid_argument(
                "--size " + text +
                " is not a screen size. Specify an integer width and height up to 16384, such as 1920x1080");
        }
    }
    return size;
}

std::optional<Vec2> parsePair(std::string_view text, std::string_view separators) {
    const std::size_t separatorOffset = text.find_first_of(separators);
    const std::optional<double> first = parseNumber(text.substr(0, separatorOffset));
    const std::optional<double> second =
        separatorOffset != std::string_view::npos ? parseNumber(text.substr(separatorOffset + 1)) : std::nullopt;
    return first && second ? std::optional{Vec2{*first, *second}} : std::nullopt;
}

std::optional<PropertyAddress> applyAssignment(Document& document, DocumentNodeId node, std::string_view assignment) {
    const std::size_t equalsOffset = assignment.find('=');
    if (equalsOffset == std::string_view::npos) {
        throw EditError(std::format("'{}' has no value. Use the format PROPERTY=VALUE", assignment));
    }
    if (const std::optional<RawFieldAddress> rawField =
            findRawField(document, node, assignment.substr(0, equalsOffset))) {
        setRawField(document, node, rawField->componentIndex, rawField->field.path,
                    std::string{assignment.substr(equalsOffset + 1)})
            .apply(document);
        return std::nullopt;
    }
    const PropertyAddress address = findProperty(document, node, assignment.substr(0, equalsOffset));
    std::string_view text = assignment.substr(equalsOffset + 1);
    // A trailing newline in an option list does not start another option.
    text.remove_suffix(address.target.property->kind == ValueKind::Options && text.ends_with('\n') ? 1 : 0);
    assignValue(document, address.target, parseValue(document, address, text)).apply(document);
    return address;
}

void requireExtension(const std::string& outputPath, const std::string& extension) {
    if (getLowercaseExtension(outputPath) != extension) {
        throw FileError(outputPath, 0, "the output is written as a " + extension + " file",
                        "Specify a name that ends in " + extension);
    }
}

} // namespace easel::cli
