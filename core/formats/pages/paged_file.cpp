#include "core/formats/pages/paged_file.h"

#include "core/base/decoded_text.h"
#include "core/base/json_reader.h"

#include <QRegularExpression>
#include <QXmlStreamReader>
#include <QtEndian>

namespace kiln {
namespace {

/// `^` and `$` at line ends of every kind.
QRegularExpression linePattern(const QString &pattern)
{
    return QRegularExpression(u"(*ANYCRLF)"_s + pattern, QRegularExpression::MultilineOption);
}

QString escaped(const QString &name, PagedFile::Syntax syntax)
{
    switch (syntax) {
    case PagedFile::Syntax::Word:
        return u'"' + name + u'"';
    case PagedFile::Syntax::Json:
        return toJsonText(name).sliced(1).chopped(1);
    case PagedFile::Syntax::Xml:
        return name.toHtmlEscaped().replace(u'\'', "&apos;"_L1);
    default:
        return name;
    }
}

} // namespace

bool PagedFile::hasExtension(const QString &extension)
{
    return ownsExtension(extension) || extension == u"json" || extension == u"xml" || extension == u"plist";
}

bool PagedFile::ownsExtension(const QString &extension)
{
    return extension == u"fnt" || extension == u"atlas";
}

bool PagedFile::mayBe(QByteArrayView head, const QString &extension)
{
    if (ownsExtension(extension) || !hasExtension(extension))
        return ownsExtension(extension);
    static const QRegularExpression sign(
        uR"re("(frames|textures|meta|pages|chars|info)"|<(TextureAtlas|font|key>frames))re"_s);
    return decodeText(head).text.contains(sign);
}

PagedFile::PagedFile(const QByteArray &bytes, const QString &extension) : m_bytes(bytes)
{
    if (!mayBe(QByteArrayView(bytes).left(headSize), extension))
        return;
    if (bytes.startsWith("BMF\3")) {
        readBinaryFont();
        return;
    }
    // Tools write a font's name in the system's code page. Such bytes only have to come through unchanged.
    const DecodedText decoded = decodeText(bytes, {}, LineEnds::AsSaved);
    m_isUtf8 = !decoded.warning || decoded.hasMark;
    m_wasWide = decoded.hasMark && !bytes.startsWith("\xEF\xBB\xBF");
    m_text = m_isUtf8 ? decoded.text : decodeText(bytes, u"ISO-8859-1"_s, LineEnds::AsSaved).text;

    const QStringView start = QStringView(m_text).trimmed();
    if (extension == u"atlas")
        readAtlas();
    else if (start.startsWith(u'<'))
        readXml();
    else if (extension == u"fnt" && !start.startsWith(u'{'))
        readTextFont();
    else
        readJson();
    placeLinks();
}

void PagedFile::add(const QString &name, qsizetype begin, qsizetype end, Syntax syntax, bool isSheet)
{
    if (!name.isEmpty())
        m_links.append({name, {}, syntax, isSheet, begin, end});
}

void PagedFile::placeLinks()
{
    std::ranges::sort(m_links, {}, &Link::begin);
    Position position{1, 1};
    qsizetype at = 0;
    for (Link &link : m_links) {
        for (; at < link.begin; ++at) {
            const QChar letter = m_text.at(at);
            const bool endsLine = letter == u'\n' || (letter == u'\r' && m_text.at(at + 1) != u'\n');
            position = endsLine ? Position{position.line + 1, 1} : Position{position.line, position.column + 1};
        }
        link.position = position;
    }
}

void PagedFile::readBinaryFont()
{
    constexpr char pagesBlock = 3;
    constexpr qsizetype blockHeader = 5;
    for (qsizetype at = 4; at + blockHeader <= m_bytes.size();) {
        const qsizetype begin = at + blockHeader;
        const qsizetype end = begin + qFromLittleEndian<quint32>(m_bytes.constData() + at + 1);
        if (m_bytes.at(at) == pagesBlock && end <= m_bytes.size()) {
            for (const QByteArray &name : m_bytes.sliced(begin, end - begin).split('\0'))
                add(decodeText(name).text, begin, end, Syntax::Binary);
            return;
        }
        at = end;
    }
}

void PagedFile::readTextFont()
{
    static const auto page = linePattern(uR"re(^\h*page\h.*?\bfile\h*=\h*(?:"([^"\r\n]*)"|([^\s"]+)))re"_s);
    for (const auto &match : page.globalMatch(m_text)) {
        const int group = match.hasCaptured(1) ? 1 : 2;
        add(match.captured(group), match.capturedStart(group), match.capturedEnd(group),
            group == 1 ? Syntax::Quoted : Syntax::Word);
    }
}

void PagedFile::readAtlas()
{
    // A page's name follows an empty line, and its own fields follow it. A region's come with no empty line.
    static const auto field = linePattern(uR"(^\h*(size|format|filter|repeat|pma|scale)\h*:)"_s);
    static const auto line = linePattern(uR"(^\h*(.*?)\h*$)"_s);
    // Kiln's own kind of .atlas may be JSON with bare keys.
    if (!m_text.contains(field) || QStringView(m_text).trimmed().startsWith(u'{'))
        return;
    static const QRegularExpression header(uR"(^\w{2,}\h*:)"_s);
    bool expectsPage = true;
    for (const auto &match : line.globalMatch(m_text)) {
        if (match.capturedLength(1) == 0) {
            expectsPage = true;
        } else if (expectsPage && !match.captured(1).contains(header)) {
            add(match.captured(1), match.capturedStart(1), match.capturedEnd(1), Syntax::Line);
            expectsPage = false;
        }
    }
}

void PagedFile::readJson()
{
    const auto root = parseJsonText(m_text);
    if (!root || !root->isObject())
        return;
    const auto take = [this](const JsonNode *node, bool isSheet = false) {
        if (node && node->isString())
            add(node->scalar.toString(), node->begin + 1, node->end - 1, Syntax::Json, isSheet);
    };
    const auto itemsOf = [](const JsonNode *node) {
        return node && node->isArray() ? std::span(node->children) : std::span<const JsonNode>();
    };
    if (const JsonNode *meta = root->find(u"meta"); meta && root->find(u"frames")) {
        take(meta->find(u"image"));
        take(meta->find(u"normalMap"));
        for (const JsonNode &sheet : itemsOf(meta->find(u"related_multi_packs")))
            take(&sheet, true);
    }
    for (const JsonNode &texture : itemsOf(root->find(u"textures"))) {
        if (texture.find(u"frames")) {
            take(texture.find(u"image"));
            take(texture.find(u"normalMap"));
        }
    }
    for (const JsonNode &page : itemsOf(root->find(u"chars") ? root->find(u"pages") : nullptr)) {
        if (!page.scalar.toString().startsWith(u"data:"))
            take(&page);
    }
}

void PagedFile::readXml()
{
    // Errors are no matter: font tools leave letters such as < unescaped, but only after the pages.
    QXmlStreamReader xml(m_text);
    const auto takeAttribute = [&](const QString &name) {
        const qsizetype end = xml.characterOffset();
        const qsizetype begin = m_text.lastIndexOf(u'<', end - 1);
        const QRegularExpression attribute(uR"re(\s%1\s*=\s*(["'])(.*?)\1)re"_s.arg(name));
        if (const auto match = attribute.matchView(QStringView(m_text).left(end), begin); match.hasMatch())
            add(xml.attributes().value(name).toString(), match.capturedStart(2), match.capturedEnd(2), Syntax::Xml);
    };
    QString root, key;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        root = root.isEmpty() ? xml.name().toString() : root;
        if (root == u"TextureAtlas")
            return takeAttribute(u"imagePath"_s);
        if (root == u"font" && xml.name() == u"page") {
            takeAttribute(u"file"_s);
        } else if (root == u"plist" && xml.name() == u"key") {
            key = xml.readElementText();
        } else if (xml.name() == u"string" && (key == u"textureFileName" || key == u"realTextureFileName")) {
            const qsizetype begin = m_text.lastIndexOf(u"<string", xml.characterOffset() - 1) + 8;
            add(xml.readElementText(), begin, m_text.indexOf(u"</string", begin), Syntax::Xml);
        }
    }
    m_links.removeIf([](const Link &link) { return link.end < link.begin; });
}

QByteArray PagedFile::withNames(const QStringList &names) const
{
    if (m_links.isEmpty())
        return m_bytes;
    if (const Link &first = m_links.first(); first.syntax == Syntax::Binary) {
        const QByteArray block = names.join(QChar::Null).toUtf8() + '\0';
        QByteArray bytes = m_bytes;
        qToLittleEndian(quint32(block.size()), bytes.data() + first.begin - sizeof(quint32));
        return bytes.replace(first.begin, first.end - first.begin, block);
    }
    const auto encoded = [this](QStringView text) { return m_isUtf8 ? text.toUtf8() : text.toLatin1(); };
    QByteArray bytes;
    qsizetype at = 0;
    for (qsizetype index = 0; const Link &link : m_links) {
        bytes +=
            encoded(QStringView(m_text).sliced(at, link.begin - at)) + escaped(names[index++], link.syntax).toUtf8();
        at = link.end;
    }
    bytes += encoded(QStringView(m_text).sliced(at));
    if (m_wasWide && bytes.startsWith("<?xml"))
        bytes.replace(0, bytes.indexOf("?>"), "<?xml version=\"1.0\"");
    return bytes;
}

} // namespace kiln
