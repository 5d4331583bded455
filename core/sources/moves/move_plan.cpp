#include "core/sources/moves/move_plan.h"

#include "core/base/files.h"
#include "core/sources/moves/destination.h"
#include "core/sources/moves/link_repair.h"
#include "core/sources/moves/name_writer.h"
#include "core/sources/moves/respelling.h"

namespace kiln::editing {
namespace {

/// A bare word in a property may equal a resource's name by chance.
bool looksLikeReference(const QString &text)
{
    return std::ranges::any_of(text, [](QChar letter) { return QStringView(u"/\\.:").contains(letter); });
}

QJsonValue withText(const QJsonValue &value, const QString &before, const QString &after)
{
    if (!value.isArray())
        return value == before ? after : value;
    QStringList texts = toStringList(value);
    std::ranges::replace(texts, before, after);
    return QJsonArray::fromStringList(texts);
}

/// Tries spellings of each name on the index that the project would have after the move.
class MovePlanner
{
public:
    MovePlanner(const UseGraph &graph, const Relocation &moved)
        : m_graph(graph), m_catalog(*graph.catalog), m_moved(moved),
          m_after(m_catalog.index.project, m_catalog.index.processors, ~PlatformMask(0), moved)
    {}

    Result<MovePlan> plan(const QStringList &paths)
    {
        m_plan.destination = m_moved(paths.first());
        m_plan.renames = m_moved.paths();
        // Settings first, since they may say where other names are looked for.
        for (const bool isSetting : {true, false}) {
            for (const Naming &naming : m_graph.namings.all) {
                if (!naming.meanings.empty() && naming.name.setting.isEmpty() != isSetting)
                    respell(naming);
            }
        }
        for (const auto &[holder, texts] : m_texts.asKeyValueRange())
            KILN_TRY(save(holder, texts));
        checkParts();
        checkUntypedUses();
        for (QSet<QString> folders; const QString &from : paths) {
            if (!folders.contains(parentOf(from)))
                noteFolderSettings(from);
            folders.insert(parentOf(from));
            noteLostPlatforms(from);
        }
        m_plan.notes += unknownUseNotes(m_graph);
        for (const auto &[before, after] : m_moved.paths().asKeyValueRange())
            m_plan.steps.append({FileStep::Kind::Rename, before, after});
        m_plan.steps += planLinkRepairs(m_catalog, m_moved);
        return m_plan;
    }

private:
    using Texts = QList<std::pair<const Naming *, QString>>;

    [[nodiscard]] Reader afterMove(const Reader &reader) const
    {
        return {reader.processor, m_moved(reader.source), reader.platform, m_settings.value(&reader, reader.settings)};
    }

    /// A folder's settings do not follow a file that leaves it.
    [[nodiscard]] bool stillReads(const Reader &reader, const Naming &naming) const
    {
        return naming.name.setting.isEmpty() || packageOf(naming.holder).isEmpty()
               || isWithin(parentOf(m_moved(naming.holder)), m_moved(reader.source));
    }

    /// The files that a name means now, and would not with this text. Their paths are those after the move.
    [[nodiscard]] QStringList lostWith(const Naming &naming, const QString &text) const
    {
        const Platforms &platforms = m_catalog.project.platforms;
        Name name = naming.name;
        name.text = text;
        QStringList lost;
        for (const auto &[reader, files] : naming.meanings) {
            if (!stillReads(*reader, naming))
                continue;
            QSet<QString> found;
            for (const QString &file : Reading(m_after, afterMove(*reader)).follow(name, m_moved(naming.holder)))
                found.insert(familyOf(file, platforms));
            for (const QString &file : m_moved(files)) {
                if (!found.contains(familyOf(file, platforms)))
                    lost.append(file);
            }
        }
        lost.removeDuplicates();
        return lost;
    }

    void respell(const Naming &naming)
    {
        const Name &name = naming.name;
        QString best = name.text;
        std::optional<QStringList> lost;
        for (const QString &text :
             spellingsAfter(naming, m_moved, m_catalog.project.platforms) + QStringList{name.text}) {
            const QStringList missing = lostWith(naming, text);
            // A pattern keeps to its folder even if some files leave it. Any other name keeps its text.
            if (missing.isEmpty() || (name.form == Name::Form::Pattern ? !lost : text == name.text)) {
                best = text;
                lost = missing;
            }
            if (missing.isEmpty())
                break;
        }
        warnOfLosses(naming, best, *lost);
        if (best == name.text || !isWritable(naming, best))
            return;
        m_texts[naming.holder].emplaceBack(&naming, best);
        for (const auto &[reader, files] : name.setting.isEmpty() ? decltype(naming.meanings)() : naming.meanings) {
            QJsonObject settings = afterMove(*reader).settings;
            settings[name.setting] = withText(settings[name.setting], name.text, best);
            m_settings.insert(reader.get(), settings);
        }
    }

    void warnOfLosses(const Naming &naming, const QString &text, const QStringList &lost)
    {
        const Name &name = naming.name;
        const QString package = packageOf(m_moved(naming.meanings.front().reader->source));
        for (const QString &file : lost) {
            if (name.form != Name::Form::Pattern) {
                return warn(Tr::tr("\"%1\" no longer leads to %2, and no other spelling here does. Choose another "
                                   "name, or rename the file that it now leads to.")
                                .arg(text, shortPath(file)),
                            naming.holder, name.position);
            }
            if (name.role == Name::Role::Reads) {
                warn(Tr::tr("\"%1\" does not match %2, which is then no longer read. Add \"%2\" to keep it.")
                         .arg(text, packageOf(file) == package ? withinPackage(file) : shortPath(file)),
                     naming.holder, name.position);
            }
        }
    }

