#include "support/export_checks.h"

#include <QJsonArray>
#include <QProcess>
#include <glm/common.hpp>

#include "base/file_io.h"
#include "document/scene_binding.h"

namespace easel::test {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> findFilesRecursively(const fs::path& directory, std::string_view extension) {
    std::vector<fs::path> files;
    std::error_code ignoredError;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator{directory, ignoredError}) {
        if (getLowercaseExtension(entry.path()) == extension) {
            files.push_back(entry.path());
        }
    }
    std::ranges::sort(files);
    return files;
}

float computeMaxEdgeError(const Scene& scene, NodeId node, const QJsonArray& edges) {
    Box box = Box::empty();
    for (const Vec2 corner : scene.getScreenCorners(node)) {
        box.encapsulate(Vec2{corner.x, scene.screenSize().y - corner.y});
    }
    Vec4 error;
    for (int edgeIndex = 0; edgeIndex < 4; ++edgeIndex) {
        error[edgeIndex] = std::abs(
            Vec4{box.low, box.high}[edgeIndex] - static_cast<float>(edges.at(edgeIndex).toDouble(Box::kMaxCoordinate)));
    }
    return std::max({error.x, error.y, error.z, error.w});
}

} // namespace

Vec2 ExportTestCase::computeAlternateSize() const { return glm::round(size * Vec2{0.8F, 1.15F}); }

std::vector<ExportTestCase> collectExportTestCases() {
    std::vector<ExportTestCase> testCases;
    for (const fs::path& samplePath : findFilesRecursively(getSourcePath("resources/samples"), ".easel")) {
        testCases.push_back({samplePath});
    }
    if (!hasCorpus()) {
        return testCases;
    }
    testCases.insert(
        testCases.end(),
        {
            {getCorpusPath("UnityScreenNavigator/Assets/Demo/Core/UI/Prefabs/Home/prefab_home_page.prefab")},
            {getCorpusPath("UnityScreenNavigator/Assets/Demo/Core/UI/Prefabs/UnitShop/prefab_unit_shop_page.prefab")},
            {getCorpusPath("xsolla-store/Assets/Xsolla.NewDemo/Resources/Screen/UserAuthScreen.prefab")},
            {getCorpusPath("xsolla-store/Assets/Xsolla.NewDemo/Resources/Screen/StoreScreen.prefab")},
            {getCorpusPath("AkyuiUnity/Assets/Sample/GeneratedPrefabs/Alert.prefab"), {375, 812}},
            {getCorpusPath("mechahamster/Assets/Hamster/Prefabs/Menus/MainMenu.prefab"), {500, 300}},
            {getCorpusPath("StarForce/Assets/GameMain/UI/UIForms/SettingForm.prefab")},
            {getCorpusPath("NoteEditor/Assets/Scenes/NoteEditor.unity"), {1280, 720}},
        });
    const bool includeAll = qEnvironmentVariableIsSet("EASEL_EXPORT_ALL");
    const std::vector<fs::path> conformanceFiles =
        findFilesRecursively(getSourcePath("../shared/conformance"), ".prefab");
    for (std::size_t index = 0; index < conformanceFiles.size(); index += includeAll ? 1 : 10) {
        testCases.push_back({conformanceFiles[index]});
    }
    for (const fs::path& file : includeAll ? listCorpusFiles() : std::vector<fs::path>{}) {
        testCases.push_back({file});
    }
    return testCases;
}

EaselNode createLayersFixture() {
    const std::string buttonRect = formatRectJson({20, 20}, {200, 40});
    const std::string stretchRect = "'anchorMin': [0, 0], 'anchorMax': [1, 1], 'sizeDelta': [0, 0]";
    const std::string labelComponent = "Text 'text': 'Sale', 'raycastTarget': false, 'alignment': 'MiddleCenter'";
    const std::string layoutElement = "LayoutElement 'preferredHeight': 30";
    return createCanvasNode({
        {"Field",
         formatRectJson({300, 20}, {200, 40}),
         {"Image", "InputField 'textComponent': '4', 'placeholder': '3', 'text': 'Zoe'"},
         {{"Hint", stretchRect, {"Text 'text': 'Name'"}}, {"Typed", stretchRect, {"Text"}}}},
        {"Choice",
         formatRectJson({560, 20}, {200, 40}),
         {"Dropdown 'captionText': '6', 'options': [{'text': 'On'}, {'text': 'Жжж'}]"},
         {{"Chosen", stretchRect, {"Text"}}}},
        {"Buy", buttonRect, {"Image", "Button"}},
        {"Badge", buttonRect, {labelComponent}},
        {"Popup",
         buttonRect,
         {"CanvasGroup 'alpha': 0, 'blocksRaycasts': false"},
         {{"Unseen", stretchRect, {"Image", "Button"}}, {"Notice", stretchRect, {"Text 'text': 'Sure?'"}}}},
        {"Title", formatRectJson({20, 500}, {200, 40}), {labelComponent}},
        {"Dialog",
         formatRectJson({300, 300}, {200, 200}),
         {"VerticalLayoutGroup 'spacing': 10, 'childForceExpandHeight': false"},
         {{"First", "", {"Image", layoutElement}}, {"Second", "", {"Image", layoutElement}}}},
    });
}

