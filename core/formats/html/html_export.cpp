#include "formats/html/html_export.h"

#include <format>

#include "base/markup.h"
#include "base/translation.h"
#include "formats/html/page_controls.h"
#include "formats/html/page_layout.h"
#include "runtime/text/text_graphic.h"

namespace easel::html {
namespace {

constexpr std::string_view kStyleSheet =
#include "page.css.inc"
    ;
constexpr std::string_view kScript =
#include "page.js.inc"
    ;

/// Chromium's parser limits nesting to 512 levels, and a node's graphic adds a few levels.
constexpr int kMaxElementDepth = 500;

class PageWriter {
public:
    explicit PageWriter(ExportLayout& layout)
        : layout_(layout), assets_(layout.document()), controls_(layout, assets_) {}

    std::string writePage(const std::string& title) {
        for (const NodeId root : layout_.roots()) {
            writeNodeWithWrappers(
                root,
                layout_.isRootCanvas(root) ? ElementLayout{.boxStyle = createRootCanvasStyle(layout_, root)}
                                           : placeByAnchors(layout_, root),
                layout_.isVisibleRoot(root));
        }
        return std::format("<!DOCTYPE html>\n<html>\n<head>\n<meta charset=\"utf-8\">\n"
                           "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                           "<title>{}</title>\n<style>\n{}{}</style>\n</head>\n<body>\n{}{}{}</body>\n</html>\n",
                           escapeHtml(title), kStyleSheet, assets_.formatStyleSheet(), assets_.formatFilters(), body_,
                           controls_.needsScript() ? std::format("<script>\n{}</script>\n", kScript) : "");
    }

private:
    void writeNode(NodeId node, Style style, bool isVisible) {
        if (!layout_.isRootCanvas(node)) {
            addTransform(layout_, node, style);
        }
        if (layout_.hasDisabledCanvas(node)) {
            style.set("visibility", "hidden");
        }
        const std::map<NodeId, ElementLayout> memberLayouts = placeMembers(layout_, node, style);
        const std::string maskClass = addMask(layout_, assets_, node, style);
        body_ += std::format(
            R"(<div id="{}" class="n{}{}{}" data-name="{}"{}{}>)", formatElementId(layout_, node),
            getPointerClass(node), maskClass.empty() ? "" : " ", maskClass, escapeHtml(layout_.scene().node(node).name),
            style.formatAttribute(), isVisible ? "" : " hidden");
        body_ += formatGraphic(node) + controls_.formatControlElement(node) + "\n";
        for (const NodeId child : layout_.collectChildren(node)) {
            const auto member = memberLayouts.find(child);
            writeNodeWithWrappers(
                child, member != memberLayouts.end() ? member->second : placeByAnchors(layout_, child),
                layout_.isActiveSelf(child));
        }
        body_ += "</div>";
    }

    void writeNodeWithWrappers(NodeId node, const ElementLayout& elementLayout, bool isVisible) {
        const ScrollRect* scrollRect = controls_.getRole(node).scrollRect;
        const int parentDepth = depth_;
        depth_ += 1 + (elementLayout.cellStyle ? 1 : 0) + (scrollRect != nullptr ? 1 : 0);
        if (parentDepth <= kMaxElementDepth && depth_ > kMaxElementDepth) {
            layout_.reportApproximated(node, Core::tr("The node exceeds the nesting limit of browsers, so it and its "
                                                      "descendants may be positioned incorrectly."));
        }
        if (scrollRect != nullptr) {
            body_ += controls_.formatScrollContainerTag(*scrollRect);
        }
        if (elementLayout.cellStyle) {
            body_ += std::format(R"(<div class="c"{}>)", elementLayout.cellStyle->formatAttribute());
        }
        writeNode(node, elementLayout.boxStyle, isVisible);
        body_.append(elementLayout.cellStyle ? "</div>" : "").append(scrollRect != nullptr ? "</div>\n" : "\n");
        depth_ = parentDepth;
    }

    std::string_view getPointerClass(NodeId node) const {
        if (!layout_.receivesPointerEvents(node)) {
            return " deaf";
        }
        if (layout_.isRaycastTarget(node)) {
            return " hit";
        }
        return layout_.findEnabled<TextGraphic>(node) != nullptr && controls_.mayOverlapControl(node) ? " over" : "";
    }

    std::string formatGraphic(NodeId node) {
        const Graphic* graphic = layout_.findVisibleGraphic(node);
        if (graphic == nullptr) {
            return {};
        }
        const ControlRole role = controls_.getRole(node);
        // A CSS rule controls the visibility of a check mark, so the alpha of its tint is ignored.
        const Vec4 tint{Vec3{graphic->controlTint}, role.isCheckMark ? 1 : graphic->controlTint.a};
        if (auto* text = layout_.findEnabledText(node)) {
            return formatTextElement(layout_, assets_, *text, tint, role.field);
        }
        const std::optional<ImageDescription> image = describeImage(layout_, node);
        return image ? formatImageElement(layout_, assets_, node, *image, tint) : "";
    }

    ExportLayout& layout_;
    PageAssets assets_;
    PageControls controls_;
    std::string body_;
    int depth_ = 0;
};

} // namespace

ExportResult exportPage(Document& document, const std::filesystem::path& destination, const ExportOptions& options) {
    ExportResult result;
    ExportLayout layout{document, options, result.report};
    result.files.push_back({destination, PageWriter{layout}.writePage(document.path.stem().string())});
    return result;
}

} // namespace easel::html
