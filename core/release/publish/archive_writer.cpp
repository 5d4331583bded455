#include "core/release/publish/archive_writer.h"

#include "core/base/text.h"
#include "core/release/publish/forwarding_device.h"

#include <KTar>
#include <QTimeZone>
#include <QtConcurrentMap>

namespace kiln {
namespace {

constexpr qint64 blockSize = 512;
/// Eleven octal digits.
constexpr qint64 largestMember = (qint64(1) << 33) - 1;

/// Consecutive members. Opening small files is most of a publish, so other threads read those ahead.
class Batch
{
public:
    struct File
    {
        Member member;
        std::string path;
        std::optional<QByteArray> checkedBytes; ///< Nothing if it is large, unreadable or damaged.
    };

    ~Batch() { m_reading.waitForFinished(); }

    void add(const Member &member, const std::string &folder)
    {
        m_files.push_back({member, folder + '/' + member.name});
        m_bytes += std::min(member.content.size, largestReadAhead);
    }

    [[nodiscard]] bool isFull() const { return m_files.size() >= 1024 || m_bytes >= 1 << 20; }
    void startReading() { m_reading = QtConcurrent::map(m_files, readAhead); }

    [[nodiscard]] std::vector<File> take()
    {
        m_reading.waitForFinished();
        m_bytes = 0;
        return std::exchange(m_files, {});
    }

private:
    static constexpr qint64 largestReadAhead = 64 << 10;

    static void readAhead(File &file)
    {
        const Content &expected = file.member.content;
        if (expected.size > largestReadAhead)
            return;
        // One byte more shows a file that has grown.
        QByteArray bytes(expected.size + 1, Qt::Uninitialized);
        auto opened = disk::File::open(file.path);
        const auto count = opened ? opened->read(bytes.data(), bytes.size()) : opened.error();
        bytes.chop(1);
        if (count && *count == expected.size && Digest::of(bytes) == expected.digest)
            file.checkedBytes = std::move(bytes);
    }

    std::vector<File> m_files;
    qint64 m_bytes = 0;
    QFuture<void> m_reading;
};

class ArchiveWriter
{
public:
    explicit ArchiveWriter(const ByteSink &sink) : m_device(sink), m_tar(&m_device) {}

    Result<Content> write(const Survey &survey, const TargetPlan &plan)
    {
        KILN_TRY(check(m_tar.open(QIODevice::WriteOnly)));
        std::array<Batch, 2> batches;
        Batch *filling = &batches.front(), *ahead = &batches.back();
        const auto turn = [&] {
            filling->startReading();
            std::swap(filling, ahead);
            return addBatch(*filling);
        };
        KILN_TRY(forEachMember(survey, plan, [&](const Member &member) {
            filling->add(member, plan.folder.path());
            return filling->isFull() ? turn() : Result<void>();
        }));
        KILN_TRY(turn());
        KILN_TRY(addBatch(*ahead));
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

    Result<void> addBatch(Batch &batch)
    {
        for (const Batch::File &file : batch.take())
            KILN_TRY(file.checkedBytes ? addBytes(file.member.name, *file.checkedBytes)
                                       : addFile(file.member, file.path));
        return {};
    }

    Result<void> addBytes(std::string_view name, QByteArrayView bytes)
    {
        KILN_TRY(begin(name, bytes.size()));
        KILN_TRY(add(bytes));
        return check(m_tar.finishWriting(bytes.size()));
    }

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
