#pragma once

#include "core/base/result.h"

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

    [[nodiscard]] bool isPlural() const { return source.size() > 1; }
    [[nodiscard]] bool isTranslated() const { return !isFuzzy && !forms.isEmpty() && !forms.contains(QString()); }
};

struct Table
{
    QString language; ///< A BCP 47 tag.
    int pluralCount = 2;
    QString pluralRule = u"n != 1"_s; ///< gettext's expression for the form that `n` takes.
    QList<Entry> entries;
};

/// All that one source file holds.
struct Catalog
{
    QList<Table> tables;
    Diagnostics warnings;
};

/// Either may be empty.
struct ReadOptions
{
    QString sourceLanguage;
    QString encoding; ///< Of a file with no byte-order mark.
};

inline constexpr qsizetype maxCatalogBytes = 64'000'000;

/// Refuses a file that is too large, before it is read.
Result<void> checkCatalogSize(qint64 bytes);

/// Whether readCatalog() takes a file of this name.
[[nodiscard]] bool isCatalogFile(const QString &path);
[[nodiscard]] QStringList catalogExtensions();

/// Reads a PO file or a spreadsheet's CSV, as the extension of `path` says. Diagnostics name no file.
[[nodiscard]] Result<Catalog> readCatalog(const QByteArray &bytes, const QString &path, const ReadOptions &options);

} // namespace kiln::strings
