#pragma once

#include "document/edit/fragment.h"

namespace easel {

enum class Widget : std::uint8_t {
    Empty,
    Canvas,
    Panel,
    Image,
    Text,
    Button,
    Toggle,
    Slider,
    Scrollbar,
    ScrollView,
    Dropdown,
    InputField,
    Row,
    Column,
    Grid
};

/// Adds the template of `widget`, which uses only built-in assets, and returns its root. A `scale` of 1 is sized for a
/// 1920 x 1080 canvas.
DocumentNodeId addWidget(Fragment& fragment, DocumentNodeId parent, Widget widget, float scale = 1);

} // namespace easel
