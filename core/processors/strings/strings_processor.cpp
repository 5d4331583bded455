#include "core/processors/strings/strings_processor.h"

#include "core/formats/strings/translation_checks.h"

namespace kiln {
namespace {

using namespace strings;

/// What a game shows. Where a translation is missing, the source's text is better than nothing.
QJsonValue shippedText(const Entry &entry, int pluralCount)
{
    if (!entry.isPlural())
        return entry.isTranslated() ? entry.forms.first() : entry.source.first();

    QJsonArray forms;
    for (int i = 0; i < pluralCount; ++i) {
        const QString form = entry.isFuzzy ? QString() : entry.forms.value(i);
        forms.append(!form.isEmpty() ? form : i == 0 && pluralCount > 1 ? entry.source.first() : entry.source.last());
    }
    return forms;
}

QByteArray toJson(const Table &table)
{
    // A QJsonObject is a sorted list, so it is only quick to fill in order.
    std::map<QString, std::map<QString, QJsonValue>> sorted;
    for (const Entry &entry : table.entries)
        sorted[entry.context][entry.key] = shippedText(entry, table.pluralCount);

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

} // namespace

ProcessorInfo StringsProcessor::info() const
{
    return {.name = u"strings"_s,
            .version = 2,
            .summary = Tr::tr("Turns a CSV sheet or a gettext catalogue into a JSON table for each language."),
            .extensions = catalogExtensions(),
            .settings =
                {{.name = u"sourceLanguage"_s,
                  .kind = SettingSpec::Kind::Text,
                  .help = Tr::tr(
                      "The language that the others translate; by default a sheet's first, and English for gettext.")},
                 {.name = u"encoding"_s,
                  .kind = SettingSpec::Kind::Text,
                  .help = Tr::tr("The code page of a source that is not Unicode, such as \"windows-1252\".")}},
            .maxSourceBytes = 64'000'000,
            .icon = u"strings"_s,
            .color = 0xa3b545};
}

Result<void> StringsProcessor::process(ProcessContext &context) const
{
    const auto bytes = context.source();
    KILN_TRY(bytes);
    const auto catalog = readCatalog(*bytes, context.sourcePath(),
                                     {.sourceLanguage = context.settings()["sourceLanguage"].toString(),
                                      .encoding = context.settings()["encoding"].toString()});
    KILN_TRY(catalog);

    Diagnostics warnings = catalog->warnings;
    QStringList languages;
    for (const Table &table : catalog->tables) {
        warnings << checkTranslations(table);
        languages << table.language;
        KILN_TRY(context.write(table.language + ".json", toJson(table)));
    }
    std::ranges::stable_sort(warnings, {}, [](const Diagnostic &warning) { return warning.position.line; });
    for (const Diagnostic &warning : std::as_const(warnings))
        context.report(warning);
    context.describe(u"languages"_s, languages.join(", "));
    context.describe(u"strings"_s, catalog->tables.first().entries.size());
    return {};
}

} // namespace kiln
