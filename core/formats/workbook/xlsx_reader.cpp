#include "core/formats/workbook/number_format.h"
#include "core/formats/workbook/reading.h"

#include <QDir>
#include <QRegularExpression>

namespace kiln::workbook {
namespace {

struct Link
{
    QString kind; ///< The end of its type, such as "worksheet".
    QString path;
};

/// What the part at `path` links to, by id.
Result<QMap<QString, Link>> linksOf(Parts &parts, const QString &path)
{
    const QString folder = path.left(path.lastIndexOf(u'/') + 1);
    QMap<QString, Link> links;
    KILN_TRY(parts.walk(folder + "_rels/" + path.sliced(folder.size()) + ".rels", [&](QXmlStreamReader &xml) {
        const QString target = attributeOf(xml, u"Target").replace(u'\\', u'/');
        links.insert(attributeOf(xml, u"Id"),
                     {attributeOf(xml, u"Type").section(u'/', -1),
                      QDir::cleanPath(target.startsWith(u'/') ? target.sliced(1) : folder + target)});
        return Result<void>();
    }));
    return links;
}

QString pathOfKind(const QMap<QString, Link> &links, const char *kind)
{
    const auto found = std::find_if(links.begin(), links.end(), [&](const Link &link) { return link.kind == kind; });
    return found == links.end() ? QString() : found->path;
}

/// Characters that XML cannot hold are written as `_x000D_`.
QString unescaped(const QString &text)
{
    static const QRegularExpression escape(u"_x([0-9A-Fa-f]{4})_"_s);
    if (!text.contains(u"_x") && !text.contains(u'\r'))
        return text;
    QString plain;
    qsizetype copied = 0;
    for (const auto &match : escape.globalMatch(text)) {
        plain +=
            text.sliced(copied, match.capturedStart() - copied) + QChar(match.capturedView(1).toUShort(nullptr, 16));
        copied = match.capturedEnd();
    }
    return (plain += text.sliced(copied)).replace("\r\n", "\n");
}

/// Reads a plain or rich string to its end, without its phonetic guides.
QString richText(QXmlStreamReader &xml)
{
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        if (!xml.readNextStartElement())
            --depth;
        else if (xml.name() == u"t")
            text += xml.readElementText(QXmlStreamReader::IncludeChildElements);
        else if (xml.name() == u"r")
            ++depth;
        else
            xml.skipCurrentElement();
    }
    return unescaped(text);
}

/// From zero: 27 for `AB3`.
qint64 columnOf(QStringView address)
{
    qint64 column = 0;
    for (const QChar letter : address.left(4)) {
        if (letter.isLetter())
            column = column * 26 + (letter.toUpper().unicode() - u'A' + 1);
    }
    return column - 1;
}

class XlsxReader
{
public:
    explicit XlsxReader(Parts &parts) : m_parts(parts) {}

    Result<Workbook> read()
    {
        const auto packageLinks = linksOf(m_parts, {});
        KILN_TRY(packageLinks);
        const QString book = pathOfKind(*packageLinks, "officeDocument");
        const auto links = linksOf(m_parts, book);
        KILN_TRY(links);

        QList<std::pair<QString, Link>> sheets;
        KILN_TRY(m_parts.walk(book, [&](QXmlStreamReader &xml) {
            if (xml.name() == u"sheet")
                sheets.append({unescaped(attributeOf(xml, u"name")), links->value(attributeOf(xml, u"id"))});
            else if (const QString from1904 = attributeOf(xml, u"date1904"); from1904 == "1" || from1904 == "true")
                m_epoch = Epoch::From1904;
            return Result<void>();
        }));
        KILN_TRY(readSharedStrings(pathOfKind(*links, "sharedStrings")));
        KILN_TRY(readStyles(pathOfKind(*links, "styles")));
        for (const auto &[name, link] : std::as_const(sheets)) {
            KILN_TRY(m_filler.beginSheet(name));
            if (link.kind != "chartsheet")
                KILN_TRY(readSheet(link.path));
        }
        return m_filler.take();
    }

private:
    Result<void> readSharedStrings(const QString &path)
    {
        return !m_parts.has(path) ? Result<void>() : m_parts.walk(path, [&](QXmlStreamReader &xml) {
            if (xml.name() == u"si")
                m_strings << richText(xml);
            return Result<void>();
        });
    }

