#pragma once

#include "core/base/result.h"
#include "core/formats/aseprite/document.h"

#include <QStringList>

namespace kiln::aseprite {

/// For each layer, whether to draw it. A pattern is a layer's name, or its path such as `body/arm`, with `*` and `?`.
/// It shows what it matches even if that is hidden; `!` in front hides. With nothing named to show, the visible layers
/// show. A name to show that no layer has is an error.
[[nodiscard]] Result<std::vector<bool>> chooseLayers(const Document &document, const QStringList &patterns);

} // namespace kiln::aseprite
