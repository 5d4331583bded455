#include "core/formats/image/alpha.h"
#include "core/formats/image/image_reader.h"
#include "core/formats/image/noise.h"
#include "core/formats/image/resample.h"
#include "core/processors/texture/delicacy.h"
#include "tests/processors/texture/texture_project.h"

using namespace kiln;
using namespace kiln::test;

namespace {

QImage pixelArt(QSize size, int colors, bool withAlpha = false)
{
    std::mt19937 random(4);
    QList<BytePixel> palette(colors), pixels(size.width() * size.height() / 4);
    std::ranges::generate(palette,
                          [&] { return BytePixel{quint8(random()), quint8(random()), quint8(random()), 255}; });
    if (withAlpha)
        std::fill_n(palette.begin(), colors / 2, BytePixel{});
    std::ranges::generate(pixels, [&] { return palette[random() % colors]; });
    return imageOf(size / 2, pixels).scaled(size);
}

QImage faded(QImage image)
{
    for (int index = 0; BytePixel & pixel : pixelsOf<BytePixel>(image))
        pixel[3] = quint8(std::min(index++ % image.width() * 2, 255));
    return image;
}

QImage greyOf(QImage image)
{
    for (BytePixel &pixel : pixelsOf<BytePixel>(image))
        pixel[1] = pixel[2] = pixel[0];
    return image;
}

QImage heights()
{
    QImage image(129, 65, QImage::Format_Grayscale16);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            reinterpret_cast<quint16 *>(image.scanLine(y))[x] = quint16(20000 + 3 * x + 101 * y);
    }
    return image;
}

QImage normals(QSize size)
{
    QImage image = photograph(size);
    for (BytePixel &pixel : pixelsOf<BytePixel>(image))
        pixel[2] = 240;
    return image;
}

} // namespace

class AutoFormatTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void eachDeviceGetsTheCheapestFormatThatIsGoodEnough()
    {
        const QSize size(144, 144);
        PlainProject project({"android", "web"});
        project.add("wall", photograph(size));
        project.add("hero", photograph(size), "minQuality: 42");
        project.add("glass", faded(photograph(size)));
        project.add("wall_n", normals(size));
        project.add("wall_orm", photograph(size));
        project.add("wall_ao", greyOf(photograph(size)));
        project.add("static", photograph(size, 120));
        project.write("sky.hdr", "#?RADIANCE\n\n-Y 1 +X 1\n\x80\x40\x20\x85");
        KILN_BUILD(project);

        const QStringList names{"wall", "hero", "glass", "wall_n", "wall_orm", "wall_ao", "static", "sky"};
        QCOMPARE(project.formatsOf(names).join(", "),
                 "bc1 sRGB, bc7 sRGB, bc7 sRGB, bc5, bc7, bc4, rgba8 sRGB, rgba16f");
        QCOMPARE(project.formatsOf({"wall", "wall_n", "static", "sky"}, "android").join(", "),
                 "astc8x8 sRGB, astc4x4, rgba8 sRGB, rgba16f");
        QCOMPARE(project.formatsOf({"wall", "glass", "wall_n", "sky"}, "web").join(", "), "webp, webp, webp, rgba16f");
        for (const char *platform : {"generic", "android", "web"}) {
            QCOMPARE_GE(project.facts("hero", platform)["psnr"].toDouble(), 42);
            QCOMPARE_GE(project.facts("static", platform)["psnr"].toDouble(), 32);
        }
        QCOMPARE(project.facts("wall_n", "web")["psnr"].toDouble(), losslessPsnr);
        KILN_VERIFY_CONTAINS(project.facts("wall")["reason"].toString(), "cheapest format that reaches 32 dB");
        KILN_VERIFY_CONTAINS(project.facts("static")["reason"].toString(), "No block format reaches 32 dB");
        const QImage sky = project.level("sky");
        QCOMPARE(pixelsOf<FloatPixel>(sky)[0], (FloatPixel{16, 8, 4, 1}));
    }

    void delicateImagesAreKnown()
    {
        QImage table(512, 512, QImage::Format_RGBA8888);
        for (int index = 0; BytePixel & pixel : pixelsOf<BytePixel>(table)) {
            const int x = index % 512, y = index++ / 512;
            pixel = {quint8(x % 64 * 4), quint8(y % 64 * 4), quint8((y / 64 * 8 + x / 64) * 4), 255};
        }
        QCOMPARE(delicacyOf(table), Delicacy::Table);
        QCOMPARE(delicacyOf(photograph({1024, 32})), Delicacy::Table);
        QCOMPARE(delicacyOf(photograph({200, 200}), "fx/NightLUT.png"), Delicacy::Table);
        QCOMPARE(delicacyOf(pixelArt({256, 256}, 16)), Delicacy::Palette);
        QCOMPARE(delicacyOf(pixelArt({256, 256}, 900, true)), Delicacy::Palette);
        QCOMPARE(delicacyOf(greyOf(pixelArt({256, 256}, 4))), Delicacy::Palette);
        QCOMPARE(delicacyOf(photograph({64, 48})), Delicacy::Small);
        QCOMPARE(delicacyOf(photograph({512, 512}), "flute.png"), Delicacy::None);
        QCOMPARE(delicacyOf(greyOf(photograph({256, 256}))), Delicacy::None);
        QCOMPARE(delicacyOf(imageOf({256, 256}, {{9, 9, 90, 255}})), Delicacy::None);
    }

    void delicateImagesStayExactEverywhere()
    {
        const QImage tiles = pixelArt({192, 192}, 30), icon = photograph({32, 32});
        PlainProject project({"ios", "web"});
        project.add("tiles", tiles);
        project.add("icon", icon);
        project.add("terrain", heights());
        KILN_BUILD(project);

        for (const char *platform : {"generic", "ios"}) {
            QCOMPARE(*decodeLevel(project.texture("tiles", platform), 0), tiles);
            QCOMPARE(*decodeLevel(project.texture("icon", platform), 0), icon);
            QCOMPARE(*decodeLevel(project.texture("terrain", platform), 0), heights());
        }
        QCOMPARE(pillowImages(project.outputFiles("tiles", "web") + project.outputFiles("icon", "web")),
                 QList({tiles, icon}));
        QCOMPARE(QImage::fromData(project.output("terrain", ".png", "web")), heights());
        QCOMPARE(project.facts("terrain", "web")["psnr"].toDouble(), losslessPsnr);
        QCOMPARE(project.facts("tiles")["reason"].toString(), "Palette art stays exact.");
        // The mean of all heights, in more than 8 bits.
        const QImage last = project.level("terrain", -1);
        QCOMPARE_LE(std::abs(*reinterpret_cast<const quint16 *>(last.constBits()) - (20000 + 3 * 64 + 101 * 32)), 4);
    }

    void blocksAreWhole()
    {
        PlainProject project({"android"});
        project.add("odd", photograph({151, 103}));
        project.add("shrunk", photograph({250, 150}), "maxSize: 127");
        project.add("asked", photograph({250, 150}), "maxSize: 128, format: 'bc7'");
        project.add("square", photograph({128, 128}));
        KILN_BUILD(project);

        QCOMPARE(project.level("odd"), photograph({151, 103}));
        KILN_VERIFY_CONTAINS(project.facts("odd")["reason"].toString(), "multiples of 4, and it is 151×103");
        QCOMPARE(project.texture("shrunk").size, QSize(124, 76));
        QCOMPARE(project.texture("asked").size, QSize(128, 76));
        QCOMPARE(project.formatsOf({"shrunk", "odd"}, "android").join(", "), "astc4x4 sRGB, rgba8 sRGB");
        QCOMPARE(128 % project.texture("square", "android").format.block.width(), 0);
    }

    void psnrIsAgainstTheSourceAtItsOwnSizeAndDepth()
    {
        QImage sparse = imageOf({160, 160}, {{0, 0, 0, 0}}), whole = photograph({160, 8}, 60);
        std::ranges::copy(pixelsOf<BytePixel>(whole), pixelsOf<BytePixel>(sparse).begin());
        TextureProject project;
        project.add("blur", imageOf({128, 127}, {{0, 0, 0, 255}, {255, 255, 255, 255}}), "maxSize: 8, usage: 'data'");
        project.add("flattened", heights());
        project.add("sparse", sparse, "format: 'bc7'");
        project.add("whole", whole, "format: 'bc7'");
        KILN_BUILD(project);

        // Half of the range everywhere, and the noise of rounding to 8 bits.
        QCOMPARE_LT(std::abs(project.facts("blur")["psnr"].toDouble() - 6.02), 0.2);
        QCOMPARE_LT(std::abs(project.facts("flattened")["psnr"].toDouble() - 58.9), 0.3);
        // Empty room does not flatter a sprite. Its exact alpha is a fourth channel.
        QCOMPARE_LT(project.facts("sparse")["psnr"].toDouble(), project.facts("whole")["psnr"].toDouble() + 1.5);
    }

    void downloadsAreNoLargerThanTheirSources()
    {
        QImage labelled = photograph({200, 150}, 12);
        labelled.setText("Comment", "At home, 12 Mill Lane");
        const QImage sprite = pixelArt({96, 96}, 12, true);
        PlainProject project({"web"});
        QStringList names;
        for (const int quality : {10, 40, 75, 95}) {
            names << u"photo%1.jpg"_s.arg(quality);
            project.write(names.last(), savedByQt(labelled, "jpeg", quality));
        }
        names << "sprite.png" << "hard.jpg";
        project.write("sprite.png", savedByQt(sprite.convertToFormat(QImage::Format_Indexed8), "png", 0));
        project.write("hard.jpg", savedByQt(labelled, "jpeg", 30));
        project.write("hard.jpg.kiln", "{texture: {minQuality: 60}}");
        KILN_BUILD(project);

        for (const QString &file : std::as_const(names)) {
            const QString name = file.section('.', 0, 0);
            const QByteArray source = contents(project.sourceFile(file)), built = project.output(name, {}, "web");
            QCOMPARE_LE(built.size(), source.size());
            QVERIFY(!built.contains("Mill Lane"));
            const auto images = pillowImages(project.outputFiles(name, "web") << project.sourceFile(file));
            if (name == "sprite" || name == "hard")
                QCOMPARE(largestDifference(images[0], images[1]), 0);
            else
                QCOMPARE_GE(peakSignalToNoise(images[1], images[0], 3), 32);
        }
        QVERIFY(project.outputFiles("hard", "web").first().endsWith(".jpg"));
    }

    void webpAndJpegCanBeAskedFor()
    {
        const QImage image = photograph({150, 101});
        TextureProject project;
        project.add("a", image, "format: 'webp'");
        project.add("b", image, "format: 'jpeg'");
        project.add("c", faded(image), "format: 'jpeg'");
        const BuildRun run = project.build();

        QVERIFY(project.output("a", ".webp").startsWith("RIFF"));
        QVERIFY(project.output("b", ".jpg").startsWith("\xff\xd8"));
        for (const char *name : {"a", "b"}) {
            const double psnr = peakSignalToNoise(image, pillowImages(project.outputFiles(name))[0], 3);
            QCOMPARE_GE(psnr, 32);
            QCOMPARE_LT(std::abs(project.facts(name)["psnr"].toDouble() - psnr), 0.01);
        }
        KILN_VERIFY_CONTAINS(run.messages, "c.png: warning: A JPEG has no transparency");
    }

    void pagesFollowTheTextureSection()
    {
        PlainProject project({"android", "web"});
        project.add("art/wall", photograph({140, 140}));
        project.add("dots/hero", pixelArt({16, 16}, 9));
        project.write("hd.atlas", "art");
        project.write("mixed.atlas", "art\ndots");
        KILN_BUILD(project);

        const auto pageOf = [&](const QString &name, const QString &platform) {
            const QString page = project.outputFiles(name + ".atlas", platform).last();
            const bool isNamed =
                project.output(name + ".atlas", ".json", platform).contains(QFileInfo(page).fileName().toUtf8());
            return isNamed ? QString(readTexture(contents(page))->format.name) : u"not in the sheet"_s;
        };
        QCOMPARE(pageOf("hd", "android").left(4), "astc");
        QCOMPARE(pageOf("hd", "web"), "webp");
        QCOMPARE(pageOf("mixed", "generic"), "rgba8");
        QCOMPARE(project.facts("mixed.atlas", "web")["psnr"].toDouble(), losslessPsnr);
    }

    void clashesAreRefusedWhereTheyAreSet_data()
    {
        QTest::addColumn<QByteArray>("settings");
        QTest::addColumn<QString>("message");
        QTest::newRow("astc") << QByteArray("format: 'astc4x4',\ncontainer: 'dds'") << "A DDS file cannot hold astc4x4";
        QTest::newRow("profile") << QByteArray("\ncontainer: 'dds'") << "A DDS file cannot hold ASTC";
        QTest::newRow("cube") << QByteArray("format: 'png',\nshape: 'cube'") << "A cube map cannot be a png file";
        QTest::newRow("typo") << QByteArray("formats: ['png',\n'wepb']") << "Did you mean \"webp\"?";
        QTest::newRow("none") << QByteArray("\nformats: []") << "List at least one";
    }

    void clashesAreRefusedWhereTheyAreSet()
    {
        QFETCH(QByteArray, settings);
        QFETCH(QString, message);
        PlainProject project({"android"});
        project.add("wall", gradient({8, 8}), settings);
        const BuildRun run = project.build();
        QVERIFY(!run.succeeded());
        KILN_VERIFY_CONTAINS(run.messages, "wall.png.kiln:2:");
        KILN_VERIFY_CONTAINS(run.messages, message);
    }

    void aPhonesTexturesDrawInOpenGlEs()
    {
        KILN_REQUIRE_CORPUS();
        const QStringList files{"kodak/23.png", "kodak/13.png", "game/Leav_material_baseColor.png",
                                "game/scifi_2_normal.png"};
        PlainProject project({"android"});
        for (const QString &file : files)
            project.import(corpusPath("images/quality/" + file), file);
        project.add("sixes", photograph({150, 138}));
        QVERIFY(project.build({"-t", "android"}).succeeded());

        for (const QString &file : files + QStringList{"sixes.png"}) {
            const QString name = file.chopped(4);
            const Texture texture = project.texture(name, "android");
            const QList<QImage> drawn = drawnByGles(project.outputFiles(name, "android").first());
            const QImage source = pillowImages({project.sourceFile(file)})[0];
            QCOMPARE(drawn.size(), fullLevelCount(source.size()));
            NoiseMeter meter(isOpaque(source) ? 3 : 4, ImageUsage::Color);
            meter.add(source, drawn[0]);
            QCOMPARE_GE(meter.psnr(), 32);
            QCOMPARE_LT(std::abs(meter.psnr() - project.facts(name, "android")["psnr"].toDouble()), 0.3);
            for (int level = 0; level < drawn.size(); ++level)
                QCOMPARE_LE(largestDifference(drawn[level], *decodeLevel(texture, level)), 1);
        }
    }
};

QTEST_GUILESS_MAIN(AutoFormatTest)
#include "auto_format_test.moc"
