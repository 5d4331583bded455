#include "core/editing/move_plan.h"

#include "core/base/files.h"
#include "core/editing/destination.h"

namespace kiln::editing {
namespace {

/// A bare word in a property may equal a resource's name by chance.
bool looksLikeReference(const QString &text)
{
    return std::ranges::any_of(text, [](QChar letter) { return QStringView(u"/\\.:").contains(letter); });
}

class MovePlanner
{
public:
    MovePlanner(const UseGraph &graph, const Relocation &moved)
        : m_graph(graph), m_catalog(*graph.catalog), m_moved(moved)
    {}

    Result<MovePlan> plan(const QString &from)
    {
        m_plan.destination = m_moved(from);
        m_plan.renames = m_moved.paths();
        for (const QString &holder : holders())
            KILN_TRY(rewrite(holder));
        checkUntypedUses();
        noteFolderSettings(from);
        noteLostPlatforms(from);
        m_plan.notes += unknownUseNotes(m_graph);
        for (const auto &[before, after] : m_moved.paths().asKeyValueRange())
            m_plan.steps.append({FileStep::Kind::Rename, before, after});
        return m_plan;
    }

private:
    /// The files whose text may have to change. An atlas's exclusions and a setting's folders are no uses.
    [[nodiscard]] std::set<QString> holders() const
    {
        const QStringList settings = m_catalog.settingsFiles() << u"pipeline.json"_s;
        std::set<QString> paths(settings.begin(), settings.end());
        for (const auto &[ends, use] : m_graph.all()) {
            if (use.isTyped && (m_moved.moves(use.user) || m_moved.moves(use.used) || use.kind == Use::Kind::Packs))
                paths.insert(use.user);
        }
        return paths;
    }

    Result<void> rewrite(const QString &holder)
    {
        const auto found = readMentions(m_catalog, holder);
        if (!found)
            return {};
        const QString &original = found->source.text();
        QString text;
        qsizetype copied = 0;
        QMap<QString, Rewrite> rewrites;
        for (const auto &[mention, meaning] : found->mentions) {
            const QString after = respelled(mention, meaning, holder, m_moved, m_catalog.project.platforms);
            if (mention.kind == Mention::Kind::Pattern)
                checkSprites(holder, mention, meaning, after);
            const auto written = after == mention.text ? std::nullopt : writable(holder, mention, after);
            if (!written)
                continue;
            text += original.sliced(copied, mention.begin - copied) + *written;
            copied = mention.begin + mention.length;
            if (rewrites.contains(mention.text))
                ++rewrites[mention.text].count;
            else
                rewrites.insert(mention.text, {holder, mention.position, mention.text, after});
        }
        return rewrites.isEmpty() ? Result<void>()
                                  : save(holder, found->source, text + original.sliced(copied), rewrites.values());
    }

    /// The new text with its escapes; or nothing, and a warning that says why not.
    std::optional<QString> writable(const QString &holder, const Mention &mention, const QString &after)
    {
        const bool isDoubtful = mention.kind == Mention::Kind::Quotation
                                || (mention.kind == Mention::Kind::Value && !looksLikeReference(mention.text)
                                    && m_catalog.fileAt(holder) && !m_graph.isReference(holder, mention.text));
        auto written = isDoubtful ? std::nullopt : mention.escaped(after);
        if (!written) {
            const QString pattern =
                isDoubtful ? Tr::tr("Kiln cannot tell whether \"%1\" is a reference. If it is, change it to \"%2\".")
                           : Tr::tr("\"%1\" cannot become \"%2\" in this format. Choose a plainer name.");
            warn(pattern.arg(mention.text, after), holder, mention.position);
        }
        return written;
    }

    Result<void> save(const QString &holder, const SourceText &source, const QString &text,
                      const QList<Rewrite> &rewrites)
    {
        const auto before = readFile(m_catalog.onDisk(holder));
        if (!before)
            return makeError(before.error().message, holder);
        const auto after = source.replacedIn(*before, text);
        if (!after) {
            warn(after.error().message, holder, rewrites.first().position);
            return {};
        }
        m_plan.rewrites += rewrites;
        m_plan.steps.append({FileStep::Kind::Write, holder, {}, *before, *after});
        return {};
    }

    void checkSprites(const QString &atlas, const Mention &mention, const Meaning &meaning, const QString &pattern)
    {
        QStringList sprites;
        for (const QString &file : meaning.files)
            sprites.append(m_moved(file));
        for (const QString &lost : notCoveredBy(joined(parentOf(m_moved(atlas)), tidied(pattern)), sprites)) {
            warn(Tr::tr("\"%1\" does not match %2, which leaves the atlas. Add a pattern to keep it.")
                     .arg(pattern, withinPackage(lost)),
                 atlas, mention.position);
        }
    }

    /// Whether the user names the file in text: its own, that of a file that it reads, or a setting's.
    [[nodiscard]] bool isNamedFor(const Use &use, const QMultiHash<QString, QString> &namers) const
    {
        return std::ranges::any_of(m_catalog.variantsOf(use.used), [&](const QString &variant) {
            return std::ranges::any_of(namers.values(variant), [&](const QString &namer) {
                return namer == use.user || !m_catalog.fileAt(namer) || m_graph.all().contains({use.user, namer});
            });
        });
    }

