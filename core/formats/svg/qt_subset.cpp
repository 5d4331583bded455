#include "core/formats/svg/qt_subset.h"

#include <QColor>
#include <QMultiHash>
#include <QRegularExpression>
#include <QXmlStreamReader>

using namespace Qt::StringLiterals;

namespace kiln::svg {
namespace {

using Properties = QMultiHash<QString, QString>;

const QStringList shapes{"path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "use"};
const QStringList others{"svg",  "g",     "defs",  "linearGradient", "radialGradient",
                         "stop", "style", "title", "desc",           "metadata"};

QRegularExpression whole(const QString &pattern)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern),
                              QRegularExpression::DotMatchesEverythingOption);
}

/// Whether Qt takes this value as the standard does. Properties that draw nothing pass.
bool isUnderstood(const QString &name, const QString &value)
{
    static const QString number = R"([-+]?[\d.]+(e[-+]?\d+)?)";
    static const QRegularExpression colors = whole("fill|stroke|color|stop-color");
    static const std::pair<QRegularExpression, QRegularExpression> forms[] = {
        {colors, whole(R"(none|inherit|currentColor|#([[:xdigit:]]{3}){1,2}|rgb\([\d.,% ]+\)|url\(#[^)]+\))")},
        {whole("(.*-)?opacity"), whole(number)},
        {whole("c?[xy]|[xy][12]|f[xy]|r[xy]?|width|height|stroke-(width|dashoffset)"), whole(number + "(px)?")},
        {whole("clip-path|filter|mask|marker.*|mix-blend-mode|paint-order|transform-origin|fr"), whole("none|normal")},
        {whole("preserveAspectRatio"), whole("xMidYMid( meet)?")},
        // A stroke of no length, which shows as a dot.
        {whole("d"), whole(R"((?!.*[Mm][^a-zA-Z]*[hv] *0(?![\d.])).*)")}};
    const auto *form = std::ranges::find_if(forms, [&](const auto &each) { return each.first.match(name).hasMatch(); });
    return form == std::end(forms) || form->second.match(value).hasMatch()
           || (colors.match(name).hasMatch() && !value.startsWith(u'#') && QColor::isValidColorName(value));
}

Properties declarationsIn(const QString &css)
{
    static const QRegularExpression declaration(R"(([-\w]+)\s*:([^;{}]*))");
    Properties found;
    for (const auto &match : declaration.globalMatch(css))
        found.insert(match.captured(1), match.captured(2).trimmed());
    return found;
}

QString findMisread(const Properties &properties, bool isCss)
{
    for (const auto &[name, value] : properties.asKeyValueRange()) {
        if (!isUnderstood(name, value) || (isCss && name == u"transform"))
            return u"%1=\"%2\""_s.arg(name, value.left(40));
    }
    return {};
}

/// Without those that Qt reads rightly here, though it would not elsewhere.
Properties attributesOf(const QXmlStreamReader &xml)
{
    Properties found;
    for (const QXmlStreamAttribute &attribute : xml.attributes())
        found.insert(attribute.qualifiedName().toString(), attribute.value().trimmed().toString());
    const bool isRoot = xml.name() == u"svg";
    const bool isByShares = xml.name().endsWith(u"Gradient") && found.value("gradientUnits") != u"userSpaceOnUse";
    found.removeIf([&](const auto &entry) {
        return isRoot ? entry.key() == u"width" || entry.key() == u"height"
                      : isByShares && entry.value().endsWith(u'%') && entry.key() != u"fr";
    });
    return found;
}

struct Paints
{
    bool fills = true;
    bool strokes = false;
};

/// `above` has what each open element paints with.
QString findUndrawnIn(const QXmlStreamReader &xml, const Properties &sheet, QList<Paints> &above)
{
    const QString element = xml.name().toString();
    if (!(shapes + others).contains(element) || (element == u"svg") != above.isEmpty())
        return u'<' + element + u'>';
    const Properties attributes = attributesOf(xml), style = declarationsIn(attributes.value("style"));
    if (const QString misread = findMisread(attributes, false) + findMisread(style, true); !misread.isEmpty())
        return misread;
    // Qt lets an attribute win over a style sheet.
    for (const QString &name : above.isEmpty() ? QStringList() : attributes.keys()) {
        if (sheet.contains(name))
            return u"%1 + <style>"_s.arg(name);
    }
    const Properties own = attributes + style;
    const auto paints = [&](const QString &name, bool isInherited) {
        return sheet.contains(name) || (own.contains(name) ? own.values(name) != QStringList{"none"} : isInherited);
    };
    const Paints inherited = above.value(above.size() - 1);
    above.append({paints("fill", inherited.fills), paints("stroke", inherited.strokes)});
    // The fill would show through the stroke.
    const bool fades = own.value("opacity", "1").toDouble() < 1 || sheet.contains("opacity");
    if (shapes.contains(element) && fades && above.last().fills && above.last().strokes)
        return u"opacity + fill + stroke"_s;
    if (element == u"ellipse" && !(own.contains("rx") && own.contains("ry")))
        return u"<ellipse>"_s;
    // Of another gradient, Qt takes only the stops.
    if (element.endsWith(u"Gradient")
        && (own.contains("href") || (own.contains("xlink:href") && !own.contains("gradientUnits"))))
        return u"<%1 href>"_s.arg(element);
    return {};
}

} // namespace

QString findUndrawnByQt(const QByteArray &document)
{
    static const QRegularExpression sheets(R"(<style\b[^>]*>(.*?)</style)",
                                           QRegularExpression::DotMatchesEverythingOption);
    for (const char *outside : {"xml-stylesheet", "@import"}) {
        if (document.contains(outside))
            return outside;
    }
    Properties sheet;
    for (const auto &match : sheets.globalMatch(QString::fromUtf8(document)))
        sheet += declarationsIn(match.captured(1));
    QString found = findMisread(sheet, true);
    QList<Paints> above;
    for (QXmlStreamReader xml(document); found.isEmpty() && !xml.atEnd(); xml.readNext()) {
        const bool isEditors = !xml.namespaceUri().isEmpty() && xml.namespaceUri() != u"http://www.w3.org/2000/svg";
        if (xml.isStartElement() && !isEditors)
            found = findUndrawnIn(xml, sheet, above);
        else if (xml.isEndElement() && !isEditors)
            above.removeLast();
    }
    return found;
}

} // namespace kiln::svg
