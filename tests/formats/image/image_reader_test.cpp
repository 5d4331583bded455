#include "core/formats/image/color_conversion.h"
#include "core/formats/image/containers/metadata.h"
#include "core/formats/image/containers/png_writer.h"
#include "core/formats/image/containers/web_images.h"
#include "core/formats/image/image_reader.h"
#include "tests/formats/image/image_checks.h"
#include "tests/support/corpus.h"
#include "tests/support/run_program.h"

#include <QBuffer>
#include <QColorSpace>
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
            // This one says that its fourth channel is not alpha, which Pillow overlooks.
            const int channels = name == "tga/rgb32rle_top_right.tga" ? 3 : 4;
            const int difference = largestDifference(comparable(image), comparable(expected[index]), channels);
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

    void svgUnitsAreThoseOfCss()
    {
        QCOMPARE(decoded(svg("", "width='16.933mm' height='48pt'")).size(), QSize(64, 64));
        QCOMPARE(decoded(svg("", "width='1in' viewBox='0 0 4 1'")).size(), QSize(96, 24));
        QCOMPARE(decoded(svg("", "width='100%' height='100%' viewBox='5,5,20.5,10'")).size(), QSize(21, 10));
    }

    void svgIsDrawnAsEditorsSaveIt()
    {
        const auto middleOf = [](const QByteArray &content) { return pixelAt(decoded(svg(content)), 2, 2); };
        const QByteArray box = "<rect width='8' height='4' ";
        KILN_COMPARE_PIXEL(middleOf(box + "fill='hsl(120, 60%, 40%)'/>"), 41, 163, 41, 255);
        KILN_COMPARE_PIXEL(middleOf(box + "fill='#ff000080'/>"), 255, 0, 0, 128);
        KILN_COMPARE_PIXEL(middleOf(box + "class='a' fill='red'/><style>.a{fill:#2a2}</style>"), 34, 170, 34, 255);
        KILN_COMPARE_PIXEL(
            middleOf("<mask id='m' style='mask-type:alpha'>" + box + "/></mask>" + box + "fill='red' mask='url(#m)'/>"),
            255, 0, 0, 255);
        QCOMPARE(
            middleOf("<clipPath id='c'><rect width='1' height='4'/></clipPath>" + box + "clip-path='url(#c)'/>")[3], 0);
    }

    void svgThatWouldLookWrongIsReported()
    {
        KILN_VERIFY_CONTAINS(refusalOf(svg("<image href='photo.png'/>")),
                             ":3:14: error: This SVG file cannot be read: it links");
        KILN_VERIFY_CONTAINS(refusalOf(svg("<text>Hi \u9f8d</text>")), "has the letters \"\u9f8d\"");
        KILN_VERIFY_CONTAINS(refusalOf(svg(QByteArray("<g>").repeated(5000))), "nested");
        Diagnostics warnings;
        QVERIFY(
            decodeImage(svg("<flowRoot/><flowRoot/><switch><foreignObject/></switch>"), ImageDepth::Bytes, &warnings));
        QCOMPARE(warnings.size(), 1);
        KILN_VERIFY_CONTAINS(warnings[0].message, "<flowRoot>");
    }

    void profilesConvertAsPillowsLittleCmsDoes()
    {
        const QTemporaryDir folder;
        QImage wide = gradient({16, 16});
        wide.setColorSpace(QColorSpace::AdobeRgb);
        QVERIFY(wide.save(folder.filePath("wide.png")));
        const QString script =
            "import io\nfrom PIL import Image, ImageCms as C\n"
            "image = Image.open('wide.png').convert('RGB'); icc = Image.open('wide.png').info['icc_profile']\n"
            "srgb = C.createProfile('sRGB')\n"
            "C.profileToProfile(image, io.BytesIO(icc), srgb).save('truth.png')\n"
            "for kind in 'tif', 'webp', 'jpg':\n"
            "    image.save('wide.' + kind, icc_profile=icc, lossless=True, quality=100, subsampling=0)";
        const ProgramRun run = runProgram("python3", {"-c", script}, folder.path());
        QVERIFY2(run.exitCode == 0, run.transcript());
        const QByteArray truth = contents(folder.filePath("truth.png"));
        QCOMPARE_GT(largestDifference(decoded(truth), gradient({16, 16})), 20);
        QVERIFY(hasPlainColor(truth));
        for (const QString &file : filesBelow(folder.path(), {"wide.*"})) {
            QImage image = decoded(contents(file), ImageDepth::Original);
            QVERIFY(!hasPlainColor(contents(file)));
            QVERIFY(convertToPlainColor(image, contents(file)).isEmpty());
            // Near zero, a JPEG's slight error grows.
            QCOMPARE_LE(largestDifference(image, decoded(truth)), file.endsWith("jpg") ? 16 : 1);
        }
    }

    void tgaAlphaFollowsItsExtensionArea()
    {
        const auto tga = [](char kind) {
            return QByteArray::fromHex("000002 0000000000 00000000 0100 0100 2008 19326480 ef01")
                   + QByteArray(492, '\0') + kind + QByteArray::fromHex("16000000 00000000")
                   + QByteArray("TRUEVISION-XFILE.", 18);
        };
        KILN_COMPARE_PIXEL(pixelAt(decoded(tga(1))), 100, 50, 25, 255);
        KILN_COMPARE_PIXEL(pixelAt(decoded(tga(3))), 100, 50, 25, 128);
        KILN_COMPARE_PIXEL(pixelAt(decoded(tga(4))), 200, 100, 50, 128);
    }

    void photoshopsBitmapsKeepTheirAlpha()
    {
        const auto bmp = [](const char *sizes, const char *rest) {
            return QByteArray::fromHex("424d 00000000 00000000"_ba + sizes + "01000000 01000000 0100 2000" + rest);
        };
        const QByteArray unused = QByteArray("00000000").repeated(5);
        QCOMPARE(pixelAt(decoded(
                     bmp("46000000 38000000", "03000000" + unused + "000000ff 0000ff00 00ff0000 ff000000 803264c8"))),
                 (BytePixel{200, 100, 50, 128}));
        QCOMPARE(pixelAt(decoded(bmp("36000000 28000000", "00000000" + unused + "3264c880"))),
                 (BytePixel{200, 100, 50, 128}));
        QCOMPARE(pixelAt(decoded(bmp("36000000 28000000", "00000000" + unused + "3264c800"))),
                 (BytePixel{200, 100, 50, 255}));
    }

    void greyPhotoshopFilesKeepTheirTransparency()
    {
        // Three pixels of black on Photoshop's white matte; a negative count of layers announces transparency.
        const QByteArray header = "38425053 0001 000000000000 0002 00000001 00000003 0008 0001 00000000 00000000"
                                  "0000000c 00000004 ffff0000 00000000";
        for (const char *picture : {"0000 007fff ff8000", "0001 0004 0004 02007fff 02ff8000"}) {
            const QImage image = decoded(QByteArray::fromHex(header + picture));
            QCOMPARE_LE(largestDifference(image, imageOf({3, 1}, {{0, 0, 0, 255}, {0, 0, 0, 128}, {}})), 1);
        }
    }

    void planarTiffKeepsItsChannelsApart()
    {
        const auto tiff = [](quint16 bits, quint16 kind, const QByteArray &planes) {
            QByteArray file;
            QDataStream stream(&file, QIODevice::WriteOnly);
            stream.setByteOrder(QDataStream::LittleEndian);
            const quint32 size = bits / 8, lists = 8 + 2 + 9 * 12 + 4, data = lists + 24;
            stream << quint32(0x2a4949) << quint32(8) << quint16(9);
            for (const auto &[tag, count, value] : QList<std::array<quint32, 3>>{{256, 1, 1},
                                                                                 {257, 1, 1},
                                                                                 {258, 1, bits},
                                                                                 {262, 1, 2},
                                                                                 {273, 3, lists},
                                                                                 {277, 1, 3},
                                                                                 {279, 3, lists + 12},
                                                                                 {284, 1, 2},
                                                                                 {339, 1, kind}})
                stream << quint16(tag) << quint16(4) << count << value;
            stream << quint32(0) << data << data + size << data + 2 * size << size << size << size;
            return file + QByteArray::fromHex(planes);
        };
        for (const QByteArray &file : {tiff(32, 3, "00002040 0000003f 0000803e"), tiff(16, 3, "0041 0038 0034")}) {
            const QImage image = decoded(file, ImageDepth::Original);
            QCOMPARE(pixelsOf<FloatPixel>(image)[0], (FloatPixel{2.5, 0.5, 0.25, 1}));
        }
        QCOMPARE(pixelAt(decoded(tiff(16, 1, "ffff 8080 0000"))), (BytePixel{255, 128, 0, 255}));
        KILN_VERIFY_CONTAINS(refusalOf(tiff(16, 2, "ffff 8080 0000")), "signed");
    }

    void theSmallestWebPIsRead()
    {
        const QImage flat = imageOf({4, 4}, {{255, 0, 0, 255}});
        QCOMPARE(decoded(*encodeWebP(flat, std::nullopt, blocks::Quality::Normal)), flat);
    }

    void bareFilesKeepTheirStoredValues()
    {
        KILN_REQUIRE_CORPUS();
        const auto bareOf = [](const QByteArray &file) {
            return (file.startsWith("RIFF") ? webPWithoutMetadata(file) : withoutMetadata(file)).value_or("");
        };
        QVERIFY(!withoutMetadata(corpusImage("jpeg/pil_sample_cmyk.jpg")));
        int count = 0;
        for (const QString &file : filesBelow(
                 corpusPath("images"), {"bas?3p*.png", "t*.png", "ct*.png", "*.webp", "hopper.jpg", "flower.jpg"})) {
            const QByteArray whole = contents(file), bare = bareOf(whole);
            if (whole.contains("ANIM"))
                continue;
            QVERIFY2(decoded(bare) == decoded(whole), qPrintable(file));
            QVERIFY(!bare.contains("Exif") && !bare.contains("tEXt") && colorProfileOf(bare).isEmpty());
            for (qsizetype length = 0; length < std::min<qsizetype>(whole.size(), 200); ++length)
                QCOMPARE_LE(bareOf(whole.first(length)).size(), length);
            ++count;
        }
        QCOMPARE_GT(count, 20);
    }
};

QTEST_GUILESS_MAIN(ImageReaderTest)
#include "image_reader_test.moc"
