#include "core/formats/blend/outside_files.h"

#include "core/base/decoded_text.h"
#include "core/formats/blend/packing.h"

// A file is a header and blocks of Blender's memory. The block DNA1 describes each struct of the version that saved it.
namespace kiln::blend {
namespace {

/// Past the end it reads zeros and empty texts.
struct Reader
{
    QByteArrayView bytes;
    bool isBigEndian = false;
    qsizetype at = 0;

    QByteArrayView take(qsizetype size)
    {
        const QByteArrayView taken = bytes.mid(at, size);
        at += taken.size();
        return taken;
    }

    qsizetype number(qsizetype size)
    {
        const QByteArrayView word = take(size);
        quint64 value = 0;
        for (qsizetype i = 0; i < word.size(); ++i)
            value = value << 8 | uchar(word[isBigEndian ? i : word.size() - 1 - i]);
        return qsizetype(value >> 62 ? 0 : value);
    }

    /// Each section of DNA1 begins at a multiple of four, with four letters.
    void beginSection() { take((-at & 3) + 4); }

    QList<QByteArrayView> texts()
    {
        beginSection();
        QList<QByteArrayView> list;
        for (qsizetype count = number(4); count > 0 && at < bytes.size(); --count) {
            list << take(qsizetype(qstrnlen(bytes.data() + at, size_t(bytes.size() - at))));
            take(1);
        }
        return list;
    }
};

struct Member
{
    qsizetype offset = 0;
    qsizetype size = 0;
};

using Layout = QHash<QByteArray, Member>;

/// For a declaration such as `*next`, `mat[4][4]` or `(*call)()`.
qsizetype sizeOfMember(QByteArrayView declaration, qsizetype typeSize, qsizetype pointerSize)
{
    qsizetype size = declaration.contains('*') ? pointerSize : typeSize;
    for (const QByteArray &length : declaration.toByteArray().split('[').mid(1))
        size = std::min(size * length.left(length.indexOf(']')).toUShort(), maxUnpackedBytes);
    return size;
}

/// Those of Image and Library, by the codes of their blocks.
QHash<QByteArray, Layout> readLayouts(Reader in, qsizetype pointerSize)
{
    in.take(4);
    const QList<QByteArrayView> declarations = in.texts();
    const QList<QByteArrayView> types = in.texts();
    in.beginSection();
    QList<qsizetype> sizes;
    while (sizes.size() < types.size())
        sizes << in.number(2);

    QHash<QByteArray, Layout> layouts;
    in.beginSection();
    for (qsizetype count = in.number(4); count > 0 && in.at < in.bytes.size(); --count) {
        const QByteArrayView name = types.value(in.number(2));
        Reader members{in.take(in.number(2) * 4), in.isBigEndian};
        for (qsizetype offset = 0; (name == "Image" || name == "Library") && members.at < members.bytes.size();) {
            const qsizetype typeSize = sizes.value(members.number(2));
            const QByteArray declaration = declarations.value(members.number(2)).left(100).toByteArray();
            const qsizetype size = sizeOfMember(declaration, typeSize, pointerSize);
            layouts[name.first(2).toByteArray().toUpper()][declaration.split('[').first()] = {
                std::exchange(offset, offset + size), size};
        }
    }
    return layouts;
}

struct Place
{
    QByteArrayView room; ///< In the plain file.
    bool isLibrary = false;

    [[nodiscard]] QByteArray path() const
    {
        const QByteArray stated(room.data(), qsizetype(qstrnlen(room.data(), size_t(room.size()))));
        return stated.startsWith("//") ? stated.sliced(2) : stated;
    }
};

std::optional<Place> placeIn(QByteArrayView block, const Layout &layout, bool isLibrary)
{
    const auto member = [&](const char *name) { return block.mid(layout[name].offset, layout[name].size); };
    const auto isSet = [&](const char *name) { return member(name).count('\0') < member(name).size(); };
    // Where a library has both, "filepath" is only what its path came to on the artist's machine.
    const Place place{member(layout.contains("name") ? "name" : "filepath"), isLibrary};
    if (isSet("*packedfile") || isSet("packedfiles") || place.path().isEmpty() || place.path().contains('\n'))
        return {};
    return place;
}

Result<QList<Place>> findPlaces(QByteArrayView plain)
{
    // "BLENDER-v403" tells the size of a pointer and the byte order. From 5.0 on it is "BLENDER17-01v0500".
    const bool isWide = plain.startsWith("BLENDER17-01");
    const qsizetype pointerSize = plain.startsWith("BLENDER_") ? 4 : 8;
    Reader in{plain.startsWith("BLENDER") ? plain : QByteArrayView(), plain.mid(8).startsWith('V')};
    in.take(isWide ? 17 : 12);
    QList<std::pair<QByteArray, QByteArrayView>> blocks;
    QHash<QByteArray, Layout> layouts;
    while (in.at < in.bytes.size()) {
        const QByteArrayView code = in.take(4);
        in.take(isWide ? 12 : 0);
        const qsizetype size = in.number(isWide ? 8 : 4);
        in.take(isWide ? 8 : pointerSize + 8);
        const QByteArrayView block = in.take(size);
        if (code == "DNA1")
            layouts = readLayouts({block, in.isBigEndian}, pointerSize);
        else if (code.endsWith(QByteArrayView("\0\0", 2)) && (code.startsWith("IM") || code.startsWith("LI")))
            blocks.emplaceBack(code.first(2).toByteArray(), block);
    }
    if (layouts.isEmpty()) {
        return makeError(Tr::tr("Kiln cannot read the names in it, as it is damaged, or unpacks to more than %1 GiB.")
                             .arg(maxUnpackedBytes >> 30));
    }
    QList<Place> places;
    for (const auto &[code, block] : std::as_const(blocks)) {
        if (const auto place = placeIn(block, layouts.value(code), code == "LI"))
            places << *place;
    }
    return places;
}

} // namespace

bool isBlend(QByteArrayView file)
{
    return file.startsWith("BLENDER") || isPacked(file);
}

Result<QList<OutsideFile>> outsideFiles(const QByteArray &file)
{
    const QByteArray plain = unpacked(file);
    const auto places = findPlaces(plain);
    KILN_TRY(places);
    QList<OutsideFile> files;
    for (const Place &place : *places)
        files.append({decodeText(place.path()).text, place.isLibrary});
    return files;
}

Result<QByteArray> editText(const QByteArray &file, const std::function<Result<QByteArray>(const QByteArray &)> &edit)
{
    const QByteArray plain = unpacked(file);
    const auto places = findPlaces(plain);
    KILN_TRY(places);
    QByteArrayList before;
    for (const Place &place : *places)
        before << place.path();
    const auto edited = edit(before.join('\n'));
    if (!edited || *edited == before.join('\n'))
        return edited ? Result<QByteArray>(file) : edited;

    const QByteArrayList after = edited->split('\n');
    QByteArray changed = plain;
    for (qsizetype i = 0; i < before.size(); ++i) {
        const QByteArrayView room = places->at(i).room;
        if (after.size() != before.size() || after[i].size() + 2 >= room.size())
            return makeError(Tr::tr("Blender cannot hold a path that long, or one with a line break."));
        if (after[i] != before[i])
            changed.replace(room.data() - plain.constData(), room.size(),
                            QByteArray("//" + after[i]).leftJustified(room.size(), '\0'));
    }
    return packedLike(file, changed);
}

} // namespace kiln::blend
