#pragma once

#include "core/base/files.h"
#include "core/build/run/process_context.h"

#include <vector>

namespace kiln {

/// A question that a run asked about the world. Each kind is a function of ProcessContext.
struct Query
{
    // Stored by number: add only at the end.
    enum class Kind : quint8 {
        File,
        Variant,
        Glob,
        FindByName,
        Summary,
        ResourceOf,
        Setting,
        Platform,
        Package,
        // The rest are about a user's own tools. Their paths are relative to the project, or absolute.
        Program,
        OutsideFile,
        MatchingFiles,
        Environment,
        Last = Environment
    };

    Kind kind = Kind::File;
    std::string argument; ///< A path, a pattern or a name. Summary and Setting add more, after line feeds.

    bool operator==(const Query &) const = default;
};

/// A query, and the digest of its answer. A zero digest means "absent".
struct Observation
{
    Query query;
    Digest answer;

    bool operator==(const Observation &) const = default;
};

struct Output
{
    std::string tail; ///< What follows the resource's stem in the file's name, such as ".ktx2".
    Content content;
};

/// What one successful run looked at, wrote, referred to and said. Its paths are relative to the
/// package, so it holds for any copy of the project.
struct Trace
{
    std::vector<Observation> observations; ///< In the order made.
    /// The program, script and modules behind an external processor. Many traces share one list.
    std::vector<Observation> tools;
    std::vector<Output> outputs;
    QList<Reference> references;
    Diagnostics diagnostics;
    QJsonObject facts;
    QString log; ///< What the processor printed.
};

} // namespace kiln
