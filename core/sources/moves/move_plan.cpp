#include "core/sources/moves/move_plan.h"

#include "core/base/files.h"
#include "core/sources/moves/destination.h"
#include "core/sources/moves/respelling.h"
#include "core/sources/moves/sprite_names.h"

namespace kiln::editing {
namespace {

/// A bare word in a property may equal a resource's name by chance.
bool looksLikeReference(const QString &text)
{
    return std::ranges::any_of(text, [](QChar letter) { return QStringView(u"/\\.:").contains(letter); });
}

/// Whether the `strings` pattern of a font in `folder` matches a table.
bool takesIn(const QString &pattern, const QString &folder, const QString &table)
{
    return std::ranges::any_of(QStringList{Project::sourceFolder(packageOf(folder)), folder}, [&](const QString &base) {
        return !tablesMatching(tablesGlob(base, pattern), {table}).isEmpty();
    });
}

/// What a font in `folder` calls a table.
QString tableName(const QString &folder, const QString &table)
{
    return packageOf(table) == packageOf(folder) ? withinPackage(table) : shortPath(table);
}

class MovePlanner
{
public:
    MovePlanner(const UseGraph &graph, const Relocation &moved)
        : m_graph(graph), m_catalog(*graph.catalog), m_moved(moved), m_search(m_catalog, moved)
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
            const bool isTouched = m_moved.moves(use.user) || m_moved.moves(use.used) || m_search.isAnyMoved(use.used);
            if (use.isTyped && (isTouched || use.kind == Use::Kind::Packs))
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
        // A map names each texture many times.
        std::map<std::pair<Mention::Kind, QString>, QString> known;
        for (const auto &[mention, meaning] : found->mentions) {
            const auto [entry, isNew] = known.try_emplace({mention.kind, mention.text});
            if (isNew)
                entry->second = newText(holder, mention, meaning);
            const QString &after = entry->second;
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
        text += original.sliced(copied);
        checkSprites(holder, *found, text);
        for (const Mention &mention : m_catalog.fileAt(holder) ? QList<Mention>() : findMentions(holder, text)) {
            if (mention.kind == Mention::Kind::Tables)
                m_tablePatterns.insert(holder, tidied(mention.text));
        }
        return rewrites.isEmpty() ? Result<void>() : save(holder, found->source, text, rewrites.values());
    }

