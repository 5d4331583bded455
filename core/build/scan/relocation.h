#pragma once

#include <QMap>
#include <QStringList>

namespace kiln {

/// Former paths of files and folders, with their new ones.
class Relocation
{
public:
    void add(const QString &from, const QString &to) { m_paths.insert(from, to); }
    [[nodiscard]] const QMap<QString, QString> &paths() const { return m_paths; }
    /// Where a path is afterwards: the same place unless it, or a folder above it, moves.
    [[nodiscard]] QString operator()(const QString &path) const;
    [[nodiscard]] QStringList operator()(QStringList paths) const;
    [[nodiscard]] bool moves(const QString &path) const { return (*this)(path) != path; }

private:
    QMap<QString, QString> m_paths;
};

} // namespace kiln
