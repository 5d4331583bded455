#pragma once

#include "core/formats/obj/material_library.h"

namespace kiln::obj {

/// The material libraries that an OBJ file names. Safe on any thread, as is the reader.
[[nodiscard]] QList<model::NamedFile> namedLibraries(const QByteArray &bytes);

/// Each object or group becomes a node, below one called `name`. Of two surfaces with one name, the first counts.
[[nodiscard]] Result<model::Imported> readObj(const QByteArray &bytes, const QString &name,
                                              const std::vector<model::Surface> &surfaces,
                                              const model::IsNormalMap &isNormalMap);

} // namespace kiln::obj
