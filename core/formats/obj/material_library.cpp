#include "core/formats/obj/material_library.h"

namespace kiln::obj {
namespace {

using model::Surface;
using model::SurfaceMap;
using enum Surface::Role;
using Words = QList<QStringView>;

Words wordsOf(QStringView line)
{
    Words words;
    while (!(line = line.trimmed()).isEmpty()) {
        words << line.first(std::ranges::find_if(line, [](QChar letter) { return letter.isSpace(); }) - line.begin());
        line = line.sliced(words.last().size());
    }
    return words;
}

/// Takes up to `most` numbers from the front. Some exporters write them as their locale does.
QList<double> takeNumbers(Words &words, qsizetype most)
{
    QList<double> numbers;
    for (bool isNumber = true; isNumber && numbers.size() < most && !words.isEmpty();) {
        const double number = words.first().toString().replace(u',', u'.').toDouble(&isNumber);
        if (isNumber) {
            numbers << number;
            words.removeFirst();
        }
    }
    return numbers;
}

bool takeOption(Words &words, SurfaceMap &map)
{
    static const QStringList withWord{"-blendu", "-blendv", "-cc", "-clamp", "-colorspace", "-imfchan", "-type"};
    static const QStringList withNumbers{"-bm", "-boost", "-mm", "-o", "-s", "-t", "-texres"};
    const QString option = words.first().toString().toLower();
    if (words.size() < 2 || !(withWord.contains(option) || withNumbers.contains(option)))
        return false;
    words.removeFirst();
    if (withWord.contains(option)) {
        if (words.takeFirst() == u"on" && option == u"-clamp")
            map.wrapS = map.wrapT = TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE;
        return true;
    }
    const QList<double> numbers = takeNumbers(words, option.size() == 2 ? 3 : option == u"-mm" ? 2 : 1);
    if (option == u"-s")
        map.scale = {numbers.value(0, 1), numbers.value(1, 1)};
    else if (option == u"-o")
        map.offset = {numbers.value(0), numbers.value(1)};
    else if (option == u"-bm")
        map.strength = numbers.value(0, 1);
    return true;
}

/// Options may stand on both sides of the name, and the name may hold spaces.
QStringView readMap(Words words, SurfaceMap &map)
{
    QStringView name;
    while (!words.isEmpty() && !(words.first() == u"#" && name.contains(u'.'))) {
        if (takeOption(words, map))
            continue;
        const QStringView word = words.takeFirst();
        name = QStringView(name.isEmpty() ? word.begin() : name.begin(), word.end());
    }
    return name.size() > 1 && name.startsWith(u'"') && name.endsWith(u'"') ? name.sliced(1).chopped(1) : name;
}

class LibraryReader
{
public:
    MaterialLibrary read(const QString &text)
    {
        m_isBlenders = text.startsWith("# Blender");
        int number = 0;
        for (const QStringView line : qTokenize(text, u'\n'))
            readLine(line, ++number);
        return std::move(m_library);
    }

private:
    void readLine(QStringView line, int number)
    {
        static const QStringList otherMaps{"bump", "decal", "disp", "norm", "refl"};
        Words words = wordsOf(line);
        if (words.isEmpty())
            return;
        const QString keyword = words.takeFirst().toString().toLower();
        if (keyword == u"newmtl") {
            m_library.surfaces.push_back({.name = line.trimmed().sliced(6).trimmed().toString().toStdString()});
            m_stated.clear();
        } else if (m_library.surfaces.empty()) {
            return;
        } else if (keyword.startsWith(u"map_") || otherMaps.contains(keyword)) {
            SurfaceMap map;
            const QStringView name = readMap(words, map);
            if (name.isEmpty())
                return;
            map.file = name.toString();
            m_library.images.append({map.file, {number, int(name.begin() - line.begin()) + 1}});
            if (const auto role = roleOf(keyword))
                m_library.surfaces.back().maps[*role] = map;
        } else {
            words.removeIf([](QStringView word) { return word == u"-halo"; });
            if (const QList<double> numbers = takeNumbers(words, 3); !numbers.isEmpty())
                setProperty(m_library.surfaces.back(), keyword, numbers);
        }
    }

    [[nodiscard]] std::optional<Surface::Role> roleOf(QString keyword) const
    {
        static const QMap<QString, Surface::Role> usual{
            {"kd", Color},      {"ke", Glow},      {"emissive", Glow}, {"norm", Normal},       {"kn", Normal},
            {"normal", Normal}, {"bump", Bump},    {"ao", Occlusion},  {"disp", Displacement}, {"d", Opacity},
            {"ks", Specular},   {"ns", Shininess}, {"pr", Roughness},  {"pm", Metallic}};
        static const QMap<QString, Surface::Role> blenders{{"ns", Roughness}, {"refl", Metallic}, {"bump", Normal}};
        keyword.remove("map_");
        if (m_isBlenders && blenders.contains(keyword))
            return blenders[keyword];
        return usual.contains(keyword) ? std::optional(usual[keyword]) : std::nullopt;
    }

    void setProperty(Surface &surface, const QString &keyword, const QList<double> &numbers)
    {
        const double first = numbers.first();
        const glm::dvec3 color(first, numbers.value(1, first), numbers.value(2, first));
        m_stated << keyword;
        if (keyword == u"kd")
            surface.color = color;
        else if (keyword == u"ke")
            surface.glow = color;
        else if (keyword == u"d")
            surface.opacity = first;
        else if (keyword == u"tr" && !m_stated.contains("d"))
            surface.opacity = 1 - first;
        else if (keyword == u"pr")
            surface.roughness = first;
        else if (keyword == u"ns" && !m_stated.contains("pr"))
            surface.roughness = m_isBlenders ? 1 - std::sqrt(first / 1000) : model::roughnessOfShininess(first);
        else if (keyword == u"pm")
            surface.metallic = first;
    }

    MaterialLibrary m_library;
    QSet<QString> m_stated; ///< The keywords of the present material.
    bool m_isBlenders = false;
};

} // namespace

MaterialLibrary readMaterialLibrary(QByteArrayView bytes)
{
    const DecodedText decoded = decodeText(bytes);
    MaterialLibrary library = LibraryReader().read(decoded.text);
    // A letter that is lost from a comment changes nothing.
    const auto lostLetter = [](const model::NamedFile &image) {
        return image.text.contains(QChar::ReplacementCharacter);
    };
    if (decoded.warning && (library.surfaces.empty() || std::ranges::any_of(library.images, lostLetter)))
        library.warnings << *decoded.warning;
    return library;
}

} // namespace kiln::obj
