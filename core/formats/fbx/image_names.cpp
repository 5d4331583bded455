#include "core/formats/fbx/image_names.h"

#include "core/formats/fbx/materials.h"
#include "core/formats/fbx/syntax/parsers.h"

namespace kiln::fbx {
namespace {

/// Tools differ in whether they go by a texture's name or by its video's, so both count. In the file's order.
std::map<const char *, std::string_view> namesIn(Document &document)
{
    const Scene scene(document);
    const Images images(scene);
    std::map<const char *, std::string_view> names;
    for (const Object &texture : scene.objects) {
        if (texture.kind() != "Texture" || images.contentOf(texture))
            continue;
        std::vector<const Object *> holders = texture.sourcesOf("Video");
        holders.push_back(&texture);
        for (const Object *holder : holders) {
            if (const auto name = Images::fileOf(*holder); !name.empty() && name.find_first_of("\r\n") == name.npos)
                names[name.data()] = name;
        }
    }
    return names;
}

/// Each name once.
QByteArrayList linesOf(const std::map<const char *, std::string_view> &names)
{
    std::set<std::string_view> distinct;
    for (const auto &[place, name] : names)
        distinct.insert(name);
    QByteArrayList lines;
    for (const std::string_view name : distinct)
        lines << QByteArrayView(name).toByteArray();
    return lines;
}

} // namespace

Result<QList<model::NamedFile>> namedImages(QByteArrayView bytes)
{
    auto document = Document::parse(bytes);
    KILN_TRY(document);
    const auto names = namesIn(*document);
    QList<model::NamedFile> images;
    if (document->isBinary) {
        for (const QByteArray &line : linesOf(names))
            images.append({decodeText(line).text, {int(images.size()) + 1, 1}});
        return images;
    }
    // Lines are counted from each name to the next.
    int line = 1;
    for (const auto &[place, name] : names) {
        const Position position = document->positionOf(place);
        line += position.line - 1;
        images.append({QString::fromStdString(document->toUtf8(name)), {line, position.column}});
        document->bytes.remove_prefix(document->bytes.rfind('\n', size_t(place - document->bytes.data())) + 1);
    }
    return images;
}

Result<QByteArray> editText(const QByteArray &bytes, const std::function<Result<QByteArray>(const QByteArray &)> &edit)
{
    if (!bytes.startsWith(binaryMagic))
        return edit(bytes);
    auto document = Document::parse(bytes);
    KILN_TRY(document);
    const auto names = namesIn(*document);
    const QByteArrayList before = linesOf(names);
    const auto edited = edit(before.join('\n'));
    KILN_TRY(edited);
    const QByteArrayList after = edited->split('\n');
    if (!before.isEmpty() && after.size() != before.size())
        return makeError(Tr::tr("An FBX file cannot name a file that has a line break in its name."));

    std::map<const char *, QByteArray> texts;
    for (const auto &[place, name] : names)
        texts[place] = after[std::lower_bound(before.begin(), before.end(), QByteArrayView(name)) - before.begin()];
    return withTextsReplaced(*document, texts);
}

} // namespace kiln::fbx
