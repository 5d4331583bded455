#include "core/build/scan/relocation.h"

#include "core/project/paths.h"

namespace kiln {

QString Relocation::operator()(const QString &path) const
{
    for (QString part = path; !part.isEmpty(); part = parentOf(part)) {
        if (const auto found = m_paths.constFind(part); found != m_paths.constEnd())
            return *found + path.mid(part.size());
    }
    return path;
}

QStringList Relocation::operator()(QStringList paths) const
{
    for (QString &path : paths)
        path = (*this)(path);
    return paths;
}

} // namespace kiln
