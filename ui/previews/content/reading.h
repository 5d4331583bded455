#pragma once

#include "core/workspace/session/snapshot.h"
#include "ui/previews/content/content.h"

#include <atomic>

namespace kiln::previews {

/// What one card wants to show.
struct ContentRequest
{
    QStringList files; ///< Absolute: a source, or the data files of a result.
    bool isSource = false;
    bool isThumbnail = false; ///< It does without fine detail.
    QString identity;         ///< Equal for equal results, whichever platform's folder holds them.
    SnapshotPtr snapshot;
    QString package;
    QString platform;
    ViewOptions options;
    QString drafted; ///< In the project: a source that is shown as its processor drafts it.
};

/// What a content was made from, which tells whether it would come out the same again.
struct Provenance
{
    QString identity;
    std::vector<std::pair<std::string, disk::Stamp>> files;
    std::optional<ViewOptions> options; ///< Set if they mattered.
    std::optional<QString> platform;    ///< Set if it used other resources.
    bool missedResource = false;

    /// Looks at the disk.
    [[nodiscard]] bool holdsFor(const ContentRequest &request) const;
};

/// A loader's only way to files and options, so that its Provenance is complete. Use it from one thread.
class Reading
{
public:
    static constexpr qint64 maxFileBytes = 2'000'000'000;

    explicit Reading(ContentRequest request, const std::atomic<bool> *cancel = nullptr);

    [[nodiscard]] const ContentRequest &request() const { return m_request; }
    [[nodiscard]] const Provenance &provenance() const { return m_provenance; }
    [[nodiscard]] const ViewOptions &options();
    /// The chosen one of `count` parts.
    [[nodiscard]] int part(qsizetype count);
    /// An error once nobody waits for the content.
    Result<void> proceed() const;

    /// For a file that a library opens itself.
    void track(const QString &file);
    /// For files that are gone by the time that anyone asks.
    void forgetFilesIn(const QString &folder);
    /// The content lacks something that may yet appear.
    void noteMissing() { m_provenance.missedResource = true; }
    Result<QByteArray> read(const QString &file);
    /// No more than the first `length` bytes.
    Result<QByteArray> readStart(const QString &file, qint64 length);
    /// The data files, on this platform, of `[Package:]name[.tag…][.type]`. None if it is not built.
    [[nodiscard]] QStringList resolve(const QString &reference, const QString &impliedType);

private:
    ContentRequest m_request;
    const std::atomic<bool> *m_cancel;
    Provenance m_provenance;
};

/// The first of `files` whose name ends in `ending`, or an empty string.
[[nodiscard]] QString fileEndingIn(const QStringList &files, const QString &ending);

} // namespace kiln::previews
