#pragma once

#include "core/build/plan/survey.h"

namespace kiln {

/// A resource in a target.
struct Located
{
    const TargetContents *target = nullptr;
    const Resource *resource = nullptr;

    auto operator<=>(const Located &) const = default;
};

/// The resource that a reference names, seen from `from`. The error has no file.
[[nodiscard]] Result<Located> resolveReference(const SourceIndex &index, const TargetContents &from,
                                               const QString &text, const QString &impliedType);

/// The same, with no time spent on saying why there is none.
[[nodiscard]] std::optional<Located> findReferred(const SourceIndex &index, const TargetContents &from,
                                                  const QString &text, const QString &impliedType);

/// The runtime references of one target's built resources, by stem.
struct TargetLinks
{
    QHash<quint64, std::vector<Located>> uses;
    QHash<quint64, Diagnostics> problems; ///< With files relative to the project.
};

/// Checks every reference, for each of the survey's plans. A resource with a dangling one becomes Failed.
[[nodiscard]] std::vector<TargetLinks> link(Survey &survey);

} // namespace kiln
