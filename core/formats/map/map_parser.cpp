#include "core/formats/map/map_parser.h"

#include "core/base/decoded_text.h"
#include "core/formats/map/map_tokens.h"
#include "core/formats/world/values.h"

namespace kiln::worlds {
namespace {

quint32 toFlags(double number)
{
    return std::abs(number) <= std::numeric_limits<quint32>::max() ? quint32(qint64(number)) : 0;
}

class MapParser
{
public:
    MapParser(QStringView text, const TextureVisitor &visit) : m_tokens(text), m_visit(visit) {}

    Result<MapFile> parse()
    {
        while (!m_tokens.atEnd())
            readEntity(m_map.entities.emplace_back());
        if (m_tokens.error())
            return *m_tokens.error();
        return std::move(m_map);
    }

private:
    void readEntity(MapEntity &entity)
    {
        entity.position = m_tokens.position();
        m_tokens.expect(u'{');
        while (!m_tokens.closes(u'}')) {
            if (m_tokens.peek() == u'"')
                readKey(entity);
            else if (m_tokens.peek() == u'{')
                readShape(entity);
            else
                m_tokens.failExpecting(Tr::tr("a key in quotes, a brush or \"}\""));
        }
    }

    void readKey(MapEntity &entity)
    {
        const Located name = m_tokens.string();
        if (name.text.contains(u'\n'))
            m_tokens.fail(makeError(Tr::tr("This quote is not closed on its line."), {}, name.position));
        const Located value = m_tokens.string();
        entity.keys.push_back({name, value.text, value.position});
    }

    void readShape(MapEntity &entity)
    {
        const Position position = m_tokens.position();
        m_tokens.expect(u'{');
        if (!m_tokens.peek().isLetter())
            return readBrush(entity.brushes.emplace_back(MapBrush{position}), false);

        const QStringView kind = m_tokens.word();
        if (kind == u"brushDef") {
            m_tokens.expect(u'{');
            readBrush(entity.brushes.emplace_back(MapBrush{position}), true);
        } else if (kind == u"patchDef2" || kind == u"patchDef3") {
            readPatch(entity.patches.emplace_back(MapPatch{position}));
        } else {
            m_tokens.fail(makeError(Tr::tr("Kiln does not read \"%1\". Save the map as Standard, Valve 220, Quake 2 "
                                           "or Quake 3.")
                                        .arg(excerpt(kind)),
                                    {}, position));
        }
        m_tokens.expect(u'}');
    }

    void readBrush(MapBrush &brush, bool hasMatrices)
    {
        while (!m_tokens.closes(u'}')) {
            if (m_tokens.peek() != u'(')
                return m_tokens.failExpecting(Tr::tr("a face or \"}\""));
            MapFace &face = brush.faces.emplace_back();
            for (Vec3 &point : face.points)
                point = readVector();
            hasMatrices ? readMatrixTexture(face) : readAxisTexture(face);
            readFlags(face);
            applyQuarkComment(face);
        }
    }

    void readMatrixTexture(MapFace &face)
    {
        m_tokens.expect(u'(');
        const Vec3 uRow = readVector();
        const Vec3 vRow = readVector();
        m_tokens.expect(u')');
        face.texture = readTexture();
        face.projection = matrixProjection(faceNormal(face.points), uRow, vRow);
    }

    void readAxisTexture(MapFace &face)
    {
        face.texture = readTexture();
        if (m_tokens.peek() != u'[') {
            const Vec2 offset = readPair();
            const double degrees = m_tokens.number();
            face.projection = standardProjection(faceNormal(face.points), offset, degrees, readPair());
            return;
        }
        std::array<double, 4> u{};
        std::array<double, 4> v{};
        m_tokens.numbers(u'[', u, u']');
        m_tokens.numbers(u'[', v, u']');
        m_tokens.number(); // The rotation, which the axes already have.
        face.projection = valveProjection({u[0], u[1], u[2]}, {v[0], v[1], v[2]}, {u[3], v[3]}, readPair());
    }

    /// Quake 2 and 3 add three numbers, Hexen II one that means nothing, and Daikatana six.
    void readFlags(MapFace &face)
    {
        std::vector<double> numbers;
        while (m_tokens.peek().isDigit() || m_tokens.peek() == u'-')
            numbers.push_back(m_tokens.number());
        if (numbers.size() >= 3) {
            face.contentFlags = toFlags(numbers[0]);
            face.surfaceFlags = toFlags(numbers[1]);
        }
    }

    /// With these comments, the numbers before them are only QuArK's best approximation.
    void applyQuarkComment(MapFace &face)
    {
        const FacePoints &points = face.points;
        if (m_tokens.trailingComment() == u"TX1")
            face.projection = cornerProjection(points[0], points[2], points[1]);
        else if (m_tokens.trailingComment() == u"TX2")
            face.projection = cornerProjection(points[0], points[1], points[2]);
    }

    void readPatch(MapPatch &patch)
    {
        m_tokens.expect(u'{');
        patch.texture = readTexture();
        m_tokens.expect(u'(');
        while (!m_tokens.closes(u')')) // Its size, which the brackets below also give, and unused flags.
            m_tokens.number();
        m_tokens.expect(u'(');
        while (!m_tokens.closes(u')')) {
            auto &column = patch.columns.emplace_back();
            m_tokens.expect(u'(');
            while (!m_tokens.closes(u')')) {
                std::array<double, 5> values{};
                m_tokens.numbers(u'(', values, u')');
                column.push_back({{values[0], values[1], values[2]}, {values[3], values[4]}});
            }
        }
        m_tokens.expect(u'}');
    }

    int readTexture()
    {
        const bool isQuoted = m_tokens.peek() == u'"';
        Located name = m_tokens.textureName();
        if (m_visit)
            m_visit(name, isQuoted);
        name.text.replace(u'\\', u'/');
        const auto [entry, isNew] = m_textures.try_emplace(name.text.toCaseFolded(), int(m_map.textures.size()));
        if (isNew)
            m_map.textures.push_back(name);
        return entry->second;
    }

    Vec2 readPair()
    {
        const double first = m_tokens.number();
        return {first, m_tokens.number()};
    }

    Vec3 readVector()
    {
        std::array<double, 3> values{};
        m_tokens.numbers(u'(', values, u')');
        return {values[0], values[1], values[2]};
    }

    MapTokens m_tokens;
    const TextureVisitor &m_visit;
    MapFile m_map;
    std::unordered_map<QString, int> m_textures;
};

} // namespace

Result<MapFile> parseMap(QByteArrayView bytes, const TextureVisitor &visit)
{
    const DecodedText decoded = decodeText(bytes);
    auto map = MapParser(decoded.text, visit).parse();
    if (!map)
        return decoded.explain(map.error());
    map->encodingWarning = decoded.warning;
    return map;
}

} // namespace kiln::worlds
