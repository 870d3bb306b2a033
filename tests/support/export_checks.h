#pragma once

#include <QJsonObject>

#include "formats/export/exporter.h"
#include "support/easel_text.h"
#include "support/files.h"

namespace easel::test {

/// A file to export and then lay out in the target program (Godot or Chromium).
struct ExportTestCase {
    std::filesystem::path file;
    Vec2 size{1920, 1080};

    /// Returns a screen size with a different aspect ratio, which is not one of the sizes that the exporters sample.
    Vec2 computeAlternateSize() const;
};

/// Returns the samples and, if the corpus is present, its showcase files and every tenth conformance case. If
/// `EASEL_EXPORT_ALL` is set, includes every corpus file and every case.
std::vector<ExportTestCase> collectExportTestCases();

/// Returns an 800 x 600 screen that contains every image type, mask, layout group and control.
EaselNode createAllWidgetsFixture();
/// Returns a screen with nodes that overlap a button without blocking its clicks, and content that is initially hidden.
EaselNode createLayersFixture();

struct RectangleErrors {
    std::size_t comparedCount = 0;
    /// The largest error in pixels. `maxErrorDescription` identifies the node that has it.
    float maxError = 0;
    std::string maxErrorDescription;
};

/// Compares Easel's rectangles at `screenSize` with `measuredRects`, which maps node ids to [left, top, right, bottom].
/// Skips inactive nodes, nodes with a negative size or a perspective transform and, if `report` is not null, the
/// subtree of each node that is reported as baked.
RectangleErrors compareRectangles(Document& document, Vec2 screenSize, const QJsonObject& measuredRects,
                                  const ExportReport* report = nullptr);

/// Returns the concatenated messages of the notes of `kind` for the node at `path`.
std::string joinNoteMessages(const ExportReport& report, std::string_view path, ExportNote::Kind kind);

/// Runs `program` and returns its merged standard output and standard error. Throws `std::runtime_error` if it fails or
/// is not installed. If `stopMarker` is not empty, kills the process as soon as its output contains `stopMarker`.
std::string runProgram(const QString& program, const QStringList& arguments, const TemporaryDirectory& homeDirectory,
                       const QByteArray& stopMarker = {});

} // namespace easel::test
