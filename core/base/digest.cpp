#include "core/base/digest.h"

#include <xxhash.h>

#include <algorithm>

namespace kiln {

Digest Digest::of(QByteArrayView data)
{
    thread_local Hasher hasher;
    hasher.add(data);
    return hasher.finish();
}

std::optional<Digest> Digest::fromHex(QStringView hex)
{
    const QByteArray decoded = QByteArray::fromHex(hex.toLatin1());
    Digest digest;
    if (hex.size() != 64 || decoded.size() != 32)
        return std::nullopt;
    std::ranges::copy(decoded, digest.bytes.begin());
    return digest;
}

std::string Digest::hex() const
{
    std::string text(bytes.size() * 2, '0');
    for (size_t i = 0; i < bytes.size(); ++i) {
        text[2 * i] = "0123456789abcdef"[bytes[i] >> 4];
        text[2 * i + 1] = "0123456789abcdef"[bytes[i] & 15];
    }
    return text;
}

quint64 fingerprint(QByteArrayView data, quint64 seed)
{
    return XXH3_64bits_withSeed(data.data(), size_t(data.size()), seed);
}

quint64 fingerprint(quint64 value, quint64 seed)
{
    return XXH3_64bits_withSeed(&value, sizeof value, seed);
}

} // namespace kiln
