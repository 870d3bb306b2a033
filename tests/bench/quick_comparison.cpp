// Compares picking in the `list` scene and relayout of the `shop` scene with Qt Quick.
#include <format>
#include <random>

#include <QGuiApplication>
#include <QQmlComponent>
#include <QQmlEngine>
#include <QQuickItem>
#include <QQuickRenderControl>
#include <QQuickWindow>

#include "benchmark.h"
#include "runtime/input/graphic_raycaster.h"
#include "shop_scene.h"
#include "yoga_comparison_scene.h"

namespace easel::bench {
namespace {

/// A Qt Quick item tree in a window that is laid out but never rendered.
class QuickScene {
public:
    QuickScene(const char* qmlSource, const QVariantMap& properties) {
        QQmlComponent component{&engine_};
        component.setData(qmlSource, {});
        root_.reset(qobject_cast<QQuickItem*>(component.createWithInitialProperties(properties)));
        if (!root_) {
            throw std::runtime_error(
                "Qt Quick cannot build its scene; run scripts/setup bench. " + component.errorString().toStdString());
        }
        root_->setParentItem(window_.contentItem());
    }

    void layOut(float width) {
        root_->setWidth(width);
        renderControl_.polishItems();
    }

    /// Returns the innermost item at `point`, which is relative to the top left.
    const QQuickItem* findItem(QPointF point) const {
        const QQuickItem* item = root_.get();
        while (const QQuickItem* child = item->childAt(point.x(), point.y())) {
            point -= child->position();
            item = child;
        }
        return item;
    }

    QList<QQuickItem*> children() const { return root_->childItems(); }

private:
    QQmlEngine engine_;
    QQuickRenderControl renderControl_;
    QQuickWindow window_{&renderControl_};
    std::unique_ptr<QQuickItem> root_;
};

bool hasSameRectangle(const Scene& scene, NodeId node, const QQuickItem& item) {
    const Box easelRect = scene.localToScreen(node).mapBounds(scene.rect(node));
    const QRectF quickRect = item.mapRectToScene({{}, item.size()});
    const double top = scene.screenSize().y - easelRect.high.y;
    return std::max({std::abs(easelRect.low.x - quickRect.left()), std::abs(top - quickRect.top()),
                     std::abs(easelRect.size().x - quickRect.width()),
                     std::abs(easelRect.size().y - quickRect.height())}) < 0.02;
}

BenchmarkResult comparePick() {
    const std::unique_ptr<YogaComparisonScene> list = YogaComparisonScene::createList(kListRowCount);
    Scene& scene = list->scene;
    scene.update();
    QuickScene quickScene{
#include "list.qml.inc"
        , {{"rowCount", kListRowCount}}};
    quickScene.layOut(scene.screenSize().x);

    std::mt19937 random{2};
    std::uniform_real_distribution<float> unitDistribution;
    const auto generateRandomPoint = [&] {
        return Vec2{unitDistribution(random), unitDistribution(random)} * scene.screenSize();
    };
    const auto pickInQuick = [&](Vec2 point) { return quickScene.findItem({point.x, scene.screenSize().y - point.y}); };
    Stopwatch easelStopwatch;
    Stopwatch quickStopwatch;
    std::vector<RaycastResult> hits;
    for (int roundIndex = 0; roundIndex < kRoundCount * kSamplesPerRound; ++roundIndex) {
        easelStopwatch.measure([&] { raycastAll(scene, generateRandomPoint(), hits); }, kBatchSize);
        quickStopwatch.measure([&] { pickInQuick(generateRandomPoint()); }, kBatchSize);

        const Vec2 point = generateRandomPoint();
        raycastAll(scene, point, hits);
        // Between rows, Easel hits nothing and Qt Quick hits the root column.
        if (!hasSameRectangle(scene, hits.empty() ? list->nodePairs.front().node : hits.front().node,
                              *pickInQuick(point))) {
            throw std::runtime_error(std::format("the hit at {}, {} differs from Qt Quick's", point.x, point.y));
        }
    }
    return {"list.pick", easelStopwatch.getMedian(), quickStopwatch.getMedian(), "Qt Quick's childAt"};
}

BenchmarkResult compareRelayout() {
    constexpr int cardCount = 1000;
    constexpr int samplesPerRound = 4;
    ShopScene shop{cardCount};
    QStringList titles;
    QStringList prices;
    for (int cardIndex = 0; cardIndex < cardCount; ++cardIndex) {
        titles.append(QString::fromStdString(ShopScene::formatTitle(cardIndex)));
        prices.append(QString::fromStdString(ShopScene::formatPrice(cardIndex)));
    }
    QuickScene quickScene{
#include "shop.qml.inc"
        , {{"titles", titles}, {"prices", prices}}};

    // The width is an integer, because Qt Quick rounds to pixels.
    const auto computeCardWidth = [](int step) { return std::floor(computeStepWidth(step) / ShopScene::kColumnCount); };
    Stopwatch easelStopwatch;
    Stopwatch quickStopwatch;
    for (int roundIndex = 0; roundIndex < kRoundCount; ++roundIndex) {
        for (int step = roundIndex * samplesPerRound; step < (roundIndex + 1) * samplesPerRound; ++step) {
            easelStopwatch.measure([&] {
                shop.setCardWidth(computeCardWidth(step));
                shop.scene.updateLayout();
            });
        }
        for (int step = roundIndex * samplesPerRound; step < (roundIndex + 1) * samplesPerRound; ++step) {
            quickStopwatch.measure([&] { quickScene.layOut(ShopScene::computeGridWidth(computeCardWidth(step))); });
        }
        shop.scene.update();
        const QList<QQuickItem*> cards = quickScene.children();
        for (int cardIndex = 0; cardIndex < cardCount; ++cardIndex) {
            if (!hasSameRectangle(shop.scene, shop.cards[static_cast<std::size_t>(cardIndex)], *cards.at(cardIndex))) {
                throw std::runtime_error(std::format("card {} differs from Qt Quick's", cardIndex));
            }
        }
    }
    return {"shop.relayout", easelStopwatch.getMedian(), quickStopwatch.getMedian(), "Qt Quick Layouts"};
}

} // namespace

void compareWithQuick(BenchmarkResults& results) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
    std::string name = "easel-bench";
    std::array<char*, 2> arguments{name.data(), nullptr};
    int argumentCount = 1;
    const QGuiApplication application{argumentCount, arguments.data()};
    results.insert(results.end(), {comparePick(), compareRelayout()});
}

} // namespace easel::bench
