#pragma once

#include "core/project/project.h"

namespace kiln {

/// Where a build keeps what it makes: below the project, or below a scratch folder for a second opinion.
class Folders
{
public:
    explicit Folders(QString base) : m_base(std::move(base)) {}

    [[nodiscard]] QString database() const { return m_base + "/database"; }
    [[nodiscard]] QString databaseFile() const { return database() + "/kiln.db"; }
    [[nodiscard]] QString lockFile() const { return database() + "/kiln.lock"; }
    [[nodiscard]] QString store() const { return database() + "/store"; }
    /// It exists only while jobs run, so finding it means that a build was killed.
    [[nodiscard]] QString scratch() const { return database() + "/scratch"; }
    [[nodiscard]] QString target(const QString &package, const QString &platform) const
    {
        return m_base + '/' + Project::targetFolder(package, platform);
    }
    /// The package and the platform of each target folder on the disk.
    [[nodiscard]] std::vector<std::pair<QString, QString>> existingTargets() const;

private:
    QString m_base;
};

} // namespace kiln
