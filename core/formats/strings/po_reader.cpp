#include "core/formats/strings/po_reader.h"

#include "core/formats/strings/language.h"
#include "core/formats/strings/plurals.h"

#include <QRegularExpression>

#include <charconv>

namespace kiln::strings {
namespace {

constexpr int mostPluralForms = 10;

/// Takes the C escape that follows a backslash off the front of `rest`.
std::optional<char> takeEscape(QByteArrayView &rest)
{
    constexpr QByteArrayView names = "ntrabfv\\\"'?";
    constexpr QByteArrayView values = "\n\t\r\a\b\f\v\\\"'?";
    if (const qsizetype known = rest.isEmpty() ? -1 : names.indexOf(rest.front()); known >= 0) {
        rest = rest.sliced(1);
        return values[known];
    }
    const bool isHex = rest.startsWith('x');
    const QByteArrayView digits = rest.left(3).sliced(isHex ? 1 : 0);
    unsigned value = 0;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), value, isHex ? 16 : 8);
    rest = QByteArrayView(end, rest.end());
    return error == std::errc() ? std::optional(char(value)) : std::nullopt;
}

/// The text of one or more C strings.
Result<QString> unquote(QStringView quoted)
{
    // Numeric escapes stand for bytes, not for characters.
    const QByteArray utf8 = quoted.toUtf8();
    QByteArray text;
    QByteArrayView rest = QByteArrayView(utf8).trimmed();
    do {
        if (!rest.startsWith('"'))
            return makeError(Tr::tr("Text in quotes belongs here. Write a quote inside a text as \\\"."));
        for (rest = rest.sliced(1); !rest.startsWith('"');) {
            if (rest.isEmpty())
                return makeError(Tr::tr("This quote is not closed on its line."));
            const char first = rest.front();
            rest = rest.sliced(1);
            const auto letter = first == '\\' ? takeEscape(rest) : first;
            if (!letter)
                return makeError(
                    Tr::tr("A backslash begins an escape that does not exist. Write a backslash as \\\\."));
            text += *letter;
        }
        rest = rest.sliced(1).trimmed();
    } while (!rest.isEmpty() && !rest.startsWith('#'));
    if (!text.isValidUtf8())
        return makeError(Tr::tr("The escapes in this text are not valid UTF-8. Type the letters themselves."));
    return QString::fromUtf8(text);
}

/// Hand-edited files often forget these backslashes.
QString withInnerQuotesEscaped(QStringView quoted)
{
    static const QRegularExpression innerQuote(uR"((?<=[^\\])\x22(?!$))"_s);
    return quoted.toString().replace(innerQuote, u"\\\""_s);
}

/// Gathers entries from lines, and holds the keywords to their order.
class EntryParser
{
public:
    explicit EntryParser(Diagnostics &warnings) : m_warnings(warnings) {}

    Result<void> addLine(QStringView line, int number)
    {
        static const QRegularExpression keywordForm(uR"(^[a-z_]+(\[\d+\])?)"_s);
        if (line.startsWith(u"#,"))
            m_nextFlags << line.sliced(2).toString().replace(u',', u' ').simplified().split(u' ');
        if (line.startsWith(u"#~"))
            m_nextFlags.clear(); // They were this obsolete entry's.
        if (line.isEmpty() || line.startsWith(u'#'))
            return {};

        const QString keyword = keywordForm.matchView(line).captured();
        if (!keyword.isEmpty() || !m_text)
            KILN_TRY(begin(keyword, number));
        const QStringView quoted = line.sliced(keyword.size()).trimmed();
        const auto strict = unquote(quoted);
        const auto text = strict ? strict : unquote(withInnerQuotesEscaped(quoted));
        if (!text)
            return strict.error();
        if (!strict)
            m_warnings << makeWarning(
                Tr::tr("The quotes inside this text were taken as part of it. Other tools need \\\" for each."), {},
                {number, 0});
        *m_text += *text;
        return {};
    }

    Result<QList<Entry>> finish()
    {
        if (isOpen())
            return makeError(Tr::tr("The file ends before this entry's msgstr. Save it again if it was cut short."), {},
                             m_entries.last().position);
        for (Entry &entry : m_entries)
            entry.key = entry.source.first();
        return std::move(m_entries);
    }

private:
    [[nodiscard]] bool isOpen() const { return !m_entries.isEmpty() && m_entries.last().forms.isEmpty(); }

    [[nodiscard]] QStringList expectedKeywords() const
    {
        const QStringList starts{"msgid", "msgctxt"};
        if (m_entries.isEmpty())
            return starts;
        const Entry &entry = m_entries.last();
        if (entry.source.isEmpty())
            return {"msgid"};
        if (entry.isPlural())
            return QStringList{u"msgstr[%1]"_s.arg(entry.forms.size())} + (isOpen() ? QStringList() : starts);
        return isOpen() ? QStringList{"msgstr", "msgid_plural"} : starts;
    }

