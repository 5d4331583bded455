#pragma once

#include "core/base/result.h"

#include <QDateTime>
#include <QJsonObject>
#include <QMap>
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

        /// What players can download of it: packages, compressed copies and patches. A size that it lacks is -1.
        [[nodiscard]] QMap<QString, qint64> files() const;
    };

    /// Two copies of a history, brought together.
    struct Merge;

    static constexpr qsizetype maxNotesLength = 10'000;

    static Result<void> checkNotes(const QString &notes);
    /// A missing file is an empty history. One that cannot be read is an error, never a fresh start.
    [[nodiscard]] static Result<History> load(const QString &file);

    /// The error names no file, and no remedy.
    [[nodiscard]] static Result<History> parse(const QByteArray &bytes);
    /// `theirs`, with what `ours` has changed since both were `base`, which is empty if that is not known.
    [[nodiscard]] static Merge merge(const History &base, const History &ours, const History &theirs);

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
    /// Empty while there is no version.
    [[nodiscard]] QByteArray toBytes() const;

    bool operator==(const History &) const = default;

private:
    [[nodiscard]] QString keyOf(int number) const;
    void setMember(int number, const QString &name, const QJsonValue &value);

    QJsonObject m_versions;
};

struct History::Merge
{
    History history;
    QList<int> gained;    ///< Their versions that we lacked, newest first.
    QList<int> displaced; ///< Ours that are left out, since they published others meanwhile. Newest first.
};

/// Whether a manifest with these mentions() needs a channel's file, or the package that it is a copy of.
[[nodiscard]] bool isNamed(const QSet<QString> &mentions, const QString &file);

} // namespace kiln
