#include "core/base/digest.h"

#include <QCryptographicHash>

namespace kiln {
namespace {

QCryptographicHash *own(void *context)
{
    return static_cast<QCryptographicHash *>(context);
}

} // namespace

Hasher::Hasher()
    : m_context(new QCryptographicHash(QCryptographicHash::Sha256), [](void *context) { delete own(context); })
{}

void Hasher::add(QByteArrayView data)
{
    own(m_context.get())->addData(data);
}

Digest Hasher::finish()
{
    Digest digest;
    std::ranges::copy(own(m_context.get())->resultView(), digest.bytes.begin());
    own(m_context.get())->reset();
    return digest;
}

} // namespace kiln
