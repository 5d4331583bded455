#pragma once

#include "core/engine/listing.h"
#include "core/publish/publish_request.h"

namespace kiln {

/// The folders of one channel. Absolute.
struct Channel
{
    QString name;
    QString stagingFolder;
    QString folder;
    QString manifestFile;
};

/// One package on its way to a channel.
struct StagedPackage
{
    PublishedPackage package;
    const TargetPlan *plan = nullptr;
    std::optional<AtomicFile> archive; ///< None if the channel has it already, or on a dry run.
};

/// Writes archives into the staging folder, and moves them to the channel. stage() is safe on any thread.
class PackageStager
{
public:
    PackageStager(Survey &survey, const Channel &channel, bool dryRun, const Monitor &monitor)
        : m_survey(survey), m_channel(channel), m_dryRun(dryRun), m_monitor(monitor)
    {}

    /// Writes nothing for a package that the channel is known to hold.
    Result<StagedPackage> stage(const TargetPlan &plan, const TargetLinks &links);
    Result<void> release(StagedPackage &staged) const;
    [[nodiscard]] qint64 bytesWritten() const { return m_bytesWritten; }

private:
    [[nodiscard]] std::optional<Content> findPublished(const TargetPlan &plan) const;
    [[nodiscard]] QByteArray noteName(const TargetPlan &plan) const;
    [[nodiscard]] std::string publishedFile(const QString &name) const;

    Survey &m_survey;
    const Channel &m_channel;
    const bool m_dryRun;
    const Monitor &m_monitor;
    std::atomic<qint64> m_bytesWritten = 0;
};

} // namespace kiln