    Result<void> readStyles(const QString &path)
    {
        QHash<int, NumberFormat> formats;
        return !m_parts.has(path) ? Result<void>() : m_parts.walk(path, [&](QXmlStreamReader &xml) {
            const int id = attributeOf(xml, u"numFmtId").toInt();
            if (xml.name() == u"numFmt") {
                formats.insert(id, NumberFormat(attributeOf(xml, u"formatCode")));
            } else if (xml.name() == u"xf") {
                if (!formats.contains(id))
                    formats.insert(id, NumberFormat::builtIn(id));
                m_styles << formats.value(id);
            } else if (xml.name() == u"cellStyleXfs" || xml.name() == u"dxfs") {
                xml.skipCurrentElement();
            }
            return Result<void>();
        });
    }

    Result<void> readSheet(const QString &path)
    {
        m_row = -1;
        return m_parts.walk(path, [&](QXmlStreamReader &xml) -> Result<void> {
            // Addresses may be left out.
            const QString address = attributeOf(xml, u"r");
            if (xml.name() == u"row") {
                m_row = address.isEmpty() ? m_row + 1 : address.toInt() - qint64(1);
                m_column = -1;
            } else if (xml.name() == u"c") {
                m_column = address.isEmpty() ? m_column + 1 : columnOf(address);
                const auto text = readCell(xml);
                KILN_TRY(text);
                return m_filler.set(m_row, m_column, *text);
            } else if (xml.name() == u"extLst" || xml.name() == u"AlternateContent") {
                xml.skipCurrentElement();
            }
            return {};
        });
    }

    Result<QString> readCell(QXmlStreamReader &xml)
    {
        const QString type = attributeOf(xml, u"t");
        const NumberFormat format = m_styles.value(attributeOf(xml, u"s").toInt());
        std::optional<QString> inlineText;
        std::optional<QString> value;
        bool isFormula = false;
        while (xml.readNextStartElement()) {
            isFormula = isFormula || xml.name() == u"f";
            if (xml.name() == u"is")
                inlineText = richText(xml);
            else if (xml.name() == u"v")
                value = xml.readElementText(QXmlStreamReader::IncludeChildElements);
            else
                xml.skipCurrentElement();
        }

        if (inlineText)
            return format.show(*inlineText);
        if (value && (type == "str" || type == "inlineStr"))
            return format.show(unescaped(*value));
        if (!value || value->isEmpty())
            return isFormula ? Result<QString>(m_filler.uncalculated(m_row, m_column)) : QString();
        return shownValue(*value, type, format);
    }

    Result<QString> shownValue(const QString &value, const QString &type, const NumberFormat &format)
    {
        if (type == "s") {
            const qsizetype index = value.toUInt();
            return index < m_strings.size() ? Result<QString>(format.show(m_strings.at(index)))
                                            : damagedError(Tr::tr("a cell's text is missing"));
        }
        if (type == "b")
            return value == "0" || value == "false" ? u"FALSE"_s : u"TRUE"_s;
        if (type == "e")
            m_filler.warnOfError(m_row, m_column, value);
        bool isNumber = false;
        const double number = value.toDouble(&isNumber);
        return isNumber && std::isfinite(number) ? format.show(number, m_epoch) : value;
    }

    Parts &m_parts;
    Filler m_filler;
    QStringList m_strings;
    QList<NumberFormat> m_styles;
    Epoch m_epoch = Epoch::From1900;
    qint64 m_row = 0;
    qint64 m_column = 0;
};

} // namespace

Result<Workbook> readXlsx(Parts &parts)
{
    return XlsxReader(parts).read();
}

} // namespace kiln::workbook
