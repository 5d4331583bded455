#pragma once

#include "core/base/result.h"

#include <functional>

/// The images and libraries that a `.blend` file names, read without Blender. Its text is taken to be the list of
/// their paths, one on each line. Safe on any thread.
namespace kiln::blend {

struct OutsideFile
{
    QString path; ///< Without the `//` that Blender puts before a relative one.
    bool isLibrary = false;
};

[[nodiscard]] bool isBlend(QByteArrayView file);
/// Not those that are packed into the file.
[[nodiscard]] Result<QList<OutsideFile>> outsideFiles(const QByteArray &file);
/// The file, after `edit` has had its text. A path that changes must be relative.
[[nodiscard]] Result<QByteArray> editText(const QByteArray &file,
                                          const std::function<Result<QByteArray>(const QByteArray &)> &edit);

} // namespace kiln::blend
