#include "core/formats/strings/translation_checks.h"

#include "core/formats/strings/c_format.h"
#include "core/formats/strings/plurals.h"

#include <QRegularExpression>

namespace kiln::strings {
namespace {

/// A text's placeholders as they were typed, by what they stand for: `%s %d` equals `%2$d %1$s`.
using Placeholders = std::map<QString, QString>;

Placeholders placeholdersIn(const QString &text)
{
    // printf's space flag is left out, or "50% off" would have a placeholder.
    static const QRegularExpression form(
        uR"(%%|\{\s*(?<name>[\w.$]*)\s*(?:[:,][^{}]*)?\})"
        uR"(|%(?:(?<place>\d+)\$|\((?<key>\w+)\))?[-+#0]*(?:\d+|\*)?(?:\.(?:\d+|\*))?(?:hh?|ll?|[Ljzt])?(?<type>[diuxXofFeEgGscpr@])|%[1-9]\d?|%n)"_s,
        QRegularExpression::UseUnicodePropertiesOption);
    Placeholders found;
    int nextPlace = 1;
    int nextBrace = 0;
    for (const auto &match : form.globalMatch(text)) {
        QString meaning = match.captured();
        if (match.hasCaptured("name")) {
            meaning = '{' + (match.captured("name").isEmpty() ? QString::number(nextBrace++) : match.captured("name"));
        } else if (match.hasCaptured("type")) {
            const QString named = match.captured("place") + match.captured("key");
            meaning = (named.isEmpty() ? QString::number(nextPlace++) : named) + '$' + match.captured("type");
        }
        if (meaning != "%%")
            found.emplace(meaning, match.captured());
    }
    return found;
}

Placeholders placeholdersIn(const QStringList &texts)
{
    Placeholders all;
    for (const QString &text : texts)
        all.merge(placeholdersIn(text));
    return all;
}

QString listed(const Placeholders &placeholders)
{
    QStringList typed;
    for (const auto &[meaning, text] : placeholders)
        typed << text;
    return typed.isEmpty() ? Tr::tr("none") : typed.join(u' ');
}

QString shortened(const QString &key)
{
    constexpr qsizetype longest = 60;
    const QString line = key.simplified();
    return line.size() > longest ? line.first(longest - 1) + u'…' : line;
}

bool isPrintfFormat(const Entry &entry)
{
    return entry.flags.contains("c-format") || entry.flags.contains("possible-c-format")
           || entry.flags.contains("objc-format");
}

/// Whether each plural form is for so many numbers that its text must show which.
QList<bool> commonForms(const Table &table)
{
    constexpr int severalNumbers = 5;
    const auto forms = formsByNumber(table.pluralRule, table.pluralCount);
    QList<bool> common;
    for (int form = 0; forms && form < table.pluralCount; ++form)
        common << (std::ranges::count(*forms, form) >= severalNumbers);
    return common;
}

/// What msgfmt refuses in a translated entry, or an empty text.
QString gettextFaultOf(const Entry &entry, const Table &table, const QList<bool> &isCommonForm)
{
    const QString key = shortened(entry.key);
    if (entry.isPlural() && entry.forms.size() != table.pluralCount) {
        return Tr::tr("\"%1\" has %2 plural forms, but the header's Plural-Forms asks for %3.")
            .arg(key, QString::number(entry.forms.size()), QString::number(table.pluralCount));
    }
    for (const QString &text : entry.source + entry.forms) {
        if (!entry.key.isEmpty()
            && (text.startsWith(u'\n') != entry.key.startsWith(u'\n')
                || text.endsWith(u'\n') != entry.key.endsWith(u'\n')))
            return Tr::tr(
                       "The texts of \"%1\" do not all begin and end alike: only some have \\n there. Make them agree.")
                .arg(key);
    }

    const auto wanted = isPrintfFormat(entry) ? printfArguments(entry.source.last()) : std::nullopt;
    for (qsizetype i = 0; wanted && i < entry.forms.size(); ++i) {
        const auto given = printfArguments(entry.forms[i]);
        if (!given)
            return Tr::tr("The %1 translation of \"%2\" is not a valid C format. Mend its placeholders, and write a "
                          "plain percent sign twice.")
                .arg(table.language, key);
        const bool mayOmit = entry.forms.size() > 1 && !isCommonForm.value(i);
        if (*given != (mayOmit ? wanted->mid(0, given->size()) : *wanted)) {
            const auto typed = [](const QStringList &types) {
                return types.isEmpty() ? Tr::tr("none") : types.join(u' ');
            };
            return Tr::
                tr("The %1 translation of \"%2\" has other placeholders (%3) than its source (%4). Make them agree.")
                    .arg(table.language, key, typed(*given), typed(*wanted));
        }
    }
    return {};
}

/// What is doubtful about an entry, or an empty text.
QString doubtOf(const Entry &entry, const Table &table)
{
    const QString key = shortened(entry.key);
    if (entry.isFuzzy)
        return Tr::tr("The %1 translation of \"%2\" is marked fuzzy, so it is not used. Review it.")
            .arg(table.language, key);
    if (!entry.isTranslated())
        return Tr::tr("\"%1\" has no translation in %2.").arg(key, table.language);
    static const QRegularExpression noFormat(u"^no-.*-format$"_s);
    if (isPrintfFormat(entry) || entry.flags.indexOf(noFormat) >= 0)
        return {};

    // Plural forms count together: "one day" may leave the number out.
    const Placeholders wanted = placeholdersIn(entry.source);
    const Placeholders given = placeholdersIn(entry.forms);
    const auto meaning = &Placeholders::value_type::first;
    if (entry.source.first().isEmpty() || std::ranges::equal(wanted, given, {}, meaning, meaning))
        return {};
    return Tr::tr("The %1 translation of \"%2\" has other placeholders (%3) than its source (%4). Make them agree.")
        .arg(table.language, key, listed(given), listed(wanted));
}

} // namespace

Diagnostics checkTranslations(const Table &table)
{
    // Placeholders can crash a game, so only missing translations are ever left unlisted.
    constexpr int mostMissing = 100;
    Diagnostics found;
    int missing = 0;
    Position firstUnlisted;
    const bool isGettext = !table.sourceLanguage.isEmpty();
    const QList<bool> isCommonForm = isGettext ? commonForms(table) : QList<bool>();
    for (const Entry &entry : table.entries) {
        // The source language needs no translation.
        if (!entry.isTranslated() && table.language == table.sourceLanguage)
            continue;
        const QString fault =
            isGettext && entry.isTranslated() ? gettextFaultOf(entry, table, isCommonForm) : QString();
        if (!fault.isEmpty())
            found << makeError(fault, {}, entry.position);
        else if (!entry.isTranslated() && ++missing > mostMissing)
            firstUnlisted = missing == mostMissing + 1 ? entry.position : firstUnlisted;
        else if (const QString doubt = doubtOf(entry, table); !doubt.isEmpty())
            found << workbook::inSheet(makeWarning(doubt, {}, entry.position), entry.sheet);
    }
    if (missing > mostMissing) {
        found << makeWarning(
            Tr::tr("From here on, %n more string(s) have no translation in %1.", nullptr, missing - mostMissing)
                .arg(table.language),
            {}, firstUnlisted);
    }
    return found;
}

} // namespace kiln::strings
