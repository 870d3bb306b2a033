#pragma once

#include "analysis/drawn_meshes.h"
#include "analysis/overdraw.h"
#include "debugger/debug_session.h"
#include "tools/tool_context.h"

namespace easel::editor {

/// Modifies the viewport's draw list to color it by batch, stop after a given draw call, or display overdraw.
class RenderDebugView final : public QObject {
    Q_OBJECT

public:
    enum class Mode : std::uint8_t { Normal, Batches, Overdraw, Exploded };

    explicit RenderDebugView(DebugSession& debugSession);

    Mode mode() const { return mode_; }
    void setMode(Mode mode);
    /// Returns the index of the last draw call to render, or `std::nullopt` if all are rendered.
    std::optional<std::size_t> lastCall() const { return lastCall_; }
    void setLastCall(std::optional<std::size_t> callIndex);
    bool modifiesDrawList() const { return mode_ == Mode::Batches || mode_ == Mode::Overdraw || lastCall_; }
    /// Returns the overdraw of the last frame that was rendered in `Mode::Overdraw`.
    const Overdraw& overdraw() const { return overdraw_; }

    /// Applies the current mode to `drawList`. It implements `DrawListFilter`.
    bool filterDrawList(DrawList& drawList);
    /// Outlines the meshes of the draw call `lastCall()`.
    void paint(const ToolContext& context, OverlayPainter& painter) const;

Q_SIGNALS:
    void changed();
    void overdrawMeasured();

private:
    void colorByBatch(DrawList& drawList, std::span<const std::size_t> batchIndices);
    void renderOverdraw(DrawList& drawList, Vec2 screenSize);
    /// Returns a cached white copy of `texture` that keeps its alpha channel.
    const Texture* getSilhouetteTexture(const Texture* texture);

    DebugSession& debugSession_;
    Mode mode_ = Mode::Normal;
    std::optional<std::size_t> lastCall_;
    std::vector<DrawnMesh> meshes_;
    Overdraw overdraw_;
    std::shared_ptr<Geometry> geometry_ = std::make_shared<Geometry>();
    std::shared_ptr<Texture> heatMapTexture_;
    std::map<const Texture*, std::shared_ptr<Texture>> silhouetteTextures_;
};

} // namespace easel::editor
