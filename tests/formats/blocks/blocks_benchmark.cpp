// Measures the block encoders on one thread, beside astcenc and, if KILN_BC7ENC names its program, bc7enc_rdo.
// Basis Universal's bc7f joins in if CMake was given KILN_BASISU.
// Arguments choose among the image sets: kodak, color, normals and alpha. Fails if a goal on kodak is missed.

#include "core/formats/blocks/astc/astc_encoder.h"
#include "tests/formats/blocks/astc_reference.h"

#include <QCoreApplication>
#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <cstdio>
#include <ctime>

#ifdef KILN_HAS_BC7F
#include "core/formats/blocks/image_runs.h"

#include <basisu_transcoder.h>
#endif

using namespace kiln::blocks;
using kiln::test::Astcenc;
using kiln::test::Picture;

namespace {

struct Setting
{
    const char *name;
    Format format;
    Quality quality;
    const char *peerOptions;
    double goalPsnr = 0;
    double goalTimesAstcenc = 0; ///< Stands in for the peer's rate when the peer is absent.
};

constexpr std::array<Setting, 3> bc7Settings{{
    {"bc7 fast", Format::Bc7, Quality::Fast, "-u0", 41.9, 11},
    {"bc7 normal", Format::Bc7, Quality::Normal, "-u1", 45.3, 1.2},
    {"bc7 best", Format::Bc7, Quality::Best, "-u6", 46.0, 0.06},
}};
constexpr std::array<Setting, 3> bc1Settings{{
    {"bc1 fast", Format::Bc1, Quality::Fast, "-1 -b -L0", 35.8, 23},
    {"bc1 normal", Format::Bc1, Quality::Normal, "-1 -b -L10", 36.3, 0.9},
    {"bc1 best", Format::Bc1, Quality::Best, "-1 -b -L18"},
}};
constexpr std::array<Setting, 3> bc3Settings{{
    {"bc3 fast", Format::Bc3, Quality::Fast, "-3 -L0 -hl"},
    {"bc3 normal", Format::Bc3, Quality::Normal, "-3 -L10 -hr1"},
    {"bc3 best", Format::Bc3, Quality::Best, "-3 -L18"},
}};
constexpr std::array<Setting, 3> bc5Settings{{
    {"bc5 fast", Format::Bc5, Quality::Fast, "-5 -hl"},
    {"bc5 normal", Format::Bc5, Quality::Normal, "-5 -hr1"},
    {"bc5 best", Format::Bc5, Quality::Best, "-5"},
}};

struct ImageSet
{
    const char *name;
    size_t channels;
    std::array<Setting, 3> besidesBc7;
    std::vector<Picture> pictures;
};

struct Run
{
    double seconds;
    std::vector<uint8_t> blocks;
};

/// The fastest of a few runs, which is the one that other programs disturbed least.
template <typename Function>
Run fastestOf(Function run)
{
    Run fastest = run();
    double spent = fastest.seconds;
    for (int again = 0; again < 4 && spent < 0.5; ++again) {
        const double seconds = run().seconds;
        fastest.seconds = std::min(fastest.seconds, seconds);
        spent += seconds;
    }
    return fastest;
}

template <typename Function>
Run timed(Function encodeBlocks)
{
    const std::clock_t start = std::clock();
    auto blocks = encodeBlocks();
    return {double(std::clock() - start) / CLOCKS_PER_SEC, std::move(blocks)};
}

/// bc7enc_rdo. Its time is the CPU time that it reports for encoding alone.
class Peer
{
public:
    [[nodiscard]] bool isPresent() const { return !qEnvironmentVariableIsEmpty("KILN_BC7ENC"); }

    void setPicture(const Picture &picture) const
    {
        constexpr int lightCompression = 85;
        const QImage image(picture.rgba.data(), picture.width, picture.height, QImage::Format_RGBA8888);
        if (!image.save(m_folder.filePath("in.png"), nullptr, lightCompression))
            qFatal("Could not write the peer's input.");
    }

