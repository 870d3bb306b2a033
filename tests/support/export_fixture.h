#pragma once

#include "formats/document_file.h"
#include "support/export_checks.h"

namespace easel::test {

/// Shared fixture of the exporter tests. It exports every test case into one directory; the target program lays them
/// all out in one run; and its results are compared with Easel's.
class ExportFixture {
public:
    /// A string, used as both a node name and a text, that breaks the syntax of every output format unless it is
    /// escaped.
    static const std::string kInjectionString;

    /// Exports the test cases and the `showroom`, `hostile` and `layers` documents. Returns a JSON array with the
    /// `file` and `sizes` of each test case.
    std::string exportTestCases(const std::string& extension, int godotVersion = 4);
    /// Stores the target program's results. The JSON key "layouts" has the rectangles by id for each test case and
    /// size. The key "played" has the rectangles of the all-widgets document with its toggle off, its slider at 0.75
    /// and its ScrollRect scrolled to the end, and the check mark's visibility under "marks".
    void setResult(const QByteArray& json);

    const TemporaryDirectory& directory() const { return directory_; }
    const QJsonObject& result() const { return result_; }
    const ExportReport& getAllWidgetsReport() const { return reports_.front(); }

    // The following functions fail the running test if their check fails.

    /// Checks that each rectangle is within one pixel of Easel's. If `useAlternateSize` is true, uses the alternate
    /// screen size and skips baked nodes.
    void checkRectangles(bool useAlternateSize) const;
    void checkControls() const;

private:
    TemporaryDirectory directory_;
    std::vector<ExportTestCase> testCases_;
    std::vector<DocumentFile> files_;
    std::vector<ExportReport> reports_;
    QJsonObject result_;
};

} // namespace easel::test
