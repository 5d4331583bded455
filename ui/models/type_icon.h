#pragma once

#include "core/project/project.h"

#include <QIcon>

namespace kiln {

/// The picture for a resource's type, as its processor declares it. With no project, Kiln's own processors say.
[[nodiscard]] QIcon typeIcon(const QString &type, const Project *project = nullptr);

} // namespace kiln
