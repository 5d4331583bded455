#include "core/publish/archive_writer.h"

#include "core/base/text.h"
#include "core/publish/forwarding_device.h"

#include <KTar>
#include <QTimeZone>

namespace kiln {
namespace {

constexpr qint64 blockSize = 512;
/// Eleven octal digits.
constexpr qint64 largestMember = (qint64(1) << 33) - 1;

class ArchiveWriter
{
public:
    explicit ArchiveWriter(const ByteSink &sink) : m_device(sink), m_tar(&m_device) {}

    Result<Content> write(const Listing &listing, const std::string &folder)
    {
        KILN_TRY(check(m_tar.open(QIODevice::WriteOnly)));
        KILN_TRY(addText(TargetFolder::manifestName, listing.manifest));
        KILN_TRY(addText(TargetFolder::indexName, listing.index));
        for (const Listing::Member &member : listing.dataFiles)
            KILN_TRY(addFile(member, folder + '/' + member.name));
        KILN_TRY(check(m_tar.close()));
        // The two end blocks, which KTar leaves out.
        return m_device.finish(2 * blockSize);
    }

private:
    Result<void> check(bool succeeded) const
    {
        KILN_TRY(m_device.check());
        return succeeded ? Result<void>() : makeError(Tr::tr("Cannot write the package: %1").arg(m_tar.errorString()));
    }

    Result<void> begin(std::string_view name, qint64 size)
    {
        constexpr mode_t plainFile = 0100644;
        return check(m_tar.prepareWriting(toQString(name), {}, {}, size, plainFile, m_epoch, m_epoch, m_epoch));
    }

    Result<void> add(QByteArrayView piece) { return check(m_tar.writeData(piece.data(), piece.size())); }

    Result<void> addText(std::string_view name, const std::string &text)
    {
        constexpr size_t pieceSize = 128 << 10;
        KILN_TRY(begin(name, qint64(text.size())));
        for (size_t from = 0; from < text.size(); from += pieceSize)
            KILN_TRY(add(std::string_view(text).substr(from, pieceSize)));
        return check(m_tar.finishWriting(qint64(text.size())));
    }

    Result<void> addFile(const Listing::Member &member, const std::string &file)
    {
        if (member.content.size > largestMember)
            return makeError(Tr::tr("A package cannot hold a file of 8 GiB or more. Split its source."),
                             toQString(file));
        KILN_TRY(begin(member.name, member.content.size));
        const auto content = streamFile(file, [this](QByteArrayView piece) { return add(piece); });
        KILN_TRY(content);
        if (*content != member.content) {
            (void)disk::remove(file);
            return makeError(
                Tr::tr("This built file was damaged, so Kiln deleted it and published nothing. Publish again."),
                toQString(file));
        }
        return check(m_tar.finishWriting(member.content.size));
    }

    const QDateTime m_epoch = QDateTime::fromSecsSinceEpoch(0, QTimeZone::UTC);
    ForwardingDevice m_device;
    KTar m_tar;
};

} // namespace

qint64 archiveSize(const Listing &listing)
{
    const auto sizeOf = [](qint64 bytes) { return blockSize + (bytes + blockSize - 1) / blockSize * blockSize; };
    qint64 size = sizeOf(qint64(listing.manifest.size())) + sizeOf(qint64(listing.index.size())) + 2 * blockSize;
    for (const Listing::Member &member : listing.dataFiles)
        size += sizeOf(member.content.size);
    return size;
}

Result<Content> writeArchive(const Listing &listing, const std::string &folder, const ByteSink &sink)
{
    return ArchiveWriter(sink).write(listing, folder);
}

} // namespace kiln
