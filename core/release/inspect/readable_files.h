#pragma once

#include "core/release/inspect/package_contents.h"

#include <QHash>

namespace kiln {

/// A package's data files under names that people read: `<name>[.<tag>…][.<part>].<extension>`. Where one file
/// names another, as a font does its pages, it names that path. It must not outlive the package.
class ReadableFiles
{
public:
    struct Entry
    {
        QString file; ///< In the package.
        QString path; ///< No other entry has it, whatever the letter case.
        int resource = 0;
        bool mayHaveLinks = false; ///< If not, its bytes are the data file's.
    };

    /// Tags that are among `platforms`, or are the package's own platform, are left out.
    explicit ReadableFiles(const PackageContents &package, const QStringList &platforms = {});

    [[nodiscard]] const std::vector<Entry> &entries() const { return m_entries; }
    Result<void> read(const Entry &entry, const ByteSink &sink) const;

private:
    [[nodiscard]] QString linkFrom(const Entry &entry, const QString &file) const;
    [[nodiscard]] QByteArray relinkText(const Entry &entry, const QByteArray &text) const;
    [[nodiscard]] QByteArray relink(const Entry &entry, const QByteArray &bytes) const;

    const PackageContents &m_package;
    std::vector<Entry> m_entries;
    QHash<QString, QString> m_paths; ///< By data file.
};

} // namespace kiln