    /// If not, a warning says why.
    bool isWritable(const Naming &naming, const QString &text)
    {
        const Name &name = naming.name;
        QString pattern;
        if (naming.isQuotation || (name.role == Name::Role::Mentions && !looksLikeReference(name.text)))
            pattern = Tr::tr("Kiln cannot tell whether \"%1\" is a reference. If it is, change it to \"%2\".");
        else if (name.position.line == 0)
            pattern = Tr::tr("It uses %1 in a way that Kiln cannot rewrite. Point it at %2.");
        else if (!canWrite(name, text))
            pattern = Tr::tr("\"%1\" cannot become \"%2\" in this format. Choose a plainer name.");
        if (!pattern.isEmpty())
            warn(pattern.arg(name.text, text), naming.holder, name.position);
        return pattern.isEmpty();
    }

    Result<void> save(const QString &holder, const Texts &texts)
    {
        const auto before = readFile(m_catalog.onDisk(holder));
        if (!before)
            return makeError(before.error().message, holder);
        const auto after = withNames(m_catalog, *before, texts);
        if (!after) {
            warn(after.error().message, holder, texts.first().first->name.position);
            return {};
        }
        for (const auto &[naming, text] : texts)
            m_plan.rewrites.append(
                {holder, naming->name.position, naming->name.text, text, int(naming->positions.size())});
        m_plan.steps.append({FileStep::Kind::Write, holder, {}, *before, *after});
        return {};
    }

    void checkParts()
    {
        QMap<QString, std::vector<const Naming *>> packers;
        for (const Naming &naming : m_graph.namings.all) {
            if (naming.name.role == Name::Role::Packs || naming.name.role == Name::Role::Excludes)
                packers[naming.holder].push_back(&naming);
        }
        for (const auto &[holder, namings] : packers.asKeyValueRange())
            checkPartsOf(holder, namings);
    }

    /// A game asks for a sprite by a name that depends on all the atlas's patterns, not on its own file alone.
    void checkPartsOf(const QString &holder, const std::vector<const Naming *> &namings)
    {
        QHash<const Naming *, QString> newTexts;
        for (const auto &[naming, text] : m_texts.value(holder))
            newTexts.insert(naming, text);
        Names before;
        Names after;
        QHash<QString, const Naming *> takers;
        for (const Naming *naming : namings) {
            before.append(naming->name);
            after.emplaceBack(naming->name).text = newTexts.value(naming, naming->name.text);
            for (const QString &file : naming->files())
                takers.insert(file, naming);
        }
        if (takers.isEmpty())
            return;
        const Reader &reader = *(*takers.cbegin())->meanings.front().reader;
        const auto newNames = Reading(m_after, afterMove(reader)).partNames(after);
        QStringList changes;
        for (const auto &[file, name] : Reading(m_catalog.index, reader).partNames(before).asKeyValueRange()) {
            const QString newName = newNames.value(m_moved(file));
            if (const Naming *taker = takers.value(file); taker && newName.isEmpty()) {
                warn(Tr::tr("\"%1\" does not match %2, which leaves the atlas. Add a pattern to keep it.")
                         .arg(taker->name.text, withinPackage(m_moved(file))),
                     holder, taker->name.position);
            } else if (newName != name) {
                changes.append(u"\"%1\" → \"%2\""_s.arg(name, newName));
            }
        }
        changes.removeDuplicates();
        noteSpriteNames(holder, changes);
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

    /// What a build saw a project's own script use, with no text to show for it.
    void checkUntypedUses()
    {
        for (const auto &[ends, use] : m_graph.all()) {
            const QString path = relativePath(parentOf(m_moved(use.user)), m_moved(use.used));
            const bool isStillFound = use.kind == Use::Kind::Refers
                                          ? !m_moved.moves(use.used)
                                          : path == relativePath(parentOf(use.user), use.used);
            if (!use.isTyped && !isStillFound && !m_catalog.builtinFor(use.user)) {
                warn(Tr::tr("It uses %1 in a way that Kiln cannot rewrite. Point it at %2.")
                         .arg(withinPackage(use.used), path),
                     use.user, {});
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
    const SourceIndex m_after;
    MovePlan m_plan;
    QMap<QString, Texts> m_texts;                  ///< By holder.
    QHash<const Reader *, QJsonObject> m_settings; ///< Those that the move rewrites.
    QSet<std::pair<QString, QString>> m_warned;
};

} // namespace

Result<MovePlan> planMove(const UseGraph &graph, const QString &from, const QString &to)
{
    const auto moved = planRelocation(*graph.catalog, from, to);
    KILN_TRY(moved);
    return MovePlanner(graph, *moved).plan({from});
}

Result<MovePlan> planGathering(const UseGraph &graph, QStringList paths, const QString &folder)
{
    // Sorted, a folder comes before what it takes along.
    paths.sort();
    QStringList movers;
    Relocation moved;
    QHash<QString, QString> origins;
    for (const QString &path : std::as_const(paths)) {
        if (moved.moves(path) || parentOf(path) == tidied(folder))
            continue;
        const auto own = planRelocation(*graph.catalog, path, folder + u'/');
        KILN_TRY(own);
        for (const auto &[before, after] : own->paths().asKeyValueRange()) {
            if (const QString other = origins.value(after.toCaseFolded()); !other.isEmpty())
                return makeError(Tr::tr("%1 and %2 would have the same name there. Rename one first.")
                                     .arg(shortPath(other), shortPath(before)));
            origins.insert(after.toCaseFolded(), before);
            moved.add(before, after);
        }
        movers.append(path);
    }
    if (movers.isEmpty())
        return makeError(Tr::tr("They are in that folder already."));
    return MovePlanner(graph, moved).plan(movers);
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
