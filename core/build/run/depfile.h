#pragma once

#include <QStringList>

namespace kiln {

/// The prerequisites of every rule in a Makefile-style dependency list, as compilers write it. A list
/// with no rule in it is taken for one path on each line.
[[nodiscard]] QStringList parseDepfile(const QString &text);

} // namespace kiln
