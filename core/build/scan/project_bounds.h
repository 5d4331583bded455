#pragma once

#include "core/project/project.h"

namespace kiln {

/// What may go into packages: what lies in the project or in a linked package, and is not hidden there. Sources
/// come from anywhere, so a name or a link in one is no proof that the user wants its target published.
class ProjectBounds
{
public:
    explicit ProjectBounds(const Project &project);

    /// For an existing file that a source names, and that is no source itself. The error is a clause.
    Result<void> checkNamed(const QString &file) const;
    /// For a symbolic link in a package. One that is plainly deliberate may lead out of the project: it leads to a
    /// folder, or to a file of its own type. The error is a clause.
    Result<void> checkLink(const QString &link) const;

private:
    [[nodiscard]] bool holds(const QString &file) const;
    [[nodiscard]] bool isHidden(const QString &file) const;

    QList<QStringList> m_roots; ///< The project's folder and its packages', as given and after links, in parts.
};

} // namespace kiln
