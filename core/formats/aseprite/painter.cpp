#include "core/formats/aseprite/painter.h"

#include <QtEndian>

#include <libdeflate.h>

namespace kiln::aseprite {
namespace {

Result<QByteArray> unpack(const StoredGrid &grid)
{
    const qint64 size = grid.area() * grid.bytesEach;
    if (!grid.isCompressed || size == 0)
        return QByteArray::fromRawData(grid.bytes.data(), size);
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> inflater(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    QByteArray bytes(size, Qt::Uninitialized);
    if (!inflater
        || libdeflate_zlib_decompress(inflater.get(), grid.bytes.data(), size_t(grid.bytes.size()), bytes.data(),
                                      size_t(size), nullptr)
               != LIBDEFLATE_SUCCESS)
        return makeError(Tr::tr("its pixels are damaged"));
    return bytes;
}

Pixel *rowOf(QImage &image, int y)
{
    return reinterpret_cast<Pixel *>(image.scanLine(y));
}

/// Blends in what `colorAt` gives for each place of a cel, counted from its corner.
void paintCel(QImage &canvas, const Layer &layer, const Cel &cel, QSize size, auto colorAt)
{
    const QRect area = QRect(cel.position, size) & canvas.rect();
    std::vector<Pixel> row(size_t(area.width()));
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left() - cel.position.x(); Pixel & pixel : row)
            pixel = colorAt(x++, y - cel.position.y());
        blendRow(rowOf(canvas, y) + area.left(), row, layer.mode, scaled(cel.opacity, layer.opacity));
    }
}

} // namespace

std::vector<bool> visibleLayers(const Document &document)
{
    std::vector<bool> visible;
    for (const Layer &layer : document.layers)
        visible.push_back(layer.isVisible && (layer.parent < 0 || visible[layer.parent]));
    return visible;
}

Painter::Painter(const Document &document) : Painter(document, visibleLayers(document)) {}

Painter::Painter(const Document &document, std::vector<bool> shown) : m_document(document), m_shown(std::move(shown))
{
    for (int index = 0; const Layer &layer : document.layers)
        m_stacks[document.composesGroups ? layer.parent : -1].push_back(index++);
}

Result<QImage> Painter::paint(int frame)
{
    return paintGroup(-1, m_document.frames[frame]);
}

Result<QImage> Painter::paintGroup(int group, const Frame &frame)
{
    QImage canvas(m_document.size, QImage::Format_RGBA8888);
    if (canvas.isNull())
        return makeError(Tr::tr("there is not enough memory"));
    canvas.fill(0);

    // A cel's z-index moves it by that many layers, hidden ones included. Nothing goes behind the background.
    std::vector<std::tuple<int, int, int>> order;
    for (int place = 0; const int index : m_stacks[group]) {
        const Layer &layer = m_document.layers[index];
        if (const auto cel = frame.cels.find(index); cel != frame.cels.end())
            order.emplace_back(layer.isBackground ? INT_MIN : place + cel->second.zIndex, cel->second.zIndex, index);
        else if (layer.kind == Layer::Kind::Group && m_document.composesGroups)
            order.emplace_back(place, 0, index);
        ++place;
    }
    std::ranges::sort(order);
    for (const auto &[place, zIndex, index] : order)
        KILN_TRY(paintLayer(canvas, index, frame));
    return canvas;
}

Result<void> Painter::paintLayer(QImage &canvas, int index, const Frame &frame)
{
    const Layer &layer = m_document.layers[index];
    if (layer.kind == Layer::Kind::Group) {
        auto picture = paintGroup(index, frame);
        KILN_TRY(picture);
        for (int y = 0; y < canvas.height(); ++y)
            blendRow(rowOf(canvas, y), {rowOf(*picture, y), size_t(canvas.width())}, layer.mode, layer.opacity);
        return {};
    }
    if (!m_shown[index] || layer.isReference)
        return {};
    const Cel &cel = frame.cels.at(index);
    return layer.kind == Layer::Kind::Tilemap ? paintTiles(canvas, layer, cel, *frame.palette)
                                              : paintPixels(canvas, layer, cel, *frame.palette);
}

inline Pixel Painter::colorOf(const char *stored, const Layer &layer, const Palette &palette) const
{
    const auto *bytes = reinterpret_cast<const quint8 *>(stored);
    if (m_document.bytesPerPixel == 4)
        return {bytes[0], bytes[1], bytes[2], bytes[3]};
    if (m_document.bytesPerPixel == 2)
        return {bytes[0], bytes[0], bytes[0], bytes[1]};
    return bytes[0] == m_document.transparentIndex && !layer.isBackground ? Pixel{} : palette[bytes[0]];
}

Result<void> Painter::paintPixels(QImage &canvas, const Layer &layer, const Cel &cel, const Palette &palette) const
{
    const auto bytes = unpack(cel.grid);
    KILN_TRY(bytes);
    const char *pixels = bytes->constData();
    paintCel(canvas, layer, cel, cel.grid.size, [&](qint64 x, qint64 y) {
        return colorOf(pixels + (y * cel.grid.size.width() + x) * cel.grid.bytesEach, layer, palette);
    });
    return {};
}

Result<void> Painter::paintTiles(QImage &canvas, const Layer &layer, const Cel &cel, const Palette &palette)
{
    const Tileset &tileset = m_document.tilesets.at(layer.tileset);
    if (!m_tiles.contains(layer.tileset)) {
        const auto bytes = unpack(tileset.pixels);
        KILN_TRY(bytes);
        m_tiles[layer.tileset] = *bytes;
    }
    const auto numbers = unpack(cel.grid);
    KILN_TRY(numbers);

    const char *tiles = m_tiles[layer.tileset].constData();
    const int width = tileset.tileSize.width(), height = tileset.tileSize.height();
    const auto extent = [](qint64 count, int side) { return int(std::min<qint64>(count * side, 1 << 24)); };
    const QSize size(extent(cel.grid.size.width(), width), extent(cel.grid.size.height(), height));
    paintCel(canvas, layer, cel, size, [&](int celX, int celY) {
        const qint64 cell = qint64(celY / height) * cel.grid.size.width() + celX / width;
        const auto number = qFromLittleEndian<quint32>(numbers->constData() + 4 * cell);
        const qint64 tile = number & cel.masks.id;
        int x = number & cel.masks.flipX ? width - 1 - celX % width : celX % width;
        int y = number & cel.masks.flipY ? height - 1 - celY % height : celY % height;
        if (number & cel.masks.swapAxes)
            std::swap(x, y);
        if ((tile == 0 && tileset.firstIsEmpty) || x >= width || y >= height
            || (tile + 1) * height > tileset.pixels.size.height())
            return Pixel{};
        return colorOf(tiles + ((tile * height + y) * width + x) * m_document.bytesPerPixel, layer, palette);
    });
    return {};
}

} // namespace kiln::aseprite
