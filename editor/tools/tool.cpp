#include "tools/tool.h"

#include <array>

namespace easel::editor {
namespace {

class HandTool final : public Tool {
    Description getDescription() const override {
        return {"viewTool", ToolTranslations::tr("Hand Tool"), "Q", "hand-index-thumb"};
    }
    void addHandles(const ToolContext& /*context*/, Handles& /*handles*/) const override {}
    bool pansView() const override { return true; }
};

class MoveTool final : public Tool {
    Description getDescription() const override {
        return {"moveTool", ToolTranslations::tr("Move Tool"), "W", "arrows-move"};
    }
    void addHandles(const ToolContext& context, Handles& handles) const override { addMoveHandles(context, handles); }
};

class RotateTool final : public Tool {
    Description getDescription() const override {
        return {"rotateTool", ToolTranslations::tr("Rotate Tool"), "E", "arrow-repeat"};
    }
    void addHandles(const ToolContext& context, Handles& handles) const override {
        addRotateHandle(context, handles, GizmoLayout::Single);
    }
};

class ScaleTool final : public Tool {
    Description getDescription() const override {
        return {"scaleTool", ToolTranslations::tr("Scale Tool"), "R", "arrows-angle-expand"};
    }
    void addHandles(const ToolContext& context, Handles& handles) const override {
        addScaleHandles(context, handles, GizmoLayout::Single);
    }
};

class RectTool final : public Tool {
    Description getDescription() const override {
        return {"rectTool", ToolTranslations::tr("Rect Tool"), "T", "bounding-box-circles"};
    }
    void addHandles(const ToolContext& context, Handles& handles) const override {
        addCornerHandles(context, handles);
        addGroupHandles(context, handles);
        addPivotHandle(context, handles);
        addAnchorHandles(context, handles);
        addEdgeHandles(context, handles);
        addCornerRotationHandles(context, handles);
    }
};

class TransformTool final : public Tool {
    Description getDescription() const override {
        return {"transformTool", ToolTranslations::tr("Transform Tool"), "Y", "record-circle"};
    }
    void addHandles(const ToolContext& context, Handles& handles) const override {
        addScaleHandles(context, handles, GizmoLayout::Combined);
        addMoveHandles(context, handles);
        addRotateHandle(context, handles, GizmoLayout::Combined);
    }
};

template <class T>
const T kToolInstance;

} // namespace

std::span<const Tool* const> getTools() {
    static constexpr auto tools = std::to_array<const Tool*>(
        {&kToolInstance<HandTool>, &kToolInstance<MoveTool>, &kToolInstance<RotateTool>, &kToolInstance<ScaleTool>,
         &kToolInstance<RectTool>, &kToolInstance<TransformTool>});
    return tools;
}

const Tool* getDefaultTool() { return &kToolInstance<RectTool>; }

Handles collectHandles(const ToolContext& context) {
    Handles handles;
    if (context.tab.previewManager().isPlaying() || context.options.tool->pansView()) {
        return handles;
    }
    if (context.tab.activeNode() != DocumentNodeId::None && context.tab.isPickable(context.tab.activeNode())) {
        context.options.tool->addHandles(context, handles);
    }
    addGuideHandles(context, handles);
    return handles;
}

} // namespace easel::editor
