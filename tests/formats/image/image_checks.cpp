#include "tests/formats/image/image_checks.h"

#include "core/base/tr.h"
#include "tests/support/corpus.h"
#include "tests/support/run_program.h"

#include <QtEndian>

namespace kiln::test {

QList<QImage> pillowImages(const QStringList &files)
{
    const QTemporaryDir folder;
    const ProgramRun run =
        runProgram("python3", QStringList{checkoutPath("tests/formats/image/pillow_pixels.py"), folder.path()} + files);
    if (run.exitCode != 0)
        QTest::qFail(run.transcript(), __FILE__, __LINE__);
    QList<QImage> images(files.size());
    for (int index = 0; index < files.size(); ++index) {
        const QString file = folder.filePath(QString::number(index));
        if (!QFile::exists(file))
            continue;
        const QByteArray bytes = contents(file);
        const auto *data = reinterpret_cast<const uchar *>(bytes.data());
        images[index] =
            QImage(data + 8, qFromLittleEndian<int>(data), qFromLittleEndian<int>(data + 4), QImage::Format_RGBA8888)
                .copy();
    }
    return images;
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
