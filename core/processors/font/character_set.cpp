#include "core/processors/font/character_set.h"

#include "core/base/text.h"
#include "core/formats/strings/catalog.h"
#include "core/project/processor_info.h"

#include <QRegularExpression>

namespace kiln::font {
namespace {

const QMap<QString, QString> &namedRanges()
{
    static const QMap<QString, QString> ranges{
        {"ascii", "U+20-U+7E"},   {"latin1", "U+20-U+7E, U+A0-U+FF"},       {"latin-extended", "U+20-U+7E, U+A0-U+17F"},
        {"greek", "U+384-U+3CE"}, {"cyrillic", "U+400-U+45F, U+490-U+491"}, {"kana", "U+3041-U+3096, U+30A1-U+30FC"},
    };
    return ranges;
}

bool isDrawn(char32_t character)
{
    const QChar::Category category = QChar::category(character);
    const bool isVariationSelector = character >= 0xFE00 && character <= 0xFE0F;
    return category != QChar::Other_Control && category != QChar::Other_Format && category != QChar::Other_Surrogate
           && category != QChar::Other_NotAssigned && category != QChar::Separator_Line && !isVariationSelector;
}

/// `U+41`, `0x41`, `65` or `A`. One digit is that character: no font has a glyph below code 10.
std::optional<char32_t> parseCharacter(const QString &text)
{
    if (const QList<uint> characters = text.toUcs4(); characters.size() == 1)
        return characters.first();
    const bool isHex = text.startsWith("U+", Qt::CaseInsensitive) || text.startsWith("0x", Qt::CaseInsensitive);
    bool isNumber = false;
    const uint code = text.mid(isHex ? 2 : 0).toUInt(&isNumber, isHex ? 16 : 10);
    return isNumber && code <= QChar::LastValidCodePoint ? std::optional<char32_t>(code) : std::nullopt;
}

std::optional<std::pair<char32_t, char32_t>> parseRange(const QString &text)
{
    static const QRegularExpression form(uR"(^(.+?)(?:\s*(?:-|–|\.\.)\s*(.+))?$)"_s);
    const auto match = form.match(text);
    const QString first = match.captured(1);
    QString last = match.hasCaptured(2) ? match.captured(2) : first;
    // CSS leaves the prefix out of a range's end.
    if (first.startsWith("U+", Qt::CaseInsensitive) && !last.startsWith("U+", Qt::CaseInsensitive))
        last.prepend("U+");
    // In "0-255" both ends are codes.
    const auto from =
        last.toUInt() > 9 && first.size() == 1 && first[0].isDigit() ? first.toUInt() : parseCharacter(first);
    const auto to = parseCharacter(last);
    return from && to && *from <= *to ? std::optional(std::pair(*from, *to)) : std::nullopt;
}

/// The visible characters of a string table. A sheet of other data has none.
Result<CharacterSet> charactersOf(const QString &path, FileView &files)
{
    const auto bytes = files.read(path);
    KILN_TRY(bytes);
    const auto setting = [&](const QString &name) { return files.settingOf(path, u"strings"_s, name).toString(); };
    const auto catalog = strings::readCatalog(*bytes, path, strings::ReadOptions::from(setting));
    KILN_TRY(catalog);

    CharacterSet characters;
    for (const strings::Table &table : catalog->tables) {
        for (const strings::Entry &entry : table.entries) {
            // A game shows the source's text where a translation is missing.
            const QStringList texts = entry.isTranslated() ? entry.forms : entry.forms + entry.source;
            for (const char32_t character : texts.join(QString()).toUcs4()) {
                if (isDrawn(character))
                    characters.try_emplace(character, Origin{path, entry.position});
            }
        }
    }
    return characters;
}

/// A table that cannot be read fails by itself, and a font need not suit every language.
void addProjectTables(CharacterSet &characters, FileView &files)
{
    for (const QString &extension : strings::catalogExtensions()) {
        for (const QString &path : files.glob("../*.source/**." + extension)) {
            const auto table = files.resourceOf(path) && files.summary(path) == summaryOfTable
                                   ? charactersOf(path, files)
                                   : CharacterSet();
            if (!table)
                continue;
            for (const auto &[character, origin] : *table)
                characters[character].isOptional = true;
        }
    }
}

QString listed(const std::vector<char32_t> &characters)
{
    constexpr size_t mostListed = 12;
    QStringList names;
    for (const char32_t &character : std::span(characters).first(std::min(mostListed, characters.size())))
        names << QString::fromUcs4(&character, 1) + QString::asprintf(" (U+%04X)", uint(character));
    const int more = int(characters.size() - names.size());
    return more > 0 ? Tr::tr("%1 and %n more", nullptr, more).arg(names.join(", ")) : names.join(", ");
}

} // namespace

Result<std::vector<char32_t>> parseRanges(const QString &text)
{
    std::vector<char32_t> characters;
    for (const QString &item : text == "," ? QStringList{text} : text.split(u',', Qt::SkipEmptyParts)) {
        for (const QString &part :
             namedRanges().value(item.trimmed().toLower(), item == "," ? u"U+2C"_s : item).split(u',')) {
            const auto range = parseRange(part == " " ? part : part.trimmed());
            if (!range) {
                return makeError(Tr::tr("The setting \"ranges\" has \"%1\". Write a range as \"U+0400-U+04FF\" or "
                                        "\"a-z\", or name one of: %2.")
                                     .arg(item.trimmed(), namedRanges().keys().join(", "))
                                 + didYouMean(item.trimmed(), namedRanges().keys()));
            }
            for (char32_t character = range->first; character <= range->second; ++character) {
                if (isDrawn(character))
                    characters.push_back(character);
            }
        }
    }
    return characters;
}

QString describeRanges(std::span<const char32_t> characters)
{
    constexpr qsizetype mostListed = 6;
    QStringList ranges;
    for (auto first = characters.begin(); first != characters.end();) {
        if (ranges.size() == mostListed)
            return ranges.join(", ") + u'…';
        const auto gap = std::adjacent_find(first, characters.end(), [](char32_t a, char32_t b) { return b != a + 1; });
        const auto last = gap == characters.end() ? gap - 1 : gap;
        ranges << QString::asprintf("U+%04X", uint(*first))
                      + (last == first ? QString() : QString::asprintf("-U+%04X", uint(*last)));
        first = last + 1;
    }
    return ranges.isEmpty() ? Tr::tr("none") : ranges.join(", ");
}

QStringList tablesMatching(const QString &typed, const QString &fontPath, FileView &files)
{
    const QString pattern = typed.contains(u':') ? "../" + QString(typed).replace(u':', ".source/") : typed;
    for (const QString &place : {FileView::resolve({}, pattern), FileView::resolve(fontPath, pattern)}) {
        for (const char *ending : {"", ".*", "/**"}) {
            QStringList paths = files.glob(place + ending);
            paths.removeIf(std::not_fn(strings::isCatalogFile));
            if (!paths.isEmpty())
                return paths;
        }
    }
    return {};
}

bool choosesCharacters(const QJsonObject &settings)
{
    return !settings["ranges"].isNull() || !settings["strings"].isNull();
}

Result<CharacterSet> wantedCharacters(ProcessContext &context)
{
    const QJsonValue ranges = context.settings()["ranges"];
    CharacterSet characters;
    for (const QString &text : ranges.isNull() ? QStringList{"ascii"} : toStringList(ranges)) {
        const auto range = parseRanges(text);
        KILN_TRY(range);
        for (const char32_t character : *range)
            characters[character].isOptional = ranges.isNull();
    }

    for (const QString &pattern : toStringList(context.settings()["strings"])) {
        const QStringList paths = tablesMatching(pattern, context.sourcePath(), context);
        if (paths.isEmpty())
            return makeError(Tr::tr("The setting \"strings\" has \"%1\", which matches no string table. A path "
                                    "starts from the font's package or its folder; for another package, put its name "
                                    "and a colon in front.")
                                 .arg(pattern));
        for (const QString &path : paths) {
            const auto table = charactersOf(path, context);
            if (!table)
                return table.error().inFile(path);
            for (const auto &[character, origin] : *table) {
                if (Origin &known = characters[character]; known.path.isEmpty())
                    known = origin;
            }
        }
    }
    if (!choosesCharacters(context.settings()))
        addProjectTables(characters, context);
    return characters;
}

Diagnostics missingCharacterWarnings(const CharacterSet &missing, const QString &fontPath)
{
    std::map<QString, std::vector<char32_t>> byPath;
    for (const auto &[character, origin] : missing) {
        if (!origin.isOptional)
            byPath[origin.path].push_back(character);
    }

    Diagnostics warnings;
    for (auto &[path, characters] : byPath) {
        std::ranges::stable_sort(characters, {},
                                 [&](char32_t character) { return missing.at(character).position.line; });
        const QString message = path.isEmpty()
                                    ? Tr::tr("The font has no glyph for %1. Narrow \"ranges\", or use another font.")
                                          .arg(listed(characters))
                                    : Tr::tr("The font %1 has no glyph for %2. Change the text, or use another font.")
                                          .arg(fontPath, listed(characters));
        warnings << makeWarning(message, path, missing.at(characters.front()).position);
    }
    return warnings;
}

} // namespace kiln::font
