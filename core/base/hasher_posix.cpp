#include "core/base/digest.h"

#include <openssl/crypto.h>
#include <openssl/evp.h>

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

EVP_MD_CTX *own(void *context)
{
    return static_cast<EVP_MD_CTX *>(context);
}

} // namespace

Hasher::Hasher() : m_context(EVP_MD_CTX_new(), [](void *context) { EVP_MD_CTX_free(own(context)); })
{
    if (!EVP_DigestInit_ex(own(m_context.get()), sha256(), nullptr))
        qFatal("OpenSSL provides no SHA-256");
}

void Hasher::add(QByteArrayView data)
{
    EVP_DigestUpdate(own(m_context.get()), data.data(), size_t(data.size()));
}

Digest Hasher::finish()
{
    Digest digest;
    EVP_DigestFinal_ex(own(m_context.get()), digest.bytes.data(), nullptr);
    EVP_DigestInit_ex(own(m_context.get()), sha256(), nullptr);
    return digest;
}

} // namespace kiln