    [[nodiscard]] Run run(const Setting &setting, size_t blockBytes) const
    {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.start(m_program, QString(setting.peerOptions).split(' ') << "-g" << "in.png" << "out.dds");
        process.waitForFinished(-1);
        const auto time = QRegularExpression("Total encoding time: ([0-9.]+)").match(process.readAll());
        QFile dds(m_folder.filePath("out.dds"));
        if (process.exitCode() != 0 || !time.hasMatch() || !dds.open(QFile::ReadOnly))
            qFatal("%s did not run as bc7enc does. Check KILN_BC7ENC.", qPrintable(m_program));
        const QByteArray blocks = dds.readAll().right(qsizetype(blockBytes));
        return {time.captured(1).toDouble(), {blocks.begin(), blocks.end()}};
    }

private:
    QString m_program = QFileInfo(qEnvironmentVariable("KILN_BC7ENC")).absoluteFilePath();
    QTemporaryDir m_folder;
};

/// The mean PSNR and the overall rate of one encoder on one set.
struct Score
{
    double psnr = 0;
    double seconds = 0;
    double megapixels = 0;

    void addTime(const Picture &picture, const Run &run)
    {
        seconds += run.seconds;
        megapixels += picture.width * picture.height / 1e6;
    }

    void add(const ImageSet &set, const Picture &picture, Format format, const Run &run)
    {
        addTime(picture, run);
        const auto decoded = decode(format, run.blocks, picture.width, picture.height);
        psnr += picture.psnr(decoded, format == Format::Bc5 ? 2 : set.channels) / double(set.pictures.size());
    }

