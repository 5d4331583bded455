#pragma once

#include "core/sources/steps/file_steps.h"
#include "core/sources/uses/catalog.h"

#include <QJsonArray>

namespace kiln::editing {

/// A new package's or platform's name, tidied, unless it cannot be one or is among `taken`.
[[nodiscard]] Result<QString> checkedName(const QString &typed, const QStringList &taken);
[[nodiscard]] Result<FileSteps> planNewPackage(const Project &project, const QString &name);

struct BudgetChange
{
    QString package;
    QString platform;
    bool isOnlyThere = false; ///< If not, it is for every platform, and this one loses its own.
    QString size;             ///< As typed. Empty for none.
};

[[nodiscard]] Result<FileSteps> planBudget(const Project &project, const BudgetChange &change);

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
Result<void> adoptFolder(const QString &folder, Adoption how, const QJsonArray &platforms = {});

/// Makes a project at `root` whose package Core is a link to `folder`, in which nothing changes.
Result<void> linkFolder(const QString &folder, const QString &root, const QJsonArray &platforms);
/// Where such a project goes unless the user says otherwise: beside the folder.
[[nodiscard]] QString projectBeside(const QString &folder);
/// Whether the project at `root` has `folder` as its package Core.
[[nodiscard]] bool isLinkedTo(const QString &root, const QString &folder);

} // namespace kiln::editing
