#pragma once

#include "core/release/destination/destination.h"

namespace kiln {

/// It makes the folder, but not its parent: that may be on a share that is not mounted.
class FolderDestination : public Destination
{
public:
    FolderDestination(const QString &folder, const Monitor &monitor) : Destination(folder, monitor) {}

    [[nodiscard]] Result<Files> list() override;
    [[nodiscard]] Result<QByteArray> read(const QString &name, qint64 maxBytes) override;
    Result<void> download(const Files &files, const QString &toFolder) override;
    Result<void> upload(const Files &files, const QString &fromFolder, const QString &workFolder) override;
    Result<void> write(const QString &name, const QByteArray &bytes) override;
    Result<void> replace(const QString &from, const QString &to) override;
    Result<void> remove(const Files &files) override;

private:
    Result<void> copy(const Files &files, const QString &from, const QString &to, Progress::Step step) const;
};

} // namespace kiln
