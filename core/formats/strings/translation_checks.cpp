#include "core/formats/strings/translation_checks.h"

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
        uR"(|%(?:(?<place>\d+)\$|\((?<key>\w+)\))?[-+#0]*\d*(?:\.\d+)?(?:hh?|ll?|z)?(?<type>[diuxXofFeEgGsc@])|%[1-9]\d?|%n)"_s,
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

/// What is wrong with an entry, or an empty text.
QString faultOf(const Entry &entry, const Table &table)
{
    const QString key = shortened(entry.key);
    if (entry.isFuzzy)
        return Tr::tr("The %1 translation of \"%2\" is marked fuzzy, so it is not used. Review it.")
            .arg(table.language, key);
    if (!entry.isTranslated())
        return Tr::tr("\"%1\" has no translation in %2.").arg(key, table.language);
    if (entry.isPlural() && entry.forms != entry.source && entry.forms.size() != table.pluralCount) {
        return Tr::tr("\"%1\" has %2 plural forms, but the header's Plural-Forms asks for %3.")
            .arg(key, QString::number(entry.forms.size()), QString::number(table.pluralCount));
    }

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
    Diagnostics warnings;
    int missing = 0;
    Position firstUnlisted;
    for (const Entry &entry : table.entries) {
        if (!entry.isTranslated() && ++missing > mostMissing) {
            firstUnlisted = missing == mostMissing + 1 ? entry.position : firstUnlisted;
        } else if (const QString fault = faultOf(entry, table); !fault.isEmpty()) {
            warnings << makeWarning(fault, {}, entry.position);
        }
    }
    if (missing > mostMissing) {
        warnings << makeWarning(
            Tr::tr("From here on, %n more string(s) have no translation in %1.", nullptr, missing - mostMissing)
                .arg(table.language),
            {}, firstUnlisted);
    }
    return warnings;
}

} // namespace kiln::strings
