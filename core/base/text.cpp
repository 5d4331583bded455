#include "core/base/text.h"

#include "core/base/encodings.h"

#include <QLocale>
#include <QStringDecoder>

#include <algorithm>
#include <numeric>
#include <vector>

namespace kiln {
namespace {

QString decodeWindows1252(QByteArrayView bytes)
{
    static constexpr char16_t upper[] = u"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ";
    QString text = QString::fromLatin1(bytes);
    for (QChar &letter : text) {
        if (letter.unicode() >= 0x80 && letter.unicode() < 0xA0)
            letter = upper[letter.unicode() - 0x80];
    }
    return text;
}

QStringConverter::Encoding guessEncoding(QByteArrayView bytes)
{
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return *marked;
    // Our formats all start with an ASCII character, whose other UTF-16 byte is zero.
    if (bytes.size() >= 2 && bytes.size() % 2 == 0 && (bytes[0] == 0) != (bytes[1] == 0))
        return bytes[0] == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    return QStringConverter::Utf8;
}

} // namespace

bool isInCodePage(QByteArrayView bytes)
{
    return guessEncoding(bytes) == QStringConverter::Utf8 && !bytes.startsWith("\xEF\xBB\xBF") && !bytes.isValidUtf8();
}

QString decodeDeclaredText(QByteArrayView bytes, const QString &charset)
{
    // Files that say Latin-1 are nearly always Windows-1252, which holds it.
    if (isInCodePage(bytes) && QStringConverter::encodingForName(charset) != QStringConverter::Latin1) {
        QStringDecoder decoder(charset.toLatin1().constData());
        if (const QString text = decoder.isValid() ? decoder(bytes) : QString(); !text.isEmpty() && !decoder.hasError())
            return decodeText(text.toUtf8());
    }
    return decodeText(bytes);
}

QString decodeText(QByteArrayView bytes)
{
    QString text =
        isInCodePage(bytes) ? decodeWindows1252(bytes) : QString(QStringDecoder(guessEncoding(bytes)).decode(bytes));
    if (text.contains(u'\r'))
        text.replace("\r\n"_L1, "\n"_L1).replace(u'\r', u'\n');
    return text;
}

int editDistance(const QString &first, const QString &second)
{
    const QString a = first.toCaseFolded();
    const QString b = second.toCaseFolded();
    std::vector<int> older(b.size() + 1), previous(b.size() + 1), current(b.size() + 1);
    std::iota(previous.begin(), previous.end(), 0);
    for (qsizetype i = 1; i <= a.size(); ++i) {
        current[0] = int(i);
        for (qsizetype j = 1; j <= b.size(); ++j) {
            current[j] = std::min({previous[j] + 1, current[j - 1] + 1, previous[j - 1] + int(a[i - 1] != b[j - 1])});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                current[j] = std::min(current[j], older[j - 2] + 1);
        }
        older.swap(previous);
        previous.swap(current);
    }
    return previous.back();
}

QString nearestName(const QString &typed, const QStringList &candidates)
{
    constexpr qsizetype longestComparedName = 512;
    if (typed.size() > longestComparedName)
        return {};
    QString nearest;
    int limit = std::max(1, int(typed.size() + 1) / 3) + 1;
    for (const QString &candidate : candidates) {
        if (qAbs(candidate.size() - typed.size()) >= limit)
            continue;
        if (const int distance = editDistance(typed, candidate); distance < limit) {
            limit = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

QString didYouMean(const QString &typed, const QStringList &candidates)
{
    const QString nearest = nearestName(typed, candidates);
    return nearest.isEmpty() ? QString() : u' ' + Tr::tr("Did you mean \"%1\"?").arg(nearest);
}

QString formatSize(qint64 bytes)
{
    if (qAbs(bytes) < 1000)
        return Tr::tr("%1 B").arg(bytes);
    return QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
}

} // namespace kiln
