#include "core/processors/level/loose_textures.h"

#include "core/formats/image/image_reader.h"

namespace kiln::worlds {
namespace {

QString fileNameOf(const QString &path)
{
    return path.section(u'/', -1);
}

QStringList textureExtensions()
{
    return imageExtensions() << u"texture"_s;
}

/// A file's name cannot hold the `*` of Quake's liquids, and WAD tools also spell out other marks.
QStringList spellingsOf(const QString &texture)
{
    static const std::array<std::pair<char16_t, QString>, 4> marks{
        {{u'*', u"star_"_s}, {u'*', u"#"_s}, {u'+', u"plus_"_s}, {u'-', u"minu_"_s}}};
    QStringList spellings{texture};
    for (const auto &[mark, spelling] : marks) {
        if (texture.startsWith(mark))
            spellings.append(spelling + texture.sliced(1));
    }
    for (const QString &spelling : QStringList(spellings))
        spellings.append(spelling + "_fbr"); // Marks a texture with fullbright pixels.
    if (texture.contains(u'.') && textureExtensions().contains(texture.section(u'.', -1).toLower()))
        spellings.append(texture.section(u'.', 0, -2));
    return spellings;
}

/// The path up to the end of `name`, if the file is `name` with any tags and extension.
std::optional<QString> stemOf(const QString &path, const QString &name)
{
    const QString rooted = u'/' + path;
    const qsizetype start = rooted.lastIndexOf(u'/' + name + u'.', -1, Qt::CaseInsensitive);
    if (start < 0 || rooted.indexOf(u'/', start + name.size() + 1) >= 0)
        return std::nullopt;
    return path.first(start + name.size());
}

QSize sizeOf(FileView &context, const QString &path)
{
    const QStringList sides = context.summary(path).value_or(QString()).split(u'x');
    return sides.size() == 2 ? QSize(sides[0].toInt(), sides[1].toInt()) : QSize();
}

QSize genericSizeOf(FileView &context, const QString &path, const QString &stem)
{
    const bool hasTags = path.lastIndexOf(u'.') > stem.size();
    for (const QString &extension : hasTags ? textureExtensions() : QStringList()) {
        for (const QString &spelling : {extension, extension.toUpper()}) {
            if (const QSize size = sizeOf(context, stem + u'.' + spelling); size.isValid())
                return size;
        }
    }
    return sizeOf(context, path);
}

/// Lower is better: one that ships, then one with fewer tags, then one below a `textures` folder.
auto rankOf(const LooseTexture &texture)
{
    const QString name = fileNameOf(texture.resource ? texture.resource->reference : texture.path);
    const bool isAmongTextures = QString(u'/' + texture.path).contains(u"/textures/", Qt::CaseInsensitive);
    return std::tuple(!texture.resource, name.section(u':', -1).count(u'.'), !isAmongTextures);
}

std::optional<LooseTexture> findSpelling(FileView &context, const QString &name)
{
    std::optional<LooseTexture> best;
    for (const QString &path : context.findByName(fileNameOf(name).section(u'.', 0, 0))) {
        if (!stemOf(path, name))
            continue;
        const LooseTexture candidate{path, context.resourceOf(path)};
        const bool isTexture = textureExtensions().contains(path.section(u'.', -1).toLower())
                               || (candidate.resource && candidate.resource->type == u"texture");
        if (isTexture && (!best || rankOf(candidate) < rankOf(*best)))
            best = candidate;
    }
    if (best)
        best->size = genericSizeOf(context, best->path, *stemOf(best->path, name));
    return best;
}

} // namespace

std::optional<LooseTexture> findLooseTexture(FileView &context, const QString &texture)
{
    for (const QString &spelling : spellingsOf(texture.normalized(QString::NormalizationForm_C))) {
        if (auto found = findSpelling(context, spelling))
            return found;
    }
    return std::nullopt;
}

QString summarizeImage(const QString &file)
{
    const auto size = probeImageSize(file);
    return size ? u"%1x%2"_s.arg(size->width()).arg(size->height()) : QString();
}

} // namespace kiln::worlds
