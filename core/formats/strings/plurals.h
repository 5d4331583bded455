#pragma once

#include "core/formats/strings/catalog.h"

namespace kiln::strings {

/// The form that each number from 0 to 1000 takes, which are the numbers that msgfmt tries. A rule that does not parse,
/// divides by zero or passes `count` is an error with no position.
[[nodiscard]] Result<std::vector<int>> formsByNumber(const QString &rule, int count);

/// gettext's expression for whether a source in that language shows its plural text.
[[nodiscard]] QString twoFormRule(const QString &language);

/// Gives every entry all its forms, from the source's texts where it is not translated. Those follow the source
/// language's rule: where one form has numbers for both texts, as Russian's for 1 and 21, the table gains a form.
[[nodiscard]] Table withSourceForMissing(Table table);

} // namespace kiln::strings
