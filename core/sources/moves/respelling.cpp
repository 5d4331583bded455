#include "core/sources/moves/respelling.h"

#include <QRegularExpression>

namespace kiln::editing {
namespace {

struct Respelling
{
    QString typed;
    const Meaning &meaning;
    const QString &holder;
    const Relocation &moved;
    const NameSearch &search;
    const Platforms &platforms;

    [[nodiscard]] QString file() const { return meaning.files.value(0); }

    /// A base above the holder stays the base for as long as it is above the holder.
    [[nodiscard]] QString newBase() const
    {
        const QString folder = parentOf(moved(holder));
        if (meaning.base == parentOf(holder))
            return folder;
        return folder.isEmpty() || isWithin(moved(meaning.base), folder) ? moved(meaning.base) : folder;
    }

    [[nodiscard]] QString fromNewBase(const QString &target) const
    {
        return joined(newBase(), typed) == target ? typed : relativePath(newBase(), target);
    }

    [[nodiscard]] QString asPath() const
    {
        const QString named = joined(meaning.base, typed);
        // It may name a generic file that exists only as variants.
        const bool isExact = meaning.files.isEmpty() || named == file();
        return fromNewBase(isExact ? moved(named) : renamedLike(named, moved(file()), platforms));
    }

    [[nodiscard]] QString movedGlob(const QString &glob) const
    {
        static const QRegularExpression wildPart(uR"(/[^/]*[*?\[].*)"_s);
        const QString fixed = QString(glob).remove(wildPart);
        return moved(fixed) + glob.mid(fixed.size());
    }

    [[nodiscard]] QString asPattern() const { return fromNewBase(movedGlob(joined(meaning.base, typed))); }

    /// A font fails if a pattern matches nothing, so one that all its tables leave goes after them.
    [[nodiscard]] QString globOfTables() const
    {
        const QString glob = tablesGlob(meaning.base, typed);
        const QStringList tables = moved(meaning.files);
        const QString &first = tables.first();
        if (!tablesMatching(movedGlob(glob), tables).isEmpty())
            return movedGlob(glob);
        for (const QString &other : {joined(parentOf(first), lastPartOf(glob)), nameOf(first)}) {
            if (tablesMatching(other, tables) == tables)
                return other;
        }
        return movedGlob(glob);
    }

    [[nodiscard]] QString asTables() const
    {
        const QString glob = globOfTables();
        const QString home = packageOf(holder).isEmpty() ? packageOf(meaning.base) : packageOf(moved(holder));
        const bool wasFromRoot = withinPackage(meaning.base).isEmpty();
        const QString base = wasFromRoot ? Project::sourceFolder(home) : parentOf(moved(holder));
        if (tablesGlob(base, typed) == glob)
            return typed;
        if (typed.contains(u':') || packageOf(glob) != home)
            return shortPath(glob);
        return isWithin(base, glob) ? relativePath(base, glob) : withinPackage(glob);
    }

    /// Whether a search for this name finds what the mention means, on every platform.
    [[nodiscard]] bool leadsBack(Mention::Kind kind, const QString &name) const
    {
        const auto families = [&](const QStringList &files) {
            QSet<QString> names;
            for (const QString &path : files)
                names.insert(familyOf(path, platforms));
            return names;
        };
        const QSet<QString> found = families(search.find(kind, moved(holder), name));
        return found.contains(familyOf(moved(file()), platforms)) && families(moved(meaning.files)).contains(found);
    }

    [[nodiscard]] QString asFileName() const
    {
        const auto isAlike = [](const QString &one, const QString &other) {
            return nameOf(one).compare(nameOf(other), Qt::CaseInsensitive) == 0;
        };
        const auto ending = [&](const QString &path) { return path.section(u'/', -int(typed.count(u'/')) - 1); };
        const QString after = moved(file());
        const QString path = relativePath(parentOf(moved(holder)), after);
        // Folders that were typed rightly stay right, though the name alone would do.
        const bool keepsFolders = typed.contains(u'/') && isAlike(joined(parentOf(holder), typed), file())
                                      ? isAlike(path, typed)
                                      : !isAlike(ending(file()), typed) || ending(after) == ending(file());
        return keepsFolders && leadsBack(Mention::Kind::Path, typed) ? typed : path;
    }

