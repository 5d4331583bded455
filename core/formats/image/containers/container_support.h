#pragma once

#include "core/base/result.h"
#include "core/formats/image/texture.h"

#include <QtEndian>

// What the KTX2 and DDS code has in common.
namespace kiln::containers {

inline constexpr QByteArrayView ktx2Signature("\xabKTX 20\xbb\r\n\x1a\n");
inline constexpr QByteArrayView ddsSignature("DDS ");

template <typename Number, typename... Values>
void append(QByteArray &file, Values... values)
{
    for (const Number number : {qToLittleEndian(Number(values))...})
        file.append(reinterpret_cast<const char *>(&number), sizeof number);
}

/// Zero past the end.
template <typename Number = quint32>
[[nodiscard]] Number numberAt(QByteArrayView file, qint64 offset)
{
    return offset + qint64(sizeof(Number)) <= file.size() ? qFromLittleEndian<Number>(file.data() + offset) : 0;
}

/// A texture with no levels yet, if a header's numbers describe one that Kiln could have built.
[[nodiscard]] Result<Texture> describedTexture(TextureFormat::Codes TextureFormat::*api, quint32 code, quint32 width,
                                               quint32 height, quint32 levelCount);
[[nodiscard]] Diagnostic damagedTexture();
[[nodiscard]] Diagnostic foreignTexture();

} // namespace kiln::containers
