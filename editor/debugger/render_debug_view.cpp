#include "debugger/render_debug_view.h"

#include <cstring>

#include "debugger/palette.h"
#include "runtime/graphics/texture.h"

namespace easel::editor {

RenderDebugView::RenderDebugView(DebugSession& debugSession) : QObject(&debugSession), debugSession_(debugSession) {
    connect(&debugSession, &DebugSession::sceneReplaced, this, [this] {
        meshes_.clear();
        silhouetteTextures_.clear();
        setLastCall(std::nullopt);
    });
}

void RenderDebugView::setMode(Mode mode) {
    mode_ = mode;
    Q_EMIT changed();
}

void RenderDebugView::setLastCall(std::optional<std::size_t> callIndex) {
    if (std::exchange(lastCall_, callIndex) != callIndex) {
        Q_EMIT changed();
    }
}

bool RenderDebugView::filterDrawList(DrawList& drawList) {
    if (debugSession_.getScene() == nullptr) {
        return true;
    }
    // While a paused frame is incomplete, the draw list is that of the previous frame, so `meshes_` is kept.
    if (const Scene* scene = debugSession_.getConsistentScene()) {
        meshes_ = listDrawnMeshes(*scene, createBatchReport(*scene, BatchRange::Skip));
    }
    if (!meshes_.empty() && meshes_.back().callIndex + 1 == drawList.calls.size()) {
        std::vector<std::size_t> batchIndices(drawList.calls.size());
        for (const DrawnMesh& mesh : meshes_) {
            batchIndices[mesh.callIndex] = mesh.batchIndex;
        }
        if (lastCall_) {
            drawList.calls.resize(
                static_cast<std::size_t>(std::ranges::upper_bound(batchIndices, *lastCall_) - batchIndices.begin()));
        }
        if (mode_ == Mode::Batches) {
            colorByBatch(drawList, batchIndices);
        }
    }
    if (mode_ == Mode::Overdraw) {
        renderOverdraw(drawList, debugSession_.getScene()->screenSize());
    }
    return mode_ != Mode::Overdraw;
}

void RenderDebugView::colorByBatch(DrawList& drawList, std::span<const std::size_t> batchIndices) {
    std::vector<CanvasVertex>& vertices = geometry_->vertices;
    vertices.clear();
    ++geometry_->revision;
    for (std::size_t index = 0; index < drawList.calls.size(); ++index) {
        DrawCall& call = drawList.calls[index];
        const auto sourceVertices = std::span{call.geometry->vertices}.subspan(
            std::size_t{4} * call.firstQuad, std::size_t{4} * call.quadCount);
        const QColor color = getBatchColor(batchIndices[index]);
        call.geometry = geometry_.get();
        call.firstQuad = static_cast<std::uint32_t>(vertices.size() / 4);
        call.texture = getSilhouetteTexture(call.texture);
        for (const CanvasVertex& vertex : sourceVertices) {
            // Alpha is at least 0.5 so that faint meshes are visible. Fully transparent vertices stay transparent so
            // that they do not hide what is below.
            const float alpha = vertex.color.a == 0 ? 0 : std::max(0.5F, vertex.color.toFloats().a);
            vertices.push_back({vertex.position, vertex.uv,
                                Color32::fromFloats({color.redF(), color.greenF(), color.blueF(), alpha})});
        }
    }
}

const Texture* RenderDebugView::getSilhouetteTexture(const Texture* texture) {
    if (texture == nullptr || texture->format == Texture::Format::Alpha) {
        return texture;
    }
    std::shared_ptr<Texture>& silhouette = silhouetteTextures_[texture];
    if (!silhouette) {
        silhouette = std::make_shared<Texture>(*texture);
        silhouette->pixels = [sourceTexture = texture->shared_from_this()] {
            Texture::Pixels pixels = sourceTexture->pixels();
            for (std::size_t byteIndex = 0; byteIndex < pixels.size(); ++byteIndex) {
                pixels[byteIndex] = byteIndex % 4 == 3 ? pixels[byteIndex] : 255;
            }
            return pixels;
        };
    }
    return silhouette.get();
}

void RenderDebugView::renderOverdraw(DrawList& drawList, Vec2 screenSize) {
    if (Overdraw newOverdraw = measureOverdraw(drawList, glm::ivec2{screenSize});
        newOverdraw.size != overdraw_.size || newOverdraw.counts != overdraw_.counts) {
        overdraw_ = std::move(newOverdraw);
        heatMapTexture_ = std::make_shared<Texture>();
        heatMapTexture_->width = overdraw_.size.x;
        heatMapTexture_->height = overdraw_.size.y;
        heatMapTexture_->smooth = false;
        heatMapTexture_->pixels = [overdraw = overdraw_] {
            const std::vector<Color32> colors = createHeatMap(overdraw);
            Texture::Pixels pixels(colors.size() * sizeof(Color32));
            std::memcpy(pixels.data(), colors.data(), pixels.size());
            return pixels;
        };
        Q_EMIT overdrawMeasured();
    }
    geometry_->vertices.clear();
    ++geometry_->revision;
    for (const Vec2 corner : Box{Vec2{0}, Vec2{1}}.getCorners()) {
        geometry_->vertices.push_back({Vec3{corner * screenSize, 0}, corner, {}});
    }
    drawList = {{{.geometry = geometry_.get(), .quadCount = 1, .texture = heatMapTexture_.get()}}};
}

void RenderDebugView::paint(const ToolContext& context, OverlayPainter& painter) const {
    for (const DrawnMesh& mesh : lastCall_ ? std::span{meshes_} : std::span<const DrawnMesh>{}) {
        if (mesh.batchIndex == *lastCall_) {
            painter.drawOutline(context.toViewQuad({ScreenMap{}, mesh.bounds}),
                                mode_ == Mode::Normal ? getBatchColor(mesh.batchIndex) : QColor{Qt::white}, 2);
        }
    }
}

} // namespace easel::editor
