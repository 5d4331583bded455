#include "core/build/plan/build_folders.h"

#include "core/base/file_tree.h"
#include "core/base/ownership.h"

#include <QDir>
#include <QRegularExpression>

namespace kiln {
namespace {

/// Version 0.1 marked no folder. Its database vouches for those beside it, if they hold only what it put there.
Result<void> adopt(const QString &folder, const QString &names)
{
    const QRegularExpression expected(QRegularExpression::anchoredPattern(names));
    const QStringList found = QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    const bool isKilns = !found.isEmpty() && !isLink(folder) && found.filter(expected) == found;
    return isKilns ? markFolder(folder) : Result<void>();
}

} // namespace

Folders Folders::second() const
{
    Folders folders(secondOpinion());
    folders.m_scratchBase = m_scratchBase;
    return folders;
}

Result<void> Folders::claim() const
{
    // The store is claimed before the database is made, so a database without a marked one is an old one.
    if (!isOwnFolder(store())) {
        if (QFileInfo::exists(databaseFile())) {
            KILN_TRY(adopt(database() + "/scratch", uR"(\d+|quick|verify)"_s));
            KILN_TRY(adopt(database() + "/store", uR"([0-9a-f]{2}|\.kiln-tmp-\d+)"_s));
        }
        KILN_TRY(claimFolder(store()));
    }
    return removeOwnFolder(secondOpinion());
}

QString Folders::store() const
{
    return ownFolderPath(database() + "/store");
}

QString Folders::scratch() const
{
    return ownFolderPath(m_scratchBase + "/database/scratch");
}

QString Folders::secondOpinion() const
{
    return ownFolderPath(database() + "/verify");
}

std::vector<std::pair<QString, QString>> Folders::existingTargets() const
{
    std::vector<std::pair<QString, QString>> targets;
    for (const QString &name :
         QDir(m_base + "/packages").entryList({u"*.*.target"_s}, QDir::Dirs | QDir::CaseSensitive, QDir::Name))
        targets.emplace_back(name.section(u'.', 0, -3), name.section(u'.', -2, -2));
    return targets;
}

} // namespace kiln
