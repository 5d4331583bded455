#include "core/processors/model/names.h"

#include "core/formats/blend/outside_files.h"
#include "core/formats/dae/dae_reader.h"
#include "core/formats/fbx/image_names.h"
#include "core/formats/model/gltf_import/glb_chunks.h"
#include "core/formats/obj/obj_reader.h"
#include "core/processors/model/file_finder.h"

#include <QUrl>

namespace kiln::model {
namespace {

enum Variety { Image, Buffer, Library, BlendLibrary };

Name like(Name name, const NamedFile &file)
{
    const bool isUri = name.syntax == Name::Syntax::UriInJson || name.syntax == Name::Syntax::UriInXml;
    name.text = isUri ? QUrl::fromPercentEncoding(file.text.toUtf8()) : file.text;
    name.position = file.position;
    return name;
}

Names allLike(const Name &name, const QList<NamedFile> &files)
{
    Names names;
    for (const NamedFile &file : files)
        names << like(name, file);
    return names;
}

/// The strings that those keys lead to, from each row of a table.
std::vector<const JsonNode *> textsIn(const JsonNode &root, QStringView table, std::initializer_list<QStringView> keys)
{
    std::vector<const JsonNode *> texts;
    const JsonNode *rows = root.find(table);
    for (const JsonNode &row : rows ? std::span(rows->children) : std::span<const JsonNode>()) {
        const JsonNode *node = &row;
        for (const QStringView key : keys)
            node = node ? node->find(key) : nullptr;
        if (node && node->isString())
            texts.push_back(node);
    }
    return texts;
}

Result<Names> namesInGltf(const QString &path, FileView &files)
{
    QFile file(files.use(path).value_or(QString()));
    if (file.fileName().isEmpty() || !file.open(QIODevice::ReadOnly))
        return Names();
    const QByteArray json = readJsonChunk(file);
    // Most name nothing, and may have megabytes of JSON.
    if (json.count("\"uri\"") == json.count("\"data:") && !json.contains("\"shader\""))
        return Names();
    const auto root = parseJsonText(decodeText(json).text);
    KILN_TRY(root);

    Names names;
    for (const auto &[table, variety] : {std::pair(u"buffers", Buffer), std::pair(u"images", Image)}) {
        for (const JsonNode *uri : textsIn(*root, table, {u"uri"})) {
            if (const QString text = uri->scalar.toString(); !text.startsWith("data:"))
                names << like({.syntax = Name::Syntax::UriInJson, .variety = variety},
                              {text, afterQuote(uri->position)});
        }
    }
    for (const JsonNode *shader : textsIn(*root, u"materials", {u"extras", u"kiln", u"shader"}))
        names << nameInJson(*shader, shaderName());
    return names;
}

Result<Names> namesInBlend(const QByteArray &bytes)
{
    const auto files = blend::outsideFiles(bytes);
    KILN_TRY(files);
    Names names;
    for (const auto &[path, isLibrary] : *files) {
        names << like(isLibrary ? Name{.role = Name::Role::Includes, .variety = BlendLibrary} : Name(),
                      {path, {int(names.size()) + 1, 1}});
    }
    return names;
}

} // namespace

Result<Names> findNames(const QString &path, FileView &files)
{
    const QString format = path.section(u'.', -1).toLower();
    if (isGltf(format))
        return namesInGltf(path, files);
    const auto bytes = files.read(path);
    KILN_TRY(bytes);
    if (format == "obj")
        return allLike({.role = Name::Role::Includes, .variety = Library}, obj::namedLibraries(*bytes));
    if (format == "blend")
        return namesInBlend(*bytes);
    if (format == "dae")
        return allLike({.syntax = Name::Syntax::UriInXml}, dae::namedImages(*bytes));
    if (format == "fbx") {
        const auto images = fbx::namedImages(*bytes);
        KILN_TRY(images);
        return allLike({}, *images);
    }
    return allLike({}, obj::readMaterialLibrary(*bytes).images);
}

Name shaderName()
{
    return {.form = Name::Form::Reference, .role = Name::Role::Refers, .impliedType = u"shader"_s};
}

std::optional<QString> follow(const Name &name, const QString &holder, FileView &files)
{
    // The finder takes a URI as the file has it, and DAE's lose their scheme on the way through Assimp.
    QString typed = name.text;
    if (name.syntax == Name::Syntax::UriInJson)
        typed = QString::fromLatin1(QUrl::toPercentEncoding(typed, "/\\:"));
    else if (name.syntax == Name::Syntax::UriInXml && typed.startsWith("file://"))
        typed.remove(0, 7);

    if (name.variety == BlendLibrary)
        return findBlendLibrary(files, holder, typed);
    if (name.variety == Buffer)
        return files.variant(pathOfBuffer(files, holder, typed));
    return name.variety == Library ? findLibrary(files, holder, typed) : findImage(files, holder, typed).path;
}

Result<QByteArray> editText(const QByteArray &bytes, const Processor::TextEdit &edit)
{
    if (blend::isBlend(bytes))
        return blend::editText(bytes, edit);
    return bytes.startsWith("glTF") ? editJsonChunk(bytes, edit) : fbx::editText(bytes, edit);
}

} // namespace kiln::model