    Result<void> begin(const QString &keyword, int line)
    {
        if (const QStringList expected = expectedKeywords(); !expected.contains(keyword))
            return makeError(Tr::tr("This line should begin with one of: %1.").arg(expected.join(", ")));

        if (keyword.startsWith("msgstr")) {
            if (isOpen())
                m_entries.last().position = {line, 0};
            m_text = &m_entries.last().forms.emplaceBack();
            return {};
        }
        if (!isOpen())
            m_entries.append({.isFuzzy = m_nextFlags.contains("fuzzy"),
                              .position = {line, 0},
                              .flags = std::exchange(m_nextFlags, {})});
        m_text = keyword == "msgctxt" ? &m_entries.last().context : &m_entries.last().source.emplaceBack();
        return {};
    }

    Diagnostics &m_warnings;
    QList<Entry> m_entries;
    QString *m_text = nullptr; ///< What a line with no keyword continues.
    QStringList m_nextFlags;
};

Result<QList<Entry>> parseEntries(const QString &text, Diagnostics &warnings)
{
    EntryParser parser(warnings);
    int number = 0;
    for (const QStringView line : text.tokenize(u'\n')) {
        if (const auto added = parser.addLine(line.trimmed(), ++number); !added)
            return makeError(added.error().message, {}, {number, 0});
    }
    return parser.finish();
}

QString headerField(const Entry &header, const QString &name)
{
    for (const QString &line : header.forms.value(0).split(u'\n')) {
        if (line.startsWith(name + ':', Qt::CaseInsensitive))
            return line.section(u':', 1).trimmed();
    }
    return {};
}

/// From `fr.po`, `menu.fr.po`, `menu_fr.po` or `fr/LC_MESSAGES/menu.po`.
QString languageOfPath(const QString &path)
{
    const QString name = path.section(u'/', -1).section(u'.', 0, -2);
    const QString folder = QString(path).remove("/LC_MESSAGES").section(u'/', -2, -2);
    for (const QString &guess :
         {name, name.section(u'.', -1), name.section(u'_', -2), name.section(u'_', -1), folder}) {
        if (const QString tag = languageTag(guess); !tag.isEmpty())
            return tag;
    }
    return {};
}

Result<void> readPluralRule(Table &table, const Entry &header)
{
    static const QRegularExpression count(uR"(\bnplurals\s*=\s*(\d+))"_s);
    static const QRegularExpression rule(uR"(\bplural\s*=([^;]*))"_s);
    const QString field = headerField(header, u"Plural-Forms"_s);
    // A template has the word INTEGER in its place.
    const bool isUnstated = field.isEmpty() || field.contains("INTEGER");
    const auto needsRule = [](const Entry &entry) { return entry.isPlural() && entry.isTranslated(); };
    if (isUnstated && std::ranges::none_of(table.entries, needsRule)) {
        table.pluralRule = twoFormRule(table.sourceLanguage);
        return {};
    }

    table.pluralCount = count.match(field).captured(1).toInt();
    table.pluralRule = rule.match(field).captured(1).trimmed();
    if (table.pluralCount < 1 || table.pluralCount > mostPluralForms || table.pluralRule.isEmpty())
        return makeError(Tr::tr("The header needs a line like \"Plural-Forms: nplurals=2; plural=(n != 1);\\n\"."), {},
                         header.position);
    const auto forms = formsByNumber(table.pluralRule, table.pluralCount);
    return forms ? Result<void>() : makeError(forms.error().message, {}, header.position);
}

} // namespace

QString declaredCharset(QByteArrayView bytes)
{
    // A template has the word CHARSET in its place.
    static const QRegularExpression charset(uR"((?i:Content-Type:[^\n]*charset)=(?!CHARSET)([\w-]+))"_s);
    return charset.match(QString::fromLatin1(bytes.left(1 << 16))).captured(1);
}

Result<Catalog> readPo(const QString &text, const QString &path, const QString &sourceLanguage)
{
    Diagnostics warnings;
    auto entries = parseEntries(text, warnings);
    KILN_TRY(entries);
    const bool hasHeader = !entries->isEmpty() && entries->first().key.isEmpty() && entries->first().context.isEmpty();
    const Entry header = hasHeader ? entries->takeFirst() : Entry{.position = {1, 0}};

    const QString source = sourceLanguage.isEmpty() ? u"en"_s : sourceLanguage;
    const bool isTemplate = path.endsWith(".pot", Qt::CaseInsensitive);
    Table table{.language = isTemplate ? source : languageTag(headerField(header, u"Language"_s)),
                .entries = std::move(*entries),
                .sourceLanguage = source};
    if (table.language.isEmpty())
        table.language = languageOfPath(path);
    if (table.language.isEmpty())
        return makeError(Tr::tr("It does not say its language. Add a line such as \"Language: fr\\n\" to its header."),
                         {}, header.position);
    KILN_TRY(readPluralRule(table, header));
    return Catalog{.tables = {table}, .warnings = warnings};
}

} // namespace kiln::strings
