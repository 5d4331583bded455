#include "app/cli/source_argument.h"

#include "core/sources/moves/destination.h"

namespace kiln::cli {

using namespace editing;

namespace {

QString inProject(const Catalog &catalog, const QString &file)
{
    const QString path = QDir(catalog.project.root).relativeFilePath(file);
    return tidied(path.startsWith(u"..") ? QDir(QDir(catalog.project.root).canonicalPath()).relativeFilePath(file)
                                         : path);
}

QString pathFrom(const Catalog &catalog, const QString &base, const QString &typed)
{
    const QString text = tidied(typed);
    if (const QString package = text.section(u':', 0, 0); text.contains(u':') && catalog.index.findPackage(package))
        return joined(Project::sourceFolder(package), "./" + text.section(u':', 1));
    if (catalog.packageAt(text))
        return text;
    return inProject(catalog, joined(catalog.project.absolute(base), text));
}

} // namespace

QString SourceArgument::sibling(const Catalog &catalog, const QString &typed) const
{
    return pathFrom(catalog, base, typed) + (typed.endsWith(u'/') || typed.endsWith(u'\\') ? "/" : "");
}

Result<SourceArgument> findSource(const Catalog &catalog, const QString &typed)
{
    const auto from = [&](const QString &base) { return SourceArgument{pathFrom(catalog, base, typed), base}; };
    const auto isPresent = [&](const SourceArgument &argument) {
        return catalog.packageAt(argument.path) && catalog.exists(argument.path);
    };
    const SourceArgument nearby = from(inProject(catalog, QDir::currentPath()));
    QMap<QString, SourceArgument> matches;
    for (const QString &package : catalog.project.packages) {
        if (const SourceArgument argument = from(Project::sourceFolder(package)); isPresent(argument))
            matches.insert(argument.path, {argument.path, Project::sourceFolder(packageOf(argument.path))});
    }
    if (isPresent(nearby) && !typed.contains(u':'))
        matches = {{nearby.path, nearby}};
    if (const QString file = matches.isEmpty() ? catalog.referredFile(typed) : QString(); !file.isEmpty())
        matches.insert(file, {file, Project::sourceFolder(packageOf(file))});

    if (matches.size() > 1) {
        return makeError(Tr::tr("\"%1\" could mean %2. Put the package in front, as in %3.")
                             .arg(typed, matches.keys().join(Tr::tr(" or ")), shortPath(matches.firstKey())));
    }
    const SourceArgument found = !matches.isEmpty() ? matches.first()
                                 : catalog.packageAt(nearby.path)
                                     ? nearby
                                     : from(Project::sourceFolder(catalog.project.packages.value(0)));
    KILN_TRY(requireSource(catalog, found.path));
    return found;
}

Result<UseGraph> readUses(Session &session)
{
    const auto catalog = Catalog::of(session.status());
    KILN_TRY(catalog);
    return UseGraph(*catalog);
}

} // namespace kiln::cli
