#include "core/formats/font/bmfont.h"

#include <QXmlStreamWriter>

namespace kiln::font {
namespace {

struct Field
{
    Field(const char *key, qint64 number) : name(key), value(QByteArray::number(number)) {}
    Field(const char *key, const QString &text, bool isText = true) : name(key), value(text.toUtf8()), isQuoted(isText)
    {}

    const char *name;
    QByteArray value;
    bool isQuoted = false;
};

using Fields = std::initializer_list<Field>;

class TextForm
{
public:
    void record(const char *name, Fields fields)
    {
        m_text += name;
        for (const Field &field : fields) {
            m_text.append(' ').append(field.name).append('=');
            // The form has no escapes.
            m_text += field.isQuoted ? '"' + QByteArray(field.value).replace('"', '\'') + '"' : field.value;
        }
        m_text += '\n';
    }
    void beginList(const char *name, Fields fields)
    {
        if (fields.size() > 0)
            record(name, fields);
    }
    void endList() {}
    [[nodiscard]] QByteArray finish() const { return m_text; }

private:
    QByteArray m_text;
};

class XmlForm
{
public:
    XmlForm()
    {
        m_writer.setAutoFormatting(true);
        m_writer.setAutoFormattingIndent(0);
        m_writer.writeStartDocument();
        m_writer.writeStartElement("font");
    }
    void record(const char *name, Fields fields)
    {
        beginList(name, fields);
        endList();
    }
    void beginList(const char *name, Fields fields)
    {
        m_writer.writeStartElement(name);
        for (const Field &field : fields)
            m_writer.writeAttribute(field.name, QUtf8StringView(field.value));
    }
    void endList() { m_writer.writeEndElement(); }
    [[nodiscard]] QByteArray finish()
    {
        m_writer.writeEndDocument();
        return m_text;
    }

private:
    QByteArray m_text;
    QXmlStreamWriter m_writer{&m_text};
};

template <typename Form>
QByteArray written(const BitmapFont &font)
{
    QString face = font.face.simplified();
    face.removeIf([](QChar letter) { return !letter.isPrint(); });
    // A channel holds either the glyph (0) or one (4).
    const bool hasColor = font.isGrey || std::ranges::any_of(font.glyphs, &Glyph::hasColor);
    const int color = hasColor ? 0 : 4;

    Form form;
    form.record("info", {{"face", face},
                         {"size", font.size},
                         {"bold", font.isBold},
                         {"italic", font.isItalic},
                         {"charset", QString()},
                         {"unicode", 1},
                         {"stretchH", 100},
                         {"smooth", 1},
                         {"aa", 1},
                         {"padding", u"%1,%1,%1,%1"_s.arg(font.spread), false},
                         {"spacing", u"%1,%1"_s.arg(font.spacing), false},
                         {"outline", 0}});
    form.record("common", {{"lineHeight", font.line.height},
                           {"base", font.line.base},
                           {"scaleW", font.pageSize.width()},
                           {"scaleH", font.pageSize.height()},
                           {"pages", font.pageFiles.size()},
                           {"packed", 0},
                           {"alphaChnl", font.isGrey ? 4 : 0},
                           {"redChnl", color},
                           {"greenChnl", color},
                           {"blueChnl", color}});
    form.beginList("pages", {});
    for (qsizetype page = 0; page < font.pageFiles.size(); ++page)
        form.record("page", {{"id", page}, {"file", font.pageFiles[page]}});
    form.endList();

    form.beginList("chars", {{"count", qint64(font.glyphs.size())}});
    for (const Glyph &glyph : font.glyphs) {
        form.record("char", {{"id", glyph.character},
                             {"x", glyph.place.x()},
                             {"y", glyph.place.y()},
                             {"width", glyph.image.width()},
                             {"height", glyph.image.height()},
                             {"xoffset", glyph.offset.x()},
                             {"yoffset", glyph.offset.y()},
                             {"xadvance", glyph.advance},
                             {"page", glyph.page},
                             {"chnl", 15}});
    }
    form.endList();
    form.beginList("kernings", {{"count", qint64(font.kerning.size())}});
    for (const KerningPair &pair : font.kerning)
        form.record("kerning", {{"first", pair.first}, {"second", pair.second}, {"amount", pair.amount}});
    form.endList();

    // PixiJS's addition. It comes last, where readers that go by the order of lines have stopped.
    if (font.spread > 0)
        form.record("distanceField", {{"fieldType", u"sdf"_s, false}, {"distanceRange", 2 * font.spread}});
    return form.finish();
}

} // namespace

QByteArray BitmapFont::toText() const
{
    return written<TextForm>(*this);
}

QByteArray BitmapFont::toXml() const
{
    return written<XmlForm>(*this);
}

} // namespace kiln::font
