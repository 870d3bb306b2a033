#pragma once

#include <QTest>

#include "runtime/base/geometry.h"

// `QTest::toString` specializations, so that `QCOMPARE` can print these types.
namespace QTest {

template <>
inline char* toString(const std::string& text) {
    return qstrdup(text.c_str());
}

template <>
inline char* toString(const easel::Vec2& vector) {
    return qstrdup(qPrintable(QString{"(%1, %2)"}.arg(vector.x).arg(vector.y)));
}

template <>
inline char* toString(const easel::Vec4& vector) {
    return qstrdup(qPrintable(QString{"(%1, %2, %3, %4)"}.arg(vector.x).arg(vector.y).arg(vector.z).arg(vector.w)));
}

} // namespace QTest

namespace easel::test {

/// Rounds each component of `vector` to two decimal places, for comparing computed lengths.
template <class Vector>
Vector roundToHundredths(Vector vector) {
    for (int index = 0; index < Vector::length(); ++index) {
        vector[index] = std::round(vector[index] * 100) / 100;
    }
    return vector;
}

/// Invokes `callable` and returns the message of the `Error` that it throws, or an empty string if it does not throw.
template <class Error, class Callable>
std::string captureErrorMessage(const Callable& callable) {
    try {
        callable();
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

} // namespace easel::test

#define EASEL_VERIFY_SUBSTRING(text, part, isExpected)                                                                 \
    do {                                                                                                               \
        const auto actualText = std::string{text};                                                                     \
        QVERIFY2(actualText.contains(part) == (isExpected), actualText.c_str());                                       \
    } while (false)
#define EASEL_VERIFY_CONTAINS(text, part) EASEL_VERIFY_SUBSTRING(text, part, true)
#define EASEL_VERIFY_NOT_CONTAINS(text, part) EASEL_VERIFY_SUBSTRING(text, part, false)
