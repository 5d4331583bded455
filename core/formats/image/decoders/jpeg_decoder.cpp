#include "core/formats/image/decoders/decoders.h"

#include "core/formats/image/color_conversion.h"

#include <QDataStream>
#include <QIODevice>

#include <csetjmp>
#include <cstdio>

#include <jpeglib.h>
// jerror.h needs the configuration that jpeglib.h brings.
#include <jerror.h>

// libjpeg is used directly because Qt's plug-in fills a cut-off file with grey and calls that success.
namespace kiln::decoders {
namespace {

struct Layout
{
    QSize size;
    int orientation = 1; ///< As EXIF numbers them: 5 to 8 swap the sides.
    QByteArray profile;
};

int exifOrientation(const QByteArray &tiff)
{
    constexpr quint16 orientationTag = 0x0112;
    QDataStream stream(tiff);
    stream.setByteOrder(tiff.startsWith("II") ? QDataStream::LittleEndian : QDataStream::BigEndian);
    quint32 signature = 0, directory = 0;
    stream >> signature >> directory;
    if (directory >= tiff.size() || !stream.device()->seek(directory))
        return 1;
    quint16 entries = 0;
    for (stream >> entries; entries > 0 && !stream.atEnd(); --entries) {
        quint16 tag = 0, type = 0, value = 0, unused = 0;
        quint32 count = 0;
        stream >> tag >> type >> count >> value >> unused;
        if (tag == orientationTag && value >= 1 && value <= 8)
            return value;
    }
    return 1;
}

/// The next marker's code, past any filling before it; 0 at the end of the file.
quint8 nextMarker(QDataStream &stream)
{
    for (quint8 previous = 0, byte = 0; !stream.atEnd(); previous = byte) {
        stream >> byte;
        if (previous == 0xff && byte != 0xff && byte != 0)
            return byte;
    }
    return 0;
}

Layout readLayout(QIODevice &device)
{
    constexpr quint8 exifMarker = 0xe1;
    constexpr quint8 profileMarker = 0xe2;
    constexpr quint8 scanMarker = 0xda;
    Layout layout;
    QDataStream stream(&device);
    stream.skipRawData(2);
    for (quint8 marker = nextMarker(stream); marker && marker != scanMarker; marker = nextMarker(stream)) {
        quint16 length = 0;
        stream >> length;
        const QByteArray segment = device.read(std::max(length - 2, 0));
        const bool isFrame = (marker & 0xf0) == 0xc0 && marker != 0xc4 && marker != 0xc8 && marker != 0xcc;
        const auto word = [&](int at) { return quint8(segment[at]) << 8 | quint8(segment[at + 1]); };
        if (isFrame && segment.size() >= 5 && !layout.size.isValid())
            layout.size = {word(3), word(1)};
        else if (marker == exifMarker && segment.startsWith(QByteArrayView("Exif\0\0", 6)))
            layout.orientation = exifOrientation(segment.mid(6));
        else if (marker == profileMarker && segment.startsWith(QByteArrayView("ICC_PROFILE\0", 12)))
            layout.profile += segment.mid(14);
    }
    return layout;
}

/// JPEG files hold CMYK inverted, as Photoshop writes it.
void convertInksToColor(QImage &image)
{
    for (uchar *pixel = image.bits(), *end = pixel + image.sizeInBytes(); pixel != end; pixel += 4) {
        for (int channel = 0; channel < 3; ++channel)
            pixel[channel] = uchar((pixel[channel] * pixel[3] + 127) / 255);
        pixel[3] = 255;
    }
}

class Decompressor
{
public:
    Decompressor()
    {
        m_info.err = jpeg_std_error(&m_errors);
        m_info.client_data = this;
        m_errors.error_exit = escape;
        m_errors.emit_message = [](j_common_ptr info, int) {
            if (info->err->msg_code == JWRN_JPEG_EOF || info->err->msg_code == JWRN_HIT_MARKER)
                escape(info);
        };
    }
    ~Decompressor() { jpeg_destroy_decompress(&m_info); }

    Result<QImage> decode(QByteArrayView bytes, const Layout &layout)
    {
        QImage image(layout.size, QImage::Format_RGBA8888);
        if (image.isNull())
            return outOfMemory();
        if (!readRows(bytes, image))
            return failure();
        if (m_info.out_color_space == JCS_CMYK && !convertInks(image, layout.profile))
            convertInksToColor(image);
        return image;
    }

private:
    static void escape(j_common_ptr info) { std::longjmp(static_cast<Decompressor *>(info->client_data)->m_escape, 1); }

    // libjpeg jumps back here on an error, so no local may have a destructor.
    bool readRows(QByteArrayView bytes, QImage &image)
    {
        if (setjmp(m_escape))
            return false;
        jpeg_create_decompress(&m_info);
        jpeg_mem_src(&m_info, reinterpret_cast<const uchar *>(bytes.data()), size_t(bytes.size()));
        jpeg_read_header(&m_info, TRUE);
        if (QSize(int(m_info.image_width), int(m_info.image_height)) != image.size())
            ERREXIT(&m_info, JERR_SOF_DUPLICATE);
        m_info.out_color_space = m_info.num_components == 4 ? JCS_CMYK : JCS_EXT_RGBA;
        jpeg_start_decompress(&m_info);
        while (m_info.output_scanline < m_info.output_height) {
            JSAMPROW row = image.scanLine(int(m_info.output_scanline));
            jpeg_read_scanlines(&m_info, &row, 1);
        }
        return true;
    }

    Diagnostic failure()
    {
        if (m_errors.msg_code == JWRN_JPEG_EOF)
            return endsEarly();
        char text[JMSG_LENGTH_MAX];
        m_errors.format_message(reinterpret_cast<j_common_ptr>(&m_info), text);
        return makeError(text);
    }

    jpeg_decompress_struct m_info{};
    jpeg_error_mgr m_errors{};
    std::jmp_buf m_escape;
};

} // namespace

QSize jpegSize(QIODevice &device)
{
    const Layout layout = readLayout(device);
    return layout.orientation >= 5 ? layout.size.transposed() : layout.size;
}

Result<QImage> decodeJpeg(QByteArrayView bytes)
{
    const Layout layout = readLayout(*openBytes(bytes));
    const auto image = Decompressor().decode(bytes, layout);
    KILN_TRY(image);
    return upright(*image, layout.orientation);
}

QByteArray jpegProfile(QByteArrayView bytes)
{
    return readLayout(*openBytes(bytes)).profile;
}

} // namespace kiln::decoders
