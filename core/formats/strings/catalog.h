#pragma once

#include "core/formats/workbook/workbook.h"

#include <QStringList>

namespace kiln::strings {

/// One text of a game, in one language.
struct Entry
{
    QString context;
    QString key;
    QStringList source; ///< In the source language: one text, or a singular and a plural.
    QStringList forms;  ///< The translation, or one for each plural form. Empty texts are missing.
    bool isFuzzy = false;
    Position position;
    QString sheet;     ///< In a workbook.
    QStringList flags; ///< gettext's, such as "c-format".

    [[nodiscard]] bool isPlural() const { return source.size() > 1; }
    [[nodiscard]] bool isTranslated() const { return !isFuzzy && !forms.isEmpty() && !forms.contains(QString()); }
};

struct Table
{
    QString language; ///< A BCP 47 tag.
    int pluralCount = 2;
    QString pluralRule = u"n != 1"_s; ///< gettext's expression for the form that `n` takes.
    QList<Entry> entries;
    QString sourceLanguage; ///< Only for gettext.
};

/// All that one source file holds.
struct Catalog
{
    QList<Table> tables;                     ///< None for a CSV of other data.
    std::vector<workbook::Sheet> dataSheets; ///< Those of a workbook that are no string tables.
    Diagnostics warnings;
};

/// What a sheet holds.
enum class Content : quint8 { Auto, Strings, Data };

/// The texts may be empty.
struct ReadOptions
{
    QString sourceLanguage;
    QString encoding; ///< Of a file with no byte-order mark.
    Content content = Content::Auto;

    /// From the processor's settings of these names.
    [[nodiscard]] static ReadOptions from(const std::function<QString(const QString &name)> &setting);
};

inline constexpr qsizetype maxCatalogBytes = 64'000'000;

/// Whether readCatalog() takes a file of this name.
[[nodiscard]] bool isCatalogFile(const QString &path);
[[nodiscard]] inline QStringList catalogExtensions()
{
    return {"csv", "tsv", "po", "pot", "xlsx", "ods"};
}
[[nodiscard]] bool isWorkbookFile(const QString &path);

/// Reads a PO file, a CSV or a workbook, as the extension of `path` says. Diagnostics name no file.
[[nodiscard]] Result<Catalog> readCatalog(const QByteArray &bytes, const QString &path, const ReadOptions &options);

} // namespace kiln::strings
