#include "core/formats/blocks/astc/astc_encoder.h"
#include "tests/formats/blocks/astc_reference.h"
#include "tests/support/corpus.h"

#include <QCryptographicHash>
#include <QScopeGuard>

#include <hwy/targets.h>

using namespace kiln::blocks;
using namespace kiln::test;

namespace {

/// Squares of 24 pixels, each of another kind: ramps, two colours, grey, noise, solid, cut out or translucent.
Picture patchwork(int width, int height)
{
    std::mt19937 random(4);
    Picture picture{width, height, std::vector<uint8_t>(size_t(4 * width * height))};
    for (int index = 0; index < width * height; ++index) {
        const int x = index % width, y = index / width, patch = x / 24 + y / 24 * 11;
        std::minstd_rand own(patch + 1);
        const int grain = 1 << patch % 7, kind = patch % 6;
        const bool isBeyondEdge = (x + 2 * y) % 11 > 4;
        uint8_t *pixel = &picture.rgba[4 * index];
        for (int c = 0; c < 4; ++c) {
            const int base = int(own() % 256), other = int(own() % 256), slope = int(own() % 9) - 4;
            const int value = kind == 1 ? base
                                        : (kind == 2 && isBeyondEdge ? other : base) + slope * (x % 24 - y % 24)
                                              + int(random() % grain);
            pixel[c] = uint8_t(std::clamp(kind == 3 && c < 3 && c > 0 ? pixel[0] : value, 0, 255));
        }
        if (patch % 5 > 0)
            pixel[3] = patch % 5 == 1 && isBeyondEdge ? 0 : 255;
    }
    return picture;
}

std::vector<uint8_t> encoded(const Picture &picture, int side, Quality quality = Quality::Normal, int threads = 1)
{
    return astc::encode(side, quality, picture.rgba, picture.width, picture.height, threads);
}

QByteArray digestOfEveryWay(const Picture &picture)
{
    QCryptographicHash hash(QCryptographicHash::Sha1);
    for (const int side : {4, 6, 8}) {
        for (const Quality quality : {Quality::Fast, Quality::Normal})
            hash.addData(encoded(picture, side, quality));
    }
    return hash.result().toHex();
}

} // namespace

class AstcTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void armsDecoderFindsEveryKindOfBlockNearItsPixels()
    {
        const Picture picture = patchwork(264, 240);
        for (const int side : {4, 6, 8}) {
            const Astcenc arm(side);
            const auto ours = arm.decode(encoded(picture, side), picture),
                       theirs = arm.decode(arm.encode(picture), picture);
            QCOMPARE_GT(picture.psnr(ours, 4), picture.psnr(theirs, 4) - 0.5);
            // One wrong bit ruins a block, which a mean would hide.
            const auto errorsOf = [&](const std::vector<uint8_t> &decoded) {
                std::vector<double> errors(picture.rgba.size() / 4 / side / side);
                for (size_t at = 0; at < decoded.size(); ++at)
                    errors[at / 4 / 264 / side * (264 / side) + at / 4 % 264 / side] +=
                        std::pow(decoded[at] - picture.rgba[at], 2) / (4 * side * side);
                return errors;
            };
            const auto ourErrors = errorsOf(ours), theirErrors = errorsOf(theirs);
            for (size_t block = 0; block < ourErrors.size(); ++block)
                QCOMPARE_LT(ourErrors[block], 6 * theirErrors[block] + 40);
        }
    }

    void photographsBeatArmsFastSetting()
    {
        KILN_REQUIRE_CORPUS();
        Picture picture = Picture::load(corpusPath("images/quality/kodak/05.png"));
        picture.height = 96;
        picture.rgba.resize(size_t(4) * picture.width * picture.height);
        for (const int side : {4, 6, 8}) {
            const Astcenc arm(side);
            QCOMPARE_GT(picture.psnr(arm.decode(encoded(picture, side), picture), 3),
                        picture.psnr(arm.decode(arm.encode(picture), picture), 3));
        }
    }

    void anySizeIsEncodedAndOpaqueStaysOpaque()
    {
        for (const int side : {4, 6, 8}) {
            const Astcenc arm(side);
            for (const QSize size : {QSize(1, 1), QSize(5, 3), QSize(49, 13)}) {
                Picture picture = patchwork(size.width(), size.height());
                for (size_t at = 3; at < picture.rgba.size(); at += 4)
                    picture.rgba[at] = 255;
                const auto decoded = arm.decode(encoded(picture, side), picture);
                QCOMPARE_GT(picture.psnr(decoded, 3), 30);
                for (size_t at = 3; at < decoded.size(); at += 4)
                    QCOMPARE(decoded[at], 255);
            }
        }
        QVERIFY(astc::encode(4, Quality::Fast, std::vector<uint8_t>(63), 4, 4, 1).empty());
    }

    /// When tuning changes the digest, also raise the versions of the processors that encode textures.
    void everyInstructionSetAndMachineGivesTheSameBytes()
    {
        const Picture picture = patchwork(150, 70);
        const auto restore = qScopeGuard([] { hwy::SetSupportedTargetsForTest(0); });
        for (int64_t targets = hwy::SupportedTargets(); targets != 0; targets &= targets - 1) {
            hwy::SetSupportedTargetsForTest(targets & -targets);
            QCOMPARE(digestOfEveryWay(picture), "c3c7f6bcf7025e1f269cda9785821529b8ad17f4");
        }
    }

    void everyThreadCountGivesTheSameBytes()
    {
        const Picture picture = patchwork(401, 223);
        QVERIFY(encoded(picture, 4, Quality::Normal, 3) == encoded(picture, 4));
    }
};

QTEST_GUILESS_MAIN(AstcTest)
#include "astc_test.moc"
