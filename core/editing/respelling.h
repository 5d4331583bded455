#pragma once

#include "core/editing/meaning.h"

#include <QMap>

namespace kiln::editing {

/// Former paths of files and folders, with their new ones.
class Relocation
{
public:
    void add(const QString &from, const QString &to) { m_paths.insert(from, to); }
    [[nodiscard]] const QMap<QString, QString> &paths() const { return m_paths; }
    /// Where a path is afterwards: the same place unless it, or a folder above it, moves.
    [[nodiscard]] QString operator()(const QString &path) const;
    [[nodiscard]] bool moves(const QString &path) const { return (*this)(path) != path; }

private:
    QMap<QString, QString> m_paths;
};

/// What a mention in `holder` must read after a move, in the style that it was written in.
/// It is the mention's own text if that still holds.
[[nodiscard]] QString respelled(const Mention &mention, const Meaning &meaning, const QString &holder,
                                const Relocation &moved, const Platforms &platforms);

} // namespace kiln::editing
