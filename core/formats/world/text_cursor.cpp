#include "core/formats/world/text_cursor.h"

#include "core/formats/world/values.h"

namespace kiln::worlds {
namespace {

/// `\"` is a quote within the string, unless it closes a Windows folder such as "C:\maps\". Then no
/// quote follows on the line, or only the one that opens the next string.
bool startsWithEscapedQuote(QStringView text, TextCursor::Test canFollow)
{
    if (!text.startsWith(u"\\\""))
        return false;
    TextCursor ahead(text.sliced(2));
    const QStringView between = ahead.takeUntil([](QChar letter) { return letter == u'"' || letter == u'\n'; });
    if (ahead.peek() != u'"')
        return canFollow && !canFollow(text.sliced(2));
    const QStringView words = between.trimmed();
    return between.isEmpty() || !(words.isEmpty() || words == u":");
}

} // namespace

std::optional<QString> TextCursor::takeQuoted(Test canFollow)
{
    QString text = u""_s;
    for (advance(); !atEnd() && peek() != u'"'; advance()) {
        if (peek() == u'\\' && startsWithEscapedQuote(rest(), canFollow))
            advance();
        text += peek();
    }
    if (atEnd())
        return std::nullopt;
    advance();
    return text;
}

Diagnostic unexpectedText(const QString &wanted, QStringView found, Position position)
{
    if (found.isNull())
        return makeError(Tr::tr("The file ends where %1 belongs. Was it cut short?").arg(wanted), {}, position);
    return makeError(Tr::tr("Expected %1 here, but found \"%2\".").arg(wanted, excerpt(found)), {}, position);
}

} // namespace kiln::worlds
