#include "core/sources/uses/mentions.h"

#include "core/project/paths.h"

#include <QRegularExpression>
#include <QUrl>

namespace kiln::editing {
namespace {

using enum Mention::Kind;
using Escapes = Mention::Escapes;

/// The first group of the expression is the mention. A match without it is text to step over.
struct Rule
{
    Rule(const char *extensionList, Mention::Kind mentionKind, Escapes mentionEscapes, const QString &pattern)
        : extensions(QString(extensionList).split(u' ')), kind(mentionKind), escapes(mentionEscapes),
          expression(pattern, QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption)
    {}

    QStringList extensions;
    Mention::Kind kind;
    Escapes escapes;
    QRegularExpression expression;
};

constexpr auto settingsFormat = "kiln";
constexpr auto plainAtlasFormat = "atlas/lines";

// Pieces of expressions. Those that end in "|" go in front of a rule, to step over what they match.
constexpr auto quoted = R"re((?|"([^"\r\n]{1,400})"|'([^'\r\n]{1,400})'))re"_L1;
constexpr auto restOfLine = R"re("?([^"\r\n]*[^"\s]))re"_L1;
constexpr auto skipComments = R"re(//.*|/\*[\s\S]*?\*/|""|''|)re"_L1;
constexpr auto skipKeys = R"re("[^"\r\n]*"\s*:|'[^'\r\n]*'\s*:|)re"_L1;
constexpr auto skipXmlComments = R"re(<!--[\s\S]*?-->|)re"_L1;

/// The text, or each text in the list, that a JSON member holds.
QString itemsOf(const char *member)
{
    return uR"re((?:%1["']?\s*:\s*\[?|\G(?!\A)\s*,)\s*%2(?!\s*:))re"_s.arg(member, quoted);
}

/// Each value in the object that a JSON member holds.
QString valuesOf(const char *member)
{
    return uR"re((?:%1["']?\s*:\s*\{|\G(?!\A)\s*,)\s*(?:"[^"]*"|'[^']*'|\w+)\s*:\s*%2)re"_s.arg(member, quoted);
}

QString xmlAttribute(const char *names)
{
    return skipXmlComments + uR"re(\s(?:%1)\s*=\s*%2)re"_s.arg(names, quoted);
}

