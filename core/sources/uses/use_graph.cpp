#include "core/sources/uses/use_graph.h"

#include "core/base/text.h"
#include "core/sources/uses/meaning.h"

namespace kiln::editing {
namespace {

/// The other built-ins read only binary formats, or text that names no file.
bool mayHoldNames(const Catalog &catalog, const QString &path)
{
    const QString builtin = catalog.builtinFor(path);
    return builtin.isEmpty() || builtin == u"copy" || isKnownFormat(path);
}

} // namespace

QString Use::kindName() const
{
    static const QStringList names{"refers", "packs", "reads", "mentions"};
    return names[int(kind)];
}

QString Use::kindLabel() const
{
    const QStringList labels{Tr::tr("at run time"), Tr::tr("as a sprite"), Tr::tr("when built"),
                             Tr::tr("name in text")};
    return labels[int(kind)];
}

UseGraph::UseGraph(CatalogPtr sources) : catalog(std::move(sources))
{
    QSet<const StoredTrace *> seen;
    for (const TargetSnapshot &target : catalog->snapshot->targets)
        addTraces(target, seen);
    m_unknown.sort();
    m_unknown.removeDuplicates();

    for (const QString &package : catalog->project.packages) {
        for (const QString &path : catalog->filesWithin(Project::sourceFolder(package))) {
            if (mayHoldNames(*catalog, path))
                addMentions(path);
        }
    }
    for (const QString &path : catalog->settingsFiles())
        addMentions(path);
    addMentions(u"pipeline.json"_s);
}

void UseGraph::add(const Use &use)
{
    if (use.used.isEmpty() || use.used == use.user)
        return;
    Use &known = m_uses.try_emplace({use.user, use.used}, use).first->second;
    known.kind = std::min(known.kind, use.kind);
    known.isTyped |= use.isTyped;
    known.isFoundByName |= use.isFoundByName;
    if (known.position.line == 0)
        known.position = use.position;
}

void UseGraph::addTraces(const TargetSnapshot &target, QSet<const StoredTrace *> &seen)
{
    for (const ResourceRow &row : target.rows) {
        if (!mayUseOtherFiles(row) || row.state == State::Unhandled || !catalog->fileAt(row.source))
            continue;
        const bool isReadable = isKnownFormat(row.source);
        if (row.state != State::Built && !isReadable)
            m_unknown.append(row.source);
        if (!row.built || seen.contains(row.built.get()))
            continue;
        const Trace trace = row.built->unpack();
        for (const Reference &reference : trace.references)
            m_references.insert({row.source, reference.text.trimmed()});
        // The source's text is newer than an outdated trace.
        if (row.state != State::Built && isReadable)
            continue;
        seen.insert(row.built.get());
        addObservations(target.package, row.source, trace.observations);
        for (const Reference &reference : trace.references)
            add({row.source, referredFile(*catalog, row.source, reference.text, reference.impliedType),
                 Use::Kind::Refers, reference.file.isEmpty() ? reference.position : Position()});
    }
}

void UseGraph::addObservations(const QString &package, const QString &source,
                               const std::vector<Observation> &observations)
{
    QSet<QString> searchedNames;
    for (const auto &[query, answer] : observations) {
        const QString argument = toQString(query.argument).section(u'\n', 0, 0);
        if (query.kind == Query::Kind::FindByName)
            searchedNames.insert(argument.toLower());
        if ((query.kind != Query::Kind::File && query.kind != Query::Kind::Summary) || answer == Digest())
            continue;
        const QString path = Project::sourcePath(package, argument);
        if (path != u"platform.json" && catalog->fileOrVariant(path) == path)
            add({.user = source,
                 .used = path,
                 .isFoundByName = searchedNames.contains(nameOf(lastPartOf(path)).toLower())});
    }
}

void UseGraph::addMentions(const QString &path)
{
    const auto found = readMentions(*catalog, path);
    if (!found)
        return;
    for (const auto &[mention, meaning] : found->mentions) {
        using enum Mention::Kind;
        const bool isSetting = !catalog->fileAt(path);
        Use::Kind kind = Use::Kind::Reads;
        if (mention.kind == Exclusion)
            continue;
        if (mention.kind == Pattern)
            kind = Use::Kind::Packs;
        else if (mention.kind == Model || mention.kind == MapTexture)
            kind = Use::Kind::Refers;
        else if (mention.kind == Quotation || (mention.kind == Value && !isSetting))
            kind = Use::Kind::Mentions;
        for (const QString &file : meaning.files)
            add({path, file, kind, mention.position, true});
    }
}

bool UseGraph::isReference(const QString &file, const QString &text) const
{
    return m_references.contains({file, text.trimmed()});
}

QList<Use> UseGraph::crossing(const QString &path, QString Use::*inside, QString Use::*outside) const
{
    const QStringList members = catalog->variantsOf(path);
    const auto holds = [&](const QString &file) { return isWithin(path, file) || members.contains(file); };
    std::map<QString, Use> byOther;
    for (const auto &[ends, use] : m_uses) {
        if (!holds(use.*inside) || holds(use.*outside))
            continue;
        if (Use &known = byOther.try_emplace(use.*outside, use).first->second; use.isTyped && !known.isTyped)
            known = use;
    }
    QList<Use> uses;
    for (const auto &[other, use] : byOther)
        uses.append(use);
    return uses;
}

QList<Use> UseGraph::usesOf(const QString &path) const
{
    return crossing(path, &Use::user, &Use::used);
}

QList<Use> UseGraph::usersOf(const QString &path) const
{
    return crossing(path, &Use::used, &Use::user);
}

QStringList UseGraph::unusedFiles() const
{
    QSet<QString> used;
    for (const auto &[ends, use] : m_uses) {
        for (const QString &file : used.contains(use.used) ? QStringList() : catalog->variantsOf(use.used))
            used.insert(file);
    }
    QStringList files;
    for (const QString &package : catalog->project.packages)
        files += catalog->filesWithin(Project::sourceFolder(package));
    files.removeIf([&](const QString &file) {
        const QString builtin = catalog->builtinFor(file);
        return used.contains(file) || builtin == u"level" || builtin == u"entities";
    });
    return files;
}

} // namespace kiln::editing
