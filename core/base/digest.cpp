#include "core/base/digest.h"

#include <openssl/crypto.h>
#include <openssl/evp.h>
#include <xxhash.h>

#include <algorithm>

namespace kiln {
namespace {

// Fetched once: OpenSSL otherwise looks the algorithm up under a lock for every digest.
const EVP_MD *sha256()
{
    static const EVP_MD *algorithm = [] {
        // Its clean-up at exit would race with pool threads that are still ending.
        OPENSSL_init_crypto(OPENSSL_INIT_NO_ATEXIT, nullptr);
        return EVP_MD_fetch(nullptr, "SHA256", nullptr);
    }();
    return algorithm;
}

} // namespace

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

Hasher::Hasher() : m_context(EVP_MD_CTX_new(), EVP_MD_CTX_free)
{
    if (!EVP_DigestInit_ex(m_context.get(), sha256(), nullptr))
        qFatal("OpenSSL provides no SHA-256");
}

void Hasher::add(QByteArrayView data)
{
    EVP_DigestUpdate(m_context.get(), data.data(), size_t(data.size()));
}

Digest Hasher::finish()
{
    Digest digest;
    EVP_DigestFinal_ex(m_context.get(), digest.bytes.data(), nullptr);
    EVP_DigestInit_ex(m_context.get(), sha256(), nullptr);
    return digest;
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
