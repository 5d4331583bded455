#include "core/formats/image/decoders/decoders.h"
#include "core/formats/image/pixels.h"

#include <QDataStream>
#include <QIODevice>
#include <QtEndian>

#include <ranges>

// KImageFormats reads GIMP's RGB pictures well, but refuses indexed ones that have a full palette and loses layers
// of grey ones. So those are flattened here, as far as they are plain layers laid over each other.
namespace kiln::decoders {
namespace {

enum ImageType : quint32 { RgbImage = 0, GreyImage = 1 };
enum Property : quint32 {
    End = 0,
    ColorMap = 1,
    Opacity = 6,
    Mode = 7,
    Visible = 8,
    Offsets = 15,
    Compression = 17,
    GroupItem = 29,
};
enum BlendMode : qint32 { OldNormal = 0, Normal = 28 };

constexpr int tileSide = 64;

struct Properties
{
    [[nodiscard]] qint32 number(Property property, qint32 fallback, int index = 0) const
    {
        const QByteArray bytes = payloads.value(property);
        return bytes.size() >= 4 * index + 4 ? qFromBigEndian<qint32>(bytes.data() + 4 * index) : fallback;
    }

    QHash<quint32, QByteArray> payloads;
};

void blend(BytePixel &below, const BytePixel &above, float opacity, bool asLight)
{
    const float over = unitValue(above[3]) * opacity;
    const float under = unitValue(below[3]) * (1 - over);
    if (over <= 0)
        return;
    for (size_t channel = 0; channel < 3; ++channel) {
        const auto mix = [&](float top, float bottom) { return (top * over + bottom * under) / (over + under); };
        const float top = unitValue(above[channel]), bottom = unitValue(below[channel]);
        setUnitValue(below[channel], asLight && under > 0 ? linearToSrgb(mix(srgbToLinear(top), srgbToLinear(bottom)))
                                                          : mix(top, bottom));
    }
    setUnitValue(below[3], over + under);
}

class Flattener
{
public:
    explicit Flattener(QByteArrayView bytes) : m_device(openBytes(bytes)), m_stream(m_device.get())
    {
        constexpr qint32 eightBitGamma = 150;
        m_version = m_device->read(14).mid(10, 3).toInt();
        m_size = readSize();
        m_type = read<quint32>();
        m_hasBytes = m_version < 4 || read<qint32>() == eightBitGamma;
    }

    [[nodiscard]] QSize size() const { return m_size; }
    [[nodiscard]] bool hasBytes() const { return m_hasBytes; }
    [[nodiscard]] bool isNeeded() const { return m_type != RgbImage && m_hasBytes; }

    Result<QImage> flatten()
    {
        const Properties properties = readProperties();
        if (properties.payloads[Compression] != "\1")
            return makeError(Tr::tr("it was saved with \"better but slower compression\""));
        m_palette = properties.payloads[ColorMap].mid(4).leftJustified(256 * 3, '\0');
        m_image = QImage(m_size, QImage::Format_RGBA8888);
        if (m_image.isNull())
            return outOfMemory();
        m_image.fill(0);
        const std::vector<qint64> layers = readOffsets();
        for (const qint64 layer : layers | std::views::reverse)
            KILN_TRY(drawLayer(layer));
        return m_stream.status() == QDataStream::Ok ? Result<QImage>(m_image) : endsEarly();
    }

private:
    template <typename Value>
    Value read()
    {
        Value value{};
        m_stream >> value;
        return value;
    }

    QSize readSize() { return QSize{read<qint32>(), read<qint32>()}; }
    qint64 readOffset() { return m_version >= 11 ? read<qint64>() : read<quint32>(); }
    bool seek(qint64 offset) { return offset > 0 && offset < m_device->size() && m_device->seek(offset); }

    std::vector<qint64> readOffsets()
    {
        std::vector<qint64> offsets;
        while (const qint64 offset = readOffset())
            offsets.push_back(offset);
        return offsets;
    }

    Properties readProperties()
    {
        for (Properties properties;;) {
            const auto type = read<quint32>();
            properties.payloads[type] = read<QByteArray>();
            if (type == End)
                return properties;
        }
    }

