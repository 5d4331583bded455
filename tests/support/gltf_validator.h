#pragma once

#include <QJsonObject>
#include <QStringList>

namespace kiln::test {

/// Runs Khronos's glTF validator once over all the files. Gives its errors, a line each, and so an
/// empty text if every file is valid. A validator that cannot run counts as an error.
[[nodiscard]] QString gltfErrors(const QStringList &files);

/// The JSON chunk of a GLB file.
[[nodiscard]] QJsonObject glbJson(const QByteArray &glb);

} // namespace kiln::test
