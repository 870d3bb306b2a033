#pragma once

#include "editor/support/editor_driver.h"
#include "support/files.h"

namespace easel::test {

/// On a 1920 x 1080 screen, the x and y ranges are: Page 610..1310, 240..840; Button 860..1060, 640..740; Tile
/// 650..730, 500..580; Row 760..1160, 350..430.
inline constexpr const char* kSampleDocument = R"({"format": "easel", "version": 1, "nodes": [
  {"id": 1, "name": "Page", "rectTransform": {"sizeDelta": [700, 600]}},
  {"id": 2, "parent": 1, "name": "Button", "rectTransform": {"anchoredPosition": [0, 150], "sizeDelta": [200, 100]},
   "components": [{"component": "Image", "color": "#ff0000"}, {"component": "Button"}, {"component": "Wobble", "speed": 3}]},
  {"id": 3, "parent": 2, "name": "Label", "rectTransform": {"sizeDelta": [100, 40]},
   "components": [{"component": "Text", "text": "Go", "raycastTarget": false}]},
  {"id": 4, "parent": 1, "name": "Row", "rectTransform": {"anchoredPosition": [0, -150], "sizeDelta": [400, 80]},
   "components": [{"component": "HorizontalLayoutGroup"}]},
  {"id": 5, "parent": 4, "name": "Left", "components": [{"component": "Image", "raycastTarget": false}]},
  {"id": 6, "parent": 4, "name": "Right", "components": [{"component": "Image", "color": "#0000ff"}]},
  {"id": 7, "parent": 1, "name": "Tile",
   "rectTransform": {"anchorMin": [0, 0.5], "anchorMax": [0, 0.5], "anchoredPosition": [80, 0], "sizeDelta": [80, 80]},
   "components": [{"component": "Image", "color": "#00ff00"}]}]})";

/// An `EditorDriver` that opens `text` from a temporary directory at 100% zoom.
class SampleEditorDriver : private TemporaryDirectory, public EditorDriver {
public:
    explicit SampleEditorDriver(const std::string& text = kSampleDocument) : EditorDriver(write("screen.easel", text)) {
        viewport().zoomTo(1);
    }

    const TemporaryDirectory& directory() const { return *this; }
};

/// Converts `box` to left, bottom, width and height, rounded to 0.1 pixel.
inline QRectF toRect(const Box& box) {
    const auto roundToTenth = [](float length) { return std::round(length * 10.0) / 10; };
    return {roundToTenth(box.low.x), roundToTenth(box.low.y), roundToTenth(box.size().x), roundToTenth(box.size().y)};
}

inline QUrl toFileUrl(const std::filesystem::path& file) { return QUrl::fromLocalFile(file.c_str()); }

} // namespace easel::test
