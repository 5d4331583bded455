#pragma once

#include "core/release/destination/destination.h"
#include "core/release/destination/rclone.h"

namespace kiln {

/// Any store that rclone can write to, through a remote of the user's.
class RcloneDestination : public Destination
{
public:
    RcloneDestination(const QString &place, const Monitor &monitor) : Destination(place, monitor) {}

    [[nodiscard]] Result<Files> list() override;
    [[nodiscard]] Result<QByteArray> read(const QString &name, qint64 maxBytes) override;
    Result<void> download(const Files &files, const QString &toFolder) override;
    Result<void> upload(const Files &files, const QString &fromFolder, const QString &workFolder) override;
    Result<void> write(const QString &name, const QByteArray &bytes) override;
    Result<void> replace(const QString &from, const QString &to) override;
    Result<void> remove(const Files &files) override;

private:
    /// What kind of store it is.
    struct Features
    {
        bool writesInPlace = false; ///< Unlike a bucket, where an upload appears whole.
        bool hasChecksums = false;
        bool isSftp = false;
    };

    [[nodiscard]] RcloneCall::Outcome attempt(RcloneCall call, Progress::Step step, qint64 total = 0) const;
    Result<QByteArray> run(RcloneCall call, Progress::Step step, qint64 total = 0) const;
    [[nodiscard]] Result<Features> features();
    Result<void> moveIn(const QStringList &names, const QString &from) const;

    std::optional<Features> m_features;
};

} // namespace kiln
