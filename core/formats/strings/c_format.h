#pragma once

#include <QStringList>

#include <optional>

namespace kiln::strings {

/// The type of each argument that printf would take for this text, as its plainest conversion: `%d`, `%lu`, `%s`.
/// Nothing if printf would not understand it.
[[nodiscard]] std::optional<QStringList> printfArguments(const QString &text);

} // namespace kiln::strings
