#include "core/formats/workbook/reading.h"

namespace kiln::workbook {
namespace {

qint64 countIn(const QXmlStreamReader &xml, QStringView attribute)
{
    return std::clamp<qint64>(attributeOf(xml, attribute).toLongLong(), 1, maxRows);
}

/// Reads to the paragraph's end.
QString paragraphText(QXmlStreamReader &xml)
{
    constexpr qsizetype longestText = 1 << 20;
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        depth += xml.isStartElement() ? 1 : xml.isEndElement() ? -1 : 0;
        if (xml.isCharacters())
            text += xml.text();
        if (!xml.isStartElement())
            continue;
        if (xml.name() == u"s") {
            text += QString(std::clamp<qint64>(longestText - text.size(), 1, countIn(xml, u"c")), u' ');
        } else if (xml.name() == u"tab" || xml.name() == u"line-break") {
            text += xml.name() == u"tab" ? u'\t' : u'\n';
        } else if (xml.name() == u"ruby-text" || xml.name() == u"annotation") {
            xml.skipCurrentElement();
            --depth;
        }
    }
    return text;
}

/// Each cell holds its text as it was shown, and equal neighbours are written once.
class OdsReader
{
public:
    Result<void> visit(QXmlStreamReader &xml)
    {
        if (xml.name() == u"table") {
            m_row = 0;
            return m_filler.beginSheet(attributeOf(xml, u"name"));
        }
        if (xml.name() == u"table-row")
            return readRows(xml);
        // These hold tables that are no sheets.
        if (xml.name() == u"dde-links" || xml.name() == u"shapes" || xml.name() == u"tracked-changes")
            xml.skipCurrentElement();
        return {};
    }

    [[nodiscard]] Workbook take() { return m_filler.take(); }

private:
    Result<void> readRows(QXmlStreamReader &xml)
    {
        const qint64 height = countIn(xml, u"number-rows-repeated");
        for (qint64 column = 0; xml.readNextStartElement();) {
            const qint64 width = countIn(xml, u"number-columns-repeated");
            const auto text = readCell(xml, column);
            KILN_TRY(text);
            for (qint64 i = 0; !text->isEmpty() && i < height * width; ++i)
                KILN_TRY(m_filler.set(m_row + i / width, column + i % width, *text));
            column += width;
        }
        m_row += height;
        return {};
    }

    Result<QString> readCell(QXmlStreamReader &xml, qint64 column)
    {
        // A merged cell hides those that it covers.
        const bool isShown = xml.name() == u"table-cell";
        const bool isFormula = !attributeOf(xml, u"formula").isEmpty();
        const bool isTyped = !attributeOf(xml, u"value-type").isEmpty();
        bool isError = false;
        QString value;
        for (const QXmlStreamAttributes attributes = xml.attributes();
             const QXmlStreamAttribute &attribute : attributes) {
            isError = isError || (attribute.name() == u"value-type" && attribute.value() == u"error");
            if (attribute.name().endsWith(u"value"))
                value = attribute.value().toString();
        }

        QStringList paragraphs;
        while (xml.readNextStartElement()) {
            if (xml.name() == u"p" || xml.name() == u"h")
                paragraphs << paragraphText(xml);
            else
                xml.skipCurrentElement();
        }
        if (!isShown)
            return QString();
        if (isFormula && !isTyped && paragraphs.isEmpty())
            return m_filler.uncalculated(m_row, column);
        if (isError)
            m_filler.warnOfError(m_row, column, paragraphs.value(0));
        // Scripts often write only the value.
        return paragraphs.isEmpty() ? value : paragraphs.join(u'\n');
    }

    Filler m_filler;
    qint64 m_row = 0;
};

} // namespace

Result<Workbook> readOds(Parts &parts)
{
    OdsReader reader;
    KILN_TRY(parts.walk(u"content.xml"_s, [&](QXmlStreamReader &xml) { return reader.visit(xml); }));
    return reader.take();
}

} // namespace kiln::workbook
