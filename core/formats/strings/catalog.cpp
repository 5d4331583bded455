#include "core/formats/strings/catalog.h"

#include "core/base/encodings.h"
#include "core/base/text.h"
#include "core/formats/strings/language.h"
#include "core/formats/strings/po_reader.h"
#include "core/formats/strings/sheet_reader.h"

namespace kiln::strings {
namespace {

QString extensionOf(const QString &path)
{
    return path.section(u'.', -1).toLower();
}

Result<void> checkKeysAreUnique(const Table &table)
{
    QHash<std::pair<QString, QString>, int> lines;
    for (const Entry &entry : table.entries) {
        if (const int earlier = std::exchange(lines[{entry.context, entry.key}], entry.position.line)) {
            return makeError(Tr::tr("\"%1\" is already on line %2. Remove one, or give each a context.")
                                 .arg(entry.key, QString::number(earlier)),
                             {}, {entry.position.line, 0});
        }
    }
    return {};
}

/// A spreadsheet's plain "CSV" is in its user's code page, which the file does not name. Read as
/// Windows-1252, any other would ship as nonsense.
Result<void> checkSuitsWindows1252(const Table &table)
{
    static const QStringList western =
        u"af br ca cy da de en es eu fi fil fo fr ga gd gl id is it la lb ms nb nl nn no oc pt sq sv sw"_s.split(u' ');
    if (western.contains(table.language.section(u'-', 0, 0)))
        return {};
    for (const Entry &entry : table.entries) {
        if (std::ranges::any_of(entry.forms.join(u""), [](QChar letter) { return letter.unicode() > 0x7F; })) {
            return makeError(
                Tr::tr("The file is not Unicode, so its \"%1\" text cannot be read with certainty. Save it "
                       "as \"CSV UTF-8\".")
                    .arg(table.language),
                {}, entry.position);
        }
    }
    return {};
}

} // namespace

QStringList catalogExtensions()
{
    return {"csv", "tsv", "po", "pot"};
}

bool isCatalogFile(const QString &path)
{
    return catalogExtensions().contains(extensionOf(path));
}

Result<Catalog> readCatalog(const QByteArray &bytes, const QString &path, const QString &sourceLanguage)
{
    if (bytes.size() > maxCatalogBytes)
        return makeError(
            Tr::tr("It is larger than the %1 that a string table may be. Split it.").arg(formatSize(maxCatalogBytes)));
    if (bytes.startsWith("PK\3\4") || bytes.startsWith("\xD0\xCF\x11\xE0"))
        return makeError(Tr::tr("This is a workbook, not text. Save it as \"CSV UTF-8\"."));
    const QString source = languageTag(sourceLanguage);
    if (source.isEmpty() && !sourceLanguage.isEmpty())
        return makeError(
            Tr::tr("The setting \"sourceLanguage\" is \"%1\", which is no language. Use a code such as \"en\".")
                .arg(sourceLanguage));

    const bool isPo = extensionOf(path).startsWith("po");
    auto catalog = isPo ? readPo(bytes, path, source) : readSheet(decodeText(bytes), source);
    KILN_TRY(catalog);
    if (!isPo && isInCodePage(bytes)) {
        for (const Table &table : std::as_const(catalog->tables))
            KILN_TRY(checkSuitsWindows1252(table));
    }
    const Table &table = catalog->tables.constFirst();
    if (table.entries.isEmpty())
        return makeError(Tr::tr("It holds no strings. Add some, or remove the file."));
    KILN_TRY(checkKeysAreUnique(table));
    return catalog;
}

} // namespace kiln::strings
