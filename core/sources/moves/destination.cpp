#include "core/sources/moves/destination.h"

#include "core/base/text.h"

namespace kiln::editing {
namespace {

constexpr qsizetype maxNameBytes = 255;

QString completed(const Catalog &catalog, const QString &from, const QString &typed)
{
    const QString to = tidied(typed);
    if (typed.endsWith(u'/') || (catalog.isFolder(to) && to.compare(from, Qt::CaseInsensitive) != 0))
        return to + '/' + lastPartOf(from);
    const bool lacksEnding = catalog.fileAt(from) && extensionOf(to).isEmpty();
    return lacksEnding ? to + from.mid(nameOf(from).size()) : to;
}

/// A file that stays, and that would claim the same resource as one arriving at `to`.
QString rivalAt(const Catalog &catalog, const QString &to, const Relocation &moved, bool joinsVariants)
{
    const Project &project = catalog.project;
    const SourcePackage &package = *catalog.packageAt(to);
    const std::string path = withinPackage(to).toStdString();
    const ResourceName name(path);
    for (const SourceFile *file : package.family(name.family(project.platforms))) {
        const QString other = package.projectPath(file->path);
        const bool isSameType = typeHash(resourceTypeOf(project, ResourceName(file->path), Platforms::generic))
                                == typeHash(resourceTypeOf(project, name, Platforms::generic));
        if (isSameType && !moved.moves(other)
            && (!joinsVariants || file->platforms == name.platforms(project.platforms)))
            return other;
    }
    return {};
}

Result<Relocation> relocateFile(const Catalog &catalog, const QString &from, const QString &to)
{
    if (extensionOf(from).compare(extensionOf(to), Qt::CaseInsensitive) != 0) {
        return makeError(
            Tr::tr("A move does not convert a file, so the new name must end in .%1 too.").arg(extensionOf(from)));
    }
    // Other platform tags give this one file another part to play.
    const bool isRetagged = catalog.platformsOf(from) != catalog.platformsOf(to);
    Relocation moved;
    QStringList arrivals;
    for (const QString &file : isRetagged ? QStringList{from} : catalog.variantsOf(from)) {
        arrivals.append(file == from ? to : renamedLike(file, to, catalog.project.platforms));
        if (arrivals.last() == file)
            continue;
        moved.add(file, arrivals.last());
        if (const QString sidecar = catalog.sidecarOf(file); catalog.exists(sidecar))
            moved.add(sidecar, arrivals.last() + toQString(SettingsFile::suffix));
    }
    for (const QString &arrival : std::as_const(arrivals)) {
        if (const QString rival = rivalAt(catalog, arrival, moved, isRetagged);
            !rival.isEmpty() && !arrivals.contains(rival))
            return makeError(
                Tr::tr("%1 would claim the same resource as %2. Choose another name.").arg(arrival, rival));
    }
    return moved;
}

Result<Relocation> relocateFolder(const QString &from, const QString &to)
{
    if (withinPackage(from).isEmpty())
        return makeError(Tr::tr("This is a whole package. Move the files and folders in it instead."), from);
    if (isWithin(from, to))
        return makeError(Tr::tr("A folder cannot move into itself."), from);
    Relocation moved;
    moved.add(from, to);
    return moved;
}

} // namespace

Result<void> checkNewPath(const Catalog &catalog, const QString &to, const QString &from)
{
    if (!catalog.packageAt(to) || withinPackage(to).isEmpty()) {
        return makeError(
            Tr::tr("%1 is not inside a package. The packages are: %2.").arg(to, catalog.project.packages.join(u", ")));
    }
    for (QString path = to; !catalog.exists(path); path = parentOf(path)) {
        const QString name = lastPartOf(path);
        const bool isFolder = path != to || !catalog.fileAt(from);
        if (isLitter(name.toStdString(), isFolder))
            return makeError(
                Tr::tr("Kiln would take \"%1\" for a hidden or temporary file. Choose another name.").arg(name));
        if (name != lastPartOf(from)
            && (isRefusedByWindows(name.toStdString()) || name != name.trimmed()
                || name.toUtf8().size() > maxNameBytes))
            return makeError(Tr::tr("\"%1\" is not a name that every system allows. Keep it short, and avoid : * ? \" "
                                    "< > |, a last dot, and names of devices such as aux.")
                                 .arg(name));
    }
    return {};
}

Result<void> requireSource(const Catalog &catalog, const QString &path)
{
    if (catalog.fileAt(path) || catalog.isFolder(path))
        return {};
    if (catalog.packageAt(path) && catalog.exists(path))
        return makeError(Tr::tr("This is not a source. A settings file goes wherever its source or its folder goes."),
                         path);
    QStringList neighbours;
    for (const QString &file : catalog.filesWithin(parentOf(path)))
        neighbours.append(lastPartOf(file));
    return makeError(Tr::tr("No package has such a file or folder.") + didYouMean(lastPartOf(path), neighbours), path);
}

Result<Relocation> planRelocation(const Catalog &catalog, const QString &from, const QString &typed)
{
    KILN_TRY(requireSource(catalog, from));
    const QString to = completed(catalog, from, typed);
    if (to == from)
        return makeError(Tr::tr("That is its name already."), from);
    KILN_TRY(checkNewPath(catalog, to, from));
    auto moved = catalog.fileAt(from) ? relocateFile(catalog, from, to) : relocateFolder(from, to);
    KILN_TRY(moved);
    for (const auto &[before, after] : moved->paths().asKeyValueRange()) {
        if (catalog.exists(after) && (after.compare(before, Qt::CaseInsensitive) != 0 || catalog.fileAt(after)))
            return makeError(Tr::tr("%1 exists already. Choose another name.").arg(after));
    }
    return moved;
}

} // namespace kiln::editing
