#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

#include "document/assets/asset_files.h"
#include "formats/unity/project/asset_store.h"
#include "runtime/canvas/canvas_scaler.h"
#include "runtime/text/text.h"
#include "runtime/text/text_mesh_pro.h"
#include "support/checks.h"
#include "support/files.h"
#include "support/scenes.h"
#include "support/test_registry.h"

using namespace easel;
using namespace easel::test;

namespace {

using Row = QHash<QString, QString>;

std::vector<Row> loadComparableRows() {
    QFile file{getCorpusPath("text-metrics.tsv")};
    file.open(QIODevice::ReadOnly);
    const QStringList lines = QString::fromUtf8(file.readAll()).split('\n', Qt::SkipEmptyParts);
    const QStringList columns = lines.first().split('\t');
    std::vector<Row> rows;
    for (const QString& line : lines.mid(1)) {
        Row row;
        for (const QString& cell : line.split('\t')) {
            row.insert(columns[row.size()], cell);
        }
        if (row["fit"] == "match" && (row["font"] == "builtin" || !row["font_file"].isEmpty())) {
            rows.push_back(row);
        }
    }
    return rows;
}

std::shared_ptr<const Font> loadRowFont(const Row& row) {
    if (row["font_file"].isEmpty()) {
        return nullptr;
    }
    const std::filesystem::path path = getCorpusPath(row["font_file"].toStdString());
    unity::AssetStore store{std::make_shared<unity::Project>(getCorpusProjectRoot(path)), std::make_shared<Warnings>()};
    return std::static_pointer_cast<const Font>(store.findAsset(ValueKind::Font, path.string()));
}

TextGraphic& addText(Scene& scene, NodeId node, const Row& row) {
    const std::string content =
        QJsonDocument::fromJson("[" + row["text"].toUtf8() + "]").array().at(0).toString().toStdString();
    if (row["kind"] == "Text") {
        return addConfiguredComponent<Text>(scene, node, [&](Text& text) {
            text.text = content;
            text.font = loadRowFont(row);
            text.fontSize = row["size"].toInt();
            text.fontStyle = static_cast<Text::Style>(row["style"].toInt());
            text.lineSpacing = row["line_spacing"].toFloat();
        });
    }
    return addConfiguredComponent<TextMeshProUGUI>(scene, node, [&](TextMeshProUGUI& text) {
        const QStringList margin = row["margin"].split(',');
        text.text = content;
        text.fontAsset = loadRowFont(row);
        text.fontSize = row["size"].toFloat();
        text.fontStyle = row["style"].toInt();
        text.lineSpacing = row["line_spacing"].toFloat();
        text.characterSpacing = row["char_spacing"].toFloat();
        text.margin = {margin[0].toFloat(), margin[1].toFloat(), margin[2].toFloat(), margin[3].toFloat()};
    });
}

bool matchesSavedSize(const Row& row) {
    Scene scene;
    const NodeId canvas = scene.createNode(NodeId::Top);
    scene.add<Canvas>(canvas);
    addConfiguredComponent<CanvasScaler>(scene, canvas, [&](auto& scaler) {
        scaler.scaleFactor = row["canvas_scale"].isEmpty() ? 1 : row["canvas_scale"].toFloat();
    });
    TextGraphic& text = addText(scene, scene.createNode(canvas), row);
    scene.update();

    const Vec2 size{
        text.computePreferredWidth(),
        text.computePreferredHeight(row["wrap_width"].isEmpty() ? kUnlimitedWidth : row["wrap_width"].toFloat())};
    const auto isWithinTolerance = [&](const QString& savedValue, float computedValue) {
        return savedValue.isEmpty() ||
               std::abs(savedValue.toFloat() - computedValue) <= (row["kind"] == "Text" ? 0.005F : 0.1F);
    };
    const bool isMatch =
        isWithinTolerance(row["saved_width"], size.x) && isWithinTolerance(row["saved_height"], size.y);
    if (!isMatch) {
        qInfo().noquote() << row["kind"] << row["font"] << row["size"] << row["style"] << row["text"].left(40)
                          << "saved" << row["saved_width"] << row["saved_height"] << "computed" << size.x << size.y;
    }
    return isMatch;
}

} // namespace

/// Compares preferred text sizes with those that Unity computed and saved in real projects.
class TextMetricsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        if (!hasCorpus()) {
            QSKIP("../shared/corpus is absent");
        }
    }

    void preferredSizesMatchUnity() {
        const std::vector<Row> rows = loadComparableRows();
        const auto matchCount = static_cast<std::size_t>(std::ranges::count_if(rows, matchesSavedSize));
        qInfo() << matchCount << "of" << rows.size();
        QVERIFY(rows.size() >= 100);
        QVERIFY(matchCount * 100 >= rows.size() * 95);
    }
};

EASEL_REGISTER_TEST(TextMetricsTest)
#include "text_metrics_test.moc"