EaselNode createAllWidgetsFixture() {
    const auto createTile = [](const std::string& name, int column, int row, std::vector<std::string> components,
                               std::vector<EaselNode> children = {}) {
        return EaselNode{name, formatRectJson({20 + 130 * column, 480 - 110 * row}, {110, 90}), std::move(components),
                         std::move(children)};
    };
    const auto createLayoutCell = [](const std::string& name, const std::string& layoutProperties) {
        return EaselNode{name, "", {"Image 'color': '#e0a030'", "LayoutElement " + layoutProperties}};
    };
    const std::string stretchRect = "'anchorMin': [0, 0], 'anchorMax': [1, 1], 'sizeDelta': [0, 0]";
    const std::string rowRectPrefix =
        "'anchorMin': [0, 0], 'anchorMax': [1, 0], 'sizeDelta': [-40, 40], 'anchoredPosition': ";
    const std::string knobImagePrefix = "Image 'sprite': 'builtin:Knob', ";
    const std::string panelImagePrefix = "Image 'sprite': 'builtin:UISprite', 'type': 'Sliced', ";
    const EaselNode overflowingChild{"Spill", "'sizeDelta': [200, 60]", {"Image 'color': '#30c060'"}};
    const std::string rowLayoutGroup =
        "HorizontalLayoutGroup 'spacing': 10, 'padding': [5, 5, 5, 5], 'childForceExpandWidth': false";
    // Controls reference their parts by id. Ids are assigned in depth-first order, starting at 1 for the canvas.
    return createCanvasNode({
        createTile("Toggle", 0, 2, {panelImagePrefix + "'color': '#8080ff'", "Toggle 'isOn': true, 'graphic': '3'"},
                   {{"Mark", stretchRect, {"Image 'sprite': 'builtin:Checkmark'"}}}),
        createTile("Slider", 1, 2, {"Slider 'value': 0.25, 'fillRect': '5', 'handleRect': '6'"},
                   {{"Fill", "'sizeDelta': [0, 0]", {"Image 'color': '#4080ff'"}},
                    {"Handle", "'sizeDelta': [20, 0]", {knobImagePrefix + "'preserveAspect': true"}}}),
        createTile("Scroller", 2, 2,
                   {"RectMask2D", "ScrollRect 'content': '8', 'horizontal': false, 'verticalScrollbar': '11'"},
                   {{"Content",
                     "'anchorMin': [0, 1], 'anchorMax': [1, 1], 'pivot': [0.5, 1], 'sizeDelta': [0, 300]",
                     {panelImagePrefix + "'color': '#c060c0'"}}}),
        createTile(
            "Button", 3, 2,
            {panelImagePrefix + "'color': '#ffffff'", "Button 'targetGraphic': '9', 'highlightedColor': '#ff0000'"},
            {{"Caption",
              stretchRect,
              {"Text 'text': 'Play', 'fontSize': 24, 'alignment': 'MiddleCenter', 'color': '#000000'"}}}),
        createTile("Bar", 4, 2, {"Scrollbar 'handleRect': '12', 'direction': 'BottomToTop'"},
                   {{"Thumb", "'sizeDelta': [0, 0]", {"Image"}}}),
        createTile("Sliced", 0, 0, {panelImagePrefix + "'color': '#ff8040', 'pixelsPerUnitMultiplier': 0.25"}),
        createTile("Frame", 1, 0, {panelImagePrefix + "'fillCenter': false, 'pixelsPerUnitMultiplier': 0.25"}),
        createTile("Tiled", 2, 0, {knobImagePrefix + "'type': 'Tiled', 'pixelsPerUnitMultiplier': 0.5"}),
        createTile("Faded", 3, 0,
                   {knobImagePrefix + "'color': '#40c0ff', 'preserveAspect': true", "CanvasGroup 'alpha': 0.5"}),
        createTile("Masked", 4, 0, {knobImagePrefix + "'color': '#ffffff'", "Mask"}, {overflowingChild}),
        createTile("Clipped", 5, 0, {"RectMask2D"}, {overflowingChild}),
        createTile("Radial", 0, 1, {knobImagePrefix + "'type': 'Filled', 'fillAmount': 0.65"}),
        createTile(
            "Half", 1, 1,
            {knobImagePrefix + "'type': 'Filled', 'fillMethod': 'Radial180', 'fillOrigin': 1, 'fillAmount': 0.3"}),
        createTile(
            "Quarter", 2, 1,
            {knobImagePrefix +
             "'type': 'Filled', 'fillMethod': 'Radial90', 'fillOrigin': 2, 'fillClockwise': false, 'fillAmount': 0.6"}),
        createTile("Level", 3, 1, {knobImagePrefix + "'type': 'Filled', 'fillMethod': 'Vertical', 'fillAmount': 0.4"}),
        {"Turned",
         formatRectJson({560, 380}, {90, 50}) +
             ", 'localRotation': [0, 0, 0.258819, 0.965926], 'localScale': [1.2, -1, 1]",
         {"Image 'color': '#ff4060'"}},
        {"Row",
         rowRectPrefix + "[0, 200]",
         {rowLayoutGroup},
         {createLayoutCell("Fixed", "'preferredWidth': 100"), createLayoutCell("Rest", "'flexibleWidth': 1")}},
        {"Shared",
         rowRectPrefix + "[0, 150]",
         {rowLayoutGroup},
         {createLayoutCell("Wide", "'preferredWidth': 100, 'flexibleWidth': 1"),
          createLayoutCell("Narrow", "'preferredWidth': 50, 'flexibleWidth': 1")}},
        {"Grid",
         rowRectPrefix + "[0, 100]",
         {"GridLayoutGroup 'cellSize': [100, 16], 'spacing': [4, 4]"},
         std::vector(9, createLayoutCell("Cell", "'minWidth': 1"))},
        {"Square",
         "'anchorMin': [0, 0], 'anchorMax': [0, 0.1], 'sizeDelta': [0, 0], 'pivot': [0, 0]",
         {"Image", "AspectRatioFitter 'aspectMode': 'HeightControlsWidth'"}},
        {"Wrapped",
         rowRectPrefix + "[0, 30]",
         {"GridLayoutGroup 'cellSize': [100, 4]", "ContentSizeFitter 'verticalFit': 'PreferredSize'"},
         std::vector(7, createLayoutCell("Cell", "'minWidth': 1"))},
    });
}

