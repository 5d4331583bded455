#include "core/base/files.h"
#include "core/formats/image/containers/texture_file.h"
#include "core/formats/image/resample.h"
#include "core/formats/image/texture_codec.h"
#include "tests/formats/image/image_checks.h"
#include "tests/support/corpus.h"
#include "tests/support/run_program.h"

using namespace kiln;
using namespace kiln::test;

namespace {

Texture textureOf(const QImage &image, const QString &format, bool srgb, int threads = 1)
{
    Texture texture{
        .format = *findTextureFormat(format), .size = image.size(), .srgb = srgb, .hasAlpha = !isOpaque(image)};
    QImage level = format == "rgba16f" ? toFloatPixels(image, ImageUsage::Color)
                   : format == "r16"   ? toDeepGrey(image)
                                       : image;
    for (; texture.levels.size() < fullLevelCount(image.size()); level = halveImage(level, ImageUsage::Color))
        texture.levels.append(*encodeLevel(texture, level, blocks::Quality::Fast, threads));
    return texture;
}

QByteArray levelData(const QJsonValue &described, int level)
{
    return QByteArray::fromBase64(described["levels"][level]["data"].toString().toLatin1());
}

} // namespace

class TextureFileTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    QString save(const QString &name, const QByteArray &bytes)
    {
        const QString file = m_folder.filePath(name);
        return writeFile(file, bytes) ? file : QString();
    }

    static QJsonObject ktxParse(const QStringList &files)
    {
        const ProgramRun run =
            runProgram("node", QStringList{checkoutPath("tests/formats/image/describe_ktx2.mjs")} + files);
        if (run.exitCode != 0)
            QTest::qFail(run.transcript(), __FILE__, __LINE__);
        QJsonObject described;
        for (const QString &file : files)
            described[file] = run.json()[QFileInfo(file).fileName()];
        return described;
    }

