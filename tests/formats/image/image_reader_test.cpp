#include "core/formats/image/containers/png_writer.h"
#include "core/formats/image/image_reader.h"
#include "tests/formats/image/image_checks.h"
#include "tests/support/corpus.h"
#include "tests/support/run_program.h"

#include <QBuffer>
#include <QFloat16>
#include <QLoggingCategory>
#include <QtEndian>

#include <stb_image.h>

using namespace kiln;
using namespace kiln::test;

namespace {

QByteArray corpusImage(const QString &name)
{
    return contents(corpusPath("images/" + name));
}

QImage decoded(const QByteArray &bytes, ImageDepth depth = ImageDepth::Bytes)
{
    const auto image = decodeImage(bytes, depth);
    if (!image)
        QTest::qFail(qUtf8Printable(image.error().message), __FILE__, __LINE__);
    return image ? *image : imageOf({1, 1}, {{}});
}

QString refusalOf(const QByteArray &bytes)
{
    const auto image = decodeImage(bytes);
    return image ? "It was read." : image.error().toString();
}

QByteArray svg(const QByteArray &content, const QByteArray &size = "width='8' height='4'")
{
    return "<?xml version='1.0'?>\n<svg xmlns='http://www.w3.org/2000/svg' " + size + ">\n" + content + "</svg>";
}

/// The file whose pixels, as Pillow decodes them, a corpus file must have; empty where another test stands in.
QString referenceOf(const QString &name)
{
    static const QHash<QString, QString> others{
        // Pillow misreads or cannot read these, and the corpus holds the same pictures in other forms.
        {"bmp/pal4rle.bmp", "bmp/pal4.bmp"},
        {"bmp/rgb32bf.bmp", "bmp/rgb24.bmp"},
        {"psd/2layers.psb", "psd/2layers.psd"},
        {"kra/src.kra", "kra/src.png"},
        // Its reference PNG has lost the upper four bits of alpha.
        {"tga/kde/rgba.tga", "tga/kde/rgba.tga"},
    };
    static const QStringList checkedByStb{"pngsuite/tbbn0g04.png", "pngsuite/tbwn0g16.png", "tga/rgba16.tga"};
    static const QStringList withoutReference{"psd/16bit5x5.psd", "psd/32bit5x5.psd",
                                              "psd/colormodes/4x4_8bit_rgba.psd"};
    if (others.contains(name))
        return others[name];
    if (checkedByStb.contains(name) || withoutReference.contains(name) || name.endsWith(".exr") || name.endsWith(".hdr")
        || name.endsWith(".xcf"))
        return {};
    return name.startsWith("tga/kde/") ? name.chopped(3) + "png" : name;
}

} // namespace

class ImageReaderTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QLoggingCategory::setFilterRules("qt.*=false\nkf.*=false\ndefault=false"); }

    void corpusHasPillowsPixels()
    {
        KILN_REQUIRE_CORPUS();
        const QDir root(corpusPath("images"));
        QStringList names, references;
        for (const QString &file : filesBelow(root.path())) {
            const QString name = root.relativeFilePath(file);
            if (!name.startsWith("quality/") && name != "psd/layer-name-emoji.psd") {
                names.append(name);
                references.append(root.filePath(referenceOf(name)));
            }
        }
        QVERIFY(names.size() > 250);
        const QList<QImage> expected = pillowImages(references);

        for (int index = 0; index < names.size(); ++index) {
            const QString &name = names[index];
            const QImage image = decoded(corpusImage(name));
            QCOMPARE(*probeImageSize(root.filePath(name)), image.size());
            if (referenceOf(name).isEmpty())
                continue;
            // Channels of 5, 6 or 16 bits are rounded, where Pillow cuts them short. In the one premultiplied
            // file, dividing by a small alpha magnifies that. The PSB is a separate save of its PSD.
            const bool premultiplied = name.contains("RGBa");
            const auto comparable = [&](const QImage &pixels) {
                return premultiplied ? pixels.convertToFormat(QImage::Format_RGBA8888_Premultiplied) : pixels;
            };
            const int difference = largestDifference(comparable(image), comparable(expected[index]));
            QVERIFY2(difference <= (premultiplied ? 2 : name.contains("16") || name.endsWith(".psb")),
                     qPrintable(u"%1 differs by %2"_s.arg(name).arg(difference)));
        }
    }

    void filesThatPillowMisreadsHaveStbsPixels()
    {
        KILN_REQUIRE_CORPUS();
        for (const char *name : {"pngsuite/tbbn0g04.png", "pngsuite/tbwn0g16.png", "tga/rgba16.tga"}) {
            int width = 0, height = 0;
            uchar *pixels = stbi_load(qPrintable(corpusPath("images/") + '/' + name), &width, &height, nullptr, 4);
            const QImage expected(pixels, width, height, QImage::Format_RGBA8888, stbi_image_free, pixels);
            QCOMPARE_LE(largestDifference(decoded(corpusImage(name)), expected), 1);
        }
    }

    void radianceHasStbsValuesInAnyOrientation()
    {
        KILN_REQUIRE_CORPUS();
        QByteArray bytes = corpusImage("hdr/orientation1.hdr");
        int width = 0, height = 0;
        float *values = stbi_loadf_from_memory(reinterpret_cast<const uchar *>(bytes.data()), int(bytes.size()), &width,
                                               &height, nullptr, 4);
        const QImage expected(reinterpret_cast<uchar *>(values), width, height, QImage::Format_RGBA32FPx4,
                              stbi_image_free, values);

        QCOMPARE(decoded(bytes, ImageDepth::Original), expected);
        QCOMPARE(decoded(bytes.replace("-Y 160 +X 480", "+Y 160 -X 480"), ImageDepth::Original),
                 expected.mirrored(true, true));
        QCOMPARE(decoded(bytes.replace("+Y 160 -X 480", "+X 160 -Y 480")).size(), QSize(160, 480));
    }

    void exrKeepsEveryHalfValue()
    {
        KILN_REQUIRE_CORPUS();
        const QImage image = decoded(corpusImage("exr/TestImages/AllHalfValues.exr"), ImageDepth::Original);
        const auto pixels = pixelsOf<FloatPixel>(image);
        QCOMPARE(pixels.size(), 65536);
        for (size_t bits = 0; bits < pixels.size(); ++bits) {
            const float expected = std::bit_cast<qfloat16>(quint16(bits));
            QVERIFY(pixels[bits][0] == expected || std::isnan(expected));
        }
    }

    void exrWithOnlyNamedLayersIsRefusedNotBlack()
    {
        KILN_REQUIRE_CORPUS();
        QByteArray bytes = corpusImage("exr/TestImages/GrayRampsHorizontal.exr");
        bytes[bytes.indexOf("chlist") + 11] = 'Z';
        KILN_VERIFY_CONTAINS(refusalOf(bytes), "no R, G, B or Y channel");
    }

    void tiffKeepsItsAlphaAndTheColorUnderIt()
    {
        const QTemporaryDir folder;
        const QString script = "from PIL import Image\n"
                               "image = Image.frombytes('RGBA', (7, 9), bytes(range(252)))\n"
                               "image.save('rgba.tif', compression='tiff_lzw', strip_size=56)\n"
                               "image.convert('LA').save('grey.tif', tiffinfo={274: 6})";
        QCOMPARE(runProgram("python3", {"-c", script}, folder.path()).exitCode, 0);
        const QStringList files = filesBelow(folder.path());
        QCOMPARE(pillowImages(files), QList({decoded(contents(files[0])), decoded(contents(files[1]))}));
    }

    void deepPhotoshopFilesShowOnePicture()
    {
        KILN_REQUIRE_CORPUS();
        QCOMPARE(decoded(corpusImage("psd/16bit5x5.psd"), ImageDepth::Original).format(), QImage::Format_RGBA64);
        QVERIFY(hasFloatPixels(decoded(corpusImage("psd/32bit5x5.psd"), ImageDepth::Original)));
        QCOMPARE_LE(
            largestDifference(decoded(corpusImage("psd/16bit5x5.psd")), decoded(corpusImage("psd/32bit5x5.psd"))), 2);
    }

    void photoshopFileWithoutItsPictureSaysWhatToDo()
    {
        KILN_REQUIRE_CORPUS();
        KILN_VERIFY_CONTAINS(refusalOf(corpusImage("psd/layer-name-emoji.psd")),
                             "no flattened picture. Save it with \"Maximize Compatibility");
    }

    void indexedGimpLayersAreFlattened()
    {
        KILN_REQUIRE_CORPUS();
        const QImage eye = decoded(corpusImage("xcf/techeye.xcf"));
        QVERIFY(isOpaque(eye));
        // The top layer's white pupil, in the black of the one below it.
        QCOMPARE_GT(pixelAt(eye, 32, 32)[0], 240);
        KILN_COMPARE_PIXEL(pixelAt(eye, 24, 32), 0, 0, 0, 255);
    }

    void cutOffFilesAreRefused()
    {
        KILN_REQUIRE_CORPUS();
        for (const char *name :
             {"pngsuite/basn2c08.png", "jpeg/hopper.jpg", "jpeg/app13-multiple.jpg", "tga/kde/rgb.tga", "tga/la.tga",
              "bmp/rgb24.bmp", "bmp/pal8rle.bmp", "tiff/hopper_lzw.tif", "webp/hopper.webp", "psd/2layers.psd",
              "kra/src.kra", "xcf/techeye.xcf", "xcf/CrateLogo.xcf", "exr/DisplayWindow/t01.exr", "hdr/rgb.hdr"}) {
            const QByteArray bytes = corpusImage(name);
            KILN_VERIFY_CONTAINS(name + refusalOf(bytes.first(bytes.size() / 2)), "xport");
        }
    }

    void damagedFilesGiveAnErrorOrTheirStatedSize()
    {
        KILN_REQUIRE_CORPUS();
        std::mt19937 random(4);
        for (const char *name :
             {"tga/kde/colormapped.tga", "tga/kde/bw.tga", "hdr/rgb.hdr", "jpeg/hopper_orientation_6.jpg",
              "xcf/techeye.xcf", "tiff/tiff_tiled_planar_16bit_RGBa.tiff"}) {
            const QByteArray whole = corpusImage(name);
            for (int round = 0; round < 60; ++round) {
                QByteArray bytes = whole;
                bytes[qsizetype(random() % (round % 2 ? 200 : bytes.size()))] ^= char(1 << random() % 8);
                QBuffer device(&bytes);
                device.open(QIODevice::ReadOnly);
                if (const auto image = decodeImage(bytes))
                    QCOMPARE(image->size(), readImageHeader(device)->size);
            }
        }
    }

    void pngsAreWrittenAndReadAsLibpngDoes()
    {
        std::mt19937 random(4);
        for (int round = 0; round < 100; ++round) {
            QImage image = gradient({int(1 + random() % 40), int(1 + random() % 20)}, round % 2);
            for (BytePixel &pixel : pixelsOf<BytePixel>(image))
                pixel[random() % 3] += quint8(random() % (1 + round * round / 30));
            const QByteArray file = encodePng(image);
            QCOMPARE(QImage::fromData(file, "png").convertToFormat(QImage::Format_RGBA8888), image);
            QCOMPARE(decoded(file), image);
        }
    }

    void sizeLimitIsCheckedFromTheHeader()
    {
        QCOMPARE(decoded(encodePng(imageOf({maxImageSide, 1}, {{1, 2, 3, 4}}))).width(), maxImageSide);

        QByteArray header = encodePng(gradient({1, 1})).first(33);
        qToBigEndian<qint32>(100000, header.data() + 16);
        KILN_VERIFY_CONTAINS(refusalOf(header), "100000×1 pixels, and the limit is 16384×16384");
        KILN_VERIFY_CONTAINS(refusalOf(svg("", "width='20000' height='9'")), "the limit is");
        KILN_VERIFY_CONTAINS(refusalOf("#?RADIANCE\n\n-Y 99999 +X 99999\n"), "the limit is");
    }

    void otherFilesAreNotImages()
    {
        KILN_VERIFY_CONTAINS(refusalOf(""), "empty");
        KILN_VERIFY_CONTAINS(refusalOf("A note from the artist, who will draw it tomorrow."), "not an image");
        KILN_VERIFY_CONTAINS(refusalOf("GIF89a" + QByteArray(40, '\1')), "Export it as PNG");
    }

    void tgaAlphaFollowsItsDescriptor()
    {
        const auto tga = [](const char *depthAndDescriptor, const char *pixels) {
            return QByteArray::fromHex("000002 0000000000 00000000 0200 0100"_ba + depthAndDescriptor + pixels);
        };
        QCOMPARE(decoded(tga("10 01", "00fc 1f00")), imageOf({2, 1}, {{255, 0, 0, 255}, {0, 0, 255, 0}}));
        QCOMPARE(decoded(tga("20 00", "01020300 04050600")), imageOf({2, 1}, {{3, 2, 1, 255}, {6, 5, 4, 255}}));
        QCOMPARE(decoded(tga("20 08", "01020300 04050600")), imageOf({2, 1}, {{3, 2, 1, 0}, {6, 5, 4, 0}}));
    }

    void svgIsDrawnAtItsOwnSize()
    {
        const QByteArray half = "<rect width='4' height='4' fill='#f80' style='font-size:9px'/>";
        for (const QByteArray &bytes : {svg(half), svg(half, "viewBox='0 0 8 4'"), "\xef\xbb\xbf" + svg(half)}) {
            const QImage image = decoded(bytes);
            QCOMPARE(image.size(), QSize(8, 4));
            KILN_COMPARE_PIXEL(pixelAt(image, 3, 3), 255, 136, 0, 255);
            QCOMPARE(pixelAt(image, 4, 0)[3], 0);
        }
    }

    void svgThatWouldLookWrongIsReported()
    {
        KILN_VERIFY_CONTAINS(refusalOf(svg("<text>Hi</text>")), ":3:6: error: This SVG file cannot be read: its text");
        KILN_VERIFY_CONTAINS(refusalOf(svg("<image href='photo.png'/>")), "embedding");
        KILN_VERIFY_CONTAINS(refusalOf(svg(QByteArray("<g>").repeated(5000))), "nested");
        Diagnostics warnings;
        QVERIFY(decodeImage(svg("<clipPath id='a'/><clipPath id='b'/>"), ImageDepth::Bytes, &warnings));
        QCOMPARE(warnings.size(), 1);
        KILN_VERIFY_CONTAINS(warnings[0].message, "<clipPath>");
    }
};

QTEST_GUILESS_MAIN(ImageReaderTest)
#include "image_reader_test.moc"
