#include "core/formats/strings/catalog.h"

#include "core/base/decoded_text.h"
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

Result<QString> textOf(const QByteArray &bytes, const QString &encoding)
{
    auto text = decodeText(bytes, encoding).exact();
    if (text || !encoding.isEmpty())
        return text;
    return makeError(Tr::tr("The text here is not valid UTF-8. Save the file as UTF-8, or set \"encoding\" to its code "
                            "page, such as \"windows-1252\"."),
                     {}, text.error().position);
}

} // namespace

Result<void> checkCatalogSize(qint64 bytes)
{
    if (bytes > maxCatalogBytes)
        return makeError(
            Tr::tr("It is larger than the %1 that a string table may be. Split it.").arg(formatSize(maxCatalogBytes)));
    return {};
}

QStringList catalogExtensions()
{
    return {"csv", "tsv", "po", "pot"};
}

bool isCatalogFile(const QString &path)
{
    return catalogExtensions().contains(extensionOf(path));
}

Result<Catalog> readCatalog(const QByteArray &bytes, const QString &path, const ReadOptions &options)
{
    KILN_TRY(checkCatalogSize(bytes.size()));
    if (bytes.startsWith("PK\3\4") || bytes.startsWith("\xD0\xCF\x11\xE0"))
        return makeError(Tr::tr("This is a workbook, not text. Save it as \"CSV UTF-8\"."));
    const QString source = languageTag(options.sourceLanguage);
    if (source.isEmpty() && !options.sourceLanguage.isEmpty())
        return makeError(
            Tr::tr("The setting \"sourceLanguage\" is \"%1\", which is no language. Use a code such as \"en\".")
                .arg(options.sourceLanguage));

    const bool isPo = extensionOf(path).startsWith("po");
    const auto text = textOf(bytes, isPo && options.encoding.isEmpty() ? declaredCharset(bytes) : options.encoding);
    KILN_TRY(text);
    auto catalog = isPo ? readPo(*text, path, source) : readSheet(*text, source);
    KILN_TRY(catalog);
    const Table &table = catalog->tables.constFirst();
    if (table.entries.isEmpty())
        return makeError(Tr::tr("It holds no strings. Add some, or remove the file."));
    KILN_TRY(checkKeysAreUnique(table));
    return catalog;
}

} // namespace kiln::strings
