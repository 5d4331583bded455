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

    Result<Content> write(const Survey &survey, const TargetPlan &plan)
    {
        KILN_TRY(check(m_tar.open(QIODevice::WriteOnly)));
        KILN_TRY(forEachMember(survey, plan, [&](const Member &member) {
            return addFile(member, plan.folder.path() + '/' + member.name);
        }));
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

    Result<void> addFile(const Member &member, const std::string &file)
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

qint64 archiveSize(const Survey &survey, const TargetPlan &plan)
{
    qint64 size = 2 * blockSize;
    (void)forEachMember(survey, plan, [&](const Member &member) {
        size += blockSize + (member.content.size + blockSize - 1) / blockSize * blockSize;
        return Result<void>();
    });
    return size;
}

Result<Content> writeArchive(const Survey &survey, const TargetPlan &plan, const ByteSink &sink)
{
    return ArchiveWriter(sink).write(survey, plan);
}

} // namespace kiln
