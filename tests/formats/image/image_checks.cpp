#include "tests/formats/image/image_checks.h"

#include "core/base/tr.h"
#include "tests/support/corpus.h"
#include "tests/support/run_program.h"

#include <QtEndian>

namespace kiln::test {

namespace {

/// Runs a script that leaves the files 0, 1, 2… in a folder, each with a width, a height and RGBA bytes.
QList<QImage> imagesFromScript(const QString &script, const QStringList &files)
{
    const QTemporaryDir folder;
    const ProgramRun run =
        runProgram("python3", QStringList{checkoutPath("tests/formats/image/" + script), folder.path()} + files);
    if (run.exitCode != 0)
        QTest::qFail(run.transcript(), __FILE__, __LINE__);
    QList<QImage> images;
    for (const QString &name : QDir(folder.path()).entryList(QDir::Files)) {
        const QByteArray bytes = contents(folder.filePath(name));
        const auto *data = reinterpret_cast<const uchar *>(bytes.data());
        images.resize(std::max<qsizetype>(images.size(), name.toInt() + 1));
        images[name.toInt()] =
            QImage(data + 8, qFromLittleEndian<int>(data), qFromLittleEndian<int>(data + 4), QImage::Format_RGBA8888)
                .copy();
    }
    return images;
}

} // namespace

QList<QImage> pillowImages(const QStringList &files)
{
    QList<QImage> images = imagesFromScript("pillow_pixels.py", files);
    images.resize(files.size());
    return images;
}

QList<QImage> drawnByGles(const QString &file)
{
    return imagesFromScript("draw_in_gles.py", {file});
}

QImage imageOf(QSize size, const QList<BytePixel> &repeated)
{
    QImage image(size, QImage::Format_RGBA8888);
    qsizetype index = 0;
    for (BytePixel &pixel : pixelsOf<BytePixel>(image))
        pixel = repeated[index++ % repeated.size()];
    return image;
}

QImage gradient(QSize size, bool withAlpha)
{
    QImage image(size, QImage::Format_RGBA8888);
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x)
            image.setPixel(x, y, qRgba(40 + 2 * x, 200 - 2 * y, 90 + x + y, withAlpha ? 250 - x - y : 255));
    }
    return image;
}

QImage photograph(QSize size, int grain)
{
    std::mt19937 random(4);
    QImage image(size, QImage::Format_RGBA8888);
    for (int index = 0; BytePixel & pixel : pixelsOf<BytePixel>(image)) {
        const int x = index % size.width(), y = index++ / size.width();
        for (int channel = 0; channel < 3; ++channel) {
            const double shape =
                50 * std::sin(x / (19.0 + 7 * channel) + channel) + 40 * std::cos(y / (31.0 - 6 * channel));
            pixel[channel] = quint8(std::clamp(128 + int(shape) + int(random() % (2 * grain + 1)) - grain, 0, 255));
        }
        pixel[3] = 255;
    }
    return image;
}

BytePixel pixelAt(const QImage &image, int x, int y)
{
    return pixelsOf<BytePixel>(image)[size_t(y * image.width() + x)];
}

int largestDifference(const QImage &first, const QImage &second, int channels)
{
    if (first.isNull() || first.size() != second.size())
        return 256;
    int largest = 0;
    const uchar *other = second.constBits();
    for (const uchar *one = first.constBits(), *end = one + first.sizeInBytes(); one != end; one += 4, other += 4) {
        for (int channel = 0; channel < channels && (one[3] || other[3]); ++channel)
            largest = std::max(largest, std::abs(one[channel] - other[channel]));
    }
    return largest;
}

} // namespace kiln::test
