#include "core/processors/atlas/atlas_file.h"

#include "core/base/decoded_text.h"
#include "core/base/json_reader.h"
#include "core/base/text.h"

#include <QRegularExpression>

namespace kiln {
namespace {

constexpr int formatVersion = 1;

/// `typed` is all the text between the quotes, or on the line.
Name patternOf(Name typed, bool excludes)
{
    static const QRegularExpression lead(uR"(^\s*(!\s*)?)"_s, QRegularExpression::UseUnicodePropertiesOption);
    const auto match = lead.match(typed.text);
    typed.form = Name::Form::Pattern;
    typed.role = excludes || match.hasCaptured(1) ? Name::Role::Excludes : Name::Role::Packs;
    typed.position.column += int(match.capturedLength());
    typed.text = typed.text.sliced(match.capturedLength()).trimmed();
    return typed;
}

Result<void> readGlobs(const JsonNode &node, bool excludes, Names &patterns)
{
    for (const JsonNode &item : node.isArray() ? std::span(node.children) : std::span(&node, 1)) {
        if (item.scalar.toString().trimmed().isEmpty())
            return makeError(Tr::tr("Expected a pattern in quotes here, such as \"sprites/*.png\"."), {},
                             item.position);
        patterns.append(patternOf(nameInJson(item), excludes));
    }
    return {};
}

Result<void> readMember(const JsonNode &member, const QStringList &settingNames, Names &patterns)
{
    if (member.key == u"sprites" || member.key == u"exclude")
        return readGlobs(member, member.key == u"exclude", patterns);
    if (member.key == u"$schema" || (member.key == u"version" && member.scalar.toVariant().toInt() == formatVersion))
        return {};
    if (member.key == u"version") {
        return makeError(Tr::tr("This Kiln reads atlases of version %1. Update Kiln.").arg(formatVersion), {},
                         member.position);
    }
    if (settingNames.contains(member.key)) {
        return makeError(
            Tr::tr("\"%1\" is a setting. Put {\"atlas\": {\"%1\": %2}} into a file named like this one, with "
                   ".kiln added.")
                .arg(member.key, toJsonText(member.toValue())),
            {}, member.keyPosition);
    }
    return makeError(Tr::tr("An atlas has \"sprites\", \"exclude\" and \"version\", but no \"%1\".").arg(member.key)
                         + didYouMean(member.key, {"sprites", "exclude", "version"}),
                     {}, member.keyPosition);
}

Result<Names> readJson(const QString &text, const QStringList &settingNames)
{
    const auto root = parseJsonText(text);
    KILN_TRY(root);
    Names patterns;
    if (!root->isObject()) {
        KILN_TRY(readGlobs(*root, false, patterns));
        return patterns;
    }
    for (const JsonNode &member : root->children)
        KILN_TRY(readMember(member, settingNames, patterns));
    return patterns;
}

bool isComment(const QString &line)
{
    return line.startsWith(u'#') || line.startsWith(u"//");
}

Result<Names> readLines(const QStringList &lines)
{
    Names patterns;
    for (int index = 0; index < lines.size(); ++index) {
        const QString line = lines[index].trimmed();
        const Position position{index + 1, int(lines[index].indexOf(line)) + 1};
        if (!line.isEmpty() && !isComment(line))
            patterns.append(patternOf({.text = line, .position = position, .syntax = Name::Syntax::Line}, false));
    }
    return patterns;
}

bool isJson(const QStringList &lines)
{
    // A glob may begin with a bracket too, as in [ab]*.png.
    static const QRegularExpression opening(u"^(\\{|/\\*|\\[\\s*($|[\"'“‘\\]/]))"_s);
    for (const QString &line : lines) {
        if (const QString text = line.trimmed(); !text.isEmpty() && !isComment(text))
            return opening.match(text).hasMatch();
    }
    return false;
}

} // namespace

Result<Names> parseAtlasFile(QByteArrayView bytes, const QStringList &settingNames)
{
    const auto text = decodeText(bytes).exact();
    KILN_TRY(text);
    const QStringList lines = text->split(u'\n');
    auto patterns = isJson(lines) ? readJson(*text, settingNames) : readLines(lines);
    if (patterns && std::ranges::count(*patterns, Name::Role::Packs, &Name::role) == 0)
        return makeError(Tr::tr("The atlas names no sprites. Write, for example, {\"sprites\": [\"sprites/*.png\"]}."));
    return patterns;
}

Name patternForFolder(const QString &folderName)
{
    static const QRegularExpression wildcard(u"([*?[])"_s);
    const QString literal = QString(folderName).replace(wildcard, u"[\\1]"_s);
    return patternOf({.text = (literal.startsWith(u'!') ? "./" : "") + literal + "/**/*"}, false);
}

QByteArray atlasFileWith(const Name &pattern)
{
    return QJsonDocument(QJsonObject{{"version", formatVersion}, {"sprites", QJsonArray{pattern.text}}}).toJson();
}

} // namespace kiln
