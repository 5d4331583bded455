#pragma once

#include "core/build/link/package_index.h"
#include "core/release/publish/release.h"

namespace kiln {

/// Turns target folders into archives. stage() is safe on any thread.
class PackageStager
{
public:
    /// With no `workFolder`, it learns each archive's name and size and writes nothing.
    PackageStager(Survey &survey, const Channel &channel, QString workFolder, const Monitor &monitor)
        : m_survey(survey), m_channel(channel), m_workFolder(std::move(workFolder)), m_monitor(monitor)
    {}

    /// Writes nothing for a package that the channel is known to hold.
    Result<void> stage(const TargetPlan &plan, StagedPackage &staged);
    /// So that the next publish need not unpack them again.
    void noteCheckedCopies(const std::vector<StagedPackage> &staged);
    [[nodiscard]] qint64 bytesWritten() const { return m_bytesWritten; }

private:
    [[nodiscard]] std::optional<Content> findPublished(const TargetPlan &plan) const;
    [[nodiscard]] std::optional<Content> findInChannel(const Digest &digest) const;
    Result<Content> write(const TargetPlan &plan, StagedPackage &staged);

    Survey &m_survey;
    const Channel &m_channel;
    const QString m_workFolder;
    const Monitor &m_monitor;
    std::atomic<qint64> m_bytesWritten = 0;
};

} // namespace kiln