    /// What a mention is to read, with a warning for whatever it then no longer leads to.
    QString newText(const QString &holder, const Mention &mention, const Meaning &meaning)
    {
        const auto text = respelled(mention, meaning, holder, m_moved, m_search, m_catalog.project.platforms);
        if (!text) {
            warn(Tr::tr("\"%1\" no longer leads to %2, and another file of that name wins over every spelling. "
                        "Rename one of the two.")
                     .arg(mention.text, shortPath(m_moved(meaning.files.first()))),
                 holder, mention.position);
        } else if (meaning.way == Meaning::Way::Tables) {
            checkTables(holder, mention, meaning, *text);
        }
        return text.value_or(mention.text);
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

    void checkTables(const QString &holder, const Mention &mention, const Meaning &meaning, const QString &pattern)
    {
        const QString place = packageOf(holder).isEmpty() ? meaning.base : parentOf(m_moved(holder));
        for (const QString &table : m_moved(meaning.files)) {
            if (takesIn(tidied(pattern), place, table))
                continue;
            m_lostTables.insert(table);
            warn(Tr::tr("\"%1\" does not match %2, so the font loses its characters. Add \"%2\" to keep them.")
                     .arg(pattern, tableName(place, table)),
                 holder, mention.position);
        }
    }

    /// Settings that several fonts share cannot follow one of them.
    void checkFont(const Use &use)
    {
        const QString folder = parentOf(m_moved(use.user));
        const QString table = m_moved(use.used);
        QStringList patterns = m_tablePatterns.values(u"pipeline.json"_s);
        for (const QString &font : m_catalog.variantsOf(use.user))
            patterns += m_tablePatterns.values(m_catalog.sidecarOf(font));
        for (const QString &holder : m_tablePatterns.uniqueKeys()) {
            if (holder == m_catalog.defaultsOf(parentOf(holder)) && isWithin(parentOf(m_moved(holder)), folder))
                patterns += m_tablePatterns.values(holder);
        }
        const auto matches = [&](const QString &pattern) { return takesIn(pattern, folder, table); };
        if (!m_lostTables.contains(table) && std::ranges::none_of(patterns, matches)) {
            warn(Tr::tr("The font no longer finds %1. Add \"%1\" to its setting \"strings\".")
                     .arg(tableName(folder, table)),
                 use.user, {});
        }
    }

    /// A game asks for a sprite by a name that depends on all the atlas's patterns, not on its own file alone.
    void checkSprites(const QString &atlas, const MentionedFiles &found, const QString &text)
    {
        QMap<QString, const Mention *> patterns;
        for (const auto &[mention, meaning] : found.mentions) {
            for (const QString &image : meaning.way == Meaning::Way::Pattern ? meaning.files : QStringList())
                patterns.insert(image, &mention);
        }
        if (patterns.isEmpty())
            return;
        const Platforms &platforms = m_catalog.project.platforms;
        const auto before = spriteNames(atlas, found.source.text(), patterns.keys(), platforms);
        const auto after = spriteNames(m_moved(atlas), text, m_moved(patterns.keys()), platforms);
        QStringList changes;
        for (const auto &[image, name] : before.asKeyValueRange()) {
            const QString newName = after.value(m_moved(image));
            if (newName.isEmpty()) {
                warn(Tr::tr("\"%1\" does not match %2, which leaves the atlas. Add a pattern to keep it.")
                         .arg(patterns[image]->text, withinPackage(m_moved(image))),
                     atlas, patterns[image]->position);
            } else if (newName != name) {
                changes.append(u"\"%1\" → \"%2\""_s.arg(name, newName));
            }
        }
        changes.removeDuplicates();
        noteSpriteNames(atlas, changes);
    }

    void noteSpriteNames(const QString &atlas, const QStringList &changes)
    {
        constexpr qsizetype mostListed = 5;
        if (changes.isEmpty())
            return;
        const QString listed = changes.mid(0, mostListed).join(u", ") + (changes.size() > mostListed ? ", …" : "");
        m_plan.notes.append(makeWarning(
            Tr::tr("The move renames %n sprite(s): %1. Use the new names in your game.", nullptr, int(changes.size()))
                .arg(listed),
            atlas));
    }

    /// Nobody names a shader's other stages, or the variants of a file that is used: they come with it.
    [[nodiscard]] bool comesUnasked(const Use &use) const
    {
        return std::ranges::any_of(m_catalog.variantsOf(use.used).mid(1), [&](const QString &other) {
            const bool isItsGeneric = m_catalog.platformsOf(other) == 0 && m_catalog.platformsOf(use.used) != 0;
            return other == use.user || (isItsGeneric && m_graph.all().contains({use.user, other}));
        });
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

    /// With no text to read, there is no telling which of two files of one name the user's path favours.
    void checkNamesakes(const Use &use)
    {
        const QString used = m_moved(use.used);
        const QStringList own = m_moved(m_catalog.variantsOf(use.used));
        const QStringList found = m_search.find(Mention::Kind::Path, m_moved(use.user), lastPartOf(used));
        const bool isNew =
            !found.isEmpty() && !own.contains(found.first()) && (used != use.used || !m_catalog.fileAt(found.first()));
        if (isNew && !comesUnasked(use)) {
            warn(Tr::tr("It finds %1 by name alone, and may now find %2 instead. Rename one of the two.")
                     .arg(shortPath(used), shortPath(found.first())),
                 use.user, use.position);
        }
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
            if (use.isFoundByName && m_search.isAnyMoved(use.used) && !isNamedFor(use, namers))
                checkNamesakes(use);
            if (user == use.user && used == use.used)
                continue;
            if (m_catalog.builtinFor(use.user) == u"font" && !comesUnasked(use)) {
                checkFont(use);
                continue;
            }
            const bool isAsNear = relativePath(parentOf(user), used) == relativePath(parentOf(use.user), use.used);
            const bool isStillFound = use.isFoundByName               ? lastPartOf(used) == lastPartOf(use.used)
                                      : use.kind == Use::Kind::Refers ? used == use.used
                                                                      : isAsNear;
            if (!isStillFound && !comesUnasked(use) && !isNamedFor(use, namers)) {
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
    NameSearch m_search;
    MovePlan m_plan;
    QMultiHash<QString, QString> m_tablePatterns; ///< As they read afterwards, by settings file.
    QSet<QString> m_lostTables;                   ///< Those that have their warning.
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
