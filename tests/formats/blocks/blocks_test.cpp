#include "tests/formats/blocks/picture.h"
#include "tests/support/corpus.h"
#include "tests/support/run_program.h"

#include <QCryptographicHash>
#include <QScopeGuard>
#include <QTemporaryFile>
#include <hwy/targets.h>
#include <random>

using namespace kiln::blocks;
using namespace kiln::test;

namespace {

using Bytes = std::vector<uint8_t>;

struct FormatInfo
{
    Format format;
    int number;
    size_t channels;
};

constexpr std::array formats{FormatInfo{Format::Bc1, 1, 3}, FormatInfo{Format::Bc3, 3, 4},
                             FormatInfo{Format::Bc4, 4, 1}, FormatInfo{Format::Bc5, 5, 2},
                             FormatInfo{Format::Bc7, 7, 4}};
constexpr std::array qualities{Quality::Fast, Quality::Normal, Quality::Best};

Bytes pillowDecode(int number, const Bytes &blocks, int width, int height)
{
    QTemporaryFile file;
    if (!file.open() || file.write(QByteArray(QByteArrayView(blocks))) < 0 || !file.flush())
        return {};
    const auto run = runProgram("python3", {checkoutPath("tests/formats/blocks/pillow_decode.py"), file.fileName(),
                                            QString::number(number), QString::number(width), QString::number(height)});
    if (run.exitCode != 0)
        qWarning("%s", run.errors.constData());
    return {run.output.begin(), run.output.end()};
}

/// Tiles of every kind: solid, calm or busy, with up to three regions, and opaque, cut out or translucent.
Picture patchwork(int width, int height, bool withAlpha = true)
{
    std::mt19937 random(width * 1000 + height);
    const auto below = [&](int limit) { return int(random() % limit); };
    Picture picture{width, height, Bytes(size_t(4) * width * height)};
    for (int tile = 0; tile < (width + 3) / 4 * ((height + 3) / 4); ++tile) {
        const int regions = 1 + below(3);
        const int slope = below(3) * below(20);
        const int noise = 1 + below(2) * below(12);
        const bool opaque = !withAlpha || below(2) == 0;
        const bool upright = below(2) == 0;
        std::array<int, 12> colors{};
        std::ranges::generate(colors, [&] { return below(400) - 100; });
        for (int pixel = 0; pixel < 16; ++pixel) {
            const int x = tile % ((width + 3) / 4) * 4 + pixel % 4;
            const int y = tile / ((width + 3) / 4) * 4 + pixel / 4;
            const int region = (upright ? x : y) % 4 * regions / 4;
            for (int c = 0; c < 4 && x < width && y < height; ++c) {
                const int value = colors[4 * region + c] + slope * ((upright ? y : x) % 4) + below(noise);
                picture.rgba[4 * (y * width + x) + c] = uint8_t(c == 3 && opaque ? 255 : std::clamp(value, 0, 255));
            }
        }
    }
    return picture;
}

Bytes encodedEveryWay(const Picture &picture)
{
    Bytes all;
    for (const FormatInfo &info : formats) {
        for (const Quality quality : qualities)
            std::ranges::copy(picture.encode(info.format, quality), std::back_inserter(all));
    }
    return all;
}

} // namespace

class BlocksTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void randomBlocksDecodeAsInPillow()
    {
        constexpr int width = 509;
        constexpr int height = 254;
        std::mt19937 random(1);
        for (const FormatInfo &info : formats) {
            Bytes blocks(encodedSize(info.format, width, height));
            std::ranges::generate(blocks, [&] { return uint8_t(random()); });
            for (size_t i = 0; i < blocks.size() && info.format == Format::Bc7; i += 16)
                blocks[i] = uint8_t((blocks[i] | 1) << i / 16 % 8); // Each mode in turn.
            QVERIFY2(decode(info.format, blocks, width, height) == pillowDecode(info.number, blocks, width, height),
                     QByteArray::number(info.number));
        }
    }

    void reservedBc7ModeIsClearBlack()
    {
        Bytes block(16, 0xff);
        block[0] = 0;
        QCOMPARE(decode(Format::Bc7, block, 4, 4), Bytes(64, 0));
    }

    void pillowSeesEachQualityImproveOnTheLast()
    {
        for (const FormatInfo &info : formats) {
            const Picture picture = patchwork(126, 67, info.channels == 4);
            double previous = 18;
            for (const Quality quality : qualities) {
                const Bytes seen =
                    pillowDecode(info.number, picture.encode(info.format, quality), picture.width, picture.height);
                QCOMPARE(seen.size(), picture.rgba.size());
                QCOMPARE_GT(picture.psnr(seen, info.channels), previous);
                previous = picture.psnr(seen, info.channels);
            }
        }
    }

    void photographsReachTheirPsnr_data()
    {
        QTest::addColumn<Format>("format");
        QTest::addColumn<Quality>("quality");
        QTest::addColumn<double>("decibels");
        QTest::newRow("bc7 fast") << Format::Bc7 << Quality::Fast << 41.9;
        QTest::newRow("bc7 normal") << Format::Bc7 << Quality::Normal << 45.3;
        QTest::newRow("bc7 best") << Format::Bc7 << Quality::Best << 46.0;
        QTest::newRow("bc1 fast") << Format::Bc1 << Quality::Fast << 35.8;
        QTest::newRow("bc1 normal") << Format::Bc1 << Quality::Normal << 36.3;
    }

    void photographsReachTheirPsnr()
    {
        KILN_REQUIRE_CORPUS();
        QFETCH(Format, format);
        QFETCH(Quality, quality);
        QFETCH(double, decibels);
        const QStringList files = filesBelow(corpusPath("images/quality/kodak"), {"*.png"});
        QCOMPARE(files.size(), 8);
        double sum = 0;
        for (const QString &file : files) {
            const Picture picture = Picture::load(file);
            sum += picture.psnr(picture.roundTrip(format, quality), 3);
        }
        QCOMPARE_GE(sum / 8, decibels);
    }

    void bestUsesEveryBc7Mode()
    {
        const Bytes blocks = patchwork(128, 128).encode(Format::Bc7, Quality::Best);
        std::set<int> modes;
        for (size_t i = 0; i < blocks.size(); i += 16)
            modes.insert(std::countr_zero(blocks[i]));
        QCOMPARE(modes, (std::set{0, 1, 2, 3, 4, 5, 6, 7}));
    }

    void opaqueStaysOpaqueAndClearStaysClear()
    {
        const Picture picture = patchwork(256, 128);
        for (const Format format : {Format::Bc1, Format::Bc3, Format::Bc7}) {
            for (const Quality quality : qualities) {
                const Bytes decoded = picture.roundTrip(format, quality);
                for (size_t i = 3; i < decoded.size(); i += 4) {
                    if (format == Format::Bc1 || picture.rgba[i] == 0 || picture.rgba[i] == 255)
                        QCOMPARE(int(decoded[i]), picture.rgba[i] < 128 ? 0 : 255);
                }
            }
        }
    }

    void solidColorsAreExactWhereTheFormatAllows()
    {
        Picture picture{4, 1024, {}};
        for (int i = 0; i < 256 * 16; ++i) {
            const int value = i / 16;
            picture.rgba.insert(picture.rgba.end(),
                                {uint8_t(value), uint8_t(~value), uint8_t(value * 7), uint8_t(value | 128)});
        }
        for (const FormatInfo &info : formats) {
            for (const Quality quality : qualities) {
                const Bytes decoded = picture.roundTrip(info.format, quality);
                for (size_t i = 0; i < decoded.size(); ++i) {
                    const bool hasFewBits = info.number <= 3 && i % 4 < 3;
                    if (i % 4 < info.channels)
                        QCOMPARE_LE(std::abs(decoded[i] - picture.rgba[i]), hasFewBits ? 2 : 0);
                }
            }
        }
    }

    void edgesEncodeAsIfTheLastPixelsRepeated()
    {
        for (int size = 0; size < 36; ++size) {
            const Picture picture = patchwork(1 + size % 6, 1 + size / 6);
            Picture padded{(picture.width + 3) / 4 * 4, (picture.height + 3) / 4 * 4, {}};
            for (int i = 0; i < padded.width * padded.height; ++i) {
                const int x = std::min(i % padded.width, picture.width - 1);
                const int y = std::min(i / padded.width, picture.height - 1);
                std::copy_n(&picture.rgba[size_t(4) * (y * picture.width + x)], 4, std::back_inserter(padded.rgba));
            }
            for (const FormatInfo &info : formats)
                QCOMPARE(picture.encode(info.format, Quality::Normal), padded.encode(info.format, Quality::Normal));
        }
    }

    void everyInstructionSetGivesTheSameBytes()
    {
        const Picture picture = patchwork(150, 70);
        const Bytes expected = encodedEveryWay(picture);
        const auto restore = qScopeGuard([] { hwy::SetSupportedTargetsForTest(0); });
        QSet<QByteArray> tried;
        for (int64_t targets = hwy::SupportedTargets(); targets != 0; targets &= targets - 1) {
            hwy::SetSupportedTargetsForTest(targets & -targets);
            if (tried.contains(instructionSet()))
                continue;
            tried.insert(instructionSet());
            QVERIFY2(encodedEveryWay(picture) == expected, instructionSet());
        }
        qInfo() << "Compared" << tried.values();
        if (tried.size() < 2)
            QSKIP("This build has one instruction set for this processor.");
    }

    /// Carries the test above to other compilers and processors. When tuning changes the digest, also raise the
    /// versions of the processors that encode textures, or shared caches would mix old and new results.
    void everyMachineGivesTheSameBytes()
    {
        const Bytes all = encodedEveryWay(patchwork(150, 70));
        QCOMPARE(QCryptographicHash::hash(all, QCryptographicHash::Sha1).toHex(),
                 "4e9daacd60130b8271d10e00b4d33d4d59b88c35");
    }

    void everyThreadCountGivesTheSameBytes()
    {
        const Picture picture = patchwork(701, 523);
        for (const FormatInfo &info : formats) {
            const Bytes expected = picture.encode(info.format, Quality::Normal, 1);
            for (const int threads : {-1, 2, 3, 1000})
                QVERIFY(picture.encode(info.format, Quality::Normal, threads) == expected);
        }
    }

    void inputThatIsTooShortGivesNothing()
    {
        QVERIFY(encode(Format::Bc7, Quality::Fast, Bytes(63), 4, 4, 1).empty());
        QVERIFY(encode(Format::Bc7, Quality::Fast, Bytes(64), 0, 4, 1).empty());
        QVERIFY(encode(Format::Bc7, Quality::Fast, Bytes(64), INT_MAX, INT_MAX, 1).empty());
        QVERIFY(decode(Format::Bc1, Bytes(15), 5, 4).empty());
        QVERIFY(decode(Format::Bc1, Bytes(16), -4, 4).empty());
        QVERIFY(decode(Format::Bc7, Bytes(16), INT_MAX, INT_MAX).empty());
    }
};

QTEST_GUILESS_MAIN(BlocksTest)
#include "blocks_test.moc"
