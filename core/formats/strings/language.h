#pragma once

#include <QString>

namespace kiln::strings {

/// The BCP 47 tag for a language as people name it: `pt_BR`, `EN`, `French`, `Deutsch`,
/// `Spanish (es-MX)`, `Portuguese (Brazil)`. Empty for a text that names no language.
[[nodiscard]] QString languageTag(const QString &name);

} // namespace kiln::strings
