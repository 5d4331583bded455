#include "core/base/digest.h"

#include <windows.h>

#include <bcrypt.h>

namespace kiln {
namespace {

void require(NTSTATUS status)
{
    if (!BCRYPT_SUCCESS(status))
        qFatal("Windows provides no SHA-256");
}

BCRYPT_HASH_HANDLE makeContext()
{
    static const BCRYPT_ALG_HANDLE algorithm = [] {
        BCRYPT_ALG_HANDLE opened = nullptr;
        require(BCryptOpenAlgorithmProvider(&opened, BCRYPT_SHA256_ALGORITHM, nullptr, BCRYPT_HASH_REUSABLE_FLAG));
        return opened;
    }();
    BCRYPT_HASH_HANDLE context = nullptr;
    require(BCryptCreateHash(algorithm, &context, nullptr, 0, nullptr, 0, BCRYPT_HASH_REUSABLE_FLAG));
    return context;
}

} // namespace

Hasher::Hasher() : m_context(makeContext(), [](void *context) { BCryptDestroyHash(context); }) {}

void Hasher::add(QByteArrayView data)
{
    for (qsizetype length = 0; !data.isEmpty(); data = data.sliced(length)) {
        length = std::min<qsizetype>(data.size(), 1 << 30);
        require(BCryptHashData(m_context.get(), PUCHAR(data.data()), ULONG(length), 0));
    }
}

Digest Hasher::finish()
{
    Digest digest;
    require(BCryptFinishHash(m_context.get(), digest.bytes.data(), ULONG(digest.bytes.size()), 0));
    return digest;
}

} // namespace kiln
