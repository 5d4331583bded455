#pragma once

#include "core/sources/steps/file_steps.h"
#include "core/sources/uses/catalog.h"

namespace kiln::editing {

[[nodiscard]] Result<FileSteps> planNewPackage(const Project &project, const QString &name);
[[nodiscard]] Result<FileSteps> planNewPlatform(const Project &project, const QString &name);

struct ImportPlan
{
    QStringList arrivals; ///< Paths in the project.
    int renamed = 0;      ///< Those whose own name was taken.
    FileSteps steps;
};

inline constexpr int maxImportedFiles = 200'000;

/// Copies files and whole folders into a folder of a package, without their litter. Nothing is
/// overwritten: a file that is there already is left out, and one whose name is taken gets a number.
[[nodiscard]] Result<ImportPlan> planImport(const QString &root, const QStringList &files, const QString &folder);

/// Whether a folder that is no project holds files that the built-ins read. It looks only so far.
[[nodiscard]] bool looksLikeArt(const QString &folder);

enum class Adoption { MoveFiles, CopyFiles };

/// Makes a project of a plain folder, with what it holds as the package Core. Hidden files stay where they are.
Result<void> adoptFolder(const QString &folder, Adoption how);

} // namespace kiln::editing