QString mapProperty(const char *key)
{
    return uR"re(^[ \t]*"%1"[ \t]+"([^"\r\n]+)")re"_s.arg(key);
}

QList<Rule> modelRules()
{
    const QString mtlOptions = uR"re((?:-\w+(?:[ \t]+(?:[-\d.]+|on|off|[rgbmlz])(?=\s))*[ \t]+)*)re"_s;
    return {{"gltf glb", Path, Escapes::Uri, uR"re("uri"\s*:\s*"(?!data:)([^"]+)")re"_s},
            {"obj", Path, Escapes::None, uR"re(^[ \t]*mtllib[ \t]+)re"_s + restOfLine},
            {"mtl", Path, Escapes::None,
             uR"re(^[ \t]*(?:map_\w+|bump|norm|disp|decal|refl)[ \t]+)re"_s + mtlOptions + restOfLine},
            {"dae", Path, Escapes::Uri, uR"re(<(?:init_from|ref)>\s*([^<\s][^<]*\.\w+)\s*<)re"_s}};
}

QList<Rule> worldRules()
{
    // A face's texture follows its points and precedes its numbers; a patch's opens its block.
    const QString texture = uR"re(//.*|(?:\)[ \t]+|patchDef\d\s*\{\s*)("[^"\r\n]+"|[^\s()"]\S*)(?=\s+[-\d\[(.]))re"_s;
    return {{"map", Path, Escapes::None, uR"re((?:^[ \t]*"_?wad"[ \t]+";?|\G(?!\A);)([^;"\r\n]+))re"_s},
            {"map", Model, Escapes::None, mapProperty("render-object")},
            {"map", Value, Escapes::None, mapProperty(R"re((?!classname|\w*target|parentname|_tb_)[^"\r\n]+)re")},
            {"map", MapTexture, Escapes::MapWord, texture},
            {"fgd", Path, Escapes::None, uR"re(^[ \t]*@include[ \t]+"([^"\r\n]+)")re"_s},
            {"entities", Model, Escapes::Xml, xmlAttribute("render-object")},
            {"entities", Value, Escapes::Xml, xmlAttribute("value")},
            {"entities", Value, Escapes::Xml, skipXmlComments + uR"re(>\s*([^<>\s][^<>]*?)\s*</property)re"_s},
            {"tmx tsx", Path, Escapes::Xml, xmlAttribute("source|template")}};
}

QList<Rule> jsonRules()
{
    return {{"atlas", Exclusion, Escapes::Json, skipComments + uR"re(["']!([^"'\r\n]+)["']|"[^"\r\n]*")re"_s},
            {"atlas", Exclusion, Escapes::Json, itemsOf("exclude")},
            {"atlas", Pattern, Escapes::Json, skipComments + skipKeys + uR"re(["']![^"'\r\n]+["']|)re"_s + quoted},
            {settingsFormat, IncludeFolder, Escapes::Json, itemsOf("includePaths")},
            {settingsFormat, Value, Escapes::Json, itemsOf("definitions")},
            {settingsFormat, Tables, Escapes::Json, itemsOf("strings")},
            {settingsFormat, Value, Escapes::Json, valuesOf("shaders")}};
}

QList<Rule> plainAtlasRules()
{
    const QString line = uR"re(^[ \t\x{FEFF}]*+%1(\S(?:[^\r\n]*\S)?))re"_s;
    return {{plainAtlasFormat, Exclusion, Escapes::Line, line.arg(uR"re(![ \t]*)re")},
            {plainAtlasFormat, Pattern, Escapes::Line, line.arg(u"(?![#!]|//)")}};
}

/// Where two rules match the same text, the earlier one counts.
const QList<Rule> &rules()
{
    static const QList<Rule> all =
        modelRules() + worldRules() + jsonRules() + plainAtlasRules()
        + QList<Rule>{{"vert frag comp geom tesc tese glsl hlsl glsli hlsli inc h", Path, Escapes::None,
                       uR"re(^[ \t]*#[ \t]*include[ \t]*["<]([^">\r\n]+))re"_s},
                      {"*", Quotation, Escapes::Json, quoted}};
    return all;
}

QString formatOf(const QString &path)
{
    return path == u"pipeline.json" ? settingsFormat : extensionOf(path).toLower();
}

/// Tells the two forms apart as parseAtlasFile() does. Spine and libGDX write neither, under the same extension.
bool isPlainAtlas(const QString &text)
{
    static const QRegularExpression json(
        uR"re(\A\x{FEFF}?(?:\s|#.*|//.*)*+(?:\{|/\*|\[[ \t]*(?:[\r\n"'“‘\]/]|\z)))re"_s);
    static const QRegularExpression packed(uR"re(^\s*size:)re"_s, QRegularExpression::MultilineOption);
    return !text.contains(json) && !text.contains(packed);
}

QString withoutJsonEscapes(const QString &text)
{
    if (!text.contains(u'\\'))
        return text;
    const auto node = parseJsonText(QString('"' + text + '"'));
    return node ? node->scalar.toString() : text;
}

QString unescaped(QString text, Escapes escapes)
{
    switch (escapes) {
    case Escapes::Json:
        return withoutJsonEscapes(text);
    case Escapes::Uri:
        return QUrl::fromPercentEncoding(withoutJsonEscapes(text).toUtf8());
    case Escapes::Xml:
        return text.replace("&quot;", "\"").replace("&apos;", "'").replace("&#39;", "'").replace("&amp;", "&");
    case Escapes::MapWord:
        return text.remove(u'"');
    case Escapes::Line:
    case Escapes::None:
        break;
    }
    return text;
}

void addPositions(QList<Mention> &mentions, const QString &text)
{
    int line = 1;
    qsizetype lineStart = 0;
    qsizetype scanned = 0;
    for (Mention &mention : mentions) {
        for (; scanned < mention.begin; ++scanned) {
            if (text[scanned] == u'\n') {
                ++line;
                lineStart = scanned + 1;
            }
        }
        mention.position = {line, int(mention.begin - lineStart) + 1};
    }
}

} // namespace

std::optional<QString> Mention::escaped(const QString &other) const
{
    switch (escapes) {
    case Escapes::Json:
        return toJsonText(other).sliced(1).chopped(1).replace("'", "\\u0027");
    case Escapes::Uri:
        return QString::fromLatin1(QUrl::toPercentEncoding(other, "/"));
    case Escapes::Xml:
        return other.toHtmlEscaped().replace("'", "&apos;");
    case Escapes::Line:
        // These would start a comment, an exclusion or JSON.
        return QStringView(u"#!{").contains(other.front()) ? "./" + other : other;
    case Escapes::MapWord:
    case Escapes::None:
        break;
    }
    if (other.contains(u'"') || other.contains(u';'))
        return std::nullopt;
    return escapes == Escapes::MapWord && other.contains(u' ') ? '"' + other + '"' : other;
}

bool isKnownFormat(const QString &path)
{
    const QString format = formatOf(path);
    return std::ranges::any_of(rules(), [&](const Rule &rule) { return rule.extensions.contains(format); });
}

QList<Mention> findMentions(const QString &path, const QString &text)
{
    QString format = isKnownFormat(path) ? formatOf(path) : u"*"_s;
    if (format == u"atlas" && isPlainAtlas(text))
        format = plainAtlasFormat;
    QList<Mention> all;
    for (const Rule &rule : rules()) {
        if (!rule.extensions.contains(format))
            continue;
        for (const QRegularExpressionMatch &match : rule.expression.globalMatch(text)) {
            if (match.hasCaptured(1))
                all.append({rule.kind, rule.escapes, unescaped(match.captured(1), rule.escapes), match.capturedStart(1),
                            match.capturedLength(1)});
        }
    }
    std::ranges::stable_sort(all, {}, &Mention::begin);
    QList<Mention> mentions;
    for (const Mention &mention : std::as_const(all)) {
        if (mentions.isEmpty() || mention.begin >= mentions.last().begin + mentions.last().length)
            mentions.append(mention);
    }
    addPositions(mentions, text);
    return mentions;
}

} // namespace kiln::editing
