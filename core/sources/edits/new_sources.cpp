#include "core/sources/edits/new_sources.h"

#include "core/base/text.h"
#include "core/processors/atlas/atlas_file.h"
#include "core/sources/moves/destination.h"
#include "core/sources/settings/settings_sheet.h"
#include "core/sources/uses/reader.h"

#include <QRegularExpression>

namespace kiln::editing {
namespace {

/// `name`, with the first number that no file or folder beside it has, whatever its type.
QString nextFreeName(const Catalog &catalog, const QString &name, const QSet<QString> &claimed)
{
    static const QRegularExpression numbered(uR"(^(.*)_(\d{1,9})$)"_s);
    const auto match = numbered.match(name);
    const QString base = match.hasMatch() ? match.captured(1) : name;
    const auto width = int(match.capturedLength(2));
    for (int number = match.hasMatch() ? match.captured(2).toInt() + 1 : 2;; ++number) {
        const QString candidate = base + u'_' + QString::number(number).rightJustified(width, u'0');
        if (!claimed.contains(candidate) && !catalog.exists(candidate)
            && catalog.packageAt(name)->withName(withinPackage(candidate).toStdString()).empty())
            return candidate;
    }
}

/// A source's, with its settings. For a folder, everything below it.
QStringList filesToCopy(const Catalog &catalog, const QString &path)
{
    const bool isFile = catalog.fileAt(path);
    QStringList files = isFile ? catalog.variantsOf(path) : catalog.filesWithin(path);
    for (const QString &file : QStringList(files)) {
        if (const QString sidecar = catalog.sidecarOf(file); catalog.exists(sidecar))
            files.append(sidecar);
    }
    const SourcePackage &package = *catalog.packageAt(path);
    for (const SourcePackage::Scope &scope : package.scopes) {
        if (const QString defaults = package.projectPath(scope.path); !isFile && isWithin(path, defaults))
            files.append(defaults);
    }
    return files;
}

} // namespace

Result<Edit> planNewFolder(const Catalog &catalog, const QString &parent, const QString &typedName)
{
    const QString path = tidied(joined(parent, typedName.trimmed()));
    if (path == parent || !isWithin(parent, path))
        return makeError(Tr::tr("Type a name for the folder."));
    KILN_TRY(checkNewPath(catalog, path));
    if (catalog.exists(path))
        return makeError(Tr::tr("%1 exists already. Choose another name.").arg(shortPath(path)));
    return Edit{Tr::tr("Create %1").arg(lastPartOf(path)),
                Tr::tr("Made the folder %1.").arg(shortPath(path)),
                {{FileStep::Kind::MakeFolder, path}},
                path};
}

Result<Edit> planDuplicates(const Catalog &catalog, const QStringList &paths)
{
    Edit edit;
    QSet<QString> claimed, copied;
    QStringList names;
    for (const QString &path : paths) {
        KILN_TRY(requireSource(catalog, path));
        if (withinPackage(path).isEmpty())
            return makeError(Tr::tr("This is a whole package. Duplicate the files and folders in it instead."), path);
        if (copied.contains(path))
            continue;
        const bool isFile = catalog.fileAt(path);
        const QString before = isFile ? nameOf(path) : path;
        const QString after = nextFreeName(catalog, before, claimed);
        claimed.insert(after);
        if (!isFile)
            edit.steps.append({FileStep::Kind::MakeFolder, after});
        for (const QString &file : filesToCopy(catalog, path)) {
            edit.steps.append({FileStep::Kind::Copy, after + file.sliced(before.size()), file});
            copied.insert(file);
        }
        names.append(after + path.sliced(before.size()));
    }
    if (names.isEmpty())
        return edit;
    edit.title = names.size() == 1 ? Tr::tr("Duplicate %1").arg(lastPartOf(paths.first()))
                                   : Tr::tr("Duplicate %n item(s)", nullptr, int(names.size()));
    edit.outcome = names.size() == 1 ? Tr::tr("Made %1.").arg(lastPartOf(names.first()))
                                     : Tr::tr("Made %n duplicate(s).", nullptr, int(names.size()));
    edit.subject = names.first();
    return edit;
}

Result<AtlasPlan> planAtlas(const UseGraph &graph, const QString &folder)
{
    const Catalog &catalog = *graph.catalog;
    if (!catalog.isFolder(folder) || withinPackage(folder).isEmpty())
        return makeError(Tr::tr("Choose a folder within a package."), folder);
    // A dot would begin a tag.
    AtlasPlan plan{.file = joined(parentOf(folder), lastPartOf(folder).replace(u'.', u'_')) + ".atlas"};
    if (catalog.exists(plan.file))
        return makeError(Tr::tr("%1 exists already, and was left as it is.").arg(shortPath(plan.file)));
    if (!catalog.builtinFor(plan.file))
        return makeError(Tr::tr("The pipeline builds no .atlas files. Add them with Project > Edit the Pipeline."));

    const ProcessorInfo &packer = *catalog.builtinFor(plan.file);
    const Name pattern = patternForFolder(lastPartOf(folder));
    plan.sprites = Reading(catalog.index, {packer.name, plan.file, Platforms::generic, packer.defaults()})
                       .follow(pattern, plan.file);
    if (plan.sprites.isEmpty())
        return makeError(Tr::tr("There is no image in %1.").arg(shortPath(folder)));
    plan.steps = {{FileStep::Kind::Write, plan.file, {}, std::nullopt, atlasFileWith(pattern)}};

    QSet<QString> referred, packed;
    for (const Use &use : graph.usersOf(folder)) {
        if (use.kind == Use::Kind::Refers || use.kind == Use::Kind::Mentions)
            referred.insert(nameOf(use.used));
    }
    QStringList free;
    for (const QString &sprite : std::as_const(plan.sprites)) {
        (referred.contains(nameOf(sprite)) ? plan.usedElsewhere : free).append(sprite);
        for (const QString &variant : catalog.variantsOf(sprite))
            packed.insert(variant);
    }
    // One setting for the folder covers later sprites too, but must hold back nothing else.
    const bool isAll = plan.usedElsewhere.isEmpty() && packed.size() == catalog.filesWithin(folder).size();
    if (!free.isEmpty()) {
        const auto held =
            planSettingChange(catalog, {isAll ? QStringList{folder} : free}, {u"resource"_s, u"ship"_s, false});
        KILN_TRY(held);
        plan.holdingBack = held->steps;
    }
    return plan;
}

} // namespace kiln::editing
