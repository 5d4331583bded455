#pragma once

#include <QString>

namespace kiln {

[[nodiscard]] QString kilnVersion();

/// The path that starts another of Kiln's programs, such as "kiln-worker".
[[nodiscard]] QString companionProgram(const QString &name);

} // namespace kiln
