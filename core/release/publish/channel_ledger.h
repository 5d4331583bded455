#pragma once

#include "core/base/ownership.h"

#include <QMap>
#include <QSet>

namespace kiln {

/// Knows which files in a channel's folder are this project's though its history does not name them: those of a
/// publish that was killed, and of versions that are gone. The folder may hold other projects' packages too. A
/// compressed copy goes by its package's name. For the holder of the channel's lock.
class ChannelLedger
{
public:
    explicit ChannelLedger(const QString &manifestFile);

    Result<void> enter(const QString &file);
    /// The sizes of the files that it or `before` has and `named` has not, by name.
    [[nodiscard]] Result<QMap<QString, qint64>> findUnnamed(const QSet<QString> &named,
                                                            const QSet<QString> &before = {}) const;
    /// Forgets the files that are named or gone.
    Result<void> tidy(const QSet<QString> &named);

private:
    QString m_folder;
    Ledger m_ledger;
};

} // namespace kiln
