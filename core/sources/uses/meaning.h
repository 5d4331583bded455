#pragma once

#include "core/sources/uses/catalog.h"
#include "core/sources/uses/mentions.h"
#include "core/sources/uses/source_text.h"

namespace kiln::editing {

/// What a mention leads to, and by which way.
struct Meaning
{
    enum class Way { Nowhere, Path, Name, Pattern, Tables, Resource };

    Way way = Way::Nowhere;
    QStringList files; ///< A pattern has several, and so may a name across platforms. A folder has none.
    QString base;      ///< For a path or a pattern: the folder that it starts from.
};

/// A file's text, and those of its mentions that lead somewhere.
struct MentionedFiles
{
    SourceText source;
    QList<std::pair<Mention, Meaning>> mentions;
};

/// Nothing for a file that is not text, or is too large to search.
[[nodiscard]] std::optional<MentionedFiles> readMentions(const Catalog &catalog, const QString &path);

/// The file behind a reference in `holder`, on the first platform that has one. Empty if none has.
[[nodiscard]] QString referredFile(const Catalog &catalog, const QString &holder, const QString &reference,
                                   const QString &impliedType);

/// Those of the files that a font's `strings` pattern, as a path in the project, takes in.
[[nodiscard]] QStringList tablesMatching(const QString &glob, const QStringList &files);

/// Where a font's `strings` pattern leads from `base`, unless it names a package of its own.
[[nodiscard]] QString tablesGlob(const QString &base, const QString &typed);

} // namespace kiln::editing
