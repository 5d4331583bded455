#pragma once

#include "core/base/file_lock.h"
#include "core/base/files.h"
#include "core/project/project.h"
#include "core/release/publish/publish_request.h"

namespace kiln {

/// A list of versions, and their files. Its paths are absolute.
struct Channel
{
    QString name;
    QString stagingFolder;
    QString folder;
    QString manifestFile;
    QString destination; ///< Where players get it, if not from `folder`: another folder, or a remote's path.

    /// The one that a request leads to.
    [[nodiscard]] static Result<Channel> of(const Project &project, const PublishRequest &request);

    [[nodiscard]] QString path(const QString &file) const { return folder + '/' + file; }
    [[nodiscard]] QString manifestName() const { return manifestFile.section(u'/', -1); }
    /// The size of one of its files; nothing if that is absent.
    [[nodiscard]] std::optional<qint64> sizeOf(const QString &file) const;
    /// Waits for other Kilns. Whatever changes the channel holds this from before it reads the history.
    Result<FileLock> lock(const Monitor &monitor) const;
};

/// A file that has been written and checked, and has yet to get its name in a channel.
struct StagedFile
{
    QString name;
    Content content;
    AtomicFile file;

    [[nodiscard]] QString path() const { return QString::fromStdString(file.temporaryPath()); }
    Result<void> checkReadsBack() const;
    Result<void> moveTo(const Channel &channel);
};

/// publish.json with what a request overrides.
[[nodiscard]] PublishConfig configInForce(const Project &project, const PublishRequest &request);

/// The digest in a name of the form `<sha256>.package`. Any other name, which may lead anywhere, gives nothing.
[[nodiscard]] std::optional<Digest> packageDigest(const QString &file);
/// Whether it is named like a package, a compressed copy or a patch.
[[nodiscard]] bool isChannelFile(const QString &file);
/// Refuses a URL or an rclone remote as the publish or the staging folder.
Result<void> checkIsFolder(const QString &place);
[[nodiscard]] Diagnostic cancellation();

} // namespace kiln
