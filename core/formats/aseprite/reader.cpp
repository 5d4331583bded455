#include "core/formats/aseprite/reader.h"

#include "core/base/decoded_text.h"

#include <QtEndian>

namespace kiln::aseprite {
namespace {

constexpr qsizetype headerBytes = 128;
constexpr quint16 fileMagic = 0xA5E0;
constexpr quint16 frameMagic = 0xF1FA;

enum ChunkType : quint16 {
    OldPaletteChunk = 0x0004,
    SixBitPaletteChunk = 0x0011,
    LayerChunk = 0x2004,
    CelChunk = 0x2005,
    TagsChunk = 0x2018,
    PaletteChunk = 0x2019,
    UserDataChunk = 0x2020,
    SliceChunk = 0x2022,
    TilesetChunk = 0x2023,
};

enum CelType : quint16 { RawCel, LinkedCel, CompressedCel, TilemapCel };

/// Past the end it gives zeros, and remembers that.
class Cursor
{
public:
    explicit Cursor(QByteArrayView bytes) : m_rest(bytes) {}

    QByteArrayView take(qint64 count)
    {
        m_ranOut |= count < 0 || count > m_rest.size();
        const QByteArrayView taken = m_ranOut ? QByteArrayView() : m_rest.first(count);
        m_rest = m_rest.sliced(taken.size());
        return taken;
    }

    template <typename Number>
    Number read()
    {
        const QByteArrayView bytes = take(sizeof(Number));
        return m_ranOut ? 0 : qFromLittleEndian<Number>(bytes.data());
    }

    quint8 byte() { return read<quint8>(); }
    quint16 word() { return read<quint16>(); }
    quint32 dword() { return read<quint32>(); }
    /// Kept so small that sums of a few cannot overflow.
    int coordinate() { return std::clamp(read<qint32>(), -(1 << 24), 1 << 24); }
    QPoint point() { return {coordinate(), coordinate()}; }
    QRect rectangle() { return {coordinate(), coordinate(), coordinate(), coordinate()}; }
    QSize size() { return {word(), word()}; }
    QString text() { return decodeText(take(word())).text; }
    QByteArrayView rest() { return take(m_rest.size()); }
    [[nodiscard]] bool ranOut() const { return m_ranOut; }

private:
    QByteArrayView m_rest;
    bool m_ranOut = false;
};

Diagnostic damaged()
{
    return makeError(Tr::tr("it is damaged, or ends early"));
}

Diagnostic tooNew()
{
    return makeError(Tr::tr("it has a kind of layer, cel or blend mode that this Kiln does not know"));
}

Result<void> checkGrid(const StoredGrid &grid)
{
    constexpr qint64 deflatesBestRatio = 1032;
    if (grid.area() > qint64(maxSide) * maxSide)
        return makeError(Tr::tr("a cel or a tileset has more than %1×%1 pixels").arg(maxSide));
    if (grid.area() * grid.bytesEach > grid.bytes.size() * (grid.isCompressed ? deflatesBestRatio : 1))
        return damaged();
    return {};
}

class Reader
{
public:
    Result<Document> read(QByteArrayView bytes)
    {
        m_document.size = canvasSize(bytes);
        if (m_document.size.isEmpty())
            return makeError(Tr::tr("it does not begin as Aseprite's files do"));
        if (std::max(m_document.size.width(), m_document.size.height()) > maxSide)
            return makeError(Tr::tr("its canvas is larger than the limit of %1×%1 pixels").arg(maxSide));
        Cursor file(bytes);
        const int frameCount = readHeader(Cursor(file.take(headerBytes)));
        if (frameCount == 0 || m_document.bytesPerPixel == 0)
            return damaged();
        for (int frame = 0; frame < frameCount; ++frame)
            KILN_TRY(readFrame(Cursor(file.take(qint64(file.dword()) - 4))));
        KILN_TRY(checkDrawable());
        keepEarlyLook();
        return std::move(m_document);
    }

private:
    int readHeader(Cursor header)
    {
        header.take(6);
        const int frameCount = header.word();
        header.take(4);
        const int depth = header.word();
        m_document.bytesPerPixel = depth == 8 || depth == 16 || depth == 32 ? depth / 8 : 0;
        const quint32 flags = header.dword();
        m_layersHaveOpacity = flags & 1;
        m_document.composesGroups = flags & 2;
        m_usualDuration = header.word();
        header.take(8);
        m_document.transparentIndex = header.byte();
        return frameCount;
    }

    Result<void> readFrame(Cursor frame)
    {
        if (frame.word() != frameMagic)
            return damaged();
        const quint32 shortCount = frame.word();
        const int duration = frame.word();
        frame.take(2);
        const quint32 longCount = frame.dword();
        m_document.frames.push_back({.milliseconds = duration > 0 ? duration : m_usualDuration});
        quint16 previous = 0;
        for (quint32 left = longCount > 0 ? longCount : shortCount; left > 0; --left) {
            Cursor chunk(frame.take(qint64(frame.dword()) - 4));
            const quint16 type = chunk.word();
            if (type == UserDataChunk && previous == SliceChunk && (chunk.dword() & 1))
                m_document.slices.back().userText = chunk.text();
            const auto verdict = readChunk(type, chunk);
            if (chunk.ranOut())
                return damaged();
            KILN_TRY(verdict);
            previous = type;
        }
        if (!m_sharedPalette || *m_sharedPalette != m_palette)
            m_sharedPalette = std::make_shared<Palette>(m_palette);
        m_document.frames.back().palette = m_sharedPalette;
        return {};
    }

