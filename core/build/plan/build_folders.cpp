#include "core/build/plan/build_folders.h"

#include <QDir>

namespace kiln {

std::vector<std::pair<QString, QString>> Folders::existingTargets() const
{
    std::vector<std::pair<QString, QString>> targets;
    for (const QString &name :
         QDir(m_base + "/packages").entryList({u"*.*.target"_s}, QDir::Dirs | QDir::CaseSensitive, QDir::Name))
        targets.emplace_back(name.section(u'.', 0, -3), name.section(u'.', -2, -2));
    return targets;
}

} // namespace kiln
