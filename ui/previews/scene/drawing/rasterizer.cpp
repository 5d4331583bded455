#include "ui/previews/scene/drawing/rasterizer.h"

#include <bit>
#include <glm/common.hpp>

namespace kiln::previews {

/// `mapping` is (u, v, 1) / w, which unlike u and v changes linearly across the screen.
struct Rasterizer::ScreenVertex
{
    glm::vec2 place;
    glm::vec3 mapping;
    glm::vec3 color;
};

namespace {

/// A value that changes linearly across a triangle.
struct Gradient
{
    Gradient(glm::vec3 first, glm::vec3 second, glm::vec3 third, glm::vec2 toSecond, glm::vec2 toThird) : origin(first)
    {
        const float area = toSecond.x * toThird.y - toThird.x * toSecond.y;
        alongX = ((second - first) * toThird.y - (third - first) * toSecond.y) / area;
        alongY = ((third - first) * toSecond.x - (second - first) * toThird.x) / area;
    }

    [[nodiscard]] glm::vec3 at(glm::vec2 offset) const { return origin + alongX * offset.x + alongY * offset.y; }

    glm::vec3 origin;
    glm::vec3 alongX;
    glm::vec3 alongY;
};

/// Also turns NaN into `low`.
float within(float value, float low, float high)
{
    return value > low ? std::min(value, high) : low;
}

/// Mixes all four channels at once, two in each multiplication. `weight` is of `second`, out of 256.
quint32 mixPixels(quint32 first, quint32 second, quint32 weight)
{
    constexpr quint32 even = 0x00ff00ff;
    const auto mixEven = [weight](quint32 from, quint32 to) {
        return (from & even) * (256 - weight) + (to & even) * weight;
    };
    return (mixEven(first, second) >> 8 & even) | (mixEven(first >> 8, second >> 8) & ~even);
}

/// Reads a material's texture with a bilinear filter.
class Sampler
{
public:
    explicit Sampler(const TextureMap &map) : m_wrapping(map.wrapping), m_lastLevel(int(map.levels.size()) - 1)
    {
        for (size_t number = 0; const QImage &image : map.levels)
            m_levels.at(number++) = {reinterpret_cast<const quint32 *>(image.constBits()), image.width(),
                                     image.height()};
    }

    [[nodiscard]] BytePixel sample(glm::vec3 mapping, const Gradient &gradient) const
    {
        const float w = 1 / mapping.z;
        const glm::vec2 uv = glm::vec2(mapping) * w;
        const auto change = [&](glm::vec3 along) { return glm::abs(glm::vec2(along) - uv * along.z); };
        const glm::vec2 texels = glm::max(change(gradient.alongX), change(gradient.alongY)) * w
                                 * glm::vec2(m_levels[0].width, m_levels[0].height);
        const int exponent = int(std::bit_cast<quint32>(std::max(texels.x, texels.y)) >> 23) - 127;
        const Level &level = m_levels[std::clamp(exponent, 0, m_lastLevel)];

        const Pair x = pairAt(uv.x, level.width, m_wrapping.x);
        const Pair y = pairAt(uv.y, level.height, m_wrapping.y);
        const auto row = [&](int number) {
            const quint32 *pixels = level.pixels + qsizetype(number) * level.width;
            return mixPixels(pixels[x.first], pixels[x.second], x.weight);
        };
        return std::bit_cast<BytePixel>(mixPixels(row(y.first), row(y.second), y.weight));
    }

private:
    struct Level
    {
        const quint32 *pixels;
        int width;
        int height;
    };
    /// Two neighbouring texels along one axis, and the weight of the second.
    struct Pair
    {
        int first;
        int second;
        quint32 weight;
    };

    static Pair pairAt(float coordinate, int side, Wrap wrap)
    {
        constexpr float farthest = 1e6;
        const auto fixed = qint64(within(coordinate, -farthest, farthest) * float(side * 256)) - 128;
        const auto wrapped = [=](qint64 texel) {
            if (wrap == Wrap::Clamp)
                return int(std::clamp<qint64>(texel, 0, side - 1));
            return int((wrap == Wrap::Mirror && (texel & side) ? ~texel : texel) & (side - 1));
        };
        return {wrapped(fixed >> 8), wrapped((fixed >> 8) + 1), quint32(fixed & 255)};
    }

