#include "core/sources/moves/respelling.h"

#include <QRegularExpression>

namespace kiln::editing {
namespace {

/// A glob's folders before its first wildcard; all of one that has none.
QString fixedPartOf(QString glob)
{
    static const QRegularExpression wildPart(uR"(/[^/]*[*?\[].*)"_s);
    return glob.remove(wildPart);
}

QString endingOf(const QString &path, qsizetype parts)
{
    return path.section(u'/', -int(parts));
}

class Respelling
{
public:
    Respelling(const Naming &naming, const Relocation &moved, const Platforms &platforms)
        : m_name(naming.name), m_typed(tidied(m_name.text.trimmed())), m_file(naming.meanings.front().files.first()),
          m_start(m_name.setting.isEmpty() ? naming.holder : naming.meanings.front().reader->source), m_moved(moved),
          m_platforms(platforms)
    {}

    [[nodiscard]] QStringList spellings() const
    {
        switch (m_name.form) {
        case Name::Form::Path:
            return asPath();
        case Name::Form::Pattern:
            return asPattern();
        case Name::Form::Ending:
            return asEnding();
        case Name::Form::Reference:
            break;
        }
        return asReference();
    }

private:
    /// The nearest folder at or above the start, or else the named package's, from which the name `fits` the file.
    [[nodiscard]] std::optional<QString> findBase(const std::function<bool(const QString &)> &fits) const
    {
        for (QString base = m_start; !base.isEmpty();) {
            base = parentOf(base);
            if (fits(located(base)))
                return base;
        }
        return std::nullopt;
    }

    [[nodiscard]] QString located(const QString &base) const
    {
        const bool namesPackage = m_typed.startsWith(packageOf(m_file) + ':');
        return namesPackage ? joined(Project::sourceFolder(packageOf(m_file)), m_typed.section(u':', 1))
                            : joined(base, m_typed);
    }

    /// The ways to write a path or a glob in the project. A base above the start stays the base while it is above it.
    [[nodiscard]] QStringList waysTo(const QString &target, const QString &base) const
    {
        const QString folder = parentOf(m_moved(m_start));
        const QString package = packageOf(m_moved(m_start));
        const QString newBase = base == parentOf(m_start)                           ? folder
                                : isWithin(m_moved(base), folder) || base.isEmpty() ? m_moved(base)
                                                                                    : Project::sourceFolder(package);
        QStringList ways;
        if (located(newBase) == target)
            ways.append(m_typed);
        if (!m_name.setting.isEmpty() && (m_typed.contains(u':') || packageOf(target) != package))
            ways.append(shortPath(target));
        return ways << relativePath(newBase, target) << relativePath(folder, target) << withinPackage(target)
                    << shortPath(target) << target;
    }

    [[nodiscard]] bool isAlike(const QString &one, const QString &other) const
    {
        return familyOf(one, m_platforms).compare(familyOf(other, m_platforms), Qt::CaseInsensitive) == 0;
    }

    [[nodiscard]] QStringList asPath() const
    {
        const auto base = findBase([&](const QString &path) { return isAlike(path, m_file); });
        // It may name a generic file that exists only as variants.
        const bool isExact = ResourceName(m_file.toStdString()).platforms(m_platforms)
                             == ResourceName(m_typed.toStdString()).platforms(m_platforms);
        const QString target = isExact ? m_moved(m_file) : renamedLike(m_typed, m_moved(m_file), m_platforms);
        const QStringList ways = waysTo(target, base.value_or(parentOf(m_start)));
        // Folders that were typed rightly stay right for other programs, even where Kiln would find the name alone.
        if (base)
            return isAlike(ways.first(), m_typed) ? QStringList{m_typed} + ways : ways;
        const qsizetype parts = m_typed.count(u'/') + 1;
        const bool isEnding = isAlike(endingOf(m_file, parts), m_typed);
        return QStringList{m_typed, isEnding ? endingOf(target, parts) : m_typed} + ways;
    }

