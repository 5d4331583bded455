#pragma once

#include "core/base/result.h"

#include <QDateTime>
#include <QJsonObject>

#include <map>

namespace kiln {

/// A channel's `<project>.manifest`: content.js's list of versions. Keys that Kiln does not know stay.
class History
{
public:
    /// The entries of one version, `{"name": …, "file": …}`, by platform and then by package.
    using Packages = std::map<QString, std::map<QString, QJsonObject>>;

    /// A missing file is an empty history. One that cannot be read is an error, never a fresh start.
    [[nodiscard]] static Result<History> load(const QString &file);

    /// Zero while there is none.
    [[nodiscard]] int latestVersion() const;
    [[nodiscard]] Packages latestPackages() const;
    void addVersion(const Packages &packages, const QDateTime &time);
    /// Replaces the file in one step, and waits for the disk.
    Result<void> save(const QString &file) const;

private:
    QJsonObject m_versions;
};

} // namespace kiln