    std::array<Level, std::bit_width(uint(TextureMap::maxSide))> m_levels;
    Wrapping m_wrapping;
    int m_lastLevel;
};

quint32 shaded(BytePixel texel, glm::vec3 color)
{
    const auto channel = [&](int index) { return quint8(within(float(texel[index]) * color[index], 0, 255)); };
    return std::bit_cast<quint32>(BytePixel{channel(0), channel(1), channel(2), 255});
}

/// The first pixel whose centre is at or after `place`.
int firstPixel(float place, int count)
{
    const float shifted = within(place - 0.5F, 0, float(count));
    return int(shifted) + (float(int(shifted)) < shifted);
}

} // namespace

Rasterizer::Rasterizer(QSize size, float nearest)
    : m_image(size, QImage::Format_RGBA8888_Premultiplied), m_nearness(size_t(size.width()) * size.height()),
      m_nearest(nearest)
{
    m_image.fill(0);
}

float Rasterizer::insideness(glm::vec4 point, int plane) const
{
    return std::array{point.w - m_nearest, point.z,           point.w - point.x,
                      point.w + point.x,   point.w - point.y, point.w + point.y}[plane];
}

quint8 Rasterizer::planesBeyond(glm::vec4 point) const
{
    quint8 planes = 0;
    for (int plane = 0; plane < planeCount; ++plane)
        planes |= insideness(point, plane) >= 0 ? 0 : 1 << plane;
    return planes;
}

bool Rasterizer::excludes(std::span<const glm::vec4> points) const
{
    quint8 shared = 0xff;
    for (const glm::vec4 &point : points)
        shared &= planesBeyond(point);
    return shared != 0;
}

Rasterizer::ScreenVertex Rasterizer::project(const LitVertex &vertex) const
{
    const float nearness = 1 / vertex.clip.w;
    const glm::vec2 half = glm::vec2(m_image.width(), m_image.height()) / 2.0F;
    return {half + half * glm::vec2(vertex.clip.x, -vertex.clip.y) * nearness, glm::vec3(vertex.uv, 1) * nearness,
            vertex.color};
}

void Rasterizer::draw(std::span<const LitVertex> vertices, std::span<const quint32> indices, const Material &material,
                      bool isMirrored)
{
    m_material = &material;
    m_isMirrored = isMirrored;
    std::vector<quint8> beyond(vertices.size());
    std::vector<ScreenVertex> projected(vertices.size());
    for (size_t index = 0; index < vertices.size(); ++index) {
        beyond[index] = planesBeyond(vertices[index].clip);
        if (beyond[index] == 0)
            projected[index] = project(vertices[index]);
    }

    std::vector<LitVertex> polygon;
    for (size_t at = 0; at + 2 < indices.size(); at += 3) {
        const auto [first, second, third] = std::array{indices[at], indices[at + 1], indices[at + 2]};
        const quint8 crossed = beyond[first] | beyond[second] | beyond[third];
        if (crossed == 0) {
            fill(projected[first], projected[second], projected[third]);
        } else if ((beyond[first] & beyond[second] & beyond[third]) == 0) {
            polygon = {vertices[first], vertices[second], vertices[third]};
            clipAndFill(polygon, crossed);
        }
    }
}

void Rasterizer::drawLines(std::span<const LitVertex> vertices, std::span<const quint32> indices, float opacity,
                           float remoteness)
{
    for (size_t at = 0; at + 1 < indices.size(); at += 2) {
        std::array ends{vertices[indices[at]], vertices[indices[at + 1]]};
        for (int plane = 0; plane < planeCount; ++plane) {
            const float first = insideness(ends[0].clip, plane), second = insideness(ends[1].clip, plane);
            if ((first >= 0) != (second >= 0))
                ends[first >= 0].clip = glm::mix(ends[0].clip, ends[1].clip, first / (first - second));
        }
        if (planesBeyond(ends[0].clip) & planesBeyond(ends[1].clip))
            continue;
        const ScreenVertex from = project(ends[0]), to = project(ends[1]);
        const glm::vec2 span = glm::abs(to.place - from.place);
        const int steps = int(within(std::max(span.x, span.y) + 1, 1, float(m_image.width() + m_image.height())));
        const quint32 color = shaded({255, 255, 255, 255}, from.color);
        for (int step = 0; step < steps; ++step) {
            const float part = (float(step) + 0.5F) / float(steps);
            const glm::vec2 place = glm::mix(from.place, to.place, part);
            const int column = int(within(place.x, 0, float(m_image.width() - 1)));
            const int row = int(within(place.y, 0, float(m_image.height() - 1)));
            const float behind = m_nearness[size_t(row) * m_image.width() + column];
            if (glm::mix(from.mapping.z, to.mapping.z, part) > behind * remoteness) {
                quint32 &pixel = reinterpret_cast<quint32 *>(m_image.scanLine(row))[column];
                pixel = mixPixels(pixel, color, quint32(opacity * 256));
            }
        }
    }
}

void Rasterizer::clipAndFill(std::vector<LitVertex> &polygon, quint8 planes)
{
    std::vector<LitVertex> kept;
    for (int plane = 0; plane < planeCount; ++plane) {
        if (!(planes & 1 << plane))
            continue;
        // Always from the inside out, so that two triangles cut their shared edge at the same point.
        const auto crossing = [&](const LitVertex &inner, const LitVertex &outer) {
            const float depth = insideness(inner.clip, plane);
            const float part = depth / (depth - insideness(outer.clip, plane));
            return LitVertex{glm::mix(inner.clip, outer.clip, part), glm::mix(inner.uv, outer.uv, part),
                             glm::mix(inner.color, outer.color, part)};
        };
        kept.clear();
        for (size_t index = 0; index < polygon.size(); ++index) {
            const LitVertex &from = polygon[index];
            const LitVertex &to = polygon[(index + 1) % polygon.size()];
            const bool startsInside = insideness(from.clip, plane) >= 0;
            if (startsInside)
                kept.push_back(from);
            if (startsInside != (insideness(to.clip, plane) >= 0))
                kept.push_back(startsInside ? crossing(from, to) : crossing(to, from));
        }
        polygon.swap(kept);
    }
    for (size_t index = 2; index < polygon.size(); ++index)
        fill(project(polygon[0]), project(polygon[index - 1]), project(polygon[index]));
}

void Rasterizer::fill(ScreenVertex top, ScreenVertex middle, ScreenVertex bottom)
{
    const Material &material = *m_material;
    const glm::vec2 firstEdge = middle.place - top.place;
    const glm::vec2 secondEdge = bottom.place - top.place;
    const float area = firstEdge.x * secondEdge.y - secondEdge.x * firstEdge.y;
    if (!std::isnormal(area) || (!material.isDoubleSided && (area > 0) != m_isMirrored))
        return;
    for (const auto &[upper, lower] :
         {std::pair(&top, &middle), std::pair(&middle, &bottom), std::pair(&top, &middle)}) {
        if (lower->place.y < upper->place.y)
            std::swap(*upper, *lower);
    }
    const int width = m_image.width();
    const int firstRow = firstPixel(top.place.y, m_image.height());
    const int endRow = firstPixel(bottom.place.y, m_image.height());
    if (firstRow == endRow)
        return;

    const Gradient mappings(top.mapping, middle.mapping, bottom.mapping, middle.place - top.place,
                            bottom.place - top.place);
    const Gradient colors(top.color, middle.color, bottom.color, middle.place - top.place, bottom.place - top.place);
    const Sampler sampler(material.maps[Material::BaseColor]);
    const bool isTextured = !material.maps[Material::BaseColor].levels.isEmpty();
    const Material::Alpha alpha = material.alpha;
    for (int row = firstRow; row < endRow; ++row) {
        const float y = float(row) + 0.5F;
        const auto columnOf = [&](glm::vec2 from, glm::vec2 to) {
            return firstPixel(from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y), width);
        };
        const int onLongEdge = columnOf(top.place, bottom.place);
        const int onShortEdge =
            y < middle.place.y ? columnOf(top.place, middle.place) : columnOf(middle.place, bottom.place);
        const auto [left, right] = std::minmax(onLongEdge, onShortEdge);
        const glm::vec2 offset = glm::vec2(float(left) + 0.5F, y) - top.place;
        auto *pixels = reinterpret_cast<quint32 *>(m_image.scanLine(row));
        float *nearness = m_nearness.data() + qsizetype(row) * width;

        glm::vec3 mapping = mappings.at(offset);
        glm::vec3 color = colors.at(offset);
        for (int column = left; column < right; ++column, mapping += mappings.alongX, color += colors.alongX) {
            if (!(mapping.z > nearness[column]))
                continue;
            const BytePixel texel = isTextured ? sampler.sample(mapping, mappings) : BytePixel{255, 255, 255, 255};
            const float opacity = float(texel[3]) / 255 * material.opacity;
            if (alpha == Material::Alpha::Blend) {
                pixels[column] = mixPixels(pixels[column], shaded(texel, color), quint32(opacity * 256));
            } else if (alpha == Material::Alpha::Opaque || opacity >= material.cutoff) {
                pixels[column] = shaded(texel, color);
                nearness[column] = mapping.z;
            }
        }
    }
}

} // namespace kiln::previews
