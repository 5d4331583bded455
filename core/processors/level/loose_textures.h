#pragma once

#include "core/build/run/file_view.h"

#include <QSize>

namespace kiln::worlds {

/// An image file that stands for one of a map's textures.
struct LooseTexture
{
    QString path;
    std::optional<ResourceLink> resource; ///< Nothing if it does not ship.
    /// Of the generic file, which the mapper saw, even where a smaller variant ships. Invalid if unreadable.
    QSize size;
};

/// Looks in every package. The level comes to depend on the image's size, but not on its pixels.
[[nodiscard]] std::optional<LooseTexture> findLooseTexture(FileView &context, const QString &texture);

/// What Processor::summarize() must give for findLooseTexture(): "64x128", or nothing for another file.
[[nodiscard]] QString summarizeImage(const QString &file);

} // namespace kiln::worlds
