#include "core/sources/uses/use_graph.h"

#include "core/base/text.h"

namespace kiln::editing {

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

UseGraph::UseGraph(CatalogPtr sources)
    : catalog(std::move(sources)), namings(Namings::read(*catalog)), m_unknown(namings.unreadable)
{
    addNamings();
    QSet<const StoredTrace *> seen;
    for (const TargetSnapshot &target : catalog->snapshot->targets)
        addTraces(target, seen);
    m_unknown.sort();
    m_unknown.removeDuplicates();
}

void UseGraph::add(const Use &use)
{
    if (use.used == use.user)
        return;
    Use &known = m_uses.try_emplace({use.user, use.used}, use).first->second;
    known.kind = std::min(known.kind, use.kind);
}

void UseGraph::addNamings()
{
    using enum Name::Role;
    QSet<std::pair<QString, QString>> excluded;
    for (const Naming &naming : namings.all) {
        for (const QString &file : naming.name.role == Excludes ? naming.files() : QStringList())
            excluded.insert({naming.holder, file});
    }
    for (const Naming &naming : namings.all) {
        const Name::Role role = naming.name.role;
        const Use::Kind kind = role == Refers     ? Use::Kind::Refers
                               : role == Packs    ? Use::Kind::Packs
                               : role == Mentions ? Use::Kind::Mentions
                                                  : Use::Kind::Reads;
        for (const QString &file : role == Searches ? QStringList() : naming.files()) {
            if (!excluded.contains({naming.holder, file}))
                add({naming.holder, file, kind, naming.name.position, true});
        }
    }
}

void UseGraph::addTraces(const TargetSnapshot &target, QSet<const StoredTrace *> &seen)
{
    for (const ResourceRow &row : target.rows) {
        if (row.processor.isEmpty() || row.state == State::Unhandled)
            continue;
        const bool isBuiltin = findProcessor(catalog->project.processors, row.processor);
        if (row.state != State::Built && !isBuiltin)
            m_unknown.append(row.source);
        // A built-in's names are newer than its outdated trace.
        if (!row.built || (row.state != State::Built && isBuiltin))
            continue;
        for (const RowIndex &link : target.links.value(row.id)) {
            const QString &used = catalog->snapshot->targets[link.target].rows[link.row].source;
            if (catalog->fileAt(row.source) && catalog->fileAt(used))
                add({row.source, used, Use::Kind::Refers});
        }
        if (seen.contains(row.built.get()))
            continue;
        std::vector<Observation> observations = row.built->observations();
        // A source that a command's own text names counts among its tools.
        for (const Observation &tool : row.built->tools ? *row.built->tools : std::vector<Observation>()) {
            if (catalog->fileAt(Project::sourcePath(target.package, toQString(tool.query.argument))))
                observations.push_back(tool);
        }
        if (observations.empty() || !catalog->fileAt(row.source))
            continue;
        seen.insert(row.built.get());
        for (const auto &[query, answer] : observations) {
            if ((query.kind != Query::Kind::File && query.kind != Query::Kind::Summary) || answer == Digest())
                continue;
            const QString path = Project::sourcePath(target.package, toQString(query.argument).section(u'\n', 0, 0));
            const bool isOthers = path == u"platform.json" || path.startsWith(u"..") || QDir::isAbsolutePath(path);
            if (!isOthers && QFileInfo(catalog->onDisk(path)).isFile())
                add({row.source, path});
        }
    }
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
        const ProcessorInfo *builtin = catalog->builtinFor(file);
        return used.contains(file) || (builtin && builtin->isEntryPoint);
    });
    return files;
}

} // namespace kiln::editing
