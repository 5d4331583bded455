#pragma once

#include "core/sources/edits/edit_session.h"

// Edits that make something new within a package.
namespace kiln::editing {

[[nodiscard]] Result<Edit> planNewFolder(const Catalog &catalog, const QString &parent, const QString &typedName);

/// Copies files, with their variants and settings, and whole folders. `brick.png` gives `brick_2.png`.
[[nodiscard]] Result<Edit> planDuplicates(const Catalog &catalog, const QStringList &paths);

struct AtlasPlan
{
    QString file;
    QStringList sprites;
    QStringList usedElsewhere; ///< Those sprites that other files refer to, and that must go on shipping.
    FileSteps steps;
    FileSteps holdingBack; ///< These keep the others from also shipping by themselves.
};

/// An atlas beside a folder and named after it, of all the images below it.
[[nodiscard]] Result<AtlasPlan> planAtlas(const UseGraph &graph, const QString &folder);

} // namespace kiln::editing
