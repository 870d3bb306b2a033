#include "analysis/box_tree.h"

#include <random>

#include "analysis/drawn_meshes.h"
#include "support/checks.h"
#include "support/test_registry.h"

using namespace easel;

namespace {

/// Generates boxes with integer coordinates, so that many share only an edge. A small `seed` gives a small coordinate
/// range, in which most boxes overlap.
std::vector<Box> generateRandomBoxes(unsigned seed) {
    std::mt19937 random{seed};
    const unsigned coordinateRange = 1 + seed * seed;
    std::vector<Box> boxes(std::size_t{seed} * 7);
    for (Box& box : boxes) {
        box.low = {random() % coordinateRange, random() % coordinateRange};
        box.high = box.low + Vec2{random() % 40, random() % 40};
    }
    return boxes;
}

} // namespace

class BoxTreeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void queryMatchesLinearSearch() {
        for (unsigned seed = 0; seed < 25; ++seed) {
            const std::vector<Box> boxes = generateRandomBoxes(seed);
            const BoxTree tree{boxes};
            const auto isOdd = [](std::size_t index) { return index % 2 == 1; };
            for (std::size_t end = 0; end < boxes.size(); ++end) {
                std::optional<std::size_t> expected;
                for (std::size_t index = 0; index < end; ++index) {
                    expected = isOdd(index) && boxes[index].overlaps(boxes[end]) ? index : expected;
                }
                QCOMPARE(tree.findTopmost(boxes[end], end, isOdd), expected);
            }
        }
    }

    void meshLevelIsMaxOverlappedLevelPlusOne() {
        for (unsigned seed = 0; seed < 25; ++seed) {
            std::vector<DrawnMesh> meshes;
            std::vector<int> expected;
            for (const Box& box : generateRandomBoxes(seed)) {
                int level = 0;
                for (std::size_t index = 0; index < meshes.size(); ++index) {
                    level = meshes[index].bounds.overlaps(box) ? std::max(level, expected[index] + 1) : level;
                }
                meshes.push_back({.bounds = box});
                expected.push_back(level);
            }
            QCOMPARE(computeStackLevels(meshes), expected);
        }
    }
};

EASEL_REGISTER_TEST(BoxTreeTest)
#include "box_tree_test.moc"
