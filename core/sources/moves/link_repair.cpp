#include "core/sources/moves/link_repair.h"

#include "core/sources/steps/transaction.h"

namespace kiln::editing {
namespace {

/// With the links among its folders resolved, as the system sees it when it follows a link's "..".
QString physical(const QString &file)
{
    const QString folder = parentOf(file);
    const QString resolved = folder.isEmpty() ? folder : QFileInfo(folder).canonicalFilePath();
    return (resolved.isEmpty() && !folder.isEmpty() ? physical(folder) : resolved) + '/' + lastPartOf(file);
}

} // namespace

FileSteps planLinkRepairs(const Catalog &catalog, const Relocation &moved)
{
    Relocation onDisk;
    for (const auto &[from, to] : moved.paths().asKeyValueRange())
        onDisk.add(physical(catalog.onDisk(from)), physical(catalog.onDisk(to)));
    std::set<QString> links;
    for (const SourcePackage &package : catalog.index.packages) {
        for (const std::string &path : package.links)
            links.insert(physical(catalog.onDisk(package.projectPath(path))));
    }

    FileSteps steps;
    for (const QString &link : links) {
        const auto bytes = linkText(link);
        const QString text = QString::fromUtf8(bytes.value_or(QByteArray()));
        const QString typed = QDir::cleanPath(QDir(parentOf(link)).filePath(text));
        const QString target = onDisk.moves(typed) || !onDisk.moves(physical(typed)) ? typed : physical(typed);
        const QDir folder(parentOf(onDisk(link)));
        if (!bytes || QDir::cleanPath(folder.filePath(text)) == onDisk(target)
            || !(onDisk.moves(link) || onDisk.moves(target)))
            continue;
        const QString repaired = QDir::isAbsolutePath(text) ? onDisk(target) : folder.relativeFilePath(onDisk(target));
        steps.append({FileStep::Kind::Relink, onDisk(link), {}, bytes, repaired.toUtf8()});
    }
    return steps;
}

} // namespace kiln::editing
