#include "core/sources/uses/name_search.h"

#include "core/build/scan/index_queries.h"

#include <ranges>

namespace kiln::editing {
namespace {

QString baseNameOf(const QString &typed)
{
    return nameOf(lastPartOf(typed).section(u':', -1));
}

QStringList foldersOf(const QString &path)
{
    return parentOf(path).toLower().split(u'/', Qt::SkipEmptyParts);
}

qsizetype sharedLength(auto &&first, auto &&second)
{
    return std::ranges::mismatch(first, second).in1 - std::ranges::begin(first);
}

bool ships(const Catalog &catalog, const QString &file, int platform)
{
    const TargetContents &target = catalog.index.target(*catalog.packageAt(file), platform);
    return answerFromIndex(catalog.index, target, {Query::Kind::ResourceOf, withinPackage(file).toStdString()})
        .isArray();
}

/// Each platform's choice: the lowest rank, then the first by name.
template <typename Rank>
QStringList bestOf(const Catalog &catalog, const QStringList &candidates, Rank rank)
{
    QStringList found;
    for (int platform = 0; platform < catalog.project.platforms.count(); ++platform) {
        QStringList serving = candidates;
        serving.removeIf([&](const QString &path) {
            const PlatformMask tagged = catalog.platformsOf(path);
            return tagged != 0 && (tagged & platformBit(platform)) == 0;
        });
        if (serving.isEmpty())
            continue;
        found.append(std::ranges::min(serving, {}, [&](const QString &path) {
            return std::tuple(rank(path, platform), familyOf(path, catalog.project.platforms),
                              catalog.platformsOf(path) != 0, isWorkingFile(extensionOf(path).toStdString()));
        }));
    }
    found.removeDuplicates();
    return found;
}

} // namespace

NameSearch::NameSearch(const Catalog &catalog, Relocation moved) : m_catalog(catalog), m_moved(std::move(moved))
{
    for (const QString &path : m_moved.paths().keys()) {
        for (const QString &source : catalog.filesWithin(path))
            m_arrivals.insert(baseNameOf(m_moved(source)).toCaseFolded(), source);
    }
}

bool NameSearch::isAnyMoved(const QString &typed) const
{
    return m_arrivals.contains(baseNameOf(typed).toCaseFolded());
}

QStringList NameSearch::find(Mention::Kind kind, const QString &holder, const QString &typed) const
{
    return kind == Mention::Kind::MapTexture ? mapTexture(holder, typed) : file(holder, typed);
}

QMap<QString, QString> NameSearch::namesakes(const QString &typed) const
{
    const QString name = baseNameOf(typed);
    QMap<QString, QString> paths;
    for (const SourcePackage &package : m_catalog.index.packages) {
        for (const SourceFile *source : package.withBaseName(name.toStdString())) {
            if (const QString path = package.projectPath(source->path); !m_moved.moves(path))
                paths.insert(path, path);
        }
    }
    for (const QString &former : m_arrivals.values(name.toCaseFolded()))
        paths.insert(m_moved(former), former);
    return paths;
}

/// Must agree with the level processor's findLooseTexture().
QStringList NameSearch::mapTexture(const QString &holder, const QString &typed) const
{
    const QString stem = m_catalog.builtinFor(typed) == u"texture" ? typed.section(u'.', 0, -2) : typed;
    const QMap<QString, QString> former = namesakes(typed);
    QStringList candidates = former.keys();
    candidates.removeIf([&](const QString &path) {
        const QString ending = withinPackage(path).section(u'/', -int(stem.count(u'/')) - 1);
        return !ending.startsWith(stem + '.', Qt::CaseInsensitive) || m_catalog.builtinFor(path) != u"texture";
    });
    return bestOf(m_catalog, candidates, [&](const QString &path, int platform) {
        return std::tuple(!ships(m_catalog, former[path], platform),
                          lastPartOf(familyOf(path, m_catalog.project.platforms)).count(u'.'),
                          !path.contains(u"/textures/", Qt::CaseInsensitive), packageOf(path) != packageOf(holder));
    });
}

/// Must agree with the model processor's findFile(), which takes an image in any format.
QStringList NameSearch::file(const QString &holder, const QString &typed) const
{
    static const QStringList modelFormats{"gltf", "glb", "mtl", "dae"};
    const bool takesAnyImage =
        modelFormats.contains(extensionOf(holder), Qt::CaseInsensitive) && m_catalog.builtinFor(typed) == u"texture";
    const auto family = [&](const QString &path) { return familyOf(path, m_catalog.project.platforms).toLower(); };
    const auto hasExtension = [&](const QString &path) {
        return extensionOf(path).compare(extensionOf(typed), Qt::CaseInsensitive) == 0;
    };
    QStringList candidates = filesCalled(typed);
    candidates.removeIf([&](const QString &path) {
        return lastPartOf(family(path)) != lastPartOf(family(typed))
               || !(hasExtension(path) || (takesAnyImage && m_catalog.builtinFor(path) == u"texture"));
    });
    const QStringList typedFolders = foldersOf(typed);
    return bestOf(m_catalog, candidates, [&](const QString &path, int) {
        const QStringList folders = foldersOf(path);
        return std::tuple(path != joined(parentOf(holder), typed), packageOf(path) != packageOf(holder),
                          -sharedLength(folders | std::views::reverse, typedFolders | std::views::reverse),
                          -sharedLength(folders, foldersOf(holder)), m_catalog.platformsOf(path) != 0,
                          !hasExtension(path), folders.size());
    });
}

} // namespace kiln::editing