    /// Map editors name a texture from a root folder, so what lay below that root is named from it again.
    [[nodiscard]] QString inMapEditor() const
    {
        const int parts = int(typed.count(u'/')) + 1;
        const QString before = nameOf(file());
        const QString after = nameOf(moved(file()));
        if (after.section(u'/', -parts) == before.section(u'/', -parts))
            return typed;
        const QString root = before.section(u'/', 0, -parts - 1);
        const QString name =
            isWithin(root, after) ? after.mid(root.size() + 1) : withinPackage(after).section(u'/', -parts);
        return (name.isEmpty() ? withinPackage(after) : name) + typed.mid(nameOf(typed).size());
    }

    /// Where a namesake would win, more of the path tells the two apart.
    [[nodiscard]] std::optional<QString> asMapTexture() const
    {
        QStringList names{inMapEditor()};
        const QString whole = withinPackage(familyOf(moved(file()), platforms));
        for (int parts = 1; parts <= whole.count(u'/') + 1; ++parts)
            names.append(whole.section(u'/', -parts));
        const auto found = std::ranges::find_if(
            names, [&](const QString &name) { return leadsBack(Mention::Kind::MapTexture, name); });
        return found == names.end() ? std::nullopt : std::optional(*found);
    }

    /// Whether the move leaves a resource of the same name in another package than this file's.
    [[nodiscard]] bool gainsRival(const QString &path) const
    {
        const auto isRival = [&](const QString &other) {
            return packageOf(other) != packageOf(path) && nameOf(withinPackage(other)) == nameOf(withinPackage(path));
        };
        return search.isAnyMoved(path) && std::ranges::any_of(search.filesCalled(path), isRival);
    }

    [[nodiscard]] QString asReference() const
    {
        const QString after = moved(file());
        const bool wasQualified = typed.contains(u':');
        const bool changesPackage =
            packageOf(after) != packageOf(file()) || packageOf(moved(holder)) != packageOf(holder);
        const bool isForeign = packageOf(after) != packageOf(moved(holder));
        const bool isQualified = wasQualified || (isForeign && (changesPackage || gainsRival(after)));
        QStringList words = lastPartOf(typed).split(u'.').mid(1);
        const QStringList tagsBefore = lastPartOf(file()).split(u'.').mid(1);
        const QStringList tagsAfter = lastPartOf(renamedLike(file(), after, platforms)).split(u'.').mid(1);
        words.removeIf([&](const QString &word) { return tagsBefore.contains(word) && !tagsAfter.contains(word); });
        for (const QString &tag : tagsAfter) {
            if (!tagsBefore.contains(tag))
                words.prepend(tag);
        }
        words.prepend(nameOf(withinPackage(after)));
        return (isQualified ? packageOf(after) + ':' : QString()) + words.join(u'.');
    }
};

} // namespace

std::optional<QString> respelled(const Mention &mention, const Meaning &meaning, const QString &holder,
                                 const Relocation &moved, const NameSearch &search, const Platforms &platforms)
{
    const Respelling respelling{tidied(mention.text.trimmed()), meaning, holder, moved, search, platforms};
    std::optional<QString> text = respelling.typed;
    switch (meaning.way) {
    case Meaning::Way::Path:
        text = respelling.asPath();
        break;
    case Meaning::Way::Pattern:
        text = respelling.asPattern();
        break;
    case Meaning::Way::Tables:
        text = respelling.asTables();
        break;
    case Meaning::Way::Name:
        text = mention.kind == Mention::Kind::MapTexture ? respelling.asMapTexture() : respelling.asFileName();
        break;
    case Meaning::Way::Resource:
        text = respelling.asReference();
        break;
    case Meaning::Way::Nowhere:
        break;
    }
    return text == respelling.typed ? mention.text : text;
}

} // namespace kiln::editing