    /// What a build saw a file use, with no text to show for it: a binary format, or a project's own script.
    void checkUntypedUses()
    {
        QMultiHash<QString, QString> namers;
        for (const auto &[ends, use] : m_graph.all()) {
            if (use.isTyped)
                namers.insert(use.used, use.user);
        }
        for (const auto &[ends, use] : m_graph.all()) {
            const QString user = m_moved(use.user);
            const QString used = m_moved(use.used);
            if (user == use.user && used == use.used)
                continue;
            const bool isAsNear = relativePath(parentOf(user), used) == relativePath(parentOf(use.user), use.used);
            const bool isStillFound = use.isFoundByName               ? lastPartOf(used) == lastPartOf(use.used)
                                      : use.kind == Use::Kind::Refers ? used == use.used
                                                                      : isAsNear;
            if (!isStillFound && !isNamedFor(use, namers)) {
                warn(Tr::tr("It uses %1 in a way that Kiln cannot rewrite. Point it at %2.")
                         .arg(withinPackage(use.used), relativePath(parentOf(user), used)),
                     use.user, use.position);
            }
        }
    }

    void noteFolderSettings(const QString &from)
    {
        const QStringList before = m_catalog.defaultsAbove(parentOf(from));
        const QStringList after = m_catalog.defaultsAbove(parentOf(m_moved(from)));
        for (const QString &path : before + after) {
            if (!after.contains(path))
                m_plan.notes.append(makeWarning(Tr::tr("These folder settings do not apply in the new place."), path));
            else if (!before.contains(path))
                m_plan.notes.append(makeWarning(Tr::tr("These folder settings apply in the new place."), path));
        }
    }

    void noteLostPlatforms(const QString &from)
    {
        if (m_catalog.fileAt(from) && m_catalog.platformsOf(from) != m_catalog.platformsOf(m_moved(from)))
            m_plan.notes.append(makeWarning(
                Tr::tr("The new name has other platform tags, so it serves other platforms, and moves alone."), from));
    }

    void warn(const QString &message, const QString &file, Position position)
    {
        if (!m_warned.contains({file, message}))
            m_plan.unrewritten.append(makeWarning(message, file, position));
        m_warned.insert({file, message});
    }

    const UseGraph &m_graph;
    const Catalog &m_catalog;
    const Relocation &m_moved;
    MovePlan m_plan;
    QSet<std::pair<QString, QString>> m_warned;
};

/// A variant goes alone, and the generic file takes over.
QStringList goingWith(const Catalog &catalog, const QString &path)
{
    if (!catalog.fileAt(path))
        return {path};
    const bool isWorking = isWorkingFile(extensionOf(path).toStdString());
    QStringList files = catalog.variantsOf(path);
    const bool hasOtherGeneric = std::ranges::any_of(files.mid(1), [&](const QString &file) {
        return catalog.platformsOf(file) == 0 && (isWorking || !isWorkingFile(extensionOf(file).toStdString()));
    });
    const bool goesAlone = catalog.platformsOf(path) != 0 || hasOtherGeneric;
    files.removeIf([&](const QString &file) { return file != path && (goesAlone || catalog.platformsOf(file) == 0); });
    for (const QString &file : QStringList(files)) {
        if (const QString sidecar = catalog.sidecarOf(file); catalog.exists(sidecar))
            files.append(sidecar);
    }
    return files;
}

} // namespace

Result<MovePlan> planMove(const UseGraph &graph, const QString &from, const QString &to)
{
    const auto moved = planRelocation(*graph.catalog, from, to);
    KILN_TRY(moved);
    return MovePlanner(graph, *moved).plan(from);
}

Result<RemovalPlan> planRemoval(const UseGraph &graph, const QStringList &paths)
{
    const Catalog &catalog = *graph.catalog;
    Relocation gone;
    for (const QString &path : paths) {
        KILN_TRY(requireSource(catalog, path));
        for (const QString &companion : goingWith(catalog, path))
            gone.add(companion, u"trash"_s);
    }
    RemovalPlan plan{.notes = unknownUseNotes(graph)};
    for (const QString &path : gone.paths().keys()) {
        if (gone.moves(parentOf(path)))
            continue;
        plan.paths.append(path);
        plan.steps.append({FileStep::Kind::Trash, path});
    }
    QSet<std::pair<QString, QString>> named;
    for (const auto &[ends, use] : graph.all()) {
        if (gone.moves(use.user) || !gone.moves(use.used))
            continue;
        // A generic file stands in for a variant, but a path with an extension leads to one file only.
        const auto standsIn = [&](const QString &file) { return !gone.moves(file) && catalog.platformsOf(file) == 0; };
        const bool isByPath = use.isTyped && use.kind == Use::Kind::Reads;
        const bool isReplaced = !isByPath && std::ranges::any_of(catalog.variantsOf(use.used), standsIn);
        if (const std::pair key(use.user, nameOf(use.used)); !isReplaced && !named.contains(key)) {
            named.insert(key);
            plan.broken.append(use);
        }
    }
    return plan;
}

Diagnostics unknownUseNotes(const UseGraph &graph)
{
    const QStringList &unknown = graph.unknownUsers();
    if (unknown.isEmpty())
        return {};
    return {makeWarning(Tr::tr("Only a build can tell what %n source(s) use, such as %1. Build first to be sure.",
                               nullptr, int(unknown.size()))
                            .arg(withinPackage(unknown.first())))};
}

} // namespace kiln::editing