private Q_SLOTS:
    void everyFormatKeepsAnOddSizeInEveryLevel()
    {
        for (const TextureFormat &format : textureFormats()) {
            if (format.isFile())
                continue;
            for (const QSize size : {QSize(9, 9), QSize(5, 3), QSize(1, 1)}) {
                const QImage image = gradient(size);
                const Texture texture = textureOf(image, format.name, format.vulkan.srgb != 0);
                QByteArrayList files{writeKtx2(texture), writeKtx2(texture, 3)};
                if (format.dxgi.linear)
                    files.append(writeDds(texture));

                for (const QByteArray &file : files) {
                    const auto read = readTexture(file);
                    QVERIFY(read);
                    QCOMPARE(read->format.name, format.name);
                    QCOMPARE(read->srgb, texture.srgb);
                    QCOMPARE(read->size, size);
                    QCOMPARE(read->levels, texture.levels);
                }
                QCOMPARE_LE(largestDifference(*previewLevel(texture, 0), image, format.channels), 12);
                QCOMPARE(previewLevel(texture, int(texture.levels.size()) - 1)->size(), QSize(1, 1));
            }
        }
    }

    void pillowReadsDds()
    {
        const QList<std::pair<QString, bool>> kinds{{"rgba8", false}, {"rgba8", true}, {"bc1", false}, {"bc3", false},
                                                    {"bc4", false},   {"bc5", false},  {"bc7", false}, {"bc7", true}};
        QList<Texture> textures;
        QStringList files;
        for (const auto &[format, srgb] : kinds) {
            textures.append(textureOf(gradient({37, 22}, format != "bc1"), format, srgb));
            files.append(save(QString::number(files.size()) + ".dds", writeDds(textures.last())));
        }
        const QList<QImage> images = pillowImages(files);
        for (int index = 0; index < images.size(); ++index)
            QCOMPARE_LE(
                largestDifference(images[index], *decodeLevel(textures[index], 0), textures[index].format.channels), 1);
        QCOMPARE(contents(files[2]).mid(84, 4), "DXT1");
        QCOMPARE(contents(files[3]).mid(84, 4), "DXT5");
        QCOMPARE(writeDds(textureOf(gradient({4, 4}), "bc1", true)).mid(128, 4), QByteArray::fromHex("48000000"));
    }

    void ktxParseFindsTheRightDescriptorsAndLevels()
    {
        struct Row
        {
            QString format;
            bool srgb, alpha;
            int vkFormat, model;
            QString samples; ///< Each as channel@offset+bits.
        };
        const QList<Row> rows{
            {"rgba8", true, true, 43, 1, "0@0+8 1@8+8 2@16+8 31@24+8"},
            {"rgba8", false, true, 37, 1, "0@0+8 1@8+8 2@16+8 15@24+8"},
            {"rgba16f", false, true, 97, 1, "192@0+16 193@16+16 194@32+16 207@48+16"},
            {"r16", false, false, 70, 1, "0@0+16"},
            {"bc1", true, false, 132, 128, "0@0+64"},
            {"bc1", false, true, 133, 128, "1@0+64"},
            {"bc3", true, true, 138, 130, "31@0+64 0@64+64"},
            {"bc4", false, false, 139, 131, "0@0+64"},
            {"bc5", false, false, 141, 132, "0@0+64 1@64+64"},
            {"bc7", true, true, 146, 134, "0@0+128"},
            {"astc4x4", false, true, 157, 162, "0@0+128"},
            {"astc10x6", true, true, 176, 162, "0@0+128"},
        };
        QList<Texture> textures;
        QStringList files;
        for (const Row &row : rows) {
            textures.append(textureOf(gradient({37, 22}, row.alpha), row.format, row.srgb));
            textures.last().premultiplied = row.format == "bc7";
            files.append(save(QString::number(files.size()) + ".ktx2", writeKtx2(textures.last())));
        }
        const QJsonObject described = ktxParse(files);

        for (int index = 0; index < rows.size(); ++index) {
            const Texture &texture = textures[index];
            const QJsonValue file = described[files[index]], descriptor = file["dataFormatDescriptor"][0];
            QCOMPARE(file["vkFormat"].toInt(), rows[index].vkFormat);
            QCOMPARE(QSize(file["pixelWidth"].toInt(), file["pixelHeight"].toInt()), QSize(37, 22));
            QCOMPARE(file["keyValue"]["KTXwriter"].toString(), "Kiln");
            QCOMPARE(descriptor["colorModel"].toInt(), rows[index].model);
            QCOMPARE(descriptor["transferFunction"].toInt(), texture.srgb ? 2 : 1);
            QCOMPARE(descriptor["flags"].toInt(), int(texture.premultiplied));
            QCOMPARE(descriptor["texelBlockDimension"][1].toInt(), texture.format.block.height() - 1);
            QCOMPARE(descriptor["bytesPlane"][0].toInt(), texture.format.blockBytes);
            QStringList samples;
            for (const QJsonValue sample : descriptor["samples"].toArray())
                samples << u"%1@%2+%3"_s.arg(sample["channelType"].toInt())
                               .arg(sample["bitOffset"].toInt())
                               .arg(sample["bitLength"].toInt() + 1);
            QCOMPARE(samples.join(' '), rows[index].samples);

            QCOMPARE(file["levels"].toArray().size(), 6);
            for (int level = 0; level < 6; ++level) {
                const int offset = file["levels"][level]["offset"].toInt();
                QCOMPARE(levelData(file, level), texture.levels[level]);
                QCOMPARE(offset % std::max(texture.format.blockBytes, 4), 0);
                QCOMPARE_GT(offset, file["levels"][level + 1]["offset"].toInt());
            }
        }
    }

    void cubesAndFlippedTexturesAreRecorded()
    {
        Texture flipped = textureOf(gradient({8, 4}), "rgba8", true), cube = textureOf(gradient({8, 8}), "bc7", true);
        flipped.bottomUp = true;
        cube.faces = 6;
        for (QByteArray &level : cube.levels)
            level += QByteArray(level.size(), 'x') + level.repeated(4);
        const QStringList files{save("flipped.ktx2", writeKtx2(flipped)), save("cube.ktx2", writeKtx2(cube))};
        const QJsonObject described = ktxParse(files);

        QCOMPARE(described[files[0]]["keyValue"]["KTXorientation"].toString(), "ru");
        QCOMPARE(*previewLevel(*readTexture(contents(files[0])), 0), gradient({8, 4}).mirrored());
        QCOMPARE(described[files[1]]["faceCount"].toInt(), 6);
        QCOMPARE(readTexture(contents(files[1]))->levels, cube.levels);
        QCOMPARE(readTexture(writeDds(cube))->levels, cube.levels);
        // In DDS a face's levels stand together.
        QCOMPARE(writeDds(cube).mid(148 + 64 + 3 * 16, 64), QByteArray(64, 'x'));
    }

    void aLargeImageHalvesInItsOwnMemory()
    {
        QImage large = photograph({256, 256}).scaled(4098, 4100);
        const QImage expected = averageImage(large, {2049, 2050}, ImageUsage::Color);
        const uchar *memory = large.constBits();
        const QImage half = halveImage(std::move(large), ImageUsage::Color);
        QVERIFY(half.constBits() == memory);
        QVERIFY(half == expected);
    }

    void theZstdProgramUnpacksLevels()
    {
        const Texture texture = textureOf(gradient({64, 64}), "rgba8", true);
        const QString file = save("packed.ktx2", writeKtx2(texture, 3));
        const QJsonValue described = ktxParse({file})[file];

        QCOMPARE(described["supercompressionScheme"].toInt(), 2);
        QCOMPARE(described["levels"][1]["plainLength"].toInt(), 32 * 32 * 4);
        QCOMPARE(runProgram("zstd", {"-dc", save("level.zst", levelData(described, 1))}).output, texture.levels[1]);
    }

    void theAstcencProgramDecodesALevel()
    {
        const QImage image = gradient({37, 22}, true);
        const QString file = save("astc.ktx2", writeKtx2(textureOf(image, "astc6x5", true)));
        const QByteArray header = QByteArray::fromHex("13aba15c 060501 250000 160000 010000");
        const QString astc = save("level.astc", header + levelData(ktxParse({file})[file], 0));

        const ProgramRun run = runProgram("astcenc", {"-ds", astc, m_folder.filePath("astc.png")});
        QVERIFY2(run.exitCode == 0, run.transcript());
        QCOMPARE_LE(largestDifference(pillowImages({m_folder.filePath("astc.png")})[0], image), 8);
    }

    void threadsDoNotChangeAstc()
    {
        const QImage image = gradient({160, 160}, true);
        QCOMPARE(textureOf(image, "astc4x4", true, 4).levels, textureOf(image, "astc4x4", true, 1).levels);
    }

    void damagedTexturesAreRefusedOrDecodeWhole()
    {
        std::mt19937 random(4);
        const Texture texture = textureOf(gradient({9, 9}), "bc3", true);
        for (const QByteArray &whole : {writeKtx2(texture), writeKtx2(texture, 3), writeDds(texture)}) {
            for (qsizetype length = 0; length < whole.size(); ++length)
                QVERIFY(!readTexture(whole.first(length)));
            for (int round = 0; round < 500; ++round) {
                QByteArray bytes = whole;
                bytes[qsizetype(random() % 180)] = char(random());
                if (const auto read = readTexture(bytes))
                    QCOMPARE(previewLevel(*read, 0)->size(), read->size);
            }
        }
    }
};

QTEST_GUILESS_MAIN(TextureFileTest)
#include "texture_file_test.moc"
