#include "core/processors/level/level_textures.h"

#include "core/formats/image/containers/png_writer.h"
#include "core/formats/world/values.h"
#include "core/processors/model/file_finder.h"
#include "core/processors/texture/texture_output.h"
#include "core/processors/worlds/inputs.h"

namespace kiln::worlds {
namespace {

QByteArray greyPalette()
{
    QByteArray palette;
    for (int index = 0; index < 256; ++index)
        palette.append(3, char(index));
    return palette;
}

} // namespace

std::optional<QString> findByFileName(FileView &context, const QString &typed)
{
    const QString fileName = QString(typed).replace(u'\\', u'/').section(u'/', -1);
    for (const QString &path : context.findByName(fileName.section(u'.', 0, 0))) {
        const QString found = path.section(u'/', -1);
        if (found.startsWith(fileName.section(u'.', 0, -2) + u'.', Qt::CaseInsensitive)
            && found.endsWith(u'.' + fileName.section(u'.', -1), Qt::CaseInsensitive))
            return path;
    }
    return std::nullopt;
}

std::vector<Located> wadsOf(const MapFile &map)
{
    const auto world = std::ranges::find_if(map.entities, &MapEntity::isWorld);
    if (world == map.entities.end())
        return {};
    const auto [list, quote] = (*world)[(*world)[u"wad"].text.isEmpty() ? u"_wad" : u"wad"];
    std::vector<Located> wads;
    for (const QStringView entry : QStringView(list).tokenize(u';')) {
        if (const QStringView typed = entry.trimmed(); !typed.isEmpty())
            wads.push_back({typed.toString(), {quote.line, quote.column + 1 + int(typed.data() - list.constData())}});
    }
    return wads;
}

std::optional<QString> findWad(FileView &context, const QString &typed)
{
    const bool isAbsolute = typed.startsWith(u'/') || typed.startsWith(u'\\') || typed.contains(u':');
    const auto found = isAbsolute ? std::nullopt : findFromSource(context, typed);
    return found ? found : findByFileName(context, typed);
}

LevelTextures::LevelTextures(ProcessContext &context, const MapFile &map, SourceReport &report)
    : m_context(context), m_map(map), m_report(report)
{
    openWads();
}

void LevelTextures::openWads()
{
    for (const auto &[typed, position] : wadsOf(m_map)) {
        const auto path = findWad(m_context, typed);
        if (!path) {
            m_missingWads.append(makeWarning(
                Tr::tr("The WAD \"%1\" was not found. Put it in any folder of a package.").arg(typed), {}, position));
            continue;
        }
        const auto bytes = m_context.read(*path);
        const auto wad = bytes ? Wad::open(*bytes) : bytes.error();
        if (wad)
            m_wads.emplace_back(*path, *wad);
        else
            m_report.add(wad.error().inFile(*path));
    }
}

std::optional<WadTexture> LevelTextures::findInWads(const QString &name)
{
    for (const auto &[path, wad] : m_wads) {
        if (!wad.contains(name))
            continue;
        const auto texture = wad.texture(name);
        if (texture)
            return *texture;
        m_report.add(makeWarning(texture.error().message, path));
    }
    return std::nullopt;
}

const LevelTextures::Source &LevelTextures::find(int texture)
{
    const auto [entry, isNew] = m_sources.try_emplace(texture);
    Source &source = entry->second;
    const Located &name = m_map.textures[texture];
    const bool isUntextured = name.text.isEmpty() || name.text == u"__TB_empty";
    if (!isNew || isUntextured)
        return source;

    source.loose = findLooseTexture(m_context, name.text);
    source.packed = findInWads(name.text);
    // An image beside a WAD's texture is its finer replacement: the map was laid out with the WAD's.
    const QSize size = source.packed ? source.packed->size : source.loose ? source.loose->size : QSize();
    if (!size.isEmpty())
        source.size = Vec2(size.width(), size.height());
    if (!source.packed && (size.isEmpty() || (!source.loose->resource && !embeds())))
        warnOfMissing(name, source);
    return source;
}

void LevelTextures::warnOfMissing(const Located &texture, const Source &source)
{
    const QString name = excerpt(texture.text);
    const QString assumption = Tr::tr("Its faces are mapped as if it were %1 × %1.").arg(defaultSide);
    QString message;
    if (!source.loose) {
        message = Tr::tr("The texture \"%1\" is missing. %2 Add an image of that name, or a WAD that has it.")
                      .arg(name, assumption);
        for (const Diagnostic &missingWad : std::exchange(m_missingWads, {}))
            m_report.add(missingWad);
    } else if (source.loose->size.isEmpty()) {
        message = Tr::tr("The size of the texture \"%1\" cannot be read from %2. %3")
                      .arg(name, source.loose->path, assumption);
    } else {
        message = Tr::tr("The texture \"%1\" is %2, which does not ship. See to its settings, or to pipeline.json.")
                      .arg(name, source.loose->path);
    }
    m_report.warning(texture.position, message);
}

TextureLink LevelTextures::link(int texture)
{
    const Source &source = find(texture);
    const auto &[name, position] = m_map.textures[texture];
    if (embeds() && source.loose)
        return {.name = name, .uri = model::uriOf(source.loose->path, m_context.sourcePath())};
    if (embeds() && source.packed)
        return {.name = name, .png = encodePng(imageOf(*source.packed))};
    if (source.loose && source.loose->resource) {
        const QString &reference = source.loose->resource->reference;
        m_report.refer({.text = reference, .severity = Severity::Warning, .position = position});
        return {name, reference};
    }
    if (!source.packed)
        return {name, {}};
    if (!m_parts.contains(texture)) {
        const auto part = writePart(*source.packed);
        if (!part)
            m_report.add(part.error());
        m_parts[texture] = part ? *part : QString();
    }
    return {name, m_parts[texture], true};
}

QImage LevelTextures::imageOf(const WadTexture &packed)
{
    const QByteArray pixels = packed.toRgba(packed.palette.isEmpty() ? sharedPalette() : packed.palette);
    return QImage(reinterpret_cast<const uchar *>(pixels.constData()), packed.size.width(), packed.size.height(),
                  QImage::Format_RGBA8888)
        .copy();
}

Result<QString> LevelTextures::writePart(const WadTexture &packed)
{
    const auto output = writeTexture(m_context, imageOf(packed), TextureSettings::from(m_context.settings()),
                                     QString::number(m_parts.size()));
    KILN_TRY(output);
    return output->name;
}

QByteArrayView LevelTextures::sharedPalette()
{
    if (!m_palette.isEmpty())
        return m_palette;
    const auto path = findByFileName(m_context, paletteName);
    if (const auto bytes = path ? m_context.read(*path) : QByteArray(); bytes && bytes->size() >= paletteBytes)
        return m_palette = *bytes;
    m_report.warning({}, Tr::tr("WAD2 textures have no colours of their own, so they come out grey. Put the game's "
                                "palette.lmp, of %1 bytes, in any folder of a package.")
                             .arg(paletteBytes));
    return m_palette = greyPalette();
}

} // namespace kiln::worlds
