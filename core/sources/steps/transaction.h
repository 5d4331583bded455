#pragma once

#include "core/sources/steps/file_steps.h"

namespace kiln::editing {

/// Takes steps, and notes for each how to take it back.
class Transaction
{
public:
    explicit Transaction(QString root) : m_root(std::move(root)) {}

    Result<void> take(const FileStep &step);
    /// The same, for a step that may be done already, in part or whole.
    Result<void> finish(const FileStep &step);
    [[nodiscard]] FileSteps undoSteps() const { return {m_undo.rbegin(), m_undo.rend()}; }

private:
    [[nodiscard]] bool isDone(const FileStep &step) const;
    Result<void> makeFolders(const QString &folder);
    void removeFolder(const QString &folder);
    Result<void> makeRoomFor(const QString &file);
    Result<void> write(const QString &file, const FileStep &step);
    Result<void> rename(const QString &from, const QString &to);
    Result<void> moveToOtherDisk(const QString &from, const QString &to);
    Result<void> relink(const QString &link, const FileStep &step);
    Result<void> copy(const QString &from, const QString &to);
    Result<void> uncopy(const QString &original, const QString &file);
    Result<void> trash(const QString &file);
    Result<void> restore(const QString &inTrash, const QString &file);

    QString m_root;
    FileSteps m_undo;
};

/// What a symbolic link says. Nothing for anything else.
[[nodiscard]] std::optional<QByteArray> linkText(const QString &link);

} // namespace kiln::editing
