#include "support/corpus_checks.h"

#include <ranges>

#include "base/file_io.h"
#include "support/checks.h"
#include "support/files.h"
#include "support/unity_integrity.h"

namespace easel::test {

namespace fs = std::filesystem;

namespace {

/// Returns the prefabs smaller than 40,000 bytes in the same project as `file`.
const std::vector<fs::path>& findSmallProjectPrefabs(const fs::path& file) {
    static std::map<fs::path, std::vector<fs::path>> prefabsByProject = [] {
        std::map<fs::path, std::vector<fs::path>> prefabs;
        for (const fs::path& path : listCorpusFiles()) {
            if (path.extension() == ".prefab" && fs::file_size(path) < 40'000) {
                prefabs[getCorpusProjectRoot(path)].push_back(path);
            }
        }
        return prefabs;
    }();
    return prefabsByProject[getCorpusProjectRoot(file)];
}

} // namespace

void addCorpusRows(const std::function<bool(const fs::path&)>& predicate) {
    QTest::addColumn<QString>("path");
    for (const fs::path& path : listCorpusFiles()) {
        if (predicate(path)) {
            QTest::newRow(path.lexically_relative(getCorpusPath()).c_str()) << QString::fromStdString(path.string());
        }
    }
}

unsigned computeSeed(const std::string& text) {
    return static_cast<unsigned>(text.size()) + static_cast<unsigned>(qEnvironmentVariableIntValue("EASEL_FIRST_SEED"));
}

std::string formatTruncatedDiff(const std::string& expected, const std::string& actual) {
    return diffLines(expected, actual).substr(0, 600);
}

bool hasLocalRectTransform(const std::string& text) { return text.contains("\n  m_AnchorMin:"); }

std::vector<Command> applyRandomEdits(RandomEditGenerator& generator, Document& document, int stepCount,
                                      std::span<const fs::path> prefabs, SceneBinding* binding) {
    std::vector<Command> history;
    for (int step = 0; step < stepCount; ++step) {
        captureErrorMessage<EditError>([&] {
            Command command = generator.generateAnyEdit(prefabs);
            command.apply(document);
            history.push_back(std::move(command));
        });
        if (binding != nullptr) {
            binding->scene().update();
        }
    }
    return history;
}

void verifyRandomEditsRoundTrip(const fs::path& path, unity::ProjectCache& projectCache) {
    const std::string originalText = readFile(path);
    const DocumentFile file{path, getCorpusProjectRoot(path), {}, &projectCache};
    Document& document = file.document();
    SceneBinding editedBinding{document, {1280, 720}};
    editedBinding.scene().update();
    RandomEditGenerator generator{document, computeSeed(originalText)};
    std::vector<Command> history =
        applyRandomEdits(generator, document, 60, findSmallProjectPrefabs(path), &editedBinding);

    const std::string savedText = file.serialize();
    QVERIFY2(savedText != originalText || !hasLocalRectTransform(originalText), "no edit changed the file");
    const std::shared_ptr<Document> reloadedDocument = file.parseDocument(savedText, {}, &projectCache);
    QCOMPARE(findNewIntegrityErrors(originalText, savedText), std::string{});
    QCOMPARE(formatTruncatedDiff(describeDocument(document), describeDocument(*reloadedDocument)), std::string{});
    SceneBinding freshBinding{*reloadedDocument, {1280, 720}};
    QCOMPARE(formatTruncatedDiff(describeScene(freshBinding), describeScene(editedBinding)), std::string{});
    QCOMPARE(savedText.contains("\r\n"), originalText.contains("\r\n"));
    QVERIFY(!originalText.contains("\r\n") || !replaceAll(savedText, "\r\n", "").contains("\n"));

    const std::shared_ptr<Document> snapshot = document.createSnapshot();
    for (Command& command : std::views::reverse(history)) {
        command.revert(document);
    }
    QCOMPARE(formatTruncatedDiff(savedText, snapshot->storage->serialize(*snapshot, path)), std::string{});
    QCOMPARE(formatTruncatedDiff(originalText, file.serialize()), std::string{});
    for (Command& command : history) {
        command.apply(document);
    }
    QCOMPARE(formatTruncatedDiff(savedText, file.serialize()), std::string{});
}

} // namespace easel::test
