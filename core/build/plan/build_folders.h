#pragma once

#include "core/project/project.h"

namespace kiln {

/// Where a build keeps what it makes: below the project, or below a scratch folder for a second opinion.
class Folders
{
public:
    explicit Folders(QString base) : m_base(base), m_scratchBase(std::move(base)) {}
    /// For a second opinion. Jobs keep the same scratch folder, since programs write its path into their outputs.
    [[nodiscard]] Folders second() const;

    /// Readies database(), which may hold a game's own files too. For the holder of the lock.
    Result<void> claim() const;

    [[nodiscard]] QString database() const { return m_base + "/database"; }
    [[nodiscard]] QString databaseFile() const { return database() + "/kiln.db"; }
    [[nodiscard]] QString lockFile() const { return database() + "/kiln.lock"; }
    /// It exists only while sources are being changed, so finding it means that an edit was killed.
    [[nodiscard]] QString journal() const { return database() + "/kiln-edit.journal"; }
    // These are wholly Kiln's: see ownership.h.
    [[nodiscard]] QString store() const;
    /// It exists only while jobs run, so finding it means that a build was killed.
    [[nodiscard]] QString scratch() const;
    [[nodiscard]] QString secondOpinion() const;

    [[nodiscard]] QString target(const QString &package, const QString &platform) const
    {
        return m_base + '/' + Project::targetFolder(package, platform);
    }
    /// The package and the platform of each target folder on the disk.
    [[nodiscard]] std::vector<std::pair<QString, QString>> existingTargets() const;

private:
    QString m_base;
    QString m_scratchBase;
};

} // namespace kiln
