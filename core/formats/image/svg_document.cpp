#include "core/formats/image/svg_document.h"

#include "core/base/decoded_text.h"

#include <QRegularExpression>
#include <QUrl>
#include <QXmlStreamReader>

namespace kiln {
namespace {

/// The renderer recurses.
constexpr int maxDepth = 200;

QStringList familiesIn(const QString &list)
{
    static const QRegularExpression padding(u"^[\\s'\"]+|[\\s'\"]+$"_s);
    return list.split(u',', Qt::SkipEmptyParts).replaceInStrings(padding, QString());
}

class Scanner
{
public:
    explicit Scanner(const QString &source) : m_xml(source) { m_document.source = source; }

    Result<SvgDocument> run()
    {
        while (!m_xml.atEnd()) {
            const auto token = m_xml.readNext();
            if (token == QXmlStreamReader::StartElement)
                enter();
            else if (token == QXmlStreamReader::EndElement)
                m_open.removeLast();
            else if (token == QXmlStreamReader::Characters && !m_open.isEmpty() && !m_xml.isWhitespace())
                readCharacters();
            else if (token == QXmlStreamReader::ProcessingInstruction
                     && m_xml.processingInstructionTarget() == u"xml-stylesheet")
                addLink(true);
            if (m_open.size() > maxDepth)
                return makeError(Tr::tr("its groups are nested more than %1 deep").arg(maxDepth), {}, position());
        }
        if (m_xml.hasError())
            return makeError(m_xml.errorString().remove(QRegularExpression(u"\\.$"_s)), {}, position());
        if (m_document.text.isEmpty())
            m_document.fonts.clear();
        return m_document;
    }

private:
    struct Element
    {
        QString name;
        QString fontFamily;
        bool isInText = false;
    };

    [[nodiscard]] Position position() const { return {int(m_xml.lineNumber()), int(m_xml.columnNumber())}; }

    void enter()
    {
        static const QStringList linking{"image", "feImage", "use"};
        const QString name = m_xml.name().toString(), parent = m_open.isEmpty() ? QString() : m_open.last().name;
        const QXmlStreamAttributes attributes = m_xml.attributes();
        Element element = m_open.value(m_open.size() - 1);
        element.name = name;
        element.isInText = name == u"text" || (element.isInText && name != u"title" && name != u"desc");
        if (attributes.hasAttribute("font-family"))
            element.fontFamily = attributes.value("font-family").toString();
        if (const QStringList styled = fontFamiliesIn(attributes.value("style").toString()); !styled.isEmpty())
            element.fontFamily = styled.last();
        m_open.append(element);

        if (linking.contains(name))
            addLink(false);
        // Within a switch, the next child stands in.
        if (parent != u"switch" && m_undrawn.removeOne(name))
            warn(Tr::tr("Kiln draws SVG without <%1>. If the picture looks wrong, export a PNG beside it.").arg(name));
        for (const QXmlStreamAttribute &attribute : attributes)
            checkStyle(attribute.value());
    }

    static QStringList fontFamiliesIn(const QString &style)
    {
        static const QRegularExpression declaration(u"(?<![\\w-])font-family\\s*:([^;}!]+)"_s);
        QStringList lists;
        for (const QRegularExpressionMatch &match : declaration.globalMatch(style))
            lists.append(match.captured(1));
        return lists;
    }

    void readCharacters()
    {
        const Element &element = m_open.last();
        if (element.name == u"style") {
            checkStyle(m_xml.text());
            for (const QString &list : fontFamiliesIn(m_xml.text().toString()))
                addFont(list);
        } else if (element.isInText) {
            m_document.text += m_xml.text();
            addFont(element.fontFamily);
        }
    }

    void addFont(const QString &list)
    {
        if (!list.isEmpty() && !m_fontLists.contains(list)) {
            m_fontLists.insert(list);
            m_document.fonts.append({familiesIn(list), position()});
        }
    }

    void checkStyle(QStringView style)
    {
        static const QRegularExpression outside(u"url\\(\\s*+['\"]?+(?!#|data:)|@import"_s);
        if (!m_hasWarnedOfStyle && !style.startsWith(u"data:") && outside.matchView(style).hasMatch()) {
            m_hasWarnedOfStyle = true;
            warn(Tr::tr("Kiln does not follow a style to another file. If the picture looks wrong, copy what it needs "
                        "into this one."));
        }
    }

    void warn(const QString &message) { m_document.warnings.append(makeWarning(message, {}, position())); }

    /// From the tag that has just been read. No attribute can hold a `<`, so the tag starts at the last one.
    void addLink(bool isStyleSheet)
    {
        static const QRegularExpression href(
            u"[\\s:]href\\s*=\\s*(['\"])\\s*+(?!data:)((?:(?!\\1)[^#&]|&#?\\w+;)++)"_s);
        const QString &source = m_document.source;
        const qsizetype end = m_xml.characterOffset(), tag = source.lastIndexOf(u'<', end - 2);
        const auto match = href.matchView(QStringView(source).sliced(tag, end - tag));
        if (!match.hasMatch())
            return;
        const QString typed = match.captured(2), quote = match.captured(1);
        QXmlStreamReader attribute("<a b=" + quote + typed + quote + "/>");
        attribute.readNextStartElement();
        const qsizetype start = tag + match.capturedStart(2);
        const auto linesAbove = int(QStringView(source).sliced(start, end - start).count(u'\n'));
        m_document.links.append(
            {.path = QUrl::fromPercentEncoding(attribute.attributes().value("b").toUtf8()),
             .position = {int(m_xml.lineNumber()) - linesAbove, int(start - source.lastIndexOf(u'\n', start))},
             .start = start,
             .length = typed.size(),
             .isStyleSheet = isStyleSheet});
    }

    QXmlStreamReader m_xml;
    SvgDocument m_document;
    QList<Element> m_open;
    QSet<QString> m_fontLists;
    QStringList m_undrawn{"foreignObject", "meshgradient", "flowRoot", "textPath", "hatch", "include"};
    bool m_hasWarnedOfStyle = false;
};

} // namespace

Result<SvgDocument> SvgDocument::read(QByteArrayView bytes)
{
    static const QRegularExpression declaration(u"^<\\?xml[^>]*encoding\\s*=\\s*['\"]([\\w.-]+)"_s);
    const QString declared = declaration.match(decodeText(bytes.left(200)).text).captured(1);
    const auto source = decodeText(bytes, declared).exact();
    if (!source)
        return makeError(Tr::tr("it has bytes that are not valid in its encoding"), {}, source.error().position);
    return Scanner(*source).run();
}

} // namespace kiln
