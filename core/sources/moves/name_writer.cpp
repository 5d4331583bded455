#include "core/sources/moves/name_writer.h"

#include "core/base/decoded_text.h"
#include "core/base/files.h"

#include <QTemporaryDir>
#include <QUrl>
#include <QXmlStreamReader>

namespace kiln::editing {
namespace {

using enum Name::Syntax;

/// By line, then by column.
using Replacements = std::map<int, std::map<int, std::pair<const Name *, QString>>>;

Diagnostic unwritable()
{
    return makeError(
        Tr::tr("Kiln cannot write the new name in this file. Save it as UTF-8, or change the name by hand."));
}

QString escaped(Name::Syntax syntax, const QString &text)
{
    switch (syntax) {
    case Json:
        return toJsonText(text).sliced(1).chopped(1).replace("'", "\\u0027");
    case UriInJson:
    case UriInXml:
        return QString::fromLatin1(QUrl::toPercentEncoding(text, "/"));
    case Xml:
        return text.toHtmlEscaped().replace("'", "&apos;");
    case Line:
        // These would start a comment, an exclusion or JSON.
        return QStringView(u"#!{").contains(text.front()) ? "./" + text : text;
    case Word:
        return text.contains(u' ') ? '"' + text + '"' : text;
    case Plain:
        break;
    }
    return text;
}

QString unescaped(Name::Syntax syntax, QString text)
{
    if ((syntax == Json || syntax == UriInJson) && text.contains(u'\\')) {
        const auto node = parseJsonText(QString('"' + text + '"'));
        text = node ? node->scalar.toString() : QString();
    } else if ((syntax == Xml || syntax == UriInXml) && text.contains(u'&')) {
        QXmlStreamReader reader(QString("<a>" + text + "</a>"));
        text = reader.readNextStartElement() ? reader.readElementText() : QString();
    }
    return syntax == UriInJson || syntax == UriInXml ? QUrl::fromPercentEncoding(text.toUtf8()) : text;
}

QString comparable(const QString &text)
{
    return text.normalized(QString::NormalizationForm_C).replace(u'\\', u'/');
}

/// How much of `text` spells the name. With escapes it is the most that does, since "a&" begins "a&amp;".
qsizetype lengthOf(const Name &name, QStringView text)
{
    constexpr qsizetype longestEscape = 9;
    if (name.syntax != Xml && text.startsWith(name.text) && !name.text.endsWith(u'%') && !name.text.endsWith(u'\\'))
        return name.text.size();
    qsizetype length = std::min(text.size(), name.text.size() * longestEscape);
    while (length > 0 && comparable(unescaped(name.syntax, text.first(length).toString())) != comparable(name.text))
        --length;
    return length;
}

Result<QByteArray> editLine(QByteArrayView bytes, const Replacements::mapped_type &replacements)
{
    if (!bytes.isValidUtf8())
        return unwritable();
    const QString line = QString::fromUtf8(bytes);
    QString edited;
    qsizetype copied = 0;
    for (const auto &[column, replacement] : replacements) {
        const auto &[name, text] = replacement;
        const qsizetype length = column > copied ? lengthOf(*name, QStringView(line).mid(column - 1)) : 0;
        if (length == 0)
            return unwritable();
        edited += line.sliced(copied, column - 1 - copied) + escaped(name->syntax, text);
        copied = column - 1 + length;
    }
    return QString(edited + line.sliced(copied)).toUtf8();
}

/// Lines that it leaves alone may be in any code page.
Result<QByteArray> editUtf8(const QByteArray &bytes, const Replacements &replacements)
{
    qsizetype start = bytes.startsWith("\xEF\xBB\xBF") ? 3 : 0;
    QByteArray edited = bytes.first(start);
    for (int number = 1; start < bytes.size(); ++number) {
        const QByteArrayView rest = QByteArrayView(bytes).sliced(start);
        const auto end = std::ranges::find_if(rest, [](char byte) { return byte == '\n' || byte == '\r'; });
        const QByteArrayView line = rest.first(end - rest.begin());
        const QByteArrayView lineEnd =
            rest.sliced(line.size()).left(rest.sliced(line.size()).startsWith("\r\n") ? 2 : 1);
        if (const auto found = replacements.find(number); found == replacements.end()) {
            edited += line;
        } else {
            const auto newLine = editLine(line, found->second);
            KILN_TRY(newLine);
            edited += *newLine;
        }
        edited += lineEnd;
        start += line.size() + lineEnd.size();
    }
    return edited;
}

Result<QByteArray> editText(const QByteArray &bytes, const Replacements &replacements)
{
    const DecodedText decoded = decodeText(bytes, {}, LineEnds::AsSaved);
    if (decoded.encoding == "UTF-8")
        return editUtf8(bytes, replacements);
    const auto edited = decoded.warning ? unwritable() : editUtf8(decoded.text.toUtf8(), replacements);
    KILN_TRY(edited);
    return QByteArray(
        QStringEncoder(decoded.encoding.constData(), QStringConverter::Flag::WriteBom)(QString::fromUtf8(*edited)));
}

Result<void> readBack(const Catalog &catalog, const QByteArray &bytes,
                      const QList<std::pair<const Naming *, QString>> &texts)
{
    const Naming &first = *texts.first().first;
    const QTemporaryDir folder;
    const QString draft = folder.filePath(lastPartOf(first.holder));
    KILN_TRY(writeFile(draft, bytes));
    const auto names = Reading(catalog.index, *first.meanings.front().reader).findNames(first.holder, draft);
    QSet<QString> found;
    for (const Name &name : names ? *names : Names())
        found.insert(tidied(name.text));
    const bool hasAll =
        std::ranges::all_of(texts, [&](const auto &text) { return found.contains(tidied(text.second)); });
    return hasAll ? Result<void>() : unwritable();
}

} // namespace

bool canWrite(const Name &name, const QString &text)
{
    const bool hasEscapes = name.syntax != Plain && name.syntax != Word;
    return hasEscapes || !(text.contains(u'"') || text.contains(u';'));
}

Result<QByteArray> withNames(const Catalog &catalog, const QByteArray &bytes,
                             const QList<std::pair<const Naming *, QString>> &texts)
{
    Replacements replacements;
    for (const auto &[naming, text] : texts) {
        for (const Position &position : naming->positions)
            replacements[position.line][position.column] = {&naming->name, text};
    }
    const auto edit = [&](const QByteArray &text) { return editText(text, replacements); };
    const Naming &first = *texts.first().first;
    if (!first.name.setting.isEmpty())
        return edit(bytes);
    auto edited = catalog.index.recipes.builtin(first.meanings.front().reader->processor)->editText(bytes, edit);
    KILN_TRY(edited);
    KILN_TRY(readBack(catalog, *edited, texts));
    return edited;
}

} // namespace kiln::editing
