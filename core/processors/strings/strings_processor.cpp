#include "core/processors/strings/strings_processor.h"

#include "core/formats/strings/plurals.h"
#include "core/formats/strings/translation_checks.h"

#include <QRegularExpression>

namespace kiln {
namespace {

using namespace strings;

QJsonValue shippedText(const Entry &entry)
{
    return entry.isPlural() ? QJsonValue(QJsonArray::fromStringList(entry.forms)) : entry.forms.first();
}

QByteArray toJson(const Table &table)
{
    // A QJsonObject is a sorted list, so it is only quick to fill in order.
    std::map<QString, std::map<QString, QJsonValue>> sorted;
    for (const Entry &entry : table.entries)
        sorted[entry.context][entry.key] = shippedText(entry);

    QJsonObject contexts;
    for (const auto &[context, texts] : sorted) {
        QJsonObject object;
        for (const auto &[key, text] : texts)
            object.insert(key, text);
        contexts.insert(context, object);
    }
    const QJsonObject plain = contexts.take(QString()).toObject();
    const QJsonObject document{{"format", "kiln-strings"},
                               {"version", 1},
                               {"language", table.language},
                               {"plurals", QJsonObject{{"count", table.pluralCount}, {"rule", table.pluralRule}}},
                               {"strings", plain},
                               {"contexts", contexts}};
    return QJsonDocument(document).toJson(QJsonDocument::Compact);
}

/// Each under its own name, as far as an output's name can hold it, and otherwise its number.
Result<void> writeSheets(const std::vector<workbook::Sheet> &sheets, ProcessContext &context)
{
    static const QRegularExpression plainName(uR"(^[ -~]{1,40}\z)"_s);
    static const QRegularExpression punctuation(u"[^A-Za-z0-9-]+"_s);
    QStringList parts;
    QStringList names;
    for (const workbook::Sheet &sheet : sheets) {
        QString part = sheet.name.contains(plainName) ? QString(sheet.name).replace(punctuation, u"_"_s) : QString();
        for (qsizetype number = parts.size() + 1; part.isEmpty() || parts.contains(part, Qt::CaseInsensitive); ++number)
            part = "sheet" + QString::number(number);
        parts << part;
        names << sheet.name;
        KILN_TRY(context.write(part + ".csv", sheet.toCsv()));
    }
    if (!names.isEmpty())
        context.describe(u"sheets"_s, names.join(", "));
    return {};
}

} // namespace

Result<void> StringsProcessor::process(ProcessContext &context) const
{
    const auto bytes = context.source();
    KILN_TRY(bytes);
    const auto catalog =
        readCatalog(*bytes, context.sourcePath(),
                    ReadOptions::from([&](const QString &name) { return context.settings()[name].toString(); }));
    KILN_TRY(catalog);

    Diagnostics messages = catalog->warnings;
    QStringList languages;
    for (const Table &table : catalog->tables) {
        messages << checkTranslations(table);
        languages << table.language;
        KILN_TRY(context.write(table.language + ".json", toJson(withSourceForMissing(table))));
    }
    std::ranges::stable_sort(messages, {}, [](const Diagnostic &message) { return message.position.line; });
    for (const Diagnostic &message : std::as_const(messages))
        context.report(message);

    if (!languages.isEmpty()) {
        context.describe(u"languages"_s, languages.join(", "));
        context.describe(u"strings"_s, catalog->tables.first().entries.size());
    } else if (catalog->dataSheets.empty()) {
        context.describe(u"format"_s, context.sourceSuffix());
        context.passThrough(context.sourceSuffix());
    }
    return writeSheets(catalog->dataSheets, context);
}

qint64 StringsProcessor::estimateMemory(const QString &sourceFile, qint64 size) const
{
    constexpr int usualPacking = 8;
    return size * 32 * (isWorkbookFile(sourceFile) ? usualPacking : 1);
}

} // namespace kiln
