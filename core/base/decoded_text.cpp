#include "core/base/decoded_text.h"

#include "core/base/code_pages.h"

#include <QRegularExpression>
#include <QStringDecoder>

namespace kiln {
namespace {

Position positionOf(QStringView text, qsizetype offset)
{
    if (offset < 0)
        return {};
    const QStringView before = text.first(offset);
    return {int(before.count(u'\n')) + 1, int(offset - before.lastIndexOf(u'\n'))};
}

} // namespace

Result<QString> DecodedText::exact() const
{
    if (warning)
        return makeError(warning->message, {}, warning->position);
    return text;
}

Diagnostic DecodedText::explain(const Diagnostic &error) const
{
    return warning && warning->position.line == error.position.line ? exact().error() : error;
}

DecodedText decodeText(QByteArrayView bytes, const QString &declared, LineEnds lineEnds)
{
    const auto marked = QStringConverter::encodingForData(bytes);
    const QByteArray unmarked = declared.isEmpty() ? "UTF-8"_ba : declared.toUtf8();
    DecodedText decoded{.encoding = marked ? QByteArray(QStringConverter::nameForEncoding(*marked)) : unmarked,
                        .hasMark = marked.has_value()};
    QStringDecoder decoder(decoded.encoding.constData(), QStringConverter::Flag::Stateless);
    auto converted =
        decoder.isValid() ? ConvertedText{decoder(bytes), decoder.hasError()} : convertBySystem(bytes, declared);
    if (!converted) {
        decoded.warning = makeWarning(
            Tr::tr("There is no encoding called \"%1\". Name one such as \"UTF-8\" or \"windows-1252\".").arg(declared),
            {}, {1, 0});
        return decoded;
    }

    QString &text = decoded.text = std::move(converted->text);
    // Editors convert a file and leave its declaration, which would turn "é" into "Ã©" with no error. Nulls and
    // escapes are UTF-16 and ISO 2022, whose bytes can pass for UTF-8.
    const bool couldBeUtf8 =
        !declared.isEmpty() && bytes.isValidUtf8() && !bytes.contains('\0') && !bytes.contains('\x1B');
    const bool isMislabelled = !marked && couldBeUtf8 && text != QString::fromUtf8(bytes);
    if (lineEnds == LineEnds::LineFeeds && text.contains(u'\r'))
        text.replace("\r\n"_L1, "\n"_L1).replace(u'\r', u'\n');

    // UTF-16 without its mark passes for UTF-8, but no text begins with a null.
    const qsizetype null = QStringView(text).left(2).indexOf(QChar::Null);
    if (isMislabelled) {
        decoded.warning = makeWarning(
            Tr::tr("The file is said to be %1, but is saved as UTF-8. Name UTF-8 as its encoding.").arg(declared), {},
            {1, 0});
    } else if (converted->hasError || null >= 0) {
        // In the encodings of East Asia, ICU has a control character stand for a single wrong byte.
        static const QRegularExpression substitute(uR"([\x{FFFD}\x1A])"_s);
        decoded.warning = makeWarning(
            Tr::tr("The text here is not valid %1. Save the file as UTF-8.").arg(QString::fromUtf8(decoded.encoding)),
            {}, positionOf(text, null >= 0 ? null : text.indexOf(substitute)));
    }
    return decoded;
}

} // namespace kiln