    Result<void> readChunk(quint16 type, Cursor &chunk)
    {
        switch (type) {
        case LayerChunk:
            return readLayer(chunk);
        case CelChunk:
            return readCel(chunk);
        case TilesetChunk:
            return readTileset(chunk);
        case OldPaletteChunk:
        case SixBitPaletteChunk:
            readOldPalette(chunk, type == SixBitPaletteChunk);
            break;
        case PaletteChunk:
            readPalette(chunk);
            break;
        case TagsChunk:
            readTags(chunk);
            break;
        case SliceChunk:
            readSlice(chunk);
            break;
        default:
            break;
        }
        return {};
    }

    void readOldPalette(Cursor &chunk, bool hasSixBits)
    {
        const auto channel = [&] {
            const quint8 value = chunk.byte();
            return hasSixBits ? quint8(value << 2 | value >> 4) : value;
        };
        m_hasOldPalette = true;
        size_t index = 0;
        for (int packets = m_hasNewPalette ? 0 : chunk.word(); packets > 0 && !chunk.ranOut(); --packets) {
            index += chunk.byte();
            for (int count = quint8(chunk.byte() - 1) + 1; count > 0; --count)
                setColor(index++, {channel(), channel(), channel(), 255});
        }
    }

    void readPalette(Cursor &chunk)
    {
        m_hasNewPalette = true;
        chunk.take(4);
        const quint64 first = chunk.dword(), last = chunk.dword();
        chunk.take(8);
        for (quint64 index = first; index <= last && !chunk.ranOut(); ++index) {
            const bool hasName = chunk.word() & 1;
            setColor(index, {chunk.byte(), chunk.byte(), chunk.byte(), chunk.byte()});
            if (hasName)
                chunk.take(chunk.word());
        }
    }

    void setColor(quint64 index, Pixel color)
    {
        if (index < m_palette.size())
            m_palette[index] = color;
    }

    Result<void> readLayer(Cursor &chunk)
    {
        const int flags = chunk.word(), kind = chunk.word();
        const size_t level = chunk.word();
        chunk.take(4);
        const int mode = chunk.word(), opacity = chunk.byte();
        chunk.take(3);
        if (kind > int(Layer::Kind::Tilemap) || mode > int(BlendMode::Divide))
            return tooNew();
        if (m_document.layers.size() >= maxLayers || level > maxGroupDepth)
            return makeError(
                Tr::tr("it has more than %1 layers, or groups more than %2 deep").arg(maxLayers).arg(maxGroupDepth));
        if (level > m_openGroups.size())
            return damaged();
        m_openGroups.resize(level);

        Layer layer{.name = chunk.text(),
                    .kind = Layer::Kind(kind),
                    .parent = level > 0 ? m_openGroups.back() : -1,
                    .isVisible = bool(flags & 1),
                    .isBackground = bool(flags & 8),
                    .isReference = bool(flags & 64)};
        if (!layer.isBackground) {
            layer.mode = BlendMode(mode);
            layer.opacity = m_layersHaveOpacity ? opacity : 255;
        }
        if (layer.kind == Layer::Kind::Tilemap)
            layer.tileset = chunk.dword();
        if (layer.kind == Layer::Kind::Group)
            m_openGroups.push_back(int(m_document.layers.size()));
        m_document.layers.push_back(std::move(layer));
        return {};
    }

    Result<void> readCel(Cursor &chunk)
    {
        const int layer = chunk.word();
        Cel cel{.position = {chunk.read<qint16>(), chunk.read<qint16>()}, .opacity = chunk.byte()};
        const quint16 type = chunk.word();
        cel.zIndex = chunk.read<qint16>();
        chunk.take(5);
        if (type > TilemapCel)
            return tooNew();
        if (layer >= std::ssize(m_document.layers))
            return damaged();

        if (type == LinkedCel) {
            const size_t frame = chunk.word();
            if (frame >= m_document.frames.size() || !m_document.frames[frame].cels.contains(layer))
                return {}; // An empty cel is not saved, but links to it are.
            const Cel &original = m_document.frames[frame].cels[layer];
            cel.grid = original.grid;
            cel.masks = original.masks;
        } else {
            if (m_document.layers[layer].kind != (type == TilemapCel ? Layer::Kind::Tilemap : Layer::Kind::Image))
                return damaged();
            cel.grid = {.size = chunk.size(), .bytesEach = m_document.bytesPerPixel, .isCompressed = type != RawCel};
            if (type == TilemapCel) {
                if (chunk.word() != 32)
                    return tooNew();
                cel.grid.bytesEach = 4;
                cel.masks = {chunk.dword(), chunk.dword(), chunk.dword(), chunk.dword()};
                chunk.take(10);
            }
            cel.grid.bytes = chunk.rest();
            KILN_TRY(checkGrid(cel.grid));
        }
        if (cel.grid.area() > 0)
            m_document.frames.back().cels[layer] = cel;
        return {};
    }

