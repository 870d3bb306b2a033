// Headers that every test includes.
#pragma once

#include <QTest>
