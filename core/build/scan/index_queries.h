#pragma once

#include "core/build/run/trace.h"
#include "core/build/scan/source_index.h"

#include <QRegularExpression>

namespace kiln {

/// Matches the whole paths that ProcessContext::glob() finds for a pattern.
[[nodiscard]] QRegularExpression globExpression(const QString &pattern);

/// Answers the kinds of query that need no file's content, as ProcessContext describes them.
[[nodiscard]] QJsonValue answerFromIndex(const SourceIndex &index, const TargetContents &target, const Query &query);

} // namespace kiln
