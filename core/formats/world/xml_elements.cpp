#include "core/formats/world/xml_elements.h"

#include "core/base/decoded_text.h"
#include "core/formats/world/text_cursor.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

#include <algorithm>

namespace kiln::worlds {
namespace {

/// Follows the XML reader through text that it has accepted, to see where names stand.
class TagLocator
{
public:
    explicit TagLocator(QStringView text) : m_cursor(text) {}

    Position nextStartTag()
    {
        while (true) {
            m_cursor.takeUntil([](QChar letter) { return letter == u'<'; });
            const QStringView rest = m_cursor.rest();
            if (rest.startsWith(u"<!--"))
                m_cursor.skipPast(u"-->");
            else if (rest.startsWith(u"<![CDATA["))
                m_cursor.skipPast(u"]]>");
            else if (rest.startsWith(u"<?"))
                m_cursor.skipPast(u"?>");
            else if (rest.startsWith(u"</") || rest.startsWith(u"<!"))
                m_cursor.advance();
            else
                break;
        }
        const Position position = m_cursor.position();
        m_cursor.takeUntil([](QChar letter) { return letter.isSpace() || letter == u'>'; });
        return position;
    }

    /// The place of its name, and of its value's opening quote.
    std::pair<Position, Position> nextAttribute()
    {
        m_cursor.skipSpace();
        const Position position = m_cursor.position();
        m_cursor.takeUntil([](QChar letter) { return letter == u'"' || letter == u'\''; });
        const QChar quote = m_cursor.peek();
        const Position value = m_cursor.position();
        m_cursor.advance();
        m_cursor.skipPast({&quote, 1});
        return {position, value};
    }

    /// Call it once the start tag's attributes are passed.
    [[nodiscard]] Position startOfText() const
    {
        TextCursor ahead = m_cursor;
        ahead.skipPast(u">");
        ahead.skipSpace();
        return ahead.position();
    }

private:
    TextCursor m_cursor;
};

XmlElement readElement(const QXmlStreamReader &reader, int parent, TagLocator &locator)
{
    XmlElement element{.name = {reader.name().toString(), locator.nextStartTag()}, .parent = parent};
    for (const QXmlStreamAttribute &attribute : reader.attributes()) {
        const auto [position, quote] = locator.nextAttribute();
        const Located name{attribute.qualifiedName().toString(), position};
        const bool isForXmlTools = name.text == u"xmlns" || name.text.contains(u':');
        if (!isForXmlTools)
            element.attributes.push_back({name, attribute.value().toString(), quote});
    }
    element.textPosition = locator.startOfText();
    return element;
}

QString declaredEncoding(QByteArrayView bytes)
{
    // A declaration that can be read a byte at a time is not in UTF-16, whatever it says.
    static const QRegularExpression declaration(uR"(^\s*<\?xml[^>]*encoding\s*=\s*\W(?!(?i)UTF-16)([\w-]+))"_s);
    return declaration.match(QString::fromLatin1(bytes.left(256))).captured(1);
}

/// Qt speaks of grammar. The usual slips get their own words.
QString explainError(const QXmlStreamReader &reader, QStringView text)
{
    static const QRegularExpression bareAmpersand(uR"(&\w*\W?$)"_s);
    const QString read = text.left(reader.characterOffset()).right(40).toString();
    if (text.isEmpty())
        return Tr::tr("The file is empty.");
    if (reader.error() == QXmlStreamReader::NotWellFormedError) {
        if (!read.isEmpty() && QStringView(u"“”„‘’").contains(read.back()))
            return Tr::tr("Replace the curly quotes with straight ones.");
        if (read.contains(bareAmpersand))
            return Tr::tr("Write & as &amp;.");
    }
    return reader.errorString();
}

} // namespace

const XmlAttribute *XmlElement::find(QStringView attribute) const
{
    const auto found = std::ranges::find_if(attributes, [&](const auto &each) { return each.name.text == attribute; });
    return found == attributes.end() ? nullptr : &*found;
}

Result<std::vector<XmlElement>> readXmlElements(QByteArrayView bytes, XmlSpace space)
{
    const auto decoded = decodeText(bytes, declaredEncoding(bytes)).exact();
    KILN_TRY(decoded);
    const QString &text = *decoded;
    // XML forbids blank lines before its declaration, but people leave them there.
    TextCursor start(text);
    start.skipSpace();
    QXmlStreamReader reader(start.rest());
    reader.setNamespaceProcessing(false);
    TagLocator locator(text);

    std::vector<XmlElement> elements;
    int open = noParent;
    while (!reader.atEnd()) {
        reader.readNext();
        if (reader.isStartElement()) {
            elements.push_back(readElement(reader, open, locator));
            open = int(elements.size()) - 1;
        } else if (reader.isEndElement()) {
            if (space == XmlSpace::Trimmed)
                elements[open].text = elements[open].text.trimmed();
            open = elements[open].parent;
        } else if (reader.isCharacters() && open != noParent) {
            elements[open].text += reader.text();
        } else if (reader.isEntityReference() || (reader.isDTD() && !reader.entityDeclarations().isEmpty())) {
            reader.raiseError(Tr::tr("Kiln does not expand <!ENTITY> declarations. Write the text in place."));
        }
    }
    if (!reader.hasError())
        return elements;
    const Position position{int(reader.lineNumber()) + start.position().line - 1,
                            std::max(1, int(reader.columnNumber()))};
    return makeError(Tr::tr("This is not well-formed XML. %1").arg(explainError(reader, start.rest())), {}, position);
}

} // namespace kiln::worlds
