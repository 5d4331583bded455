#pragma once

#include "core/formats/model/assembly/imported.h"

/// COLLADA, through Assimp. Safe on any thread.
namespace kiln::dae {

[[nodiscard]] Result<model::Imported> readDae(const QByteArray &bytes, const model::IsNormalMap &isNormalMap);

/// The URIs of its images, with XML's escapes undone.
[[nodiscard]] QList<model::NamedFile> namedImages(const QByteArray &bytes);

} // namespace kiln::dae
