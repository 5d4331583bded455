#include "core/editing/respelling.h"

#include <QRegularExpression>

namespace kiln::editing {
namespace {

struct Respelling
{
    QString typed;
    const Meaning &meaning;
    const QString &holder;
    const Relocation &moved;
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

    [[nodiscard]] QString asPattern() const
    {
        static const QRegularExpression wildPart(uR"(/[^/]*[*?\[].*)"_s);
        const QString glob = joined(meaning.base, typed);
        const QString fixed = QString(glob).remove(wildPart);
        return fromNewBase(moved(fixed) + glob.mid(fixed.size()));
    }

    [[nodiscard]] QString asFileName() const
    {
        const auto ending = [&](const QString &path) { return path.section(u'/', -int(typed.count(u'/')) - 1); };
        const bool namesFolders = ending(file()).compare(typed, Qt::CaseInsensitive) == 0;
        const bool stillHolds =
            namesFolders ? ending(moved(file())) == ending(file()) : lastPartOf(moved(file())) == lastPartOf(file());
        return stillHolds ? typed : relativePath(parentOf(moved(holder)), moved(file()));
    }

    /// Map editors name a texture from a root folder, so what lay below that root is named from it again.
    [[nodiscard]] QString asMapTexture() const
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

    [[nodiscard]] QString asReference() const
    {
        const QString after = moved(file());
        const bool wasQualified = typed.contains(u':');
        const bool changesPackage =
            packageOf(after) != packageOf(file()) || packageOf(moved(holder)) != packageOf(holder);
        const bool isQualified = wasQualified || (changesPackage && packageOf(after) != packageOf(moved(holder)));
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

QString Relocation::operator()(const QString &path) const
{
    for (QString part = path; !part.isEmpty(); part = parentOf(part)) {
        if (const auto found = m_paths.constFind(part); found != m_paths.constEnd())
            return *found + path.mid(part.size());
    }
    return path;
}

QString respelled(const Mention &mention, const Meaning &meaning, const QString &holder, const Relocation &moved,
                  const Platforms &platforms)
{
    const Respelling respelling{tidied(mention.text.trimmed()), meaning, holder, moved, platforms};
    QString text = respelling.typed;
    switch (meaning.way) {
    case Meaning::Way::Path:
        text = respelling.asPath();
        break;
    case Meaning::Way::Pattern:
        text = respelling.asPattern();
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
