#pragma once

#include "tests/support/corpus.h"

#include <kiln/expected.h>

namespace kiln::test {

/// The error's message, or nothing after a success.
template <typename T>
QString errorOf(const runtime::Expected<T> &expected)
{
    return expected ? QString() : QString::fromStdString(expected.error().message);
}

} // namespace kiln::test

/// Checks that a call of the runtime succeeded, and shows its error if not.
#define KILN_VERIFY_OK(expected) QCOMPARE(kiln::test::errorOf(expected), QString())
