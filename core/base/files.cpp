#include "core/base/files.h"

#include "core/base/text.h"

#include <QFileInfo>
#include <QRandomGenerator>

namespace kiln {
namespace {

std::string folderOf(const std::string &path)
{
    const size_t slash = path.rfind('/');
    return slash == std::string::npos ? "./" : path.substr(0, slash + 1);
}

} // namespace

AtomicFile::AtomicFile(disk::File file, std::string temporary, std::string path)
    : m_file(std::move(file)), m_temporary(std::move(temporary)), m_path(std::move(path))
{}

AtomicFile::AtomicFile(AtomicFile &&other) noexcept
    : m_file(std::move(other.m_file)), m_temporary(std::exchange(other.m_temporary, {})),
      m_path(std::move(other.m_path))
{}

AtomicFile::~AtomicFile()
{
    if (!m_temporary.empty())
        (void)disk::remove(m_temporary);
}

Result<AtomicFile> AtomicFile::create(const std::string &path)
{
    std::string temporary =
        folderOf(path) + std::string(temporaryPrefix) + std::to_string(QRandomGenerator::global()->generate64());
    auto file = disk::File::create(temporary);
    if (!file)
        return makeError(file.error().message, toQString(path));
    return AtomicFile(std::move(*file), std::move(temporary), path);
}

Result<void> AtomicFile::underFinalName(const Result<void> &result) const
{
    return result ? result : makeError(result.error().message, toQString(m_path));
}

Result<void> AtomicFile::write(QByteArrayView data)
{
    return underFinalName(m_file.write(data));
}

Result<void> AtomicFile::commit(Durability durability)
{
    return commitAs(m_path, durability);
}

Result<void> AtomicFile::commitAs(const std::string &path, Durability durability)
{
    if (durability == Durability::Synced)
        KILN_TRY(underFinalName(m_file.sync()));
    KILN_TRY(underFinalName(m_file.close()));
    KILN_TRY(disk::rename(m_temporary, path));
    m_temporary.clear();
    return durability == Durability::Synced ? disk::syncFolder(folderOf(path)) : Result<void>();
}

Result<Content> streamFile(disk::File &file, const ByteSink &sink)
{
    constexpr qint64 pieceSize = 128 << 10;
    const auto buffer = std::make_unique_for_overwrite<char[]>(pieceSize);
    std::optional<Hasher> hasher;
    for (qint64 size = 0;;) {
        const auto count = file.read(buffer.get(), pieceSize);
        KILN_TRY(count);
        const QByteArrayView piece(buffer.get(), *count);
        if (sink)
            KILN_TRY(sink(piece));
        size += *count;
        // Most files are one piece, and need no hasher of their own.
        if (size < pieceSize)
            return Content{Digest::of(piece), size};
        if (!hasher)
            hasher.emplace();
        hasher->add(piece);
        if (*count < pieceSize)
            return Content{hasher->finish(), size};
    }
}

Result<Content> streamFile(const std::string &path, const ByteSink &sink)
{
    auto file = disk::File::open(path);
    KILN_TRY(file);
    return streamFile(*file, sink);
}

Result<QByteArray> readFile(const QString &path, qint64 maxBytes)
{
    auto file = disk::File::open(path.toStdString());
    KILN_TRY(file);
    const qint64 size = file->stamp().size;
    if (size > maxBytes)
        return makeError(Tr::tr("The file is larger than the limit of %1 MiB. Split it.").arg(maxBytes >> 20), path);
    QByteArray bytes(size, Qt::Uninitialized);
    const auto count = file->read(bytes.data(), size);
    KILN_TRY(count);
    bytes.truncate(*count);
    return bytes;
}

Result<void> writeFile(const QString &path, QByteArrayView data, AtomicFile::Durability durability)
{
    KILN_TRY(makeFolder(QFileInfo(path).path()));
    auto file = AtomicFile::create(path.toStdString());
    KILN_TRY(file);
    KILN_TRY(file->write(data));
    return file->commit(durability);
}

void removeTemporaries(const QString &folder)
{
    const std::string path = folder.toStdString();
    (void)disk::listFolder(
        path, [](std::string_view name) { return name.starts_with(temporaryPrefix); },
        [&](std::string_view name, const disk::Status &) { (void)disk::remove(path + '/' + std::string(name)); });
}

} // namespace kiln