RectangleErrors compareRectangles(Document& document, Vec2 screenSize, const QJsonObject& measuredRects,
                                  const ExportReport* report) {
    std::set<ObjectId> bakedIds;
    for (const ExportNote& note : report != nullptr ? report->notes() : std::vector<ExportNote>{}) {
        if (note.kind == ExportNote::Kind::Baked) {
            bakedIds.insert(note.id);
        }
    }
    SceneBinding binding{document, screenSize};
    Scene& scene = binding.scene();
    scene.update();
    RectangleErrors errors;
    const std::function<void(DocumentNodeId)> compareChildren = [&](DocumentNodeId parent) {
        for (const DocumentNodeId child : document.tree().children(parent)) {
            const NodeId node = binding.toScene(child);
            if (node == NodeId::None || !scene.isActive(node) || bakedIds.contains(document.node(child).id())) {
                continue;
            }
            if (scene.localToScreen(node).matrix()[3].w != 1) {
                continue;
            }
            if (const Vec2 size = scene.rect(node).size();
                !document.node(child).rect.isPlainTransform && size.x >= 0 && size.y >= 0) {
                ++errors.comparedCount;
                const float error = computeMaxEdgeError(
                    scene, node, measuredRects[QString::number(document.node(child).id())].toArray());
                if (!(error <= errors.maxError)) {
                    errors = {errors.comparedCount, error,
                              document.getNodePath(child) + " differs by " + std::to_string(error)};
                }
            }
            compareChildren(child);
        }
    };
    compareChildren(DocumentNodeId::Top);
    return errors;
}

std::string joinNoteMessages(const ExportReport& report, std::string_view path, ExportNote::Kind kind) {
    std::string messages;
    for (const ExportNote& note : report.notes()) {
        messages += note.path == path && note.kind == kind ? note.message : "";
    }
    return messages;
}

std::string runProgram(const QString& program, const QStringList& arguments, const TemporaryDirectory& homeDirectory,
                       const QByteArray& stopMarker) {
    constexpr int timeoutMs = 500'000;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"}) {
        environment.insert(name, (homeDirectory / "").c_str());
    }
    environment.insert("LANG", "en_US.UTF-8");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(program, arguments);
    while (!stopMarker.isEmpty() && process.waitForReadyRead(timeoutMs)) {
        if (process.peek(process.bytesAvailable()).contains(stopMarker)) {
            process.kill();
            process.waitForFinished();
            return process.readAll().toStdString();
        }
    }
    if (!process.waitForFinished(timeoutMs) || process.exitStatus() != QProcess::NormalExit ||
        process.exitCode() != 0) {
        throw std::runtime_error(
            (program + " failed; `scripts/setup test` installs it. " + process.errorString() + "\n" + process.readAll())
                .toStdString());
    }
    return process.readAll().toStdString();
}

} // namespace easel::test
