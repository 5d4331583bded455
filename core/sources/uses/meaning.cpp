#include "core/sources/uses/meaning.h"

#include "core/base/text.h"
#include "core/build/link/linker.h"
#include "core/build/scan/index_queries.h"
#include "core/formats/strings/catalog.h"
#include "core/sources/uses/name_search.h"

namespace kiln::editing {
namespace {

using Way = Meaning::Way;

constexpr qint64 maxKnownFormatBytes = qint64(256) << 20;
constexpr qint64 maxOtherTextBytes = qint64(1) << 20;

/// A folder's name stands for everything below it.
QRegularExpression coverageOf(const QString &glob)
{
    const QRegularExpression itself = globExpression(glob);
    const QString below = glob.contains(u'*') ? QString() : '|' + globExpression(glob + "/**").pattern();
    return QRegularExpression(itself.pattern() + below, itself.patternOptions());
}

/// Follows the mentions of one file, as the processors do.
class Follower
{
public:
    Follower(const Catalog &catalog, QString holder)
        : m_catalog(catalog), m_search(catalog), m_holder(std::move(holder))
    {}

    [[nodiscard]] Meaning follow(const Mention &mention) const
    {
        const QString typed = tidied(mention.text.trimmed());
        switch (mention.kind) {
        case Mention::Kind::Path:
            return pathOrName(typed);
        case Mention::Kind::Pattern:
        case Mention::Kind::Exclusion:
            return pattern(typed);
        case Mention::Kind::Tables:
            return tables(typed);
        case Mention::Kind::MapTexture:
            return byName(mention.kind, typed);
        case Mention::Kind::Model:
            return resource(typed, u"model"_s);
        case Mention::Kind::IncludeFolder:
            return folder(typed);
        case Mention::Kind::Value:
        case Mention::Kind::Quotation:
            break;
        }
        if (m_search.filesCalled(typed).isEmpty())
            return {};
        // A setting is a path before it is a reference, and a property the other way round.
        if (m_catalog.fileAt(m_holder))
            return orElse(resource(typed, {}), [&] { return pathFrom(foldersAbove(), typed); });
        return orElse(pathFrom(foldersAbove(), typed), [&] { return resource(typed, {}); });
    }

private:
    static Meaning orElse(const Meaning &first, const std::function<Meaning()> &second)
    {
        return first.way == Way::Nowhere ? second() : first;
    }

    /// pipeline.json speaks for the files of every package.
    [[nodiscard]] QStringList foldersAbove() const
    {
        QStringList folders;
        for (QString above = parentOf(m_holder); m_catalog.packageAt(above); above = parentOf(above))
            folders.append(above);
        for (const QString &package : folders.isEmpty() ? m_catalog.project.packages : QStringList())
            folders.append(Project::sourceFolder(package));
        return folders << QString();
    }

    [[nodiscard]] Meaning pathFrom(const QStringList &bases, const QString &typed) const
    {
        for (const QString &base : bases) {
            if (const QString file = m_catalog.fileOrVariant(joined(base, typed)); !file.isEmpty())
                return {Way::Path, {file}, base};
        }
        return {};
    }

    [[nodiscard]] Meaning folder(const QString &typed) const
    {
        for (const QString &base : foldersAbove()) {
            if (m_catalog.isFolder(joined(base, typed)))
                return {Way::Path, {}, base};
        }
        return {};
    }

    [[nodiscard]] Meaning byName(Mention::Kind kind, const QString &typed) const
    {
        const QStringList files = m_search.find(kind, m_holder, typed);
        return files.isEmpty() ? Meaning() : Meaning{Way::Name, files};
    }

    [[nodiscard]] Meaning pathOrName(const QString &typed) const
    {
        const Meaning path = pathFrom({parentOf(m_holder)}, typed);
        if (path.files.contains(joined(path.base, typed)))
            return path;
        // Where wood.tga leads to wood.web.png, the other platforms find wood.png by name.
        const Meaning named = byName(Mention::Kind::Path, typed);
        const bool isGeneric = named.way != Way::Nowhere && m_catalog.platformsOf(named.files.first()) == 0;
        const bool isNamed = path.way == Way::Nowhere
                             || (isGeneric && m_catalog.variantsOf(named.files.first()).contains(path.files.first()));
        return isNamed ? named : path;
    }

