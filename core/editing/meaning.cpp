#include "core/editing/meaning.h"

#include "core/base/text.h"
#include "core/engine/index_queries.h"
#include "core/engine/linker.h"

namespace kiln::editing {
namespace {

using Way = Meaning::Way;

constexpr qint64 maxKnownFormatBytes = qint64(256) << 20;
constexpr qint64 maxOtherTextBytes = qint64(1) << 20;

/// How many parts two paths share at their ends, whatever the letter case.
qsizetype sharedEnding(const QString &first, const QString &second)
{
    const QStringList one = first.toLower().split(u'/');
    const QStringList other = second.toLower().split(u'/');
    return std::mismatch(one.rbegin(), one.rend(), other.rbegin(), other.rend()).first - one.rbegin();
}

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
    Follower(const Catalog &catalog, QString holder) : m_catalog(catalog), m_holder(std::move(holder)) {}

    [[nodiscard]] Meaning follow(const Mention &mention) const
    {
        const QString typed = tidied(mention.text.trimmed());
        switch (mention.kind) {
        case Mention::Kind::Path:
            return orElse(pathFrom({parentOf(m_holder)}, typed), [&] { return byFileName(typed); });
        case Mention::Kind::Pattern:
        case Mention::Kind::Exclusion:
            return pattern(typed);
        case Mention::Kind::MapTexture:
            return mapTexture(typed);
        case Mention::Kind::Model:
            return resource(typed, u"model"_s);
        case Mention::Kind::IncludeFolder:
            return folder(typed);
        case Mention::Kind::Value:
        case Mention::Kind::Quotation:
            break;
        }
        if (!isAnyFileCalled(typed))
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

    [[nodiscard]] QStringList filesCalled(const QString &typed) const
    {
        const std::string name = nameOf(lastPartOf(typed).section(u':', -1)).toStdString();
        QStringList paths;
        for (const SourcePackage &package : m_catalog.index.packages) {
            for (const SourceFile *file : package.withBaseName(name))
                paths.append(package.projectPath(file->path));
        }
        paths.sort();
        return paths;
    }

    [[nodiscard]] bool isAnyFileCalled(const QString &typed) const { return !filesCalled(typed).isEmpty(); }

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

    template <typename Rank>
    [[nodiscard]] static Meaning bestOf(const QStringList &candidates, Rank rank)
    {
        return candidates.isEmpty() ? Meaning() : Meaning{Way::Name, {std::ranges::max(candidates, {}, rank)}};
    }

    [[nodiscard]] Meaning byFileName(const QString &typed) const
    {
        QStringList candidates = filesCalled(typed);
        candidates.removeIf([&](const QString &path) { return sharedEnding(path, typed) == 0; });
        return bestOf(candidates, [&](const QString &path) {
            const qsizetype distance = relativePath(parentOf(m_holder), path).count(u'/');
            return std::pair(sharedEnding(path, typed), -distance);
        });
    }

    [[nodiscard]] Meaning mapTexture(const QString &typed) const
    {
        QStringList candidates = filesCalled(typed);
        candidates.removeIf([&](const QString &path) {
            return sharedEnding(nameOf(path), nameOf(typed)) <= typed.count(u'/')
                   || m_catalog.builtinFor(path) != u"texture";
        });
        return bestOf(candidates, [&](const QString &path) {
            return std::tuple(-lastPartOf(path).count(u'.'), path.contains(u"/textures/", Qt::CaseInsensitive),
                              packageOf(path) == packageOf(m_holder));
        });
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

QStringList notCoveredBy(const QString &pattern, QStringList files)
{
    const QRegularExpression expression = coverageOf(pattern);
    files.removeIf([&](const QString &file) { return file.contains(expression); });
    return files;
}

} // namespace kiln::editing
