#include "core/build/scan/project_bounds.h"

#include "core/base/disk.h"

#include <QFileInfo>

namespace kiln {
namespace {

QStringList partsOf(const QString &file)
{
    return file.split(u'/', Qt::SkipEmptyParts);
}

qsizetype sharedLength(const QStringList &first, const QStringList &second)
{
    const auto isSame = [](const QString &one, const QString &other) {
        return one.compare(other, disk::pathCase) == 0;
    };
    return std::ranges::mismatch(first, second, isSame).in1 - first.begin();
}

/// git-annex and DVC keep the content of large sources in hidden folders, and check out links.
bool isInContentStore(const QString &file)
{
    return file.contains(u"/annex/objects/") || file.contains(u"/.dvc/cache/");
}

} // namespace

ProjectBounds::ProjectBounds(const Project &project)
{
    QStringList folders{project.root};
    for (const QString &package : project.packages)
        folders.append(project.absolute(Project::sourceFolder(package)));
    for (const QString &folder : std::as_const(folders)) {
        m_roots.append(partsOf(folder));
        if (const QString real = QFileInfo(folder).canonicalFilePath(); !real.isEmpty())
            m_roots.append(partsOf(real));
    }
}

bool ProjectBounds::holds(const QString &file) const
{
    const QStringList parts = partsOf(file);
    return std::ranges::any_of(m_roots,
                               [&](const QStringList &root) { return sharedLength(root, parts) == root.size(); });
}

/// The project itself may lie in a hidden folder, so only the way from there counts.
bool ProjectBounds::isHidden(const QString &file) const
{
    const QStringList parts = partsOf(file);
    qsizetype shared = 0;
    for (const QStringList &root : m_roots)
        shared = std::max(shared, sharedLength(root, parts));
    return std::ranges::any_of(parts.sliced(shared), [](const QString &part) { return part.startsWith(u'.'); });
}

Result<void> ProjectBounds::checkNamed(const QString &file) const
{
    const QString real = QFileInfo(file).canonicalFilePath();
    if (isHidden(file))
        return makeError(Tr::tr("is hidden"));
    if (isHidden(real) && !isInContentStore(real))
        return makeError(Tr::tr("is a link to something hidden"));
    if (!holds(real))
        return makeError(Tr::tr("lies outside the project and its linked packages"));
    return {};
}

Result<void> ProjectBounds::checkLink(const QString &link) const
{
    const QFileInfo info(link);
    const QString real = info.canonicalFilePath();
    if (info.isFile() && isInContentStore(real))
        return {};
    if (isHidden(real))
        return makeError(Tr::tr("leads to something hidden"));
    if (!holds(real) && !info.isDir() && info.suffix().compare(QFileInfo(real).suffix(), Qt::CaseInsensitive) != 0)
        return makeError(Tr::tr("leads out of the project, to a file of another type"));
    return {};
}

} // namespace kiln
