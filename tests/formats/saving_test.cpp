#include <csignal>
#include <future>
#include <random>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file_io.h"
#include "base/fingerprint.h"
#include "support/checks.h"
#include "support/documents.h"
#include "support/test_registry.h"
#include "support/unity_text.h"

using namespace easel;
using namespace easel::test;
namespace fs = std::filesystem;

namespace {

std::string createPrefabText(const std::string& name) { return kUnityHeader + formatUnityNode({10, name}); }

} // namespace

class SavingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void savePreservesPermissionsAndSymlinks() {
        const TemporaryDirectory tempDirectory;
        const fs::path targetPath = tempDirectory.write("real.prefab", createPrefabText("A"));
        const fs::perms mode = fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_read;
        fs::permissions(targetPath, mode);
        fs::create_symlink(targetPath, tempDirectory / "link.prefab");
        DocumentFile file{tempDirectory / "link.prefab"};
        setPropertyFromText(file, "A", "Node.name", "B");
        file.save();
        QVERIFY(fs::is_symlink(tempDirectory / "link.prefab"));
        QCOMPARE(readFile(targetPath), createPrefabText("B"));
        QVERIFY(fs::status(targetPath).permissions() == mode);
    }

    void concurrentSavesRejectExactlyOne() {
        const TemporaryDirectory tempDirectory;
        for (int iteration = 0; iteration < 20; ++iteration) {
            const fs::path path = tempDirectory.write("a.prefab", createPrefabText("A"));
            const auto prepareRenameAndSave = [&](const std::string& name) {
                DocumentFile file{path};
                setPropertyFromText(file, "A", "Node.name", name);
                return [file]() mutable { return captureErrorMessage<FileChangedError>([&] { file.save(); }).empty(); };
            };
            auto saveB = prepareRenameAndSave("B");
            std::future<bool> savedC = std::async(std::launch::async, prepareRenameAndSave("C"));
            const bool savedB = saveB();
            QCOMPARE(savedC.get(), !savedB);
            QCOMPARE(readFile(path), createPrefabText(savedB ? "B" : "C"));
        }
    }

    void fingerprintMatchesRecoveryHashForAnyChunking() {
        const TemporaryDirectory tempDirectory;
        for (const std::size_t size : {0, 1, 7, 8, 9, 23, 300'001}) {
            std::string text(size, ' ');
            std::ranges::generate(text, std::minstd_rand{});
            const std::uint64_t expectedHash = std::hash<std::string>{}(text);
            QCOMPARE(computeFileFingerprint(tempDirectory.write("a.bin", text)), expectedHash);
            std::vector<std::string_view> chunks;
            for (std::size_t offset = 0; offset < size; offset += chunks.back().size()) {
                chunks.push_back(std::string_view{text}.substr(offset, chunks.size() % 13));
            }
            QCOMPARE(computeTextFingerprint(chunks), expectedHash);
        }
    }

    void failedWriteKeepsOriginalAndRemovesTemporaryFile() {
        const TemporaryDirectory tempDirectory;
        DocumentFile file{tempDirectory.write("a.prefab", createPrefabText("A"))};
        setPropertyFromText(file, "A", "Node.name", "B");

        rlimit limit{};
        getrlimit(RLIMIT_FSIZE, &limit);
        const rlimit reducedLimit{100, limit.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &reducedLimit);
        const std::string message = captureErrorMessage<FileError>([&] { file.save(); });
        setrlimit(RLIMIT_FSIZE, &limit);

        EASEL_VERIFY_CONTAINS(message, "cannot be written");
        QCOMPARE(readFile(file.path()), createPrefabText("A"));
        QCOMPARE(std::distance(fs::directory_iterator{tempDirectory / ""}, {}), 1);
        file.save();
        QCOMPARE(readFile(file.path()), createPrefabText("B"));
    }

    void killDuringWriteKeepsOriginal() {
        const TemporaryDirectory tempDirectory;
        DocumentFile file{tempDirectory.write("a.prefab", createPrefabText("A"))};
        setPropertyFromText(file, "A", "Node.name", std::string(100'000, 'B'));
        // The kernel sends SIGXFSZ at the first byte that exceeds RLIMIT_FSIZE, which terminates the process.
        for (const rlim_t maxFileSize : {0, 1, 4096, 99'999}) {
            const pid_t child = fork();
            if (child == 0) {
                const rlimit limit{maxFileSize, maxFileSize};
                const rlimit coreDumpLimit{0, 0};
                std::signal(SIGXFSZ, SIG_DFL);
                setrlimit(RLIMIT_CORE, &coreDumpLimit);
                setrlimit(RLIMIT_FSIZE, &limit);
                file.save();
                _exit(0);
            }
            int status = 0;
            waitpid(child, &status, 0);
            QVERIFY(WIFSIGNALED(status));
            QCOMPARE(WTERMSIG(status), SIGXFSZ);
            QCOMPARE(readFile(file.path()), createPrefabText("A"));
        }
    }

    void killAtAnyTimeLeavesCompleteFile() {
        const TemporaryDirectory tempDirectory;
        const std::array<std::string, 2> names{std::string(200'000, 'A'), std::string(300'000, 'B')};
        const fs::path path = tempDirectory.write("a.prefab", createPrefabText(names[0]));
        for (useconds_t delay = 0; delay < 40'000; delay += 2500) {
            DocumentFile file{path};
            const pid_t child = fork();
            if (child == 0) {
                for (std::size_t iteration = 0;; ++iteration) {
                    setPropertyFromText(file, "id:10", "Node.name", names[iteration % 2]);
                    file.save();
                }
            }
            QVERIFY(child > 0);
            usleep(delay);
            kill(child, SIGKILL);
            waitpid(child, nullptr, 0);
            QVERIFY(readFile(path) == createPrefabText(names[0]) || readFile(path) == createPrefabText(names[1]));
        }
    }

    void saveToReadOnlyFileIsRejected() {
        const TemporaryDirectory tempDirectory;
        DocumentFile file{tempDirectory.write("a.prefab", createPrefabText("A"))};
        fs::permissions(file.path(), fs::perms::owner_read);
        EASEL_VERIFY_CONTAINS(captureErrorMessage<FileError>([&] { file.save(); }), "is read-only");
    }

    void saveDoesNotOverwriteExternalChange() {
        const TemporaryDirectory tempDirectory;
        DocumentFile file{tempDirectory.write("a.prefab", createPrefabText("A"))};
        setPropertyFromText(file, "A", "Node.name", "Mine");
        file.save();
        tempDirectory.write("a.prefab", createPrefabText("Theirs"));
        QVERIFY_THROWS_EXCEPTION(FileChangedError, file.save());
        QCOMPARE(readFile(file.path()), createPrefabText("Theirs"));
    }
};

EASEL_REGISTER_TEST(SavingTest)
#include "saving_test.moc"
