#include "core/release/publish/channel_ledger.h"

#include "core/base/text.h"
#include "core/release/publish/channel.h"

#include <QFileInfo>

namespace kiln {
namespace {

QString uncompressed(const QString &file)
{
    return file.section(u'.', 0, 1);
}

} // namespace

ChannelLedger::ChannelLedger(const QString &manifestFile)
    : m_folder(QFileInfo(manifestFile).path()),
      m_ledger(m_folder + "/.kiln-unlisted-" + QFileInfo(manifestFile).completeBaseName())
{}

Result<void> ChannelLedger::enter(const QString &file)
{
    return isChannelFile(file) ? m_ledger.add(uncompressed(file).toStdString()) : Result<void>();
}

Result<QMap<QString, qint64>> ChannelLedger::findUnnamed(const QSet<QString> &named, const QSet<QString> &before) const
{
    const Ledger::Names entered = m_ledger.read();
    QMap<QString, qint64> files;
    KILN_TRY(disk::listFolder(
        m_folder.toStdString(),
        [&](std::string_view name) {
            const QString file = toQString(name), base = uncompressed(file);
            return (before.contains(base) || entered.contains(base.toStdString())) && isChannelFile(file)
                   && !named.contains(file) && !named.contains(base);
        },
        [&](std::string_view name, const disk::Status &status) { files.insert(toQString(name), status.stamp.size); }));
    return files;
}

Result<void> ChannelLedger::tidy(const QSet<QString> &named)
{
    const auto left = findUnnamed(named);
    KILN_TRY(left);
    KILN_TRY(m_ledger.clear());
    for (const QString &file : left->keys())
        KILN_TRY(enter(file));
    return {};
}

} // namespace kiln
