// The tests of a directory are linked into one program. Its first argument selects a test by the stem of its source
// file, and the remaining arguments are those of Qt Test: `runtime_tests mesh_test -functions`.
#pragma once

#include <QCoreApplication>
#include <QTest>

namespace easel::test {

using TestMain = int (*)(int argc, char** argv);

/// Registers `testMain` under the stem of `sourcePath`. Returns true, so that it can initialize a static variable.
bool registerTestMain(const char* sourcePath, TestMain testMain);

template <class TestClass>
int runCoreTest(int argc, char** argv) {
    const QCoreApplication application{argc, argv};
    TestClass test;
    return QTest::qExec(&test, argc, argv);
}

} // namespace easel::test

#define EASEL_REGISTER_TEST_MAIN(TestClass, testMain)                                                                  \
    [[maybe_unused]] static const bool kIsRegistered##TestClass = easel::test::registerTestMain(__FILE__, testMain);
#define EASEL_REGISTER_TEST(TestClass) EASEL_REGISTER_TEST_MAIN(TestClass, easel::test::runCoreTest<TestClass>)
