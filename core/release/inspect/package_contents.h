#pragma once

#include "core/base/files.h"

#include <QHash>
#include <QStringList>

#include <atomic>
#include <vector>

namespace kiln {

struct PackedFile
{
    QString name;
    qint64 size = 0;
};

/// An entry of package.manifest.
struct PackedResource
{
    QString name;
    QString type;
    QStringList tags;
    std::vector<PackedFile> files;
    qint64 size = 0;
};

/// `textures/armor.battered.ps3`
[[nodiscard]] QString taggedName(const QString &name, const QStringList &tags);

/// What a published archive or a target folder holds, whether Kiln or content.js made it. Its names are
/// whatever its maker wrote. Immutable, so safe on any thread.
class PackageContents
{
public:
    enum class Integrity {
        Intact,
        Unknown, ///< It is not named after its SHA-256, and has no package.index.
    };

    [[nodiscard]] static Result<std::shared_ptr<const PackageContents>> open(const QString &path);

    /// Passes one of `files` to `sink`, in pieces.
    Result<void> read(const QString &file, const ByteSink &sink) const;
    /// What package.index says of each data file: its SHA-256, in hex. Empty without an index.
    [[nodiscard]] Result<QHash<QString, QString>> digests() const;
    /// Reads everything. Damage is an error, which names the resource if package.index tells it.
    [[nodiscard]] Result<Integrity> verify(const std::atomic<bool> *cancel = nullptr) const;

    QString path;
    QString name;
    QString platform;
    qint64 size = 0; ///< The archive's, or that of the folder's files together.
    std::vector<PackedResource> resources;
    std::vector<PackedFile> files; ///< With the manifest, the index, and an archive's files that no resource names.

private:
    struct Storage;

    Result<void> openArchive();
    Result<void> openFolder();
    void listResources();
    [[nodiscard]] Result<Integrity> verifyFiles(const std::atomic<bool> *cancel) const;

    std::shared_ptr<Storage> m_storage;
};

using PackageContentsPtr = std::shared_ptr<const PackageContents>;

} // namespace kiln
