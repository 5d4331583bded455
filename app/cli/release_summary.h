#pragma once

#include "app/cli/command.h"

// A new version's review and verdict, for people and for scripts.
namespace kiln::cli {

[[nodiscard]] QStringList describeRelease(const Invocation &call, const PublishReport &report);
[[nodiscard]] QJsonObject releaseToJson(const Invocation &call, const PublishReport &report);

} // namespace kiln::cli
