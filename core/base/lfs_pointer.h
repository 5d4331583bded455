#pragma once

#include "core/base/diagnostic.h"

namespace kiln {

inline constexpr qint64 maxLfsPointerSize = 512;

[[nodiscard]] inline bool isLfsPointer(QByteArrayView bytes)
{
    return bytes.size() <= maxLfsPointerSize && bytes.startsWith("version https://git-lfs.");
}

[[nodiscard]] inline Diagnostic lfsPointerError()
{
    return makeError(Tr::tr("This is a Git LFS pointer, not the file itself. Run git lfs pull."));
}

} // namespace kiln
