#pragma once

#include "core/base/result.h"

#include <QJsonObject>

namespace kiln::shader {

/// In the pipeline's order.
enum class Stage : quint8 { Vertex, TessControl, TessEvaluation, Geometry, Fragment, Compute };
enum class Language : quint8 { Glsl, Hlsl };

/// One run of the compiler.
struct Unit
{
    QString path;
    QString text;
    Language language = Language::Glsl;
    Stage stage = Stage::Vertex;
    QString entryPoint = u"main"_s;
    QString macro; ///< Selects this stage in a file that holds several.
};

/// "vertex", "fragment"…
[[nodiscard]] QString stageName(Stage stage);
/// "vert", "frag"…
[[nodiscard]] QString stageExtension(Stage stage);
[[nodiscard]] QStringList stageExtensions();

/// The stages in a source, as its name, its text or the `entryPoints` setting tell them. A file
/// with no entry point has none.
[[nodiscard]] Result<QList<Unit>> findUnits(const QString &path, const QString &text, const QJsonObject &entryPoints);

[[nodiscard]] QString withoutComments(const QString &text);

} // namespace kiln::shader
