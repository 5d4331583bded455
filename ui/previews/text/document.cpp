#include "ui/previews/text/document.h"

#include "core/base/decoded_text.h"
#include "core/base/text.h"

#include <spirv-tools/libspirv.hpp>

namespace kiln::previews {
namespace {

constexpr qint64 maxBytes = 8'000'000;

Result<QString> disassemble(const QByteArray &bytes)
{
    std::vector<quint32> words(size_t(bytes.size()) / sizeof(quint32));
    std::copy_n(bytes.data(), words.size() * sizeof(quint32), reinterpret_cast<char *>(words.data()));
    std::string text;
    if (!spvtools::SpirvTools(SPV_ENV_UNIVERSAL_1_6)
             .Disassemble(words, &text, SPV_BINARY_TO_TEXT_OPTION_FRIENDLY_NAMES))
        return makeError(Tr::tr("This is not valid SPIR-V."));
    return toQString(text);
}

QString listStrings(const QJsonObject &strings, const QString &context = {})
{
    QString list;
    for (auto entry = strings.begin(); entry != strings.end(); ++entry) {
        const QString forms = entry->toVariant().toStringList().join(" | ").replace(u'\n', u'↵');
        list += context + entry.key() + " = " + forms + u'\n';
    }
    return list;
}

QString readableJson(const QJsonDocument &json)
{
    if (json["format"] != "kiln-strings")
        return QString::fromUtf8(json.toJson());
    QString list = listStrings(json["strings"].toObject());
    const QJsonObject contexts = json["contexts"].toObject();
    for (auto context = contexts.begin(); context != contexts.end(); ++context)
        list += listStrings(context->toObject(), u'[' + context.key() + "] ");
    return list;
}

Result<QString> textOf(const QByteArray &bytes)
{
    if (bytes.startsWith("\x03\x02\x23\x07"))
        return disassemble(bytes);
    // Only what a program wrote on one line is laid out anew.
    if (const auto json = bytes.count('\n') <= 1 ? QJsonDocument::fromJson(bytes) : QJsonDocument(); !json.isNull())
        return readableJson(json);
    const QString text = decodeText(bytes).text;
    if (text.contains(QChar::Null))
        return makeError(Tr::tr("There is no preview for this kind of file."));
    return text;
}

QString shortened(const QString &text)
{
    QString start;
    qsizetype lines = 0;
    for (const QStringView line : text.tokenize(u'\n')) {
        if (++lines > Document::maxLines || start.size() > Document::maxLength)
            return start + Tr::tr("… The rest is not shown.");
        start.append(line.left(Document::maxLineLength)).append(line.size() > Document::maxLineLength ? "…\n" : "\n");
    }
    return start.chopped(1);
}

/// `91c0….vert.spv` as `vert`, which is the same on every platform.
QString partName(const QString &file)
{
    const QString name = QFileInfo(file).fileName();
    const QString part = name.section(u'.', 1, -2);
    return name.count(u'.') > 1 ? part : name.section(u'.', -1);
}

} // namespace

Result<Document> loadDocument(Reading &reading)
{
    const QStringList &files = reading.request().files;
    const QString &file = files[reading.part(files.size())];
    auto bytes = reading.readStart(file, maxBytes);
    KILN_TRY(bytes);
    const bool isWhole = bytes->size() < maxBytes;
    // Half a character would have the rest taken for another encoding.
    if (const qsizetype lastLine = bytes->lastIndexOf('\n'); !isWhole && lastLine > 0)
        bytes->truncate(lastLine);
    const auto text = textOf(*bytes);
    KILN_TRY(text);

    Document document;
    document.text = shortened(*text);
    document.format = QFileInfo(file).suffix().toUpper();
    if (isWhole)
        document.extent =
            Tr::tr("%Ln line(s)", nullptr, int(text->count(u'\n') + !(text->isEmpty() || text->endsWith(u'\n'))));
    std::ranges::transform(files, std::back_inserter(document.parts), partName);
    return document;
}

} // namespace kiln::previews
