#pragma once

#include <QByteArray>

/// Blender compresses a whole file with zstd, and before version 3 did so with gzip.
namespace kiln::blend {

inline constexpr qsizetype maxUnpackedBytes = qsizetype(1) << 30;

[[nodiscard]] bool isPacked(QByteArrayView file);
/// Empty if it is damaged, or larger than the limit.
[[nodiscard]] QByteArray unpacked(const QByteArray &file);
/// Compressed as `former` is.
[[nodiscard]] QByteArray packedLike(const QByteArray &former, const QByteArray &plain);

} // namespace kiln::blend