    Result<void> readTileset(Cursor &chunk)
    {
        const quint32 id = chunk.dword(), flags = chunk.dword();
        const qint64 count = chunk.dword();
        Tileset tileset{.tileSize = chunk.size(), .firstIsEmpty = bool(flags & 4)};
        chunk.take(16);
        chunk.take(chunk.word());
        if (!(flags & 2))
            return {};
        if (flags & 1)
            chunk.take(8);
        const qint64 height = std::min<qint64>(count * tileset.tileSize.height(), INT_MAX);
        tileset.pixels = {{tileset.tileSize.width(), int(height)}, m_document.bytesPerPixel, chunk.take(chunk.dword())};
        if (tileset.tileSize.isEmpty())
            return damaged();
        m_document.tilesets[id] = tileset;
        return checkGrid(tileset.pixels);
    }

    void readTags(Cursor &chunk)
    {
        int count = chunk.word();
        chunk.take(8);
        for (; count > 0 && !chunk.ranOut(); --count) {
            Tag tag{.from = chunk.word(), .to = chunk.word()};
            const int direction = chunk.byte();
            tag.startsBackwards = direction == 1 || direction == 3;
            tag.bounces = direction == 2 || direction == 3;
            tag.passes = chunk.word();
            chunk.take(10);
            tag.name = chunk.text();
            m_document.tags.push_back(std::move(tag));
        }
    }

    void readSlice(Cursor &chunk)
    {
        quint32 count = chunk.dword();
        const quint32 flags = chunk.dword();
        chunk.take(4);
        Slice slice{.name = chunk.text()};
        for (; count > 0 && !chunk.ranOut(); --count) {
            SliceKey key{.frame = chunk.coordinate(), .bounds = chunk.rectangle()};
            if (flags & 1)
                key.center = chunk.rectangle();
            if (flags & 2)
                key.pivot = chunk.point();
            slice.keys.push_back(key);
        }
        std::ranges::stable_sort(slice.keys, {}, &SliceKey::frame);
        m_document.slices.push_back(std::move(slice));
    }

    /// A sprite should look as its artist saw it. Only versions before 1.3.5 save both kinds of palette.
    void keepEarlyLook()
    {
        if (!m_hasOldPalette || !m_hasNewPalette)
            return;
        for (Layer &layer : m_document.layers) {
            if (layer.mode == BlendMode::Hue || layer.mode == BlendMode::Saturation)
                layer.mode = layer.mode == BlendMode::Hue ? BlendMode::EarlyHue : BlendMode::EarlySaturation;
        }
    }

    Result<void> checkDrawable()
    {
        // Deleting frames can leave a tag hanging over the end.
        for (Tag &tag : m_document.tags) {
            tag.to = std::min(tag.to, int(m_document.frames.size()) - 1);
            tag.from = std::min(tag.from, tag.to);
        }
        const qint64 canvas = qint64(m_document.size.width()) * m_document.size.height();
        const qint64 groups = std::ranges::count(m_document.layers, Layer::Kind::Group, &Layer::kind);
        qint64 pixels = 0;
        for (const auto &[id, tileset] : m_document.tilesets)
            pixels += tileset.pixels.area();
        for (const Frame &frame : m_document.frames) {
            pixels += canvas * (1 + (m_document.composesGroups ? groups : 0));
            for (const auto &[index, cel] : frame.cels) {
                const Layer &layer = m_document.layers[index];
                const bool isTilemap = layer.kind == Layer::Kind::Tilemap;
                if (isTilemap && !m_document.tilesets.contains(layer.tileset))
                    return makeError(Tr::tr("the tiles of its layer \"%1\" are not in the file").arg(layer.name));
                pixels += cel.grid.area() + (isTilemap ? canvas : 0);
            }
        }
        if (pixels > maxDrawnPixels)
            return makeError(Tr::tr("its frames and layers have more than %1 million pixels in all")
                                 .arg(maxDrawnPixels / 1'000'000));
        return {};
    }

    Document m_document;
    bool m_layersHaveOpacity = false;
    bool m_hasOldPalette = false;
    bool m_hasNewPalette = false;
    int m_usualDuration = 0;
    Palette m_palette{};
    std::shared_ptr<const Palette> m_sharedPalette;
    std::vector<int> m_openGroups;
};

} // namespace

QSize canvasSize(QByteArrayView start)
{
    Cursor cursor(start);
    cursor.take(4);
    const quint16 magic = cursor.word();
    cursor.take(2);
    const QSize size = cursor.size();
    cursor.take(headerBytes - 8);
    // The first mark alone could be a TIFF's offset.
    return magic == fileMagic && cursor.word() == frameMagic ? size : QSize();
}

Result<Document> readDocument(QByteArrayView bytes)
{
    return Reader().read(bytes);
}

} // namespace kiln::aseprite
