#pragma once

#include "core/base/result.h"

#include <QDateTime>
#include <QJsonObject>
#include <QSet>

#include <map>

namespace kiln {

/// A channel's `<project>.manifest`: content.js's list of versions. Keys that Kiln does not know stay.
class History
{
public:
    /// The entries of one version, `{"name": …, "file": …}`, by platform and then by package.
    using Packages = std::map<QString, std::map<QString, QJsonObject>>;

    struct Version
    {
        int number = 0;
        QDateTime time;
        QString notes;
        QString copiedChannel; ///< These two say where a rollback or a promotion took its packages from.
        int copiedVersion = 0;
        Packages packages;
    };

    static constexpr qsizetype maxNotesLength = 10'000;

    static Result<void> checkNotes(const QString &notes);
    /// A missing file is an empty history. One that cannot be read is an error, never a fresh start.
    [[nodiscard]] static Result<History> load(const QString &file);

    /// Zero while there is none.
    [[nodiscard]] int latestVersion() const;
    [[nodiscard]] Packages latestPackages() const;
    /// Newest first.
    [[nodiscard]] QList<int> numbers() const;
    /// The error, which names no file, lists the versions that there are.
    [[nodiscard]] Result<Version> version(int number) const;
    /// Every text in the manifest, known to Kiln or not, and so every file that it names.
    [[nodiscard]] QSet<QString> mentions() const;

    /// Gives it the next number.
    void addVersion(const Version &version);
    /// For patches and compressed copies that come later than their version.
    void replaceLatestPackages(const Packages &packages);
    Result<void> setNotes(int number, const QString &notes);
    /// Never the latest.
    void removeVersion(int number);
    /// Replaces the file in one step, and waits for the disk.
    Result<void> save(const QString &file) const;

private:
    [[nodiscard]] QString keyOf(int number) const;
    void setMember(int number, const QString &name, const QJsonValue &value);

    QJsonObject m_versions;
};

} // namespace kiln
