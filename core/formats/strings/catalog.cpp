#include "core/formats/strings/catalog.h"

#include "core/base/decoded_text.h"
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
    QHash<std::pair<QString, QString>, const Entry *> known;
    for (const Entry &entry : table.entries) {
        const Entry *earlier = std::exchange(known[{entry.context, entry.key}], &entry);
        if (!earlier)
            continue;
        const QString line = QString::number(earlier->position.line);
        const QString message =
            earlier->sheet.isEmpty()
                ? Tr::tr("\"%1\" is already on line %2. Remove one, or give each a context.").arg(entry.key, line)
                : Tr::tr("\"%1\" is already in row %2 of \"%3\". Remove one, or give each a context.")
                      .arg(entry.key, line, earlier->sheet);
        return workbook::inSheet(makeError(message, {}, {entry.position.line, 0}), entry.sheet);
    }
    return {};
}

Result<Catalog> readText(const QByteArray &bytes, const QString &path, const ReadOptions &options)
{
    if (bytes.startsWith("PK\3\4") || bytes.startsWith("\xD0\xCF\x11\xE0"))
        return makeError(Tr::tr("This is a workbook, not text. Save it as .xlsx, .ods or \"CSV UTF-8\"."));
    const bool isPo = extensionOf(path).startsWith("po");
    const QString encoding = isPo && options.encoding.isEmpty() ? declaredCharset(bytes) : options.encoding;
    const DecodedText decoded = decodeText(bytes, encoding);
    // A failed export leaves such a file.
    if (!decoded.warning && QStringView(decoded.text).trimmed().isEmpty() && options.content != Content::Data)
        return makeError(Tr::tr("The file is empty. Export it again, or remove it."));
    auto catalog = isPo ? readPo(decoded.text, path, options.sourceLanguage)
                        : readCsv(decoded.text, extensionOf(path) == "tsv", options);

    // A sheet of data ships in whatever code page it has, unless not even its header could be read.
    const bool isData =
        catalog && catalog->tables.isEmpty() && !decoded.text.isEmpty() && !decoded.text.left(2).contains(QChar::Null);
    if (!decoded.warning || isData)
        return catalog;
    if (!encoding.isEmpty())
        return decoded.exact().error();
    return makeError(Tr::tr("The text here is not valid UTF-8. Save the file as UTF-8, or set \"encoding\" to its code "
                            "page, such as \"windows-1252\"."),
                     {}, decoded.warning->position);
}

} // namespace

ReadOptions ReadOptions::from(const std::function<QString(const QString &name)> &setting)
{
    const QString content = setting(u"content"_s);
    return {.sourceLanguage = setting(u"sourceLanguage"_s),
            .encoding = setting(u"encoding"_s),
            .content = content == "strings" ? Content::Strings
                       : content == "data"  ? Content::Data
                                            : Content::Auto};
}

bool isCatalogFile(const QString &path)
{
    return catalogExtensions().contains(extensionOf(path));
}

bool isWorkbookFile(const QString &path)
{
    return extensionOf(path) == "xlsx" || extensionOf(path) == "ods";
}

Result<Catalog> readCatalog(const QByteArray &bytes, const QString &path, const ReadOptions &options)
{
    ReadOptions checked = options;
    checked.sourceLanguage = languageTag(options.sourceLanguage);
    if (checked.sourceLanguage.isEmpty() && !options.sourceLanguage.isEmpty())
        return makeError(
            Tr::tr("The setting \"sourceLanguage\" is \"%1\", which is no language. Use a code such as \"en\".")
                .arg(options.sourceLanguage));

    auto catalog = isWorkbookFile(path) ? readSheets(bytes, checked) : readText(bytes, path, checked);
    KILN_TRY(catalog);
    if (catalog->tables.isEmpty())
        return catalog;
    const Table &table = catalog->tables.constFirst();
    if (table.entries.isEmpty())
        return makeError(Tr::tr("It holds no strings. Add some, or remove the file."));
    KILN_TRY(checkKeysAreUnique(table));
    return catalog;
}

} // namespace kiln::strings
