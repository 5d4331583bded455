#pragma once

#include "core/build/scan/hash_index.h"
#include "core/build/scan/relocation.h"
#include "core/project/resource_name.h"
#include "core/project/settings_file.h"

#include <QHash>

#include <mutex>
#include <span>

namespace kiln {

struct SourceFile
{
    std::string path;     ///< Within the package, in Unicode NFC.
    quint64 stampKey = 0; ///< See FileDigests::keyOf().
    qint64 size = 0;
    quint64 family = 0;         ///< See ResourceName::family().
    PlatformMask platforms = 0; ///< Zero for a generic file.
    int extension = 0;          ///< Index into SourcePackage::extensions.
    int scope = -1;             ///< Index of the nearest defaults.kiln in SourcePackage::scopes.
    int nextInFamily = -1;

    [[nodiscard]] bool serves(int platform) const { return platforms == 0 || (platforms & platformBit(platform)); }
    /// Among the files that serve a platform, the lowest wins.
    [[nodiscard]] int rank() const { return platforms == 0 ? Platforms::maxCount : std::popcount(platforms); }
};

/// One package's source folder, as one walk found it. Immutable afterwards, so safe on any thread.
class SourcePackage
{
public:
    /// A defaults.kiln.
    struct Scope
    {
        int parent = -1;
        std::string path; ///< Within the package.
        Result<SettingsFile> settings;
    };

    /// A `<file name>.kiln`.
    struct Sidecar
    {
        std::string subject; ///< The path of the file that it is for.
        Result<SettingsFile> settings;
    };

    /// Walks the folder. It reads settings files, and no source.
    SourcePackage(const Project &project, const QString &packageName, const Relocation &moved = {});

    /// The file at exactly this path, or null.
    [[nodiscard]] const SourceFile *find(std::string_view path, const Platforms &platforms) const;
    [[nodiscard]] std::vector<const SourceFile *> family(quint64 hash) const;
    /// The files of one resource name, whatever the letter case.
    [[nodiscard]] std::vector<const SourceFile *> withName(std::string_view resourceName) const;
    /// The same, in any folder.
    [[nodiscard]] std::vector<const SourceFile *> withBaseName(std::string_view baseName) const;
    /// The files whose paths begin with `prefix`, whatever the letter case, sorted. It costs no more than they do.
    [[nodiscard]] std::span<const SourceFile *const> startingWith(std::string_view prefix) const;
    /// The layers of one section's settings for a file. A broken settings file among them is the error.
    [[nodiscard]] Result<SettingsStack> settingsOf(const SourceFile &file, int platform, const ProcessorInfo &section,
                                                   const Project &project) const;
    [[nodiscard]] int indexOf(const SourceFile &file) const { return int(&file - files.data()); }
    /// The absolute path to open, which need not be in NFC.
    [[nodiscard]] std::string diskPath(const SourceFile &file) const;
    [[nodiscard]] QString projectPath(std::string_view path) const;
    /// Whether the path lies in a folder that could not be read, so that its absence means nothing.
    [[nodiscard]] bool isUnreadable(std::string_view path) const;

    QString name;
    std::string folder;            ///< Absolute.
    std::vector<SourceFile> files; ///< Depth first, each folder by name.
    QStringList extensions;
    std::vector<Scope> scopes;
    std::multimap<quint64, Sidecar> sidecars; ///< By the subject's family.
    std::vector<std::string> links;           ///< The paths that are symbolic links, to files or to folders.
    std::vector<std::string> emptyFolders;    ///< Those with neither a source nor a folder.
    Diagnostics warnings;

private:
    friend class PackageWalk;
    [[nodiscard]] std::vector<const SourceFile *> lookUp(std::string_view key, quint64 seed) const;

    HashIndex<SourceFile, &SourceFile::family> m_firstInFamily;
    QHash<int, std::string> m_diskPaths; ///< Only where they differ.
    std::vector<std::string> m_unreadable;
    mutable std::once_flag m_namesIndexed;
    mutable QMultiHash<quint64, int> m_byName;
    mutable std::once_flag m_pathsSorted;
    mutable std::vector<const SourceFile *> m_byFoldedPath;
};

} // namespace kiln