    /// A font looks from its package's root first, and then beside itself.
    [[nodiscard]] Meaning tables(const QString &typed) const
    {
        const QString package = packageOf(m_holder);
        const QStringList bases =
            package.isEmpty() ? foldersAbove() : QStringList{Project::sourceFolder(package), parentOf(m_holder)};
        for (const QString &base : bases) {
            const QString glob = tablesGlob(base, typed);
            const QStringList files =
                tablesMatching(glob, m_catalog.filesWithin(Project::sourceFolder(packageOf(glob))));
            if (!files.isEmpty())
                return {Way::Tables, files, base};
        }
        return {};
    }

    [[nodiscard]] Meaning pattern(const QString &typed) const
    {
        const QString glob = joined(parentOf(m_holder), typed);
        QStringList files = m_catalog.filesWithin(Project::sourceFolder(packageOf(glob)));
        const QRegularExpression expression = coverageOf(glob);
        files.removeIf([&](const QString &file) {
            return !file.contains(expression) || m_catalog.builtinFor(file) != u"texture";
        });
        return files.isEmpty() ? Meaning() : Meaning{Way::Pattern, files, parentOf(m_holder)};
    }

    [[nodiscard]] Meaning resource(const QString &typed, const QString &impliedType) const
    {
        const QString file = referredFile(m_catalog, m_holder, typed, impliedType);
        return file.isEmpty() ? Meaning() : Meaning{Way::Resource, {file}};
    }

    const Catalog &m_catalog;
    NameSearch m_search;
    QString m_holder;
};

void dropExcluded(QList<std::pair<Mention, Meaning>> &mentions)
{
    QSet<QString> excluded;
    for (const auto &[mention, meaning] : std::as_const(mentions)) {
        if (mention.kind == Mention::Kind::Exclusion)
            excluded += QSet(meaning.files.begin(), meaning.files.end());
    }
    for (auto &[mention, meaning] : mentions) {
        if (mention.kind == Mention::Kind::Pattern)
            meaning.files.removeIf([&](const QString &file) { return excluded.contains(file); });
    }
}

} // namespace

std::optional<MentionedFiles> readMentions(const Catalog &catalog, const QString &path)
{
    const auto source =
        SourceText::read(catalog.onDisk(path), isKnownFormat(path) ? maxKnownFormatBytes : maxOtherTextBytes);
    if (!source)
        return std::nullopt;
    MentionedFiles found{*source};
    const Follower follower(catalog, path);
    std::map<std::pair<Mention::Kind, QString>, Meaning> known;
    for (const Mention &mention : findMentions(path, source->text())) {
        const auto [entry, isNew] = known.try_emplace({mention.kind, mention.text});
        if (isNew)
            entry->second = follower.follow(mention);
        if (entry->second.way != Way::Nowhere)
            found.mentions.emplaceBack(mention, entry->second);
    }
    dropExcluded(found.mentions);
    return found;
}

QString referredFile(const Catalog &catalog, const QString &holder, const QString &reference,
                     const QString &impliedType)
{
    // The linker takes its time over a name that nothing has, to suggest another.
    const std::string name = nameOf(tidied(reference.trimmed()).section(u':', -1)).toStdString();
    if (std::ranges::all_of(catalog.index.packages,
                            [&](const auto &package) { return package.withName(name).empty(); }))
        return {};
    const SourcePackage *from = catalog.packageAt(holder);
    for (const TargetContents &target : catalog.index.targets) {
        if (from && from != &target.package)
            continue;
        if (const auto found = resolveReference(catalog.index, target, reference, impliedType))
            return found->target->package.projectPath(found->resource->file->path);
    }
    return {};
}

QStringList tablesMatching(const QString &glob, const QStringList &files)
{
    for (const char *ending : {"", ".*", "/**"}) {
        QStringList tables = files.filter(globExpression(glob + ending));
        tables.removeIf(std::not_fn(strings::isCatalogFile));
        if (!tables.isEmpty())
            return tables;
    }
    return {};
}

QString tablesGlob(const QString &base, const QString &typed)
{
    return typed.contains(u':') ? joined(Project::sourceFolder(typed.section(u':', 0, 0)), typed.section(u':', 1))
                                : joined(base, typed);
}

} // namespace kiln::editing
