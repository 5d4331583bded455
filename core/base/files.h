#pragma once

#include "core/base/digest.h"
#include "core/base/disk.h"
#include "core/base/file_tree.h"

#include <limits>

namespace kiln {

/// A file's content, by identity.
struct Content
{
    Digest digest;
    qint64 size = 0;

    bool operator==(const Content &) const = default;
};

/// How Kiln's temporary files begin, so that a later run can clear what a killed one left.
inline constexpr std::string_view temporaryPrefix = ".kiln-tmp-";

/// A file that replaces `path` whole on commit(), or else leaves nothing behind.
class AtomicFile
{
public:
    enum class Durability { Cached, Synced };

    static Result<AtomicFile> create(const std::string &path);
    AtomicFile(AtomicFile &&other) noexcept;
    ~AtomicFile();

    Result<void> write(QByteArrayView data);
    Result<void> commit(Durability durability = Durability::Cached);
    /// For a file that is named after its content. `path` must be on the same file system.
    Result<void> commitAs(const std::string &path, Durability durability);
    [[nodiscard]] disk::File &file() { return m_file; }
    [[nodiscard]] const std::string &temporaryPath() const { return m_temporary; }

private:
    AtomicFile(disk::File file, std::string temporary, std::string path);
    [[nodiscard]] Result<void> underFinalName(const Result<void> &result) const;

    disk::File m_file;
    std::string m_temporary;
    std::string m_path;
};

using ByteSink = std::function<Result<void>(QByteArrayView)>;

/// Reads to the end in constant memory, passing each piece to `sink` if there is one.
Result<Content> streamFile(disk::File &file, const ByteSink &sink = {});
Result<Content> streamFile(const std::string &path, const ByteSink &sink = {});

Result<QByteArray> readFile(const QString &path, qint64 maxBytes = std::numeric_limits<qint64>::max());
/// Writes atomically, and makes the folder if need be.
Result<void> writeFile(const QString &path, QByteArrayView data,
                       AtomicFile::Durability durability = AtomicFile::Durability::Cached);
/// Removes the AtomicFile temporaries that a killed run left in the folder.
void removeTemporaries(const QString &folder);

} // namespace kiln
