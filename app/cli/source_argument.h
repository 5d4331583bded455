#pragma once

#include "app/cli/command.h"
#include "core/sources/uses/use_graph.h"

namespace kiln::cli {

/// A file or a folder as it was typed: from the current folder, the project's or a package's, or as a reference.
struct SourceArgument
{
    QString path; ///< In the project.
    QString base; ///< The folder that it was typed from, in the project.

    /// Another argument as a path in the project. Unless it says otherwise, it starts from the same folder.
    [[nodiscard]] QString sibling(const editing::Catalog &catalog, const QString &typed) const;
};

[[nodiscard]] Result<SourceArgument> findSource(const editing::Catalog &catalog, const QString &typed);

/// Looks at the project as it is now. Runs no processor.
[[nodiscard]] Result<editing::UseGraph> readUses(Session &session);

} // namespace kiln::cli
