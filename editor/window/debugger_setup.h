#pragma once

namespace easel::editor {

class MainWindow;

/// Adds the Debug menu, the debugger panels, and their viewport overlays and hierarchy badges to `window`.
void installDebugger(MainWindow& window);

} // namespace easel::editor