    [[nodiscard]] double rate() const { return megapixels / seconds; }
};

/// Prints a row of the table, and returns whether it meets its goal.
bool measure(const ImageSet &set, const Setting &setting, const Score &astcenc, const Peer &peer)
{
    Score ours;
    Score theirs;
    for (const Picture &picture : set.pictures) {
        const Run run =
            fastestOf([&] { return timed([&] { return picture.encode(setting.format, setting.quality); }); });
        ours.add(set, picture, setting.format, run);
        if (peer.isPresent()) {
            peer.setPicture(picture);
            theirs.add(set, picture, setting.format, fastestOf([&] { return peer.run(setting, run.blocks.size()); }));
        }
    }
    std::printf("%-11s %6.2f %8.2f %9.2f", setting.name, ours.psnr, ours.rate(), ours.rate() / astcenc.rate());
    if (peer.isPresent())
        std::printf("   %-13s %6.2f %8.2f %6.1f", setting.peerOptions, theirs.psnr, theirs.rate(),
                    ours.rate() / theirs.rate());

    const bool hasGoal = set.name == std::string_view("kodak") && setting.goalPsnr > 0;
    const double goalRate = peer.isPresent() ? theirs.rate() : setting.goalTimesAstcenc * astcenc.rate();
    const bool missed = hasGoal && (ours.psnr < setting.goalPsnr || ours.rate() < goalRate);
    if (missed)
        std::printf("   MISSED %.1f dB at %.2f Mpx/s", setting.goalPsnr, goalRate);
    std::printf("\n");
    std::fflush(stdout);
    return !missed;
}

#ifdef KILN_HAS_BC7F
/// Prints a row for bc7f's default, and one for its slower setting.
void measureBc7f(const ImageSet &set)
{
    using namespace basist::bc7f;
    basist::basisu_transcoder_init();
    const auto encodeWith = [](const Picture &picture, uint32_t flags) {
        const Image image{picture.rgba.data(), size_t(picture.width), size_t(picture.height)};
        std::vector<uint8_t> blocks(encodedSize(Format::Bc7, picture.width, picture.height));
        const size_t columns = (image.width + 3) / 4;
        for (size_t index = 0; index < blocks.size() / 16; ++index) {
            std::array<uint32_t, 16> tile;
            image.copyTile(index % columns * 4, index / columns * 4, 4, tile.data());
            fast_pack_bc7_auto_rgba(&blocks[16 * index], reinterpret_cast<const basist::color_rgba *>(tile.data()),
                                    flags);
        }
        return blocks;
    };
    for (const uint32_t flags : {cPackBC7FlagDefault, cPackBC7FlagDefaultPartiallyAnalytical}) {
        Score score;
        for (const Picture &picture : set.pictures)
            score.add(set, picture, Format::Bc7,
                      fastestOf([&] { return timed([&] { return encodeWith(picture, flags); }); }));
        std::printf("%-11s %6.2f %8.2f\n", flags == cPackBC7FlagDefault ? "bc7f" : "bc7f slower", score.psnr,
                    score.rate());
    }
}
#endif

/// Prints a row for each quality, beside astcenc's -fast, and returns whether `normal` is at least as good as that.
bool measureAstc(const ImageSet &set, int side)
{
    const Astcenc arm(side);
    const auto scoreOf = [&](auto encodeBlocks) {
        Score score;
        for (const Picture &picture : set.pictures) {
            const Run run = fastestOf([&] { return timed([&] { return encodeBlocks(picture); }); });
            score.addTime(picture, run);
            score.psnr += picture.psnr(arm.decode(run.blocks, picture), set.channels) / double(set.pictures.size());
        }
        return score;
    };
    const Score theirs = scoreOf([&](const Picture &picture) { return arm.encode(picture); });
    Score ours;
    for (const Quality quality : {Quality::Fast, Quality::Normal}) {
        ours = scoreOf([&](const Picture &picture) {
            return astc::encode(side, quality, picture.rgba, picture.width, picture.height, 1);
        });
        std::printf("%dx%d %-7s %6.2f %8.2f %9s   %-13s %6.2f %8.2f %6.1f\n", side, side,
                    quality == Quality::Fast ? "fast" : "normal", ours.psnr, ours.rate(), "", "astcenc -fast",
                    theirs.psnr, theirs.rate(), ours.rate() / theirs.rate());
    }
    return set.name != std::string_view("kodak") || ours.psnr >= theirs.psnr;
}

bool measure(ImageSet &set, const Peer &peer)
{
    if (set.pictures.empty())
        qFatal("The corpus has no images for %s. Set KILN_CORPUS.", set.name);
    Score astcenc;
    const Astcenc fastest(4, ASTCENC_PRE_FASTEST);
    for (const Picture &picture : set.pictures)
        astcenc.addTime(picture, fastestOf([&] { return timed([&] { return fastest.encode(picture); }); }));
    std::printf("\n%s: %zu images, %s; astcenc 4x4 fastest: %.2f Mpx/s\n", set.name, set.pictures.size(),
                instructionSet(), astcenc.rate());
    std::printf("%-11s %6s %8s %9s%s\n", "", "dB", "Mpx/s", "x astcenc",
                peer.isPresent() ? "   peer              dB    Mpx/s x peer" : "");
    bool met = true;
    for (const auto &settings : {bc7Settings, set.besidesBc7}) {
        for (const Setting &setting : settings)
            met &= measure(set, setting, astcenc, peer);
    }
#ifdef KILN_HAS_BC7F
    measureBc7f(set);
#endif
    for (const int side : {4, 6, 8})
        met &= measureAstc(set, side);
    return met;
}

std::array<ImageSet, 4> loadSets()
{
    std::array<ImageSet, 4> sets{
        {{"kodak", 3, bc1Settings}, {"color", 3, bc1Settings}, {"normals", 3, bc5Settings}, {"alpha", 4, bc3Settings}}};
    auto &[kodak, color, normals, alpha] = sets;
    const QString folder = qEnvironmentVariable("KILN_CORPUS", "../shared/corpus") + "/images/quality";
    for (QDirIterator files(folder, {"*.png", "*.jpg"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QFileInfo file = files.nextFileInfo();
        ImageSet &set = file.dir().dirName() == "kodak"             ? kodak
                        : file.fileName().contains("_nor")          ? normals
                        : QImage(file.filePath()).hasAlphaChannel() ? alpha
                                                                    : color;
        set.pictures.push_back(Picture::load(file.filePath()));
    }
    return sets;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    QStringList chosen = QCoreApplication::arguments().mid(1);
    const bool all = chosen.isEmpty();
    qputenv("OMP_NUM_THREADS", "1");
    const Peer peer;
    bool met = true;
    for (ImageSet &set : loadSets()) {
        if (all || chosen.removeAll(set.name) > 0)
            met &= measure(set, peer);
    }
    for (const QString &name : chosen)
        qWarning("There is no set \"%s\". Choose among kodak, color, normals and alpha.", qPrintable(name));
    return met && chosen.isEmpty() ? 0 : 1;
}
