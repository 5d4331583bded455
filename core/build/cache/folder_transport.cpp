#include "core/base/files.h"
#include "core/base/text.h"
#include "core/build/cache/transport.h"

#include <QDeadlineTimer>
#include <QFileInfo>

#include <thread>

namespace kiln {
namespace {

using Outcome = Transfer::Outcome;
constexpr qint64 stepBytes = 128 << 10;

struct Folder
{
    QString path;
    bool isReadOnly = false;

    [[nodiscard]] bool isReachable() const
    {
        const QFileInfo folder(path);
        return folder.isDir() || (!isReadOnly && !folder.exists() && QFileInfo(folder.path()).isDir());
    }
};

Result<Transfer::Reply> read(const std::string &path, Transfer &transfer)
{
    auto file = disk::File::open(path);
    KILN_TRY(file);
    const qint64 size = file->stamp().size;
    if (size > transfer.maxBytes)
        return Transfer::Reply{Outcome::TooLarge};
    QByteArray bytes(size, Qt::Uninitialized);
    for (qint64 count = stepBytes; count == stepBytes && !transfer.isAbandoned; transfer.moved += count) {
        const auto step = file->read(bytes.data() + transfer.moved, std::min(stepBytes, size - transfer.moved));
        KILN_TRY(step);
        count = *step;
    }
    bytes.truncate(transfer.moved);
    return Transfer::Reply{Outcome::Done, bytes};
}

Result<Transfer::Reply> write(const std::string &path, Transfer &transfer)
{
    KILN_TRY(makeFolder(QFileInfo(toQString(path)).path()));
    auto file = AtomicFile::create(path);
    KILN_TRY(file);
    for (QByteArrayView rest = *transfer.upload; !rest.isEmpty(); rest = rest.mid(stepBytes)) {
        if (transfer.isAbandoned)
            return Transfer::Reply();
        KILN_TRY(file->write(rest.left(stepBytes)));
        transfer.moved += rest.left(stepBytes).size();
    }
    KILN_TRY(file->commit());
    return Transfer::Reply{Outcome::Done};
}

Transfer::Reply carry(const Folder &folder, Transfer &transfer)
{
    const std::string path = (folder.path + '/' + transfer.name).toStdString();
    if (transfer.upload || disk::status(path).kind == disk::Kind::Missing) {
        if (!folder.isReachable())
            return {.cause = Tr::tr("There is no such folder")};
        if (!transfer.upload)
            return {Outcome::Missing};
    }
    const auto reply = transfer.upload ? write(path, transfer) : read(path, transfer);
    return reply ? *reply : Transfer::Reply{.cause = reply.error().message};
}

/// A call to a share whose server is gone may never return, so each transfer has a thread that nobody joins.
class FolderTransport : public Transport
{
public:
    explicit FolderTransport(Folder folder) : m_folder(std::make_shared<const Folder>(std::move(folder))) {}

    ~FolderTransport() override
    {
        // Lets abandoned uploads remove their temporary files.
        using namespace std::chrono_literals;
        for (const QDeadlineTimer patience(300ms); m_folder.use_count() > 1 && !patience.hasExpired();)
            std::this_thread::sleep_for(1ms);
    }

    void start(const std::shared_ptr<Transfer> &transfer) override
    {
        std::thread([folder = m_folder, transfer] { transfer->reply.set_value(carry(*folder, *transfer)); }).detach();
    }

private:
    const std::shared_ptr<const Folder> m_folder;
};

} // namespace

std::unique_ptr<Transport> makeFolderTransport(const QString &folder, bool isReadOnly)
{
    return std::make_unique<FolderTransport>(Folder{folder, isReadOnly});
}

} // namespace kiln
