#include "analysis/overdraw.h"
#include "base/file_io.h"
#include "input_file.h"
#include "json_output.h"
#include "output.h"
#include "png.h"
#include "project/preview/backdrop.h"
#include "project/preview/reveal.h"
#include "runtime/canvas/canvas_contexts.h"
#include "runtime/text/rich_text.h"

namespace easel::cli {

namespace {

/// Prints each distinct message once, with its first node.
void printApproximations(const Document& document, std::span<const NodeApproximation> approximations) {
    std::map<std::string_view, std::size_t> counts;
    for (const NodeApproximation& entry : approximations) {
        ++counts[entry.approximation.message];
    }
    for (const auto& [node, approximation] : approximations) {
        if (const auto count = counts.extract(approximation.message)) {
            printNote(std::format(
                "approximated: {}{}: {}", document.getNodePath(node),
                count.mapped() > 1 ? std::format(" and {} more", count.mapped() - 1) : "", approximation.message));
        }
    }
}

/// Prints a note if the picture has one color, or if it shows few of the file's Graphics and the others are on pages.
void printHiddenContentNote(SceneBinding& binding, const gl::RgbaImage& image) {
    constexpr std::size_t maxListedPages = 5;
    const Scene& scene = binding.scene();
    if (scene.drawList().calls.empty()) {
        printNote(
            "No UI is drawn: each Graphic is inactive, transparent, empty or on another display, or there is none.");
        return;
    }
    std::size_t graphicCount = 0;
    std::size_t shownCount = 0;
    scene.tree().visitSubtree(NodeId::Top, [&](NodeId node) {
        if (scene.graphic(node) != nullptr) {
            ++graphicCount;
            shownCount +=
                scene.isActive(node) && scene.contexts()[node].isDrawn && scene.contexts()[node].alpha > 0 ? 1 : 0;
        }
    });
    if (graphicCount > 1 && std::ranges::adjacent_find(image.pixels, std::not_equal_to{}) == image.pixels.end()) {
        printNote("The picture has one color: the UI is covered, transparent or outside the camera's view.");
    }
    std::vector<std::string> pageNames;
    for (const DocumentNodeId page :
         4 * shownCount < graphicCount ? findPages(binding) : std::vector<DocumentNodeId>{}) {
        std::string path = binding.document().getNodePath(page);
        const bool isNested = !pageNames.empty() && path.starts_with(pageNames.back() + '/');
        if (pageNames.size() < maxListedPages && !isNested && isNodeHidden(binding, page)) {
            pageNames.push_back(std::move(path));
        }
    }
    if (!pageNames.empty()) {
        printNote(std::format("{} of {} Graphics are saved hidden. --reveal shows a page, such as {}.",
                              graphicCount - shownCount, graphicCount, joinStrings(pageNames, ", ")));
    }
}

} // namespace

std::string runRender(const Arguments& arguments) {
    std::optional<Vec4> background = parseColor(arguments.background);
    background = background ? background : parseColor("#" + arguments.background);
    if (!background) {
        throw std::invalid_argument("--background " + arguments.background +
                                    " is not a color. Specify #RRGGBB, #RRGGBBAA or a name such as black");
    }
    requireExtension(arguments.outputPath, ".png");
    InputFile file{arguments};
    SceneBinding& binding = file.getPreview();
    const Scene& scene = binding.scene();
    std::vector<std::string> revealNotes;
    if (!arguments.isAsSaved) {
        revealEmptyPicture(binding, /*movesNodes=*/true, revealNotes);
    }
    DrawList drawList = scene.drawList();
    const std::optional<Backdrop> backdrop =
        arguments.isAsSaved ? std::nullopt : std::optional<Backdrop>{file.document()};
    if (backdrop) {
        backdrop->insertDrawCalls(binding, drawList);
    }
    const auto isOutput = [output = resolveRealPath(arguments.outputPath)](const std::filesystem::path& dependency) {
        return resolveRealPath(dependency) == output;
    };
    if (std::ranges::any_of(file.document().storage->assets().getDependencies(), isOutput) &&
        std::filesystem::exists(arguments.outputPath)) {
        throw FileError(arguments.outputPath, 0, "the document uses this image, which the output would overwrite",
                        "Choose another name");
    }

    const glm::ivec2 size{scene.screenSize()};
    const gl::RgbaImage image =
        arguments.overdraw ? gl::RgbaImage{size.x, size.y, createHeatMap(measureOverdraw(scene.drawList(), size))}
                           : gl::OffscreenRenderer{}.render(drawList, size.x, size.y, *background);
    writeFileAtomically(arguments.outputPath, encodePng(image));
    std::vector<NodeApproximation> approximations = listApproximations(binding, backdrop.has_value());
    std::erase_if(approximations, [&](const NodeApproximation& entry) {
        return binding.toScene(entry.node) != NodeId::None && !scene.isActive(binding.toScene(entry.node));
    });
    std::ranges::for_each(revealNotes, printNote);
    printApproximations(file.document(), approximations);
    if (!arguments.overdraw) {
        printHiddenContentNote(binding, image);
    }
    return arguments.json
               ? formatJsonLine({{"output", arguments.outputPath},
                                 {"size", toJsonPair(scene.screenSize())},
                                 {"revealed", revealNotes},
                                 {"approximations", toJsonApproximations(file.document(), approximations)}})
               : "";
}

} // namespace easel::cli
