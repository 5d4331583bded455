#pragma once

#include "core/engine/source_index.h"
#include "core/processing/trace.h"

namespace kiln {

/// Answers the kinds of query that need no file's content, as ProcessContext describes them.
[[nodiscard]] QJsonValue answerFromIndex(const SourceIndex &index, const TargetContents &target, const Query &query);

} // namespace kiln
