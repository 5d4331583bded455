#pragma once

#include "core/base/result.h"

#include <QHash>
#include <QSize>

namespace kiln::worlds {

inline constexpr qsizetype paletteBytes = qsizetype(256) * 3;

/// A texture's largest mip level, viewing its Wad's bytes.
struct WadTexture
{
    QSize size;
    QByteArrayView indices;
    QByteArrayView palette; ///< Its own, or else the WAD's, or else empty.
    bool isMasked = false;  ///< Whether the last colour is clear.

    /// Four bytes a pixel. `colours` has paletteBytes.
    [[nodiscard]] QByteArray toRgba(QByteArrayView colours) const;
};

/// A WAD2 (Quake) or WAD3 (Half-Life) file of textures. Errors name no file.
class Wad
{
public:
    [[nodiscard]] static Result<Wad> open(const QByteArray &bytes);

    /// In any letter case.
    [[nodiscard]] bool contains(const QString &name) const { return m_lumps.contains(name.toCaseFolded()); }
    [[nodiscard]] Result<WadTexture> texture(const QString &name) const;

private:
    QByteArray m_bytes;
    QHash<QString, QByteArrayView> m_lumps;
    QByteArrayView m_palette;
    bool m_texturesHavePalettes = false;
};

} // namespace kiln::worlds
