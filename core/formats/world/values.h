#pragma once

#include "core/base/result.h"
#include "core/formats/world/space.h"

#include <vector>

// Values as people type them, whatever the locale. An error's message is a sentence about the text
// alone, for the caller to put after the name of the entity and the attribute.
namespace kiln::worlds {

/// A finite number.
[[nodiscard]] Result<double> parseNumber(QStringView text);
/// From `fewest` to `most` finite numbers, with commas or spaces between them.
[[nodiscard]] Result<std::vector<double>> parseNumbers(QStringView text, int fewest, int most);
[[nodiscard]] Result<Vec3> parseVector(QStringView text);
[[nodiscard]] Result<bool> parseBoolean(QStringView text);

/// Users' text, cut to a length that suits a message.
[[nodiscard]] QString excerpt(QStringView text);

} // namespace kiln::worlds
