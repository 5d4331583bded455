#pragma once

#include "core/formats/strings/catalog.h"

namespace kiln::strings {

/// Warnings for missing translations, and for placeholders that differ from the source's. Missing translations past the
/// first hundred are counted in one. What `msgfmt -c` refuses in a gettext catalogue's entries is an error.
[[nodiscard]] Diagnostics checkTranslations(const Table &table);

} // namespace kiln::strings
