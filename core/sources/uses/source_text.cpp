#include "core/sources/uses/source_text.h"

#include <QFile>
#include <QtEndian>

namespace kiln::editing {
namespace {

// A GLB starts with "glTF", its version and its length, then the JSON chunk's length and "JSON".
constexpr qsizetype glbLengthOffset = 8;
constexpr qsizetype glbJsonLengthOffset = 12;
constexpr qsizetype glbJsonOffset = 20;
constexpr qsizetype sniffedBytes = 1024;

QString decoded(QByteArrayView bytes, QStringConverter::Encoding encoding)
{
    return QStringDecoder(encoding, QStringConverter::Flag::ConvertInitialBom).decode(bytes);
}

QByteArray glbWithJson(QByteArray glb, qsizetype formerLength, QByteArray json)
{
    json = json.trimmed();
    json.append((4 - json.size() % 4) % 4, ' ');
    glb.replace(glbJsonOffset, formerLength, json);
    qToLittleEndian(quint32(glb.size()), glb.data() + glbLengthOffset);
    qToLittleEndian(quint32(json.size()), glb.data() + glbJsonLengthOffset);
    return glb;
}

} // namespace

std::optional<SourceText> SourceText::read(const QString &file, qint64 maxBytes)
{
    QFile device(file);
    if (!device.open(QIODevice::ReadOnly))
        return std::nullopt;
    const QByteArray start = device.peek(sniffedBytes);
    const auto marked = QStringConverter::encodingForData(start);
    SourceText source;
    source.m_isGlb = start.size() >= glbJsonOffset && start.startsWith("glTF");
    const qint64 length =
        source.m_isGlb ? qFromLittleEndian<quint32>(start.constData() + glbJsonLengthOffset) : device.size();
    if (length > std::min(maxBytes, device.size()) || (!source.m_isGlb && !marked && start.contains('\0')))
        return std::nullopt;
    device.seek(source.m_isGlb ? glbJsonOffset : 0);
    const QByteArray bytes = device.read(length);
    // Latin-1 carries any other code page through unchanged.
    source.m_encoding = marked.value_or(bytes.isValidUtf8() ? QStringConverter::Utf8 : QStringConverter::Latin1);
    source.m_text = decoded(bytes, source.m_encoding);
    return source;
}

QByteArray SourceText::encoded(const QString &text) const
{
    return QStringEncoder(m_encoding).encode(text);
}

Result<QByteArray> SourceText::replacedIn(const QByteArray &bytes, const QString &text) const
{
    const QByteArray before = encoded(m_text);
    const QByteArray after = encoded(text);
    const bool isFaithful = m_isGlb ? bytes.mid(glbJsonOffset, before.size()) == before : bytes == before;
    if (!isFaithful || decoded(after, m_encoding) != text)
        return makeError(Tr::tr("Kiln cannot write the new name in this file's encoding. Save it as UTF-8."));
    return m_isGlb ? glbWithJson(bytes, before.size(), after) : after;
}

} // namespace kiln::editing
