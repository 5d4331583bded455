#pragma once

#include "core/base/result.h"

namespace kiln::editing {

/// One change to the disk. No step overwrites or deletes anything that it cannot bring back.
/// Paths are relative to the project, or absolute.
struct FileStep
{
    // Journalled by number: add only at the end.
    enum class Kind {
        Write,        ///< `path` goes from `before` to `after`. No bytes means no file.
        Rename,       ///< `path` becomes `other`, on any disk.
        Copy,         ///< `path` is made from `other`.
        Uncopy,       ///< `path` goes: for good if `other` holds the same bytes, else to the trash.
        Trash,        ///< `path` goes to the desktop's trash.
        Restore,      ///< `path` comes back from `other`, in the trash.
        MakeFolder,   ///< With the folders above it.
        RemoveFolder, ///< Only if it is empty.
        Relink,       ///< The symbolic link `path` goes from leading to `before`, to leading to `after`.
    };

    Kind kind = Kind::Write;
    QString path;
    QString other;
    std::optional<QByteArray> before;
    std::optional<QByteArray> after;
};

using FileSteps = QList<FileStep>;

/// Takes every step or, if one fails, none. Gives the steps that undo them, whose own result redoes them.
/// With a `journal` file to keep meanwhile, that holds for a kill too.
Result<FileSteps> applySteps(const QString &root, const FileSteps &steps, const QString &journal = {});

/// Takes the steps that a kill left in a journal, which then goes. The error names those that no longer can be.
Result<void> finishSteps(const QString &root, const QString &journal);

/// False if either cannot be read.
[[nodiscard]] bool haveSameBytes(const QString &first, const QString &second);

/// A configuration file, read in order to be edited. It need not exist.
class ConfigText
{
public:
    [[nodiscard]] static Result<ConfigText> read(const QString &root, const QString &path);

    [[nodiscard]] bool exists() const { return m_bytes.has_value(); }
    /// The step that saves `text`, as UTF-8 with the file's own line ends.
    [[nodiscard]] FileStep saving() const;
    [[nodiscard]] FileStep deleting() const;

    QString text;

private:
    QString m_path;
    std::optional<QByteArray> m_bytes;
};

} // namespace kiln::editing
