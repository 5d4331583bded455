#pragma once

#include "core/formats/model/assembly/imported.h"

#include <span>

namespace kiln::obj {

/// fast_obj stops at a longer line.
inline constexpr size_t maxStatementBytes = 65'000;

/// Faces that follow each other, and are alike in all but their corners.
struct Run
{
    quint32 firstFace = 0;
    std::string object;
    std::string group;
    std::optional<std::string> material;
    quint32 smoothingGroup = 0;
    int mode = TINYGLTF_MODE_TRIANGLES;
};

/// Fills as much room as it can with an OBJ file's vertices and faces, and with its lines and points as faces. They are
/// checked, as fast_obj reads anything that is no number as zero, and never gets past such a thing in a face.
using GeometrySource = std::function<size_t(std::span<char> room)>;

/// What fast_obj does not read of an OBJ file.
struct Statements
{
    std::vector<Run> runs;
    std::vector<float> colors; ///< Three numbers for each vertex, up to the last that has any; -1 for none.
    Diagnostics warnings;
};

/// The bytes as UTF-8 with line feeds, which the functions below take.
[[nodiscard]] QByteArray plainText(const QByteArray &bytes);
/// `parse` must read its source to the end.
[[nodiscard]] Result<Statements> sortStatements(std::string_view text,
                                                const std::function<void(GeometrySource)> &parse);
[[nodiscard]] QList<model::NamedFile> findLibraries(std::string_view text);
[[nodiscard]] Position positionOfFace(std::string_view text, size_t face);

} // namespace kiln::obj
