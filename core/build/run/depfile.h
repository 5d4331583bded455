#pragma once

#include <QStringList>

#include <functional>

namespace kiln {

/// The prerequisites of every rule in a Makefile-style dependency list, as compilers write it. A list
/// with no rule in it is taken for one path on each line. Some tools do not escape spaces, so words that
/// together name a file for which `exists` holds count as one.
[[nodiscard]] QStringList parseDepfile(const QString &text, const std::function<bool(const QString &)> &exists = {});

} // namespace kiln
