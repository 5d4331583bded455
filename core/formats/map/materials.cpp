#include "core/formats/map/materials.h"

#include <QRegularExpression>

namespace kiln::worlds {
namespace {

/// Matches a texture's name against patterns, as classifyTextures() describes.
class NameSet
{
public:
    NameSet(const QStringList &patterns)
    {
        QStringList alternatives;
        for (const QString &pattern : patterns)
            alternatives.append(
                QRegularExpression::escape(pattern).replace("\\*"_L1, ".*"_L1).replace("\\?"_L1, "."_L1));
        m_expression.setPattern(u"(?:^|/)(?:%1)$"_s.arg(patterns.isEmpty() ? u"(?!)"_s : alternatives.join(u'|')));
        m_expression.setPatternOptions(QRegularExpression::CaseInsensitiveOption);
    }

    [[nodiscard]] bool contains(const QString &texture) const { return m_expression.match(texture).hasMatch(); }

private:
    QRegularExpression m_expression;
};

constexpr QStringView unseenTextures =
    u"skip hintskip *waterskip *slimeskip *lavaskip *caulk nodraw* null bevel origin";
constexpr QStringView clipTextures = u"clip cliphull? playerclip monsterclip weapclip botclip fullclip full_clip "
                                     u"common/*clip* common/ladder common/slick common/cushion common/invisible";
constexpr QStringView triggerTextures = u"trigger {trigger aaatrigger nodrop donotenter";
constexpr QStringView hintTextures = u"hint areaportal antiportal clusterportal lightgrid";
constexpr QStringView liquidTextures = u"!* water water? lava lava? slime slime? liquids*/*";
// A wrong guess here only leaves a few hidden faces in place.
constexpr QStringView seeThroughTextures =
    u"{* nodraw* *glass* *window* *grate* *fence* *alpha* *decal* *fog* *water* *lava* *slime*";

QStringList words(QStringView text)
{
    return text.toString().split(u' ');
}

Substance substanceByFlags(const MapFace &face)
{
    constexpr quint32 window = 0x2, lava = 0x8, slime = 0x10, water = 0x20, mist = 0x40;
    constexpr quint32 playerClip = 0x10000, monsterClip = 0x20000, origin = 0x1000000, translucent = 0x10000000;
    constexpr quint32 thirdOpaque = 0x10, twoThirdsOpaque = 0x20;
    if (face.contentFlags & origin)
        return Substance::Origin;
    if (face.contentFlags & (lava | slime | water))
        return Substance::Liquid;
    if (face.contentFlags & (playerClip | monsterClip))
        return Substance::Clip;
    if (face.contentFlags & (window | mist | translucent) || face.surfaceFlags & (thirdOpaque | twoThirdsOpaque))
        return Substance::SeeThrough;
    return Substance::Opaque;
}

} // namespace

QStringList usualToolTextures()
{
    return words(unseenTextures) + words(clipTextures) + words(triggerTextures) + words(hintTextures);
}

Substance substanceByName(const QString &texture)
{
    static const std::array<std::pair<NameSet, Substance>, 6> rules{{
        {words(u"origin"), Substance::Origin},
        {words(liquidTextures), Substance::Liquid},
        {words(hintTextures), Substance::Hint},
        {words(triggerTextures), Substance::Trigger},
        {words(clipTextures), Substance::Clip},
        {words(seeThroughTextures), Substance::SeeThrough},
    }};
    if (texture.startsWith(u'*'))
        return Substance::Liquid;
    for (const auto &[names, substance] : rules) {
        if (names.contains(texture))
            return substance;
    }
    return Substance::Opaque;
}

std::vector<Material> classifyTextures(const std::vector<Located> &textures, const QStringList &skipped)
{
    const NameSet skippedNames(skipped);
    std::vector<Material> materials;
    materials.reserve(textures.size());
    for (const Located &texture : textures)
        materials.push_back({substanceByName(texture.text), !skippedNames.contains(texture.text)});
    return materials;
}

Substance substanceOf(const MapBrush &brush, const std::vector<Material> &materials)
{
    Substance substance = Substance::Opaque;
    for (const MapFace &face : brush.faces)
        substance = std::max({substance, materials[face.texture].substance, substanceByFlags(face)});
    return substance;
}

} // namespace kiln::worlds
