#include "support/export_fixture.h"

#include <format>

#include <QJsonArray>
#include <QJsonDocument>

#include "base/strings.h"
#include "formats/export_document.h"
#include "support/checks.h"
#include "support/documents.h"

namespace easel::test {

const std::string ExportFixture::kInjectionString = "a\"]\\ </p><script>x()</script><img src=x> &amp; '$.:/%";

std::string ExportFixture::exportTestCases(const std::string& extension, int godotVersion) {
    testCases_ = collectExportTestCases();
    testCases_.insert(testCases_.begin(),
                      {directory_.write("showroom.easel", createEaselText(createAllWidgetsFixture())), {800, 600}});
    std::vector<std::string> jobs;
    for (const ExportTestCase& testCase : testCases_) {
        const std::string name = (jobs.empty() ? "showroom" : std::to_string(jobs.size())) + extension;
        Document& document = files_.emplace_back(testCase.file).document();
        reports_.push_back(exportDocument(document, directory_ / name, {testCase.size, godotVersion}).report);
        jobs.push_back(
            std::format(R"({{"file":"{}","sizes":[[{},{}],[{},{}]]}})", name, testCase.size.x, testCase.size.y,
                        testCase.computeAlternateSize().x, testCase.computeAlternateSize().y));
    }
    const DocumentFile injectionFile{directory_.write(
        "hostile.easel", createEaselText(createCanvasNode(
                             {{"Label", "", {"Text 'richText': false, 'horizontalOverflow': 'Overflow'"}}})))};
    setPropertyFromText(injectionFile, "id:2", "Text.text", kInjectionString);
    setPropertyFromText(injectionFile, "id:2", "Node.name", kInjectionString);
    exportDocument(injectionFile.document(), directory_ / ("hostile" + extension), {.godotVersion = godotVersion});
    DocumentFile layersFile{directory_.write("layers.easel", createEaselText(createLayersFixture()))};
    setPropertyFromText(layersFile, "Canvas/Dialog", "Node.active", "false");
    exportDocument(layersFile.document(), directory_ / ("layers" + extension), {{800, 600}, godotVersion});
    return std::format("[{}]", joinStrings(jobs, ","));
}

void ExportFixture::setResult(const QByteArray& json) { result_ = QJsonDocument::fromJson(json).object(); }

void ExportFixture::checkRectangles(bool useAlternateSize) const {
    RectangleErrors totalErrors;
    std::string failures;
    for (std::size_t index = 0; index < testCases_.size(); ++index) {
        const ExportTestCase& testCase = testCases_[index];
        const QJsonObject measuredRects =
            result_["layouts"][static_cast<qsizetype>(index)][useAlternateSize ? 1 : 0].toObject();
        const RectangleErrors errors = compareRectangles(
            files_[index].document(), useAlternateSize ? testCase.computeAlternateSize() : testCase.size, measuredRects,
            useAlternateSize ? &reports_[index] : nullptr);
        totalErrors.comparedCount += errors.comparedCount;
        const std::string description = testCase.file.filename().string() + ": " + errors.maxErrorDescription;
        if (errors.maxError > totalErrors.maxError) {
            totalErrors = {totalErrors.comparedCount, errors.maxError, description};
        }
        failures += errors.maxError <= 1 ? "" : description + "\n";
    }
    qInfo("Compared %zu rectangles in %zu files. Maximum error in pixels: %s", totalErrors.comparedCount,
          testCases_.size(), totalErrors.maxErrorDescription.c_str());
    QVERIFY2(failures.empty(), failures.c_str());
    QVERIFY(totalErrors.comparedCount > 20);
}

void ExportFixture::checkControls() const {
    const QJsonValue interactionResult = result_["played"];
    const auto getEdgeInTenths = [&](const char* id, int edgeIndex) {
        return qRound(10 * interactionResult["rectangles"][id][edgeIndex].toDouble());
    };
    QCOMPARE(interactionResult["marks"].toArray(), (QJsonArray{true, false}));
    // The slider's track spans x = 150 to 260, and the handle is 20 pixels wide.
    QCOMPARE(getEdgeInTenths("5", 0), 1500);
    QCOMPARE(getEdgeInTenths("5", 2), 2325);
    QCOMPARE(getEdgeInTenths("6", 0), 2225);
    QCOMPARE(getEdgeInTenths("6", 2), 2425);
    // The bottom edge of the scrolled content is aligned with that of the viewport.
    QCOMPARE(getEdgeInTenths("8", 3), 3400);
}

} // namespace easel::test
