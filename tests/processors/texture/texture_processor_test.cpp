#include "core/formats/image/containers/png_writer.h"
#include "core/formats/image/noise.h"
#include "core/processors/texture/texture_output.h"
#include "core/processors/texture/texture_processor.h"
#include "core/processors/texture/usage_guess.h"
#include "tests/processors/texture/texture_project.h"

#include <QColorSpace>

#include <numbers>
#include <numeric>

using namespace kiln;
using namespace kiln::test;

namespace {

constexpr BytePixel black{0, 0, 0, 255}, white{255, 255, 255, 255}, red{255, 0, 0, 255}, clear{0, 0, 0, 0};

QImage foliage(int leafSide)
{
    std::mt19937 random(4);
    QList<BytePixel> leaves(256 * 256 / leafSide / leafSide);
    std::ranges::generate(leaves, [&] { return BytePixel{30, 160, 40, quint8(random() % 100 < 30 ? 255 : 0)}; });
    return imageOf(QSize(256, 256) / leafSide, leaves).scaled(256, 256);
}

/// One row of uncompressed floats, by the OpenEXR file layout.
QByteArray exrOfRow(std::span<const FloatPixel> pixels)
{
    const auto bytesOf = [](auto... numbers) {
        return (QByteArray(reinterpret_cast<const char *>(&numbers), sizeof numbers) + ...);
    };
    const auto attribute = [&](QByteArray nameAndType, const QByteArray &value) {
        return nameAndType.replace(' ', '\0') + '\0' + bytesOf(int(value.size())) + value;
    };
    QByteArray channels, row;
    for (int channel = 3; channel >= 0; --channel) {
        channels += QByteArray(1, "RGBA"[channel]) + '\0' + bytesOf(2, 0, 1, 1);
        for (const FloatPixel &pixel : pixels)
            row += bytesOf(pixel[channel]);
    }
    const QByteArray window = bytesOf(0, 0, int(pixels.size()) - 1, 0), none(1, '\0');
    const QByteArray header = "v/1\1" + bytesOf(2) + attribute("channels chlist", channels + '\0')
                              + attribute("compression compression", none) + attribute("dataWindow box2i", window)
                              + attribute("displayWindow box2i", window) + attribute("lineOrder lineOrder", none)
                              + attribute("pixelAspectRatio float", bytesOf(1.0F))
                              + attribute("screenWindowCenter v2f", bytesOf(0.0F, 0.0F))
                              + attribute("screenWindowWidth float", bytesOf(1.0F)) + '\0';
    return header + bytesOf(qint64(header.size() + 8), 0, int(row.size())) + row;
}

double shareVisible(const QImage &image)
{
    const auto pixels = pixelsOf<BytePixel>(image);
    return double(std::ranges::count_if(pixels, [](const BytePixel &pixel) { return pixel[3] >= 128; }))
           / double(pixels.size());
}

} // namespace

class TextureProcessorTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void storedValuesArriveUnchanged()
    {
        QImage deep(2, 2, QImage::Format_RGBX64);
        deep.fill(QColor::fromRgba64(0x8080, 0x8080, 0xffff));
        QImage withGamma = deep.copy();
        withGamma.setColorSpace(QColorSpace::SRgbLinear);
        QImage indexed(2, 1, QImage::Format_Indexed8);
        indexed.setColorTable({qRgba(9, 9, 9, 0), qRgb(1, 2, 3)});
        indexed.setPixel(0, 0, 0);
        indexed.setPixel(1, 0, 1);
        TextureProject project;
        project.add("plain_n", deep);
        project.add("gamma_n", withGamma);
        project.add("indexed", indexed);
        project.write(
            "grey.png",
            QByteArray::fromBase64(
                "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAQAAAC1HAwCAAAAC0lEQVR4nGNIOQEAAZMBLYFDvnYAAAAASUVORK5CYII="));
        KILN_BUILD(project);

        QCOMPARE(pixelAt(project.level("plain_n")), (BytePixel{128, 128, 255, 255}));
        QCOMPARE(pixelAt(project.level("gamma_n")), (BytePixel{128, 128, 255, 255}));
        QCOMPARE(pixelAt(project.level("indexed"))[3], 0);
        QCOMPARE(pixelAt(project.level("grey")), (BytePixel{100, 100, 100, 200}));
    }

    void mipmapsAreMadeInLinearLightAndWeightedByAlpha()
    {
        const QImage checker = imageOf({2, 2}, {black, white, white, black});
        const BytePixel clearWhite{255, 255, 255, 0};
        TextureProject project;
        project.add("color", checker);
        project.add("data", checker, "usage: 'data'");
        project.add("shrunk", checker, "maxSize: 1");
        project.add("onBlack", imageOf({2, 2}, {red, clear, clear, clear}));
        project.add("onWhite", imageOf({2, 2}, {red, clearWhite, clearWhite, clearWhite}), "bleed: false");
        project.add("packed_orm", imageOf({2, 1}, {red, {0, 200, 0, 0}}));
        project.add("odd", imageOf({3, 1}, {black, black, white}), "usage: 'data'");
        KILN_BUILD(project);

        KILN_COMPARE_PIXEL(pixelAt(project.level("color", -1)), 188, 188, 188, 255);
        KILN_COMPARE_PIXEL(pixelAt(project.level("shrunk")), 188, 188, 188, 255);
        KILN_COMPARE_PIXEL(pixelAt(project.level("data", -1)), 128, 128, 128, 255);
        KILN_COMPARE_PIXEL(pixelAt(project.level("onBlack", -1)), 255, 0, 0, 64);
        KILN_COMPARE_PIXEL(pixelAt(project.level("onWhite", -1)), 255, 0, 0, 64);
        KILN_COMPARE_PIXEL(pixelAt(project.level("onWhite"), 1, 1), 255, 255, 255, 0);
        KILN_COMPARE_PIXEL(pixelAt(project.level("packed_orm", -1)), 128, 100, 0, 128);
        KILN_COMPARE_PIXEL(pixelAt(project.level("odd", -1)), 85, 85, 85, 255);
    }

    void normalsStayUnitVectors()
    {
        TextureProject project;
        project.add("flat_normal", imageOf({37, 20}, {{128, 128, 255, 255}}));
        project.add("ridge_n", imageOf({2, 1}, {{218, 128, 218, 255}, {37, 128, 218, 255}}));
        KILN_BUILD(project);

        const Texture flat = project.texture("flat_normal");
        QCOMPARE(flat.levels.size(), 6);
        for (int level = 0; level < 6; ++level)
            QCOMPARE(*decodeLevel(flat, level), imageOf(flat.levelSize(level), {{128, 128, 255, 255}}));
        KILN_COMPARE_PIXEL(pixelAt(project.level("ridge_n", -1)), 128, 128, 255, 255);
    }

    void foliageKeepsItsCoverage()
    {
        TextureProject project;
        project.add("fading", foliage(1));
        project.add("fine", foliage(1), "alphaCoverage: 0.5");
        project.add("coarse", foliage(4), "alphaCoverage: 0.5");
        project.add("blocks", foliage(2), "alphaCoverage: 0.5, format: 'bc7'");
        project.add("stripes", imageOf({160, 160}, {red, clear, clear, red, clear, clear, red, clear, clear, clear}),
                    "alphaCoverage: 0.5");
        KILN_BUILD(project);

        QCOMPARE_LT(shareVisible(project.level("fading", 4)), 0.05);
        for (const char *name : {"fine", "coarse", "blocks", "stripes"}) {
            const Texture texture = project.texture(name);
            for (int level = 0; texture.levelSize(level).width() >= 16; ++level)
                QCOMPARE_LT(std::abs(shareVisible(*decodeLevel(texture, level)) - 0.3), 0.05);
        }
    }

    void colorIsBledOrPremultiplied()
    {
        QImage dots = imageOf({40, 1}, {clear});
        dots.setPixel(0, 0, qRgb(255, 0, 0));
        dots.setPixel(39, 0, qRgb(0, 0, 255));
        const QImage veil = imageOf({2, 1}, {{255, 255, 255, 128}, {255, 255, 255, 0}});
        TextureProject project;
        project.add("dots", dots);
        project.add("light", veil, "premultiply: true");
        project.add("plain", veil, "premultiply: true, format: 'png'");
        KILN_BUILD(project);

        QCOMPARE(pixelAt(project.level("dots"), 5), (BytePixel{255, 0, 0, 0}));
        QCOMPARE(pixelAt(project.level("dots"), 35), (BytePixel{0, 0, 255, 0}));
        QVERIFY(project.texture("light").premultiplied);
        QCOMPARE(project.level("light"), imageOf({2, 1}, {{188, 188, 188, 128}, clear}));
        QCOMPARE(project.level("plain"), imageOf({2, 1}, {{128, 128, 128, 128}, clear}));
    }

    void edgesWrapAsTheGameSamplesThem()
    {
        QImage stripe = imageOf({16, 16}, {black}), dot = imageOf({40, 1}, {clear});
        for (int y = 0; y < 16; ++y)
            stripe.setPixel(15, y, qRgb(255, 255, 255));
        dot.setPixel(0, 0, qRgb(255, 0, 0));
        dot.setPixel(20, 0, qRgb(0, 0, 255));
        TextureProject project;
        project.add("clamped", stripe, "maxSize: 8");
        project.add("tiling", stripe, "maxSize: 8, wrap: 'repeat'");
        project.add("down", stripe, "maxSize: 8, wrap: ['clamp', 'Repeat']");
        project.add("dot", dot, "wrap: 'repeat'");
        KILN_BUILD(project);

        QCOMPARE(pixelAt(project.level("clamped")), black);
        QCOMPARE(pixelAt(project.level("down")), black);
        QCOMPARE_GT(pixelAt(project.level("tiling"))[0], 60);
        QCOMPARE(pixelAt(project.level("dot"), 39), (BytePixel{255, 0, 0, 0}));
    }

    void rowsAndTheSrgbFlagSuitTheLoader()
    {
        TextureProject project;
        project.add("flipped", gradient({4, 4}), "flipY: true");
        project.add("unflagged", imageOf({2, 2}, {black, white, white, black}), "srgbFlag: false");
        KILN_BUILD(project);

        QCOMPARE(project.level("flipped"), gradient({4, 4}).mirrored());
        QVERIFY(project.texture("flipped").bottomUp);
        QVERIFY(!project.texture("unflagged").srgb);
        KILN_COMPARE_PIXEL(pixelAt(project.level("unflagged", -1)), 188, 188, 188, 255);
    }

    void pixelsConfirmOrBelieAName()
    {
        QImage bumps({32, 32}, QImage::Format_RGBA8888);
        for (int index = 0; BytePixel & pixel : pixelsOf<BytePixel>(bumps)) {
            const double x = std::sin(index * 0.7) / 2, y = std::cos(index * 0.3) / 2, z = std::sqrt(1 - x * x - y * y);
            pixel = {quint8(128 + 127 * x), quint8(128 + 127 * y), quint8(128 + 127 * z), 255};
            ++index;
        }
        const QImage flat = imageOf({8, 8}, {{128, 128, 255, 255}}), sky = imageOf({8, 8}, {{135, 206, 235, 255}});
        const QImage weights = imageOf({4, 4}, {{255, 0, 0, 0}, {0, 200, 55, 0}, {0, 0, 0, 255}, {100, 0, 0, 155}});
        QVERIFY(guessUsage("wall_n.png", bumps) == ImageUsage::Normal);
        QVERIFY(guessUsage("baked.png", bumps) == ImageUsage::Normal);
        QVERIFY(guessUsage("wall_n.png", flat) == ImageUsage::Normal);
        QVERIFY(guessUsage("wall_n.png", imageOf({8, 8}, {{120, 135, 0, 255}})) == ImageUsage::Normal);
        QVERIFY(!guessUsage("lavender.png", flat));
        QVERIFY(!guessUsage("skybox_n.png", sky));
        QVERIFY(!guessUsage("hero_walk_n.png", imageOf({8, 8}, {{200, 60, 60, 255}, clear})));
        QVERIFY(!guessUsage("slime_normal.png", photograph({64, 64})));
        QVERIFY(guessUsage("island.png", weights) == ImageUsage::Data);
        QVERIFY(guessUsage("rock_mask.png", imageOf({4, 4}, {{255, 255, 0, 0}, {0, 30, 90, 255}})) == ImageUsage::Data);
        QVERIFY(!guessUsage("gas_mask.png", imageOf({4, 4}, {{40, 90, 40, 255}, clear})));
        QVERIFY(!guessUsage("blood_splat.png", imageOf({4, 4}, {red, {255, 0, 0, 0}})));
    }

    void namesAnnounceUsage()
    {
        for (const char *name :
             {"a/wall_n.png", "Wall_N.ps3.tga", "wall-normal.png", "WallNormal.png", "normal.png", "hull_nor_gl_1k.jpg",
              "Bricks076_2K_NormalGL.png", "T_Rock_Normal_OpenGL.png", "rock_nrm2.png"})
            QVERIFY2(usageOfName(name, true) == ImageUsage::Normal, name);
        for (const char *name : {"wall_orm.png", "sails_arm_1k.jpg", "Fox_occlusionRoughnessMetallic.png",
                                 "wall_AO.png", "rock_disp_4k.exr"})
            QVERIFY2(usageOfName(name, true) == ImageUsage::Data, name);
        for (const char *name :
             {"n.png", "storm.png", "abnormal.png", "normal_wall.png", "wall_n/color.png", "2k.png", "_.png"})
            QVERIFY2(!usageOfName(name, true), name);
        for (const char *sprite : {"hero_arm.png", "gas_mask.png", "button_ok_normal.png"})
            QVERIFY2(!usageOfName(sprite, false), sprite);
    }

    void sizesFollowTheSettings()
    {
        const auto size = [](QSize source, const QJsonObject &settings) {
            return TextureSettings::from(settings).sizeFor(source);
        };
        QCOMPARE(size({1000, 300}, {{"maxSize", 500}}), QSize(500, 150));
        QCOMPARE(size({100, 30}, {{"maxSize", 500}}), QSize(100, 30));
        QCOMPARE(size({4000, 1}, {{"maxSize", 64}}), QSize(64, 1));
        QCOMPARE(size({1000, 300}, {{"powerOfTwo", true}}), QSize(1024, 256));
        QCOMPARE(size({1000, 1000}, {{"powerOfTwo", true}, {"maxSize", 1000}}), QSize(512, 512));
    }

    void platformsGetTheirOwnFilesAndFormats()
    {
        TextureProject project({"ps3", "phone"});
        project.add("brick", gradient({32, 16}));
        project.write("brick.ps3.texture", savedByQt(gradient({8, 8}), "bmp"));
        project.write("brick.png.kiln", "{'texture.ps3': {format: 'bc1', container: 'dds', mipmaps: false},"
                                        " 'texture.phone': {format: 'astc6x6', maxSize: 16, zstd: true}}");
        const BuildRun run = project.build();
        QCOMPARE(run.messages, "");

        QVERIFY(project.output("brick", ".dds", "ps3").startsWith("DDS "));
        QCOMPARE(project.texture("brick", "ps3").size, QSize(8, 8));
        QCOMPARE(project.texture("brick", "ps3").levels.size(), 1);
        QCOMPARE(project.texture("brick", "phone").size, QSize(16, 8));
        QCOMPARE(project.texture("brick", "phone").format.name, "astc6x6");
    }

    void wrongFilesAreExplained()
    {
        TextureProject project;
        project.write("photo.png", savedByQt(gradient({8, 8}), "jpeg"));
        const BuildRun misnamed = project.build();
        QVERIFY(misnamed.succeeded());
        KILN_VERIFY_CONTAINS(misnamed.messages, "photo.png: warning: This .png file is in JPEG format");
        QCOMPARE_LE(largestDifference(project.level("photo"), gradient({8, 8})), 6);

        project.write("pointer.png", "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345\n");
        project.write("half.png", savedByQt(foliage(1)).first(900));
        const BuildRun run = project.build();
        QCOMPARE(run.failed, 2);
        KILN_VERIFY_CONTAINS(run.messages, "Run git lfs pull");
        KILN_VERIFY_CONTAINS(run.messages, "half.png: error: This PNG file cannot be read: it ends too early");
    }

    void profilesAreForColorOnly()
    {
        QImage linear = imageOf({2, 2}, {{55, 20, 120, 255}}), usual = gradient({9, 9});
        linear.setColorSpace(QColorSpace::SRgbLinear);
        usual.setColorSpace(QColorSpace::SRgb);
        TextureProject project;
        project.add("art", linear);
        project.add("art_orm", linear);
        project.add("usual", usual);
        KILN_BUILD(project);

        KILN_COMPARE_PIXEL(pixelAt(project.level("art")), 128, 79, 183, 255);
        QCOMPARE(pixelAt(project.level("art_orm")), (BytePixel{55, 20, 120, 255}));
        QCOMPARE(project.level("usual"), gradient({9, 9}));
    }

    void exrIsPremultipliedAlready()
    {
        QImage stored(2, 1, QImage::Format_RGBA32FPx4);
        std::ranges::copy(std::array{FloatPixel{0.5, 0.25, 0, 0.5}, FloatPixel{2, 1, 0, 0}},
                          pixelsOf<FloatPixel>(stored).begin());
        PlainProject project;
        for (const char *name : {"smoke.exr", "fire.exr", "motion_data.exr"})
            project.write(name, exrOfRow(pixelsOf<FloatPixel>(stored)));
        project.write("fire.exr.kiln", "{texture: {premultiply: true}}");
        KILN_BUILD(project);

        const QImage smoke = project.level("smoke");
        QCOMPARE(pixelsOf<FloatPixel>(smoke)[0], (FloatPixel{1, 0.5, 0, 0.5}));
        QCOMPARE(project.level("fire"), stored);
        QVERIFY(project.texture("fire").premultiplied);
        QCOMPARE(project.level("motion_data"), stored);
    }

    void anSvgsLinksAreTracked()
    {
        const QByteArray start = "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' "
                                 "width='12' height='4'>\n";
        TextureProject project;
        project.add("art/r & d", imageOf({4, 4}, {red}));
        project.write("art/parts.svg", start + "<rect id='box' x='4' width='4' height='4' fill='white'/></svg>");
        project.write("look.css", ".a { fill: blue }");
        project.write(
            "sign.svg",
            "<?xml-stylesheet type='text/css' href='look.css'?>" + start
                + "<image width='4' height='4'\n xlink:href='art/r%20&amp;%20d.png'/><use href='art/parts.svg#box'/>"
                  "<rect class='a' x='8' width='4' height='4'/></svg>");
        KILN_BUILD(project);
        QCOMPARE(pixelAt(project.level("sign"), 1, 1), red);
        QCOMPARE(pixelAt(project.level("sign"), 5, 1), white);
        QCOMPARE(pixelAt(project.level("sign"), 9, 1), (BytePixel{0, 0, 255, 255}));

        const ProgramRun moved =
            project.kiln({"move", project.sourceFile("art/r & d.png"), project.sourceFile("art/q & a.png")});
        QVERIFY2(moved.exitCode == 0, moved.transcript());
        KILN_BUILD(project);
        QCOMPARE(pixelAt(project.level("sign"), 1, 1), red);

        project.add("art/q & a", imageOf({4, 4}, {black}));
        QCOMPARE(project.state("sign"), "stale");
        project.remove("art/q & a.png");
        KILN_VERIFY_CONTAINS(project.build().messages,
                             "sign.svg:3:14: error: This SVG file cannot be read: \"art/q & a.png\"");
    }

    void anSvgsTextHasThePackagesFontsAndNeverTheMachines()
    {
        const auto text = [](const QByteArray &family) {
            return "<svg xmlns='http://www.w3.org/2000/svg' width='64' height='32'>\n<text y='24' font-size='24' "
                   "font-family='"
                   + family + "'>Kiln</text></svg>";
        };
        TextureProject project;
        project.write("plain.svg", text("sans-serif"));
        project.write("named.svg", text("DejaVu Serif"));
        const QString messages = project.build().messages;
        KILN_VERIFY_CONTAINS(messages, "warning: The font \"DejaVu Serif\" is not in this package");
        QVERIFY(!messages.contains("plain.svg"));
        QCOMPARE_GT(shareVisible(project.level("plain")), 0.05);
        QCOMPARE(project.level("named"), project.level("plain"));

        const QImage plain = project.level("plain");
        project.import("/usr/share/fonts/truetype/dejavu/DejaVuSerif.ttf", "fonts/serif.ttf");
        QCOMPARE(project.build().messages, "");
        QCOMPARE(project.level("plain"), plain);
        QCOMPARE_GT(largestDifference(project.level("named"), plain), 200);
    }

    void aPanoramaBecomesTheCubeThatBlenderSees()
    {
        KILN_REQUIRE_CORPUS();
        PlainProject project;
        project.write("defaults.kiln", "{texture: {shape: 'cube'}}");
        project.import(corpusPath("editors/hdri/venice.hdr"), "venice.hdr");
        project.import(corpusPath("editors/hdri/interior.exr"), "interior.exr");
        KILN_BUILD(project);

        for (const QString name : {"venice", "interior"}) {
            const Texture cube = project.texture(name);
            QCOMPARE(cube.size, QSize(256, 256));
            for (int face = 0; const QString side : {"right", "left", "up", "down", "front", "back"}) {
                const QImage truth = *decodeImage(
                    contents(corpusPath(u"editors/hdri/%1.faces/%2.hdr"_s.arg(name, side))), ImageDepth::Original);
                const QImage built = *decodeLevel(cube, 2, face++);
                QCOMPARE_GT(peakSignalToNoise(toBytePixels(truth, ImageUsage::Color),
                                              toBytePixels(built, ImageUsage::Color), 3),
                            34);
                const auto lightOf = [](const QImage &image) {
                    const auto pixels = pixelsOf<FloatPixel>(image);
                    return std::accumulate(pixels.begin(), pixels.end(), 0.0,
                                           [](double sum, const FloatPixel &pixel) { return sum + pixel[1]; });
                };
                QCOMPARE_LT(std::abs(lightOf(built) / lightOf(truth) - 1), 0.05);
            }
        }
    }

    void aCubeHasNoSeamsInAnyLevel()
    {
        // Each direction has itself for a colour, so every pixel of every level has a known value.
        QImage panorama(200, 100, QImage::Format_RGBA8888);
        for (int index = 0; BytePixel & pixel : pixelsOf<BytePixel>(panorama)) {
            const auto [row, column] = std::div(index, 200);
            const double around = (column + 0.5 - 100) * std::numbers::pi / 100,
                         down = (row + 0.5) * std::numbers::pi / 100;
            pixel = {quint8(128 + 127 * std::sin(down) * std::sin(around)), quint8(128 + 127 * std::cos(down)),
                     quint8(128 + 127 * std::sin(down) * std::cos(around)), 255};
            ++index;
        }
        TextureProject project;
        project.add("sky", panorama, "shape: 'cube', usage: 'data'");
        KILN_BUILD(project);

        const Texture cube = project.texture("sky");
        for (int level = 0; cube.levelSize(level).width() >= 6; ++level) {
            const int side = cube.levelSize(level).width();
            for (int face = 0; face < 6; ++face) {
                const QImage image = *decodeLevel(cube, level, face);
                for (int index = 0; index < side * side; ++index) {
                    const auto [row, column] = std::div(index, side);
                    const double s = (column + 0.5) * 2 / side - 1, t = (row + 0.5) * 2 / side - 1;
                    // As the Vulkan specification selects a face.
                    const std::array<std::array<double, 3>, 6> ways{
                        {{1, -t, -s}, {-1, -t, s}, {s, 1, t}, {s, -1, -t}, {s, -t, 1}, {-s, -t, -1}}};
                    for (int axis = 0; axis < 3; ++axis) {
                        const double expected = 127.5 + 127 * ways[face][axis] / std::hypot(s, t, 1);
                        QCOMPARE_LT(std::abs(pixelAt(image, index % side, index / side)[axis] - expected), 3);
                    }
                }
            }
        }
        project.add("sky", gradient({40, 40}), "shape: 'cube'");
        KILN_VERIFY_CONTAINS(project.build().messages, "twice as wide as it is high, and this image is 40×40");
    }

    void memoryIsEstimatedFromTheHeader()
    {
        TextureProject project;
        project.write("large.png", encodePng(gradient({1, 1})).first(16) + QByteArray::fromHex("00002000 00002000"));
        QCOMPARE_GT(TextureProcessor().estimateMemory(project.sourceFile("large.png"), 24), qint64(8192) * 8192 * 8);
    }

    void aResultRecordsWhatItIsAndItsPsnr()
    {
        std::mt19937 random(4);
        QImage image = gradient({30, 20});
        for (BytePixel &pixel : pixelsOf<BytePixel>(image))
            pixel[random() % 3] += quint8(random() % 32);
        TextureProject project;
        project.add("noise_orm", image, "format: 'bc7', container: 'dds'");
        KILN_BUILD(project);

        QJsonObject facts = project.status("noise_orm")["facts"].toObject();
        const QImage decoded = pillowImages(project.outputFiles("noise_orm"))[0];
        QCOMPARE_LT(std::abs(facts.take("psnr").toDouble() - peakSignalToNoise(image, decoded, 3)), 0.01);
        KILN_VERIFY_CONTAINS(facts.take("reason").toString(), "\"format\" asks for it");
        QCOMPARE(facts, QJsonObject({{"format", "bc7"},
                                     {"width", 30},
                                     {"height", 20},
                                     {"mipmaps", 5},
                                     {"usage", "data"},
                                     {"gpuBytes", 928}}));
    }

    void psnrIsInDecibelsOverTheGivenChannels()
    {
        const QImage image = imageOf({33, 3}, {{10, 20, 30, 255}}), other = imageOf({33, 3}, {{10, 20, 33, 0}});
        QCOMPARE(peakSignalToNoise(image, other, 2), losslessPsnr);
        QCOMPARE(peakSignalToNoise(image, other, 3), 10 * std::log10(255.0 * 255 / 3));
    }
};

QTEST_GUILESS_MAIN(TextureProcessorTest)
#include "texture_processor_test.moc"
