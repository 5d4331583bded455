#pragma once

#include "core/build/run/file_view.h"

/// Finds files as a modelling tool named them in the file at `holder`: percent-encoded, with backslashes, in other
/// letter case, or by their paths on the artist's machine. If one is not where its name says, the likeliest file of
/// that name in any package is taken. Whatever would change the answer makes the model stale.
namespace kiln::model {

struct Search
{
    std::optional<QString> path; ///< After platform variants.
    QStringList places;          ///< The paths that were tried before searching by name.
    QString fileName;
};

/// In any format.
[[nodiscard]] Search findImage(FileView &files, const QString &holder, const QString &typed);
/// Failing all else, the library that is named after the model.
[[nodiscard]] std::optional<QString> findLibrary(FileView &files, const QString &holder, const QString &typed);
/// Blender opens it by itself, so it must be exactly where the name says.
[[nodiscard]] std::optional<QString> findBlendLibrary(FileView &files, const QString &holder, const QString &typed);
/// Where a glTF's buffer is or belongs. Unrelated models share names such as scene.bin, so that is never in another
/// folder than the URI says.
[[nodiscard]] QString pathOfBuffer(FileView &files, const QString &holder, const QString &uri);

/// A name by which `holder` finds exactly the file at `path`.
[[nodiscard]] QString uriOf(const QString &path, const QString &holder);

[[nodiscard]] inline bool isGltf(const QString &extension)
{
    return extension == u"gltf" || extension == u"glb" || extension == u"vrm";
}

} // namespace kiln::model
