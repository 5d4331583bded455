#include "core/sources/steps/journal.h"

#include "core/base/files.h"

#include <QDataStream>

// The file is a heading, the steps, and then a byte for each step that is done.
namespace kiln::editing {
namespace {

constexpr auto streamVersion = QDataStream::Qt_6_8;
constexpr auto appending = QIODevice::Append | QIODevice::Unbuffered;

void writeBytes(QDataStream &stream, const std::optional<QByteArray> &bytes)
{
    stream << bytes.has_value() << bytes.value_or(QByteArray());
}

std::optional<QByteArray> readBytes(QDataStream &stream)
{
    bool isPresent = false;
    QByteArray bytes;
    stream >> isPresent >> bytes;
    return isPresent ? std::optional(bytes) : std::nullopt;
}

} // namespace

Journal::~Journal()
{
    if (!m_file.fileName().isEmpty())
        m_file.remove();
}

QByteArray Journal::heading() const
{
    return "kiln-edit 1 " + QByteArray::number(disk::status(m_root.toStdString()).stamp.inode) + ' '
           + QByteArray::number(QFileInfo(m_root).birthTime().toMSecsSinceEpoch()) + '\n';
}

Result<void> Journal::begin(const FileSteps &steps)
{
    if (m_file.fileName().isEmpty())
        return {};
    QByteArray bytes = heading();
    QDataStream stream(&bytes, QIODevice::Append);
    stream.setVersion(streamVersion);
    stream << qint64(steps.size());
    for (const FileStep &step : steps) {
        stream << step.kind << step.path << step.other;
        writeBytes(stream, step.before);
        writeBytes(stream, step.after);
    }
    m_file.close();
    KILN_TRY(writeFile(m_file.fileName(), bytes, AtomicFile::Durability::Synced));
    return m_file.open(appending) ? Result<void>() : makeError(m_file.errorString(), m_file.fileName());
}

FileSteps Journal::resume()
{
    if (!m_file.open(QIODevice::ReadOnly) || m_file.read(heading().size()) != heading())
        return {};
    QDataStream stream(&m_file);
    stream.setVersion(streamVersion);
    qint64 count = 0;
    FileSteps steps;
    for (stream >> count; steps.size() < count && stream.status() == QDataStream::Ok;) {
        FileStep &step = steps.emplaceBack();
        stream >> step.kind >> step.path >> step.other;
        step.before = readBytes(stream);
        step.after = readBytes(stream);
    }
    const qint64 done = m_file.bytesAvailable();
    m_file.close();
    return stream.status() == QDataStream::Ok && m_file.open(appending) ? steps.mid(done) : FileSteps();
}

void Journal::noteStepDone()
{
    if (m_file.isOpen())
        m_file.putChar('.');
}

} // namespace kiln::editing
