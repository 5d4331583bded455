#pragma once

#include "core/formats/strings/catalog.h"

namespace kiln::strings {

/// Warnings for missing translations, wrong numbers of plural forms, and placeholders that differ
/// from the source's. Missing translations past the first hundred are counted in one.
[[nodiscard]] Diagnostics checkTranslations(const Table &table);

} // namespace kiln::strings