    [[nodiscard]] QStringList asPattern() const
    {
        const auto base =
            findBase([&](const QString &glob) { return m_file.startsWith(fixedPartOf(glob), Qt::CaseInsensitive); });
        if (!base)
            return {m_typed};
        const QString glob = located(*base);
        const QString fixed = fixedPartOf(glob);
        QStringList ways = waysTo(m_moved(fixed) + glob.mid(fixed.size()), *base);
        // One that all its files leave goes after them, unless that would change the names of a resource's parts.
        if (m_name.role == Name::Role::Reads) {
            ways += waysTo(joined(parentOf(m_moved(m_file)), lastPartOf(glob)), *base);
            ways += waysTo(nameOf(m_moved(m_file)), *base);
        }
        return ways;
    }

    /// The name with the same change as the file's has, for one that is spelled otherwise: *lava for star_lava.
    [[nodiscard]] QString changedAlike() const
    {
        const QString before = lastPartOf(nameOf(m_file));
        const QString after = lastPartOf(nameOf(m_moved(m_file)));
        for (QString shared = lastPartOf(m_typed); !shared.isEmpty(); shared.removeFirst()) {
            if (const qsizetype start = before.lastIndexOf(shared, -1, Qt::CaseInsensitive); start >= 0)
                return m_typed.chopped(shared.size()) + after.mid(start, after.size() - before.size() + shared.size());
        }
        return m_typed;
    }

    /// Map editors name a texture from a root folder, so what lay below that root is named from it again.
    /// Where a namesake would win, more of the path tells the two apart.
    [[nodiscard]] QStringList asEnding() const
    {
        const qsizetype parts = m_typed.count(u'/') + 1;
        const QString before = nameOf(m_file);
        const QString after = nameOf(m_moved(m_file));
        const QString root = before.section(u'/', 0, -int(parts) - 1);
        const QString fromRoot =
            isWithin(root, after) ? after.mid(root.size() + 1) : endingOf(withinPackage(after), parts);
        QStringList names;
        if (endingOf(after, parts) == endingOf(before, parts))
            names.append(m_typed);
        if (!isAlike(endingOf(before, parts), nameOf(m_typed)))
            names.append(changedAlike());
        names.append(fromRoot + m_typed.mid(nameOf(m_typed).size()));
        const QString whole = withinPackage(familyOf(m_moved(m_file), m_platforms));
        for (qsizetype count = 1; count <= whole.count(u'/') + 1; ++count)
            names.append(endingOf(whole, count));
        return names;
    }

    [[nodiscard]] QStringList asReference() const
    {
        const QString after = m_moved(m_file);
        QStringList words = lastPartOf(m_typed).split(u'.').mid(1);
        const QStringList tagsBefore = lastPartOf(m_file).split(u'.').mid(1);
        const QStringList tagsAfter = lastPartOf(renamedLike(m_file, after, m_platforms)).split(u'.').mid(1);
        words.removeIf([&](const QString &word) { return tagsBefore.contains(word) && !tagsAfter.contains(word); });
        for (const QString &tag : tagsAfter) {
            if (!tagsBefore.contains(tag))
                words.prepend(tag);
        }
        words.prepend(nameOf(withinPackage(after)));
        const QString plain = words.join(u'.');
        const QString qualified = packageOf(after) + ':' + plain;
        const QString home = packageOf(m_moved(m_start));
        const bool changesPackage = packageOf(after) != packageOf(m_file) || home != packageOf(m_start);
        const bool isQualified = m_typed.contains(u':') || (changesPackage && packageOf(after) != home);
        return isQualified ? QStringList{qualified} : QStringList{plain, qualified};
    }

    const Name &m_name;
    QString m_typed;
    QString m_file;  ///< One that it means.
    QString m_start; ///< The file that it is seen from.
    const Relocation &m_moved;
    const Platforms &m_platforms;
};

} // namespace

QStringList spellingsAfter(const Naming &naming, const Relocation &moved, const Platforms &platforms)
{
    QStringList spellings = Respelling(naming, moved, platforms).spellings();
    // What needs no change keeps its backslashes.
    std::ranges::replace(spellings, tidied(naming.name.text.trimmed()), naming.name.text);
    spellings.removeAll(QString());
    spellings.removeDuplicates();
    return spellings;
}

} // namespace kiln::editing