    Result<void> drawLayer(qint64 offset)
    {
        if (!seek(offset))
            return endsEarly();
        m_stream.skipRawData(12); // The size and type, which its pixels give again.
        read<QByteArray>();       // The name.
        const Properties layer = readProperties();
        const qint64 pixels = readOffset(), mask = readOffset();
        const qint32 mode = layer.number(Mode, OldNormal);
        const bool visible = layer.number(Visible, 1);
        if (layer.payloads.contains(GroupItem) || (visible && (mask || (mode != OldNormal && mode != Normal))))
            return makeError(Tr::tr("it is grey or indexed, and has layer groups, masks or blend modes"));
        if (visible && !(seek(pixels) && drawPixels(layer)))
            return damaged();
        return {};
    }

    bool drawPixels(const Properties &layer)
    {
        const QSize size = readSize();
        const auto channels = read<qint32>();
        if (size.isEmpty() || channels < 1 || channels > 2 || !seek(readOffset()) || readSize() != size)
            return false;
        const std::vector<qint64> tiles = readOffsets();
        auto next = tiles.begin();
        for (qint64 y = 0; y < size.height(); y += tileSide) {
            for (qint64 x = 0; x < size.width(); x += tileSide) {
                const QSize tile = QSize(size.width() - int(x), size.height() - int(y)).boundedTo({tileSide, tileSide});
                if (next == tiles.end() || !seek(*next++))
                    return false;
                const QByteArray planes = readRuns(tile.width() * tile.height() * channels);
                if (planes.isEmpty())
                    return false;
                drawTile(planes, tile, x + layer.number(Offsets, 0), y + layer.number(Offsets, 0, 1), layer);
            }
        }
        return true;
    }

    QByteArray readRuns(int length)
    {
        QByteArray planes;
        while (planes.size() < length && m_stream.status() == QDataStream::Ok) {
            const auto code = read<quint8>();
            const int count = code == 127 || code == 128 ? read<quint16>() : code < 127 ? code + 1 : 256 - code;
            planes += code < 128 ? QByteArray(count, char(read<quint8>())) : m_device->read(count);
        }
        return planes.size() == length ? planes : QByteArray();
    }

    void drawTile(const QByteArray &planes, QSize tile, qint64 left, qint64 top, const Properties &layer)
    {
        const int area = tile.width() * tile.height();
        const float opacity = float(std::clamp(layer.number(Opacity, 255), 0, 255)) / 255;
        const bool asLight = layer.number(Mode, OldNormal) == Normal;
        const auto canvas = pixelsOf<BytePixel>(m_image);
        for (int index = 0; index < area; ++index) {
            const qint64 x = left + index % tile.width(), y = top + index / tile.width();
            if (x < 0 || y < 0 || x >= m_size.width() || y >= m_size.height())
                continue;
            const auto value = quint8(planes[index]);
            BytePixel pixel{value, value, value, quint8(planes.size() > area ? planes[area + index] : 255)};
            if (m_type != GreyImage)
                std::copy_n(m_palette.constData() + value * 3, 3, pixel.begin());
            blend(canvas[size_t(y * m_size.width() + x)], pixel, opacity, asLight);
        }
    }

    std::unique_ptr<QIODevice> m_device;
    QDataStream m_stream;
    int m_version = 0;
    QSize m_size;
    quint32 m_type = RgbImage;
    bool m_hasBytes = true;
    QByteArray m_palette;
    QImage m_image;
};

} // namespace

QSize xcfSize(QIODevice &device)
{
    return Flattener(device.read(64)).size();
}

Result<QImage> decodeXcf(QByteArrayView bytes)
{
    Flattener flattener(bytes);
    return flattener.isNeeded() ? flattener.flatten() : decodeWithPlugin(bytes, "xcf");
}

QByteArray xcfProfile(QByteArrayView bytes)
{
    // The name of a "parasite", after its length; then come its flags, and the length of its data.
    constexpr QByteArrayView name("\0\0\0\x0cicc-profile\0", 16);
    const qsizetype start = bytes.indexOf(name);
    const QByteArrayView rest = start < 0 ? QByteArrayView() : bytes.mid(start + name.size() + 4);
    // With more than 8 bits, the plug-in has converted the values already.
    if (rest.size() < 4 || !Flattener(bytes).hasBytes())
        return {};
    return rest.mid(4, qFromBigEndian<quint32>(rest.data())).toByteArray();
}

} // namespace kiln::decoders
