#include <filesystem>
#include <iostream>
#include <map>
#include <string>

#include "support/test_registry.h"

namespace easel::test {
namespace {

std::map<std::string, TestMain>& getTestMains() {
    static std::map<std::string, TestMain> testMains;
    return testMains;
}

} // namespace

bool registerTestMain(const char* sourcePath, TestMain testMain) {
    return getTestMains().emplace(std::filesystem::path{sourcePath}.stem(), testMain).second;
}

} // namespace easel::test

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape)
    const auto& testMains = easel::test::getTestMains();
    const auto entry = testMains.find(argc > 1 ? argv[1] : "");
    if (entry == testMains.end()) {
        std::cerr << "Usage: " << argv[0] << " TEST [QT TEST ARGUMENTS]\nTests:\n";
        for (const auto& [name, testMain] : testMains) {
            std::cerr << "  " << name << '\n';
        }
        return 2;
    }
    argv[1] = argv[0];
    return entry->second(argc - 1, argv + 1);
}
