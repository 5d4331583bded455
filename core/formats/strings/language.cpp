#include "core/formats/strings/language.h"

#include "core/base/tr.h"

#include <QLocale>
#include <QRegularExpression>

namespace kiln::strings {
namespace {

QString tagFromCode(const QString &code)
{
    static const QRegularExpression form(uR"(^([A-Za-z]{2,3})((?:[-_@][A-Za-z0-9]{2,8}){0,3})$)"_s);
    static const QRegularExpression separator(u"[-_@]"_s);
    const auto match = form.match(code);
    if (!match.hasMatch() || QLocale::codeToLanguage(match.captured(1).toLower()) == QLocale::AnyLanguage)
        return {};

    QStringList parts{match.captured(1).toLower()};
    for (const QString &part : match.captured(2).toLower().split(separator, Qt::SkipEmptyParts)) {
        const QString script = part.first(1).toUpper() + part.sliced(1);
        if (QLocale::codeToScript(script) != QLocale::AnyScript)
            parts << script;
        else if (QLocale::codeToTerritory(part.toUpper()) != QLocale::AnyTerritory)
            parts << part.toUpper();
        else if (code.contains(u'@'))
            parts << part;
        else
            return {}; // Such as "en_notes".
    }
    return parts.join(u'-');
}

/// Tags by their languages' names in lower case, in English and in their own.
QHash<QString, QString> tagsByName()
{
    QHash<QString, QString> tags{{"chinese (simplified)", "zh-Hans"},  {"simplified chinese", "zh-Hans"},
                                 {"chinese (traditional)", "zh-Hant"}, {"traditional chinese", "zh-Hant"},
                                 {"brazilian portuguese", "pt-BR"},    {"norwegian", "no"}};
    const auto add = [&](const QString &name, const QString &tag) {
        if (!name.isEmpty() && !tags.contains(name.toLower()))
            tags.insert(name.toLower(), tag);
    };
    for (const QLocale &locale :
         QLocale::matchingLocales(QLocale::AnyLanguage, QLocale::AnyScript, QLocale::AnyTerritory)) {
        if (locale.language() == QLocale::C)
            continue;
        const QString code = QLocale::languageToCode(locale.language());
        const QString name = QLocale::languageToString(locale.language());
        const QString territory = QLocale::territoryToCode(locale.territory());
        add(name, code);
        add(locale.nativeLanguageName(), code);
        add(name + " (" + QLocale::territoryToString(locale.territory()) + ')', code + '-' + territory);
        add(name + " (" + territory + ')', code + '-' + territory);
    }
    return tags;
}

} // namespace

QString languageTag(const QString &name)
{
    static const QRegularExpression codeInBrackets(uR"([(\[]([^()\[\]]+)[)\]]$)"_s);
    constexpr qsizetype longestName = 64;
    const QString text = name.simplified().normalized(QString::NormalizationForm_C);
    if (text.isEmpty() || text.size() > longestName)
        return {};
    if (const QString tag = tagFromCode(text); !tag.isEmpty())
        return tag;

    static const QHash<QString, QString> tags = tagsByName();
    return tags.value(text.toLower(), tagFromCode(codeInBrackets.match(text).captured(1)));
}

} // namespace kiln::strings
