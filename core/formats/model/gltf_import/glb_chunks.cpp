#include "core/formats/model/gltf_import/glb_chunks.h"

#include <QIODevice>
#include <QtEndian>

namespace kiln::model {
namespace {

// A GLB has "glTF", its version and its length. Each chunk has its length and its type, and the JSON comes first.
constexpr qsizetype fileHeader = 12;
constexpr qsizetype chunkHeader = 8;

qsizetype word(QByteArrayView bytes, qsizetype at)
{
    return qsizetype(qFromLittleEndian<quint32>(bytes.data() + at));
}

/// Some writers pad with nulls.
QByteArrayView withoutPadding(QByteArrayView json)
{
    while (json.endsWith(' ') || json.endsWith('\0'))
        json.chop(1);
    return json;
}

} // namespace

Result<Chunks> splitChunks(QByteArrayView file)
{
    if (!file.startsWith("glTF"))
        return Chunks{.json = file};
    const auto cutShort = makeError(Tr::tr("The file ends before its model does. Copy or export it again."));
    if (file.size() < fileHeader + chunkHeader || word(file, 8) > file.size())
        return cutShort;
    if (word(file, 4) != 2)
        return oldVersionError();

    Chunks chunks;
    for (QByteArrayView rest = file.first(word(file, 8)).mid(fileHeader); rest.size() >= chunkHeader;) {
        const qsizetype size = word(rest, 0);
        if (size > rest.size() - chunkHeader)
            return cutShort;
        if (rest.sliced(4).startsWith("JSON"))
            chunks.json = withoutPadding(rest.sliced(chunkHeader, size));
        else if (rest.sliced(4).startsWith("BIN"))
            chunks.binary = rest.sliced(chunkHeader, size);
        rest = rest.sliced(chunkHeader + size);
    }
    return chunks.json.isEmpty() ? Result<Chunks>(cutShort) : chunks;
}

QByteArray readJsonChunk(QIODevice &file)
{
    if (file.peek(4) != "glTF")
        return file.readAll();
    const QByteArray headers = file.read(fileHeader + chunkHeader).leftJustified(fileHeader + chunkHeader, '\0');
    return withoutPadding(file.read(std::min<qint64>(word(headers, fileHeader), file.size()))).toByteArray();
}

Result<QByteArray> editJsonChunk(const QByteArray &file,
                                 const std::function<Result<QByteArray>(const QByteArray &)> &edit)
{
    const auto chunks = splitChunks(file);
    KILN_TRY(chunks);
    auto json = edit(chunks->json.toByteArray());
    if (!json || !file.startsWith("glTF"))
        return json;
    json->append(-json->size() & 3, ' ');
    const qsizetype start = chunks->json.data() - file.constData();
    const qsizetype formerSize = word(file, start - chunkHeader);
    QByteArray glb = QByteArray(file).replace(start, formerSize, *json);
    qToLittleEndian(quint32(word(file, 8) + json->size() - formerSize), glb.data() + 8);
    qToLittleEndian(quint32(json->size()), glb.data() + start - chunkHeader);
    return glb;
}

Diagnostic oldVersionError()
{
    return makeError(Tr::tr("Kiln reads glTF 2 only. Export the model as that."));
}

} // namespace kiln::model
