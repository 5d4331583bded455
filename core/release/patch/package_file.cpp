#include "core/release/patch/package_file.h"

#include <kiln/tar.h>

namespace kiln::patch {

namespace tar = runtime::tar;

Result<void> PackageFile::scan()
{
    if (!m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return readError();
    m_content.size = m_file.size();

    Hasher hasher;
    for (qint64 offset = 0; offset < m_content.size; offset = m_members.back().whole.end()) {
        auto member = memberAt(offset);
        KILN_TRY(member);
        const auto header = hash(member->header(), 0, hasher);
        KILN_TRY(header);
        const auto data = hash(member->data, 0, hasher);
        KILN_TRY(data);
        const auto whole = hash(member->padding(), fingerprint(*header, *data), hasher);
        KILN_TRY(whole);
        member->dataHash = *data;
        member->wholeHash = *whole;
        m_members.push_back(std::move(*member));
    }
    m_content.digest = hasher.finish();
    return {};
}

Result<QByteArray> PackageFile::read(Range range)
{
    QByteArray bytes(range.size, Qt::Uninitialized);
    if (!m_file.seek(range.offset) || m_file.read(bytes.data(), range.size) != range.size)
        return readError();
    return bytes;
}

Result<void> PackageFile::stream(Range range, const ByteSink &sink)
{
    for (qint64 offset = range.offset; offset < range.end(); offset += stride) {
        const auto bytes = read({offset, std::min(stride, range.end() - offset)});
        KILN_TRY(bytes);
        KILN_TRY(sink(*bytes));
    }
    return {};
}

Result<Member> PackageFile::memberAt(qint64 offset)
{
    constexpr auto headerSize = qint64(tar::blockSize);
    const Range rest{offset, m_content.size - offset};
    const Member tail{.whole = rest, .data = rest};
    if (rest.size < headerSize)
        return tail;

    const auto block = read({offset, headerSize});
    KILN_TRY(block);
    const auto header = tar::readHeader(std::as_bytes(std::span(*block)).first<tar::blockSize>());
    if (!header || header->name.empty())
        return tail;
    const Range whole{offset, headerSize + qint64(tar::padded(header->size))};
    if (whole.size > rest.size)
        return tail;
    return Member{.name = header->name, .whole = whole, .data = {offset + headerSize, qint64(header->size)}};
}

Result<quint64> PackageFile::hash(Range range, quint64 seed, Hasher &hasher)
{
    KILN_TRY(stream(range, [&](QByteArrayView bytes) {
        hasher.add(bytes);
        seed = fingerprint(bytes, seed);
        return Result<void>();
    }));
    return seed;
}

Diagnostic PackageFile::readError() const
{
    const QString cause =
        m_file.error() == QFile::NoError ? Tr::tr("it changed while being read") : m_file.errorString();
    return makeError(Tr::tr("Cannot read this package to make a patch: %1.").arg(cause), m_file.fileName());
}

} // namespace kiln::patch
