#include "core/formats/strings/c_format.h"

#include "core/base/tr.h"

#include <QRegularExpression>

#include <map>

namespace kiln::strings {
namespace {

QString typeOf(QString size, QChar conversion)
{
    size.replace(u'q', u"ll"_s).replace(u'L', u"ll"_s).replace(u'Z', u'z');
    if (QStringView(u"aAeEfFgG").contains(conversion))
        return size == "ll" ? u"%Lf"_s : u"%f"_s;
    if (conversion == u'C' || conversion == u'S')
        return u"%l"_s + conversion.toLower();
    return u'%' + size
           + (conversion == u'i'                          ? QChar(u'd')
              : QStringView(u"oxXb").contains(conversion) ? QChar(u'u')
                                                          : conversion);
}

} // namespace

std::optional<QStringList> printfArguments(const QString &text)
{
    static const QRegularExpression directive(
        uR"(%(?:(?<place>\d+)\$)?[-+ #0'I]*(?:(?<width>\*)(?:(?<widthPlace>\d+)\$)?|\d*))"
        uR"((?:\.(?:(?<precision>\*)(?:(?<precisionPlace>\d+)\$)?|\d*))?)"
        uR"((?:<PRI(?<macro>[diouxX])(?<bits>\w+)>|(?<size>hh?|ll?|[LqjzZt]|)(?<conversion>[diouxXbaAeEfFgGcCsSpn@m%]))?)"_s);
    std::map<int, QString> types;
    int unnumbered = 0;
    bool hasNumbered = false;
    bool agrees = true;
    const auto add = [&](const QString &place, const QString &type) {
        hasNumbered = hasNumbered || !place.isEmpty();
        agrees =
            types.try_emplace(place.isEmpty() ? ++unnumbered : place.toInt(), type).first->second == type && agrees;
    };

    for (const auto &match : directive.globalMatch(text)) {
        const bool isMacro = match.hasCaptured("macro");
        const QString conversion = match.captured(isMacro ? "macro" : "conversion");
        if (conversion.isEmpty())
            return std::nullopt;
        if (match.hasCaptured("width"))
            add(match.captured("widthPlace"), u"%d"_s);
        if (match.hasCaptured("precision"))
            add(match.captured("precisionPlace"), u"%d"_s);
        if (conversion != "%" && conversion != "m")
            add(match.captured("place"),
                typeOf(isMacro ? match.captured("bits").toLower() : match.captured("size"), conversion.front()));
    }

    QStringList arguments;
    for (const auto &[place, type] : types) {
        agrees = agrees && place == arguments.size() + 1;
        arguments << type;
    }
    return agrees && !(hasNumbered && unnumbered > 0) ? std::optional(arguments) : std::nullopt;
}

} // namespace kiln::strings
